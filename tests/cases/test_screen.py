"""The screen against mpmath, on the cases of `check`, which are aimed at every boundary."""

import math
from pathlib import Path

import numpy as np
import pytest

import mathspec
from mathspec.cases import oracle_for, store
from mathspec.cases.case import Selection
from mathspec.cases.screen import screen_for, why_not_on_columns
from mathspec.spec.suite import open_suite
from mathspec.values.answers import is_value
from mathspec.values.floats import LEVELS
from mathspec.values.layouts import leaf_kinds
from mathspec.values.table import Table

SUITE = open_suite()
QUICK = [
    "fx2d.FxVec2ui.x",
    "fx2d.FxArray.i32.add",
    "tecs.vec2.rotate",
    "tecs.vec2.moveTowards",
    "moud.quat.slerp",
    "moud.angle.delta",
    "fx2d.FxVec2f.norm",
]


def floats_within(option):
    """The first and the last float of each number's own format that passes."""
    kinds = leaf_kinds(option.outcome) if is_value(option.outcome) else ()
    for kind, low, high in zip(kinds, option.low, option.high, strict=True):
        if kind == "f32":
            first, last = np.float32(low), np.float32(high)
            low = float(np.nextafter(first, np.float32(np.inf)) if float(first) < low else first)
            high = float(np.nextafter(last, np.float32(-np.inf)) if float(last) > high else last)
        yield low, high


def lies_within(inner, outer):
    ends = list(floats_within(inner))
    return any(low > high for low, high in ends) or (
        inner.outcome == outer.outcome
        and set(inner.periodic) <= set(outer.periodic)
        and all(a <= low and high <= b for (low, high), a, b in zip(ends, outer.low, outer.high, strict=True))
    )


def hold_against_mpmath(suite, operation, selection):
    """Gives the fraction of the cases that the screen decided."""
    cases = store.load(suite, operation, selection)
    screen = screen_for(suite, operation.id, selection.level, selection.precision)
    screened = screen.cases(cases.args)
    assert sorted([*screened.places, *screened.undecided]) == list(range(len(cases))), operation.id
    for index, place in enumerate(screened.places):
        ours, right = screened.cases.case(index), cases.case(place)
        assert ours.args == right.args
        assert ours.rules == right.rules, (operation.id, ours, right)
        for option in ours.alternatives:
            assert any(lies_within(option, other) for other in right.alternatives), (
                operation.id,
                ours,
                right,
            )

    # Calls that may be open or outside the domain: the same ones with a number zeroed, negated or huge.
    some, rng = cases.args.take(np.arange(min(len(cases), 40))), np.random.default_rng(0)
    factors = rng.choice([1, 0, -1, 2.0**40], len(some.numbers), p=[0.7, 0.1, 0.1, 0.1])
    is_float = [kind == "f64" for row in range(len(some)) for kind in leaf_kinds(some.layout(row))]
    with np.errstate(over="ignore"):
        changed = Table(
            some.layouts, some.layout_of, some.starts, some.numbers * np.where(is_float, factors, 1)
        )
    found, oracle = (
        screen.cases(changed),
        oracle_for(suite, operation.id, selection.level, selection.precision),
    )
    for place in set(range(len(changed))) - set(found.undecided):
        case = oracle.case(changed.row(place))
        assert bool(case and case.alternatives) == (place in found.places), (operation.id, changed.row(place))
    return len(screened.places) / len(cases)


@pytest.mark.parametrize("operation_id", QUICK)
def test_the_screen_decides_most_cases_and_passes_only_what_mpmath_does(operation_id):
    operation = SUITE.spec.operation(operation_id)
    assert hold_against_mpmath(SUITE, operation, Selection("core", operation.precision)) > 0.6


@pytest.mark.long
@pytest.mark.parametrize("prefix", SUITE.spec.prefixes)
def test_the_screen_passes_only_what_mpmath_does_in_every_operation(prefix):
    for operation in SUITE.spec.operations.values():
        for level in LEVELS if operation.prefix == prefix else ():
            # `std` has one domain for both levels, and slow cases.
            one_precision = ["f32" if level == "core" else "f64"]
            for precision in one_precision if prefix.startswith("std") else {operation.precision, "f32"}:
                count = 60 if prefix.startswith("std") else None
                hold_against_mpmath(SUITE, operation, Selection(level, precision, count=count))


def test_an_operation_that_cannot_run_on_columns_says_why():
    def why(operation_id):
        return why_not_on_columns(SUITE, SUITE.spec.operation(operation_id))

    assert why("tecs.vec2.rotate") is None
    assert why("moud.random.range") == "it is random"
    assert "branches" in why("moud.math.noise")


DERIVED = open_suite(Path(__file__).parents[1] / "derived")


@pytest.mark.parametrize("precision", ["f64", "f32"])
@pytest.mark.long
def test_a_derived_tolerance_is_no_wider_on_columns(precision):
    selection = Selection("core", precision, count=60)
    decided = [hold_against_mpmath(DERIVED, operation, selection) for operation in DERIVED.spec.select()]
    assert np.median(decided) > 0.6


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("operation_id", ["std.vec3.normalize", "std.ray2.box.distance", "std.vec2.refract"])
def test_screened_cases_are_the_very_calls_of_the_exact_ones(operation_id, level):
    exact, screened = (
        store.load(SUITE, SUITE.spec.operation(operation_id), Selection(level, "f32", 0, 130, screened))
        for screened in (False, True)
    )
    assert screened.args.numbers.tobytes() == exact.args.numbers.tobytes()
    assert list(map(screened.rules, range(130))) == list(map(exact.rules, range(130)))


def test_an_answer_at_the_very_edge_of_mpmaths_interval_passes_a_check_and_the_next_float_fails():
    def at_the_edge(steps):
        def dot(a, b):
            high = mathspec.evaluate("std.vec2.dot", [a, b]).answers[0].high
            return math.nextafter(high, math.inf) if steps else high

        return mathspec.check({"std.vec2.dot": dot}, count=40).operations["std.vec2.dot"]

    assert (at_the_edge(0).failed, at_the_edge(1).failed) == (0, 40)
