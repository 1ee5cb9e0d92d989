import json
import math
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from wrong_ports import CATALOGUED, UNKNOWN, aggregate, f32, lerp, reflect, rotate

from mathspec.backends.python import PythonBackend
from mathspec.judging.diagnosis import naming
from mathspec.judging.diagnosis.catalogue import Catalogue, Fault
from mathspec.judging.diagnosis.numbers import roundest
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.runs.verify import Verifier
from mathspec.spec.suite import open_suite


def diagnosis(operation, function, precision=None, suite=None, **settings):
    suite = suite or open_suite()
    owner = SimpleNamespace(operations={operation: function}, precision=precision)
    checker = Checker(suite, PythonBackend(suite.spec, owner, "port"), Settings(**settings))
    result = checker.check(suite.spec.operation(operation), ["cases"])
    assert result.failed
    assert not suite.is_bundled or "could be sought" not in str(result.diagnosis)
    return result.diagnosis


def verified(path):
    return Verifier(open_suite(), Settings()).run([path])


@pytest.mark.parametrize(
    ("operation", "port", "cause", "words"), CATALOGUED, ids=[row[2] for row in CATALOGUED]
)
def test_a_catalogued_fault_is_named_however_it_is_written(operation, port, cause, words):
    found = diagnosis(operation, port)
    assert (found.cause, found.erratum) == (cause, None), found.says
    assert words in found.says


@pytest.mark.long
@pytest.mark.parametrize(("operation", "port"), UNKNOWN)
def test_an_unknown_fault_is_given_no_name(operation, port):
    found = diagnosis(operation, port)
    assert found is None or (found.cause is None and "as if" not in found.says), found


def test_a_fault_is_named_in_a_port_that_computes_in_f32():
    def reflect_about_unit(*args):
        v, n = np.array(args, f32).reshape(2, 2)
        return v - f32(2) * n * (v @ n)

    assert diagnosis("tecs.vec2.reflect", reflect_about_unit, "f32").cause == "assumed-unit"


@pytest.mark.parametrize(
    ("operation", "port", "words"),
    [
        ("tecs.vec2.subtract", lambda ax, ay, bx, by: (bx - ax, by - ay), "`a` and `b` were swapped"),
        ("tecs.vec2.cross", lambda ax, ay, bx, by: ay * bx - ax * by, "the answer's sign were flipped"),
        (
            "tecs.vec2.add",
            lambda ax, ay, bx, by: (ax + bx, -ay - by),
            "answer's second component were flipped",
        ),
        ("moud.vec3.abs", lambda v: np.abs(v)[[0, 2, 1]], "in the order first, third, second"),
        ("tecs.vec2.dot", lambda ax, ay, bx, by: (ax * bx + ay * by) / 2, "multiplied by 0.5 "),
        ("tecs.vec2.angle", lambda x, y: math.degrees(math.atan2(y, x)) if x or y else 0, "in degrees"),
        ("tecs.vec2.lengthSquared", math.hypot, "it were tecs.vec2.length "),
        ("moud.vec3.floor", lambda v: v, "returned `v` unchanged"),
        ("tecs.vec2.dot", lambda *args: 0, "always answered zero"),
        ("moud.math.lerp", lambda a, b, t: lerp(a, b, float(f32(t))), "`t` were rounded to f32"),
    ],
)
def test_general_causes_need_no_entry(operation, port, words):
    found = diagnosis(operation, port)
    assert found.cause and words in found.says, found


def printed(form, function):
    return lambda *args: [float(form % number) for number in function(*args)]


@pytest.mark.parametrize(
    ("form", "precision", "words"),
    [
        ("%g", None, "only 6 significant digits; print 17"),
        ("%.14g", None, "only 14 significant digits; print 17"),
        ("%f", None, "only 6 decimal places"),
        ("%g", "f32", "only 6 significant digits; print 9"),
    ],
)
def test_too_few_digits_are_one_cause_everywhere(form, precision, words):
    for operation, port in (
        ("tecs.vec2.rotate", rotate),
        ("tecs.vec2.scale", lambda x, y, s: (x * s, y * s)),
    ):
        found = diagnosis(operation, printed(form, port), precision)
        assert found.cause == "few-digits" and words in found.says, found


@pytest.mark.parametrize("write", [float, lambda n: float(f"{n:.9g}"), lambda n: float(str(n))])
def test_f32_that_is_not_declared(write):
    def single(x, y, angle):
        cos, sin = np.cos(f32(angle)), np.sin(f32(angle))
        return write(f32(x) * cos - f32(y) * sin), write(f32(x) * sin + f32(y) * cos)

    found = diagnosis("tecs.vec2.rotate", single)
    assert found.cause == "f32-undeclared" and '"precision": "f32"' in found.says


def test_a_wrong_formula_is_not_blamed_on_its_printing():
    assert diagnosis("tecs.vec2.reflect", printed("%g", lambda *args: reflect(*args, factor=1.8))) is None


COMMA_HARNESS = """
import json, sys
print(json.dumps({"mathspec": 1, "name": "comma", "ops": ["tecs.vec2.add", "tecs.vec2.dot"]}), flush=True)
for line in sys.stdin:
    call = json.loads(line)
    ax, ay, bx, by = call["args"]
    result = [ax + bx, ay + by] if call["op"].endswith("add") else ax * bx + ay * by
    print('{"result": %s}' % repr(result).replace(".", ","), flush=True)
"""


@pytest.mark.long
def test_a_decimal_comma(cli, tmp_path):
    (tmp_path / "harness.py").write_text(COMMA_HARNESS)
    command = subprocess.list2cmdline([sys.executable, str(tmp_path / "harness.py")])
    cli(
        "check",
        "--exec",
        command,
        "--op",
        "tecs.vec2.add",
        "--op",
        "tecs.vec2.dot",
        "--json",
        tmp_path / "r.json",
    )
    operations = json.loads((tmp_path / "r.json").read_text())["operations"]
    assert [result["diagnosis"]["cause"] for result in operations.values()] == ["decimal-comma"] * 2


@pytest.mark.parametrize(
    ("operation", "port", "words"),
    [
        ("moud.math.lerp", lambda a, b, t: lerp(a, b, abs(t)), "every failing call has t < "),
        ("moud.vec3.magnitude", lambda v: max(math.hypot(*v), 1e-2) * any(v), "a length of v < 0.01 "),
        ("fx2d.FxArray.f64.mean", aggregate(lambda a: a[:8].mean()), "a number of elements in a > 8 "),
        (
            "tecs.vec2.reflect",
            lambda *args: reflect(*args) if any(args[2:]) else (7, 7),
            "the rule `zero-normal`",
        ),
    ],
)
def test_what_the_failing_calls_share(operation, port, words):
    found = diagnosis(operation, port)
    assert found.cause is None and words in found.says, found


def test_scattered_failures_share_nothing():
    assert diagnosis("moud.math.lerp", lambda a, b, t: lerp(a, b, t) + (hash((a, b, t)) % 9 == 0)) is None


def test_a_large_run_is_diagnosed_from_a_sample():
    found = diagnosis("moud.math.lerp", lambda a, b, t: lerp(a, b, min(max(t, 0), 1)), count=1500)
    assert found.cause == "clamped-t" and "all 750 answers examined fit" in found.says


def test_one_recorded_answer_names_no_cause(tmp_path):
    line = '{"op": "tecs.vec2.reflect", "args": [1, 0, 1, 1], "result": [-1, -2]}\n'
    for repeats in (1, 200):
        (tmp_path / "calls.jsonl").write_text(line * repeats)
        result = verified(tmp_path / "calls.jsonl").operations["tecs.vec2.reflect"]
        assert (result.failed, result.diagnosis) == (repeats, None)


@pytest.mark.long
@pytest.mark.parametrize("name", ["fx2d", "moud"])
def test_the_originals_failures_are_their_errata(shared, tmp_path, name):
    lines = (shared / "recordings" / f"{name}.jsonl").read_text().splitlines()
    errata = {}
    for call in map(json.loads, lines):
        if "erratum" in call:
            errata.setdefault(call["op"], set()).add(call["erratum"])
    (tmp_path / "calls.jsonl").write_text("\n".join(n for n in lines if json.loads(n).get("op") in errata))
    failing = verified(tmp_path / "calls.jsonl").with_status("fail")
    assert {result.id: set(result.diagnosis.erratum.split(", ")) for result in failing} == errata


def with_catalogue(monkeypatch, *formulas):
    faults = [
        Fault(f"f{i}", "moud.math.lerp", f"it were f{i}", formula) for i, formula in enumerate(formulas)
    ]
    monkeypatch.setattr(naming, "load_catalogue", lambda suite: Catalogue(faults, {}))


def test_faults_that_fit_alike_are_not_chosen_between(monkeypatch):
    with_catalogue(
        monkeypatch,
        lambda right, a, b, t: right(a, b, abs(t)),
        lambda right, a, b, t: right(a, b, min(abs(t), 5)),
    )
    found = diagnosis("moud.math.lerp", lambda a, b, t: lerp(a, b, abs(t)))
    assert found.cause is None and "cannot tell 2 known faults apart" in found.says


def test_a_formula_that_raises_or_answers_nonsense_is_passed_over(monkeypatch):
    with_catalogue(monkeypatch, lambda: 0, lambda *args: "text", lambda right, a, b, t: right(a, b, abs(t)))
    assert diagnosis("moud.math.lerp", lambda a, b, t: lerp(a, b, abs(t))).cause == "f2"


def test_a_suite_of_ones_own(cli, tmp_path):
    """General causes work from the reference alone, and a broken catalogue does not end the run."""
    for name in ("plain", "broken"):
        assert cli("new", "suite", tmp_path / name).exit_code == 0
    (tmp_path / "broken" / "conformance" / "faults.py").write_text("faults = [")
    told = {}
    for name in ("plain", "broken"):
        suite = open_suite(tmp_path / name)
        operation = next(iter(suite.spec.operations))
        right = PythonBackend(suite.spec, suite.module("conformance.backends.plain"), name)._functions[
            operation
        ]
        told[name] = diagnosis(
            operation, lambda *args, right=right: 3 * np.array(right(*args)), suite=suite
        ).says
    assert "multiplied by 3 " in told["plain"]
    assert "no cause could be sought" in told["broken"] and "faults.py:1" in told["broken"]


def test_a_passing_run_loads_no_catalogue():
    code = (
        "import sys, mathspec.cli\n"
        "try: mathspec.cli.main(['check', '--backend', 'pure', '--op', 'tecs.vec2.add'])\n"
        "except SystemExit as end: print(end.code, [m for m in sys.modules if '.faults' in m or 'diagnosis.' in m])"
    )
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert output.splitlines()[-1] == "0 []"


@pytest.mark.parametrize(
    ("low", "high", "expected"), [(0.00093, 0.0012, 0.001), (-0.3, 2, 0), (-1.31, -1.22, -1.3), (8.01, 9, 9)]
)
def test_roundest(low, high, expected):
    assert roundest(low, high) == expected
