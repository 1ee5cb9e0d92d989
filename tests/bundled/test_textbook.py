import numpy as np
import pytest

from mathspec.backends.python import PythonBackend
from mathspec.cases import store
from mathspec.cases.case import Selection
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite
from mathspec.values.arrays import calls_of

SUITE = open_suite()
PORTS = SUITE.module("conformance.textbook").ports


def check(name, **settings):
    return Checker(SUITE, PythonBackend(SUITE.spec, PORTS[name], name), Settings(**settings)).run()


def failures(report):
    return {result.id: result.failures[0].message for result in report.with_status("fail")}


@pytest.mark.parametrize(
    "ops",
    [
        "moud.angle.*",
        *(pytest.param(ops, marks=pytest.mark.long) for ops in ("tecs.*", "moud.[!r]*", "moud.random.*")),
    ],
)
def test_a_port_in_f32_throughout_passes_core(ops):
    report = check("plain_f32", ops=(ops,))
    assert (failures(report), report.missing, report.precision) == ({}, [], "f32")
    assert report.conforms


@pytest.mark.parametrize(
    "name", [name if name.endswith("f64") else pytest.param(name, marks=pytest.mark.long) for name in PORTS]
)
def test_every_variant_passes_core_where_formulas_differ_most(name):
    ops = ("moud.quat.fromTo", "moud.quat.lookAt", "moud.angle.wrap", "fx2d.FxShape.calc_inertia")
    report = check(name, ops=ops)
    assert failures(report) == {}
    assert len(report.with_status("pass")) == len(ops)


def test_ordinary_formulas_are_not_enough_for_strict():
    ops = ("moud.vec3.angleTo", "moud.quat.slerp", "tecs.vec2.length")
    assert set(failures(check("plain_f64", ops=ops, level="strict"))) == set(ops)


@pytest.mark.long
@pytest.mark.parametrize("name", ["plain_f32", "second_f32", "third_f32"])
def test_no_answer_of_an_f32_port_is_widened_to_f64(name):
    kinds = set()
    for operation in SUITE.spec.select(["tecs.*", "moud.*"]):
        for call in calls_of(store.load(SUITE, operation, Selection("core", "f32")).args)[:20]:
            answer = PORTS[name].operations[operation.id](*call)
            parts = (
                answer.values() if isinstance(answer, dict) else answer if type(answer) is tuple else [answer]
            )
            kinds |= {(operation.id, np.asarray(part).dtype.name) for part in parts if np.size(part)}
    assert [known for known, kind in kinds if kind == "float64"] == []
    assert ("moud.random.inSphere", "float32") in kinds
