"""What the hunt finds, whom it spares, and what it sends."""

import json
import math
from pathlib import Path

import planted_faults
import pytest

from mathspec.backends.python import PythonBackend
from mathspec.cases import reshaping
from mathspec.cases.oracle import Oracle
from mathspec.runs.hunting.budget import Budget
from mathspec.runs.hunting.hunter import Hunter
from mathspec.runs.hunting.probes import explore
from mathspec.runs.hunting.timed import TimedBackend
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite
from mathspec.values.layouts import ListLayout, Row, TupleLayout
from mathspec.values.structures import show

ONE_OF_EACH_KIND = (
    "tecs.vec2.moveTowards",
    "moud.quat.fromTo",
    "moud.quat.identity",
    "moud.cframe.lerp",
    "moud.math.smoothDamp",
    "moud.random.shuffle",
    "fx2d.FxArray.i32.div_scalar",
    "fx2d.FxArray.f32.at",
    "fx2d.FxShape.area",
)


def hunted(functions, calls, **settings):
    suite, settings = open_suite(), Settings(ops=tuple(functions), seed=1, **settings)
    with TimedBackend(suite.spec, lambda: PythonBackend(suite.spec, functions, "port")) as backend:
        hunter = Hunter(suite, backend, settings)
        hunter.run(Budget.starting_now(None, calls))
    return hunter.conclude()


def pure(operation_id):
    return open_suite().module("conformance.backends.pure").operations[operation_id]


def is_short(args, characters):
    return len(show(args)) <= characters


@pytest.mark.parametrize(
    ("fault", "is_shrunk"),
    [
        ("table", lambda args: is_short(args, 17) and round(args[2] / math.tau * 1024) % 1024 == 347),
        ("shortcut", lambda args: args in ([0, 1, 90], [1, 0, 90])),
        ("drift", lambda args: is_short(args, 42) and args[4] > 1),
        ("buffer", lambda args: len(args[0]) == 513 and is_short(args, 3 * 513 + 2)),
        ("shift", lambda args: args in ([0, 1, 65536], [1, 0, 65536]) or is_short(args, 15)),
    ],
)
def test_a_fault_that_check_misses_is_found_shrunk_and_replayed(cli, tmp_path, monkeypatch, fault, is_shrunk):
    monkeypatch.chdir(tmp_path)
    (operation,) = getattr(planted_faults, fault)
    words = ("--backend", f"{planted_faults.__file__}:{fault}", "--in-process", "--op", operation)
    assert cli("check", *words).exit_code == 0
    assert cli("hunt", *words, "--seed", 1, "--calls", 80_000, "--json", "hunt.json").exit_code == 1
    failures = json.loads(Path("hunt.json").read_text())["operations"][operation]["failures"]
    assert is_shrunk(failures[0]["args"]), failures[0]["args"]
    assert cli("check", *words).exit_code == 1


@pytest.mark.parametrize("backend", ["pure", "numpy"])
def test_the_bundled_backends_are_not_accused(cli, tmp_path, monkeypatch, backend):
    monkeypatch.chdir(tmp_path)
    ops = [word for known in ONE_OF_EACH_KIND for word in ("--op", known)]
    result = cli(
        "hunt", "--backend", backend, "--level=strict", "--seed=1", "--calls=1200", "--json=r.json", *ops
    )
    report = json.loads(Path("r.json").read_text())
    assert result.exit_code == 0, result.output
    assert {known: found["status"] for known, found in report["operations"].items()} == dict.fromkeys(
        ONE_OF_EACH_KIND, "pass"
    )
    assert report["operations"]["moud.quat.identity"]["cases"] == 1


def test_no_call_is_open_or_outside_the_domain_even_while_shrinking():
    suite, sent = open_suite(), []
    operation = suite.spec.operations["fx2d.FxArray.i32.div_scalar"]

    def floored(items, divisor):
        sent.append([items, divisor])
        return [item // divisor for item in items]

    (failure, *_) = hunted({operation.id: floored}, 3000).operations[operation.id].failures
    assert is_short(failure.args, len("[[-1], 2]"))
    oracle = Oracle(suite, operation, "core", operation.precision)
    assert len(sent) > 30
    assert all(oracle.case(oracle.signature.read_arguments(args)).alternatives for args in sent)


def test_a_rotation_stays_a_rotation_as_it_shrinks():
    report = hunted({"moud.quat.rotate": lambda q, v: pure("moud.quat.rotate")([-q[0], *q[1:]], v)}, 3000)
    args = report.operations["moud.quat.rotate"].failures[0].args
    assert math.hypot(*args[0]) == pytest.approx(1)
    assert is_short(args, 36)


def test_a_random_function_is_hunted_by_its_support():
    draws = iter(range(10**6))
    report = hunted({"moud.random.int": lambda low, high: high + 1 if next(draws) % 7 == 6 else low}, 3000)
    failure = report.operations["moud.random.int"].failures[0]
    assert failure.answer == {"result": failure.args[1] + 1}
    assert is_short(failure.args, len("[0, 0]"))
    assert not failure.repeatable


def test_probes_are_steered_toward_the_largest_score():
    scores = []

    def attempt(probe):
        scores.append(-sum(abs(cell - 20) for cell in probe.cells[:3]))
        return float(scores[-1])

    explore(attempt, seed=1, examples=200)
    assert max(scores) >= -1  # 200 blind probes come this near once in 24 tries


def test_an_error_in_an_attempt_comes_out_once():
    attempts = []
    with pytest.raises(ZeroDivisionError):
        explore(lambda probe: attempts.append(probe) or 1 / 0, seed=1, examples=10)
    assert len(attempts) == 1


def test_lists_are_remade_together_or_alone():
    pair = ListLayout(2, TupleLayout(("f64", "f64")))
    row = Row(TupleLayout((pair, "i32", ListLayout(2, "f64"))), [1, 2, 3, 4, 9, 5, 6])
    assert reshaping.with_items(row, 2, [1, 1, 0])[1] == [3, 4, 3, 4, 1, 2, 9, 6, 6, 5]
    assert reshaping.with_items(row, 2, [1], only=1) == (
        TupleLayout((pair, "i32", ListLayout(1, "f64"))),
        [1, 2, 3, 4, 9, 6],
    )
