"""What the hunt finds, whom it spares, and what it sends."""

import json
import math
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import planted_faults
import pytest

from mathspec.backends.python import PythonBackend
from mathspec.cases import reshaping
from mathspec.cases.case import CaseSet
from mathspec.cases.oracle import Oracle
from mathspec.cases.screen import Screen, Screened
from mathspec.runs.hunting.budget import Budget
from mathspec.runs.hunting.hunter import Hunter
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


def hunted(functions, calls, batch=False, **settings):
    suite, settings = open_suite(), Settings(ops=tuple(functions), seed=1, **settings)
    owner = SimpleNamespace(operations=functions, batch=batch)
    with Hunter(suite, settings, backend=PythonBackend(suite.spec, owner, "port")) as hunter:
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
        pytest.param(
            "buffer", lambda args: len(args[0]) == 513 and is_short(args, 3 * 513 + 2), marks=pytest.mark.long
        ),
        ("shift", lambda args: args in ([0, 1, 65536], [1, 0, 65536]) or is_short(args, 15)),
    ],
)
def test_a_fault_that_check_misses_is_found_shrunk_and_replayed(cli, tmp_path, monkeypatch, fault, is_shrunk):
    monkeypatch.chdir(tmp_path)
    (operation,) = getattr(planted_faults, fault)
    words = ("--backend", f"{planted_faults.__file__}:{fault}", "--in-process", "--op", operation)
    assert cli("check", *words).exit_code == 0
    assert cli("hunt", *words, "--seed", 1, "--calls", 3_000_000, "--json", "hunt.json").exit_code == 1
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


def test_a_coincidence_between_arguments_is_met():
    args = hunted(planted_faults.early_exit, 80_000).operations["tecs.vec2.distance"].failures[0].args
    assert is_short(args, 14)
    assert args[:2] == args[:1:-1]


def test_climbing_finds_a_band_too_narrow_for_draws():
    def scale(x, y, factor):
        """Wrong only within 1e-7 of one factor, but the error grows as a call comes near."""
        nearness = np.log10(1e-30 + abs(factor / 37.123 - 1)) / -9
        return x * factor * (1 + 0.001 * np.clip(nearness, 0, 2)), y * factor

    owner = {"tecs.vec2.scale": scale}
    report = hunted(owner, 5_000_000, batch=True, allow={"tecs.vec2.scale": 0.0008})
    assert report.operations["tecs.vec2.scale"].failures[0].args[2] == pytest.approx(37.123, rel=1e-6)


def test_only_mpmath_accuses(monkeypatch):
    """A screen whose bounds are far too narrow costs time, and changes no verdict."""
    cases = Screen.cases

    def narrowed(screen, args):
        found = cases(screen, args)
        exact = found.cases.expected.numbers
        return found._replace(cases=replace(found.cases, low=exact, high=exact))

    monkeypatch.setattr(Screen, "cases", narrowed)
    result = hunted({"tecs.vec2.rotate": pure("tecs.vec2.rotate")}, 3000).operations["tecs.vec2.rotate"]
    assert result.status == "pass"
    assert result.worst_share > 0


def test_calls_that_the_screen_cannot_judge_are_still_made(monkeypatch):
    def undecided(screen, args):
        return Screened(np.arange(0), CaseSet.of([]), np.arange(len(args)))

    monkeypatch.setattr(Screen, "cases", undecided)
    result = hunted({"tecs.vec2.add": pure("tecs.vec2.add")}, 1000).operations["tecs.vec2.add"]
    assert 900 <= result.cases <= 1000


@pytest.mark.long
def test_a_fault_of_one_call_in_a_million_is_found():
    def rotate(x, y, radians):
        cos, sin = np.cos(radians), np.sin(radians)
        # Which calls are wrong depends on the bits of all three numbers, so no variation leads to one.
        mixed = (x + 3 * y + 7 * radians).view(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
        return x * cos - y * sin + ((mixed >> np.uint64(20)) % np.uint64(10**6) == 1), x * sin + y * cos

    result = hunted({"tecs.vec2.rotate": rotate}, 15_000_000, batch=True).operations["tecs.vec2.rotate"]
    assert result.status == "fail"
    assert result.cases > 20_000


def test_lists_are_remade_together_or_alone():
    pair = ListLayout(2, TupleLayout(("f64", "f64")))
    row = Row(TupleLayout((pair, "i32", ListLayout(2, "f64"))), [1, 2, 3, 4, 9, 5, 6])
    assert reshaping.with_items(row, 2, [1, 1, 0])[1] == [3, 4, 3, 4, 1, 2, 9, 6, 6, 5]
    assert reshaping.with_items(row, 2, [1], only=1) == (
        TupleLayout((pair, "i32", ListLayout(1, "f64"))),
        [1, 2, 3, 4, 9, 6],
    )
