"""Tolerances that are derived from the reference, on the suite in tests/derived."""

import math
from pathlib import Path

import numpy as np
import pytest

from mathspec.cases import oracle_for
from mathspec.cases.case import CaseSet, Selection
from mathspec.cases.generator import generate
from mathspec.judging.judge import Judge
from mathspec.spec.suite import open_suite
from mathspec.values.floats import to_f32
from mathspec.values.layouts import rebuild
from mathspec.values.table import Table

FOLDER = Path(__file__).parents[1] / "derived"
U = 2.0**-53
TRIANGLE = [[1, 1, 3], [5, 1, 3], [1, 5, 3]]


def case_of(name, *args, precision="f64", level="core"):
    oracle = oracle_for(open_suite(FOLDER), f"d.{name}", level, precision)
    return oracle.case(oracle.signature.read_arguments(list(args)))


def verdicts(name, cases, answers, precision="f64"):
    spec = open_suite(FOLDER).spec
    judge = Judge(spec, spec.operations[f"d.{name}"], "core", precision)
    return judge.judge(cases, Table.of(list(map(judge.signature.read_result, answers)))).passed.tolist()


def passing(name, args, *answers, precision="f64", level="core"):
    cases = CaseSet.of([case_of(name, *args, precision=precision, level=level)] * len(answers))
    return verdicts(name, cases, answers, precision)


def failures_of(name, port, count):
    cases = generate(open_suite(FOLDER), f"d.{name}", Selection("core", "f32"), range(count))
    answers = [port(*rebuild(*cases.args.row(index))) for index in range(count)]
    return verdicts(name, cases, answers, "f32").count(False)


@pytest.mark.parametrize(
    ("name", "args", "scales"),
    [
        ("product", [3, 5], [45]),
        ("product", [0, 5], [0]),
        ("product", [1e-200, 1e-100], [3e-300]),
        ("excess", [5, 3], [10]),
        ("excess", [3, 5], [0]),
        ("excess", [3, math.nextafter(3, 4)], [6]),
        ("distance", [[3, 0, 4], [3, 0, 4]], [14]),
        ("gap_squared", [3, 3], [18 * 16 * U]),
        ("arc", [1], [math.sqrt(2 / (16 * U))]),
        ("fract", [3], [3]),
        ("pair", [1, 100], [200, 200]),
        ("apart", [1, 100], [2, 200]),
        ("record", [1, 100], [2, 200]),
        ("heading", [100, 0], [200, math.pi]),
    ],
)
def test_the_scale_of_each_number(name, args, scales):
    assert case_of(name, *args).alternatives[0].scale == pytest.approx(scales, rel=1e-6, abs=0)


def test_a_spec_adds_to_the_derived_tolerance():
    assert case_of("widened", 1).alternatives[0].high == [1 + (32 * (2 + 2) + 8) * U]
    assert case_of("widened", -1).alternatives[0].low == [-1 - (32 * (2 + 2) + 8 + 8) * U]


def test_either_side_of_a_near_jump_passes_and_nothing_between():
    for x in (3, math.nextafter(3, 0), math.nextafter(3, 4)):
        assert passing("fract", [x], 0, 1, 0.5, 1e-9) == [True, True, False, False]
    assert passing("fract", [3 + 1e-12], 1) == [False]
    assert passing("fract", [0], 0, 1) == [True, False]
    assert passing("below", [2, 2], True, False) == [True, True]
    assert passing("below", [2, 2 + 1e-12], True, False) == [True, False]
    assert passing("floors", [[1, 2, 3]], [0, 2, 2], [0, 1, 2], [1, 2, 4]) == [True, True, False]


@pytest.mark.parametrize("name", ["ray", "ray_by_hand"])
@pytest.mark.parametrize("y", [2, 1], ids=["edge", "corner"])
@pytest.mark.parametrize("x", [1, 1 - 2 * U, 1 + 2 * U])
def test_hit_and_miss_both_pass_on_both_sides_of_an_edge(name, x, y):
    assert passing(name, [[x, y, 1], [0, 0, 1], *TRIANGLE], None, 2, 2.001) == [True, True, False]


@pytest.mark.parametrize("name", ["ray", "ray_by_hand"])
def test_a_clear_hit_or_miss_has_one_answer(name):
    assert passing(name, [[1 - 1e-9, 2, 1], [0, 0, 1], *TRIANGLE], None, 2) == [True, False]
    assert passing(name, [[1 + 1e-9, 2, 1], [0, 0, 1], *TRIANGLE], None, 2) == [False, True]
    assert passing(name, [[1, 9, 1], [0, 0, 1], *TRIANGLE], None, 2) == [True, False]


def moller_trumbore(*vectors):
    origin, direction, a, b, c = np.array(vectors, np.float32)
    p, q = np.cross(direction, c - a), np.cross(origin - a, b - a)
    u, v, t = np.array([(origin - a) @ p, direction @ q, (c - a) @ q]) / ((b - a) @ p)
    return float(t) if u >= 0 and v >= 0 and u + v <= 1 and t >= 0 else None


@pytest.mark.parametrize("name", ["ray", "ray_by_hand", "any_ray"])
def test_a_textbook_ray_triangle_test_passes_in_f32(name):
    assert failures_of(name, moller_trumbore, 150) == 0
    assert failures_of(name, lambda *_: None, 40) > 0


def test_core_alone_allows_what_the_formula_of_the_reference_loses():
    corners = np.array([[900.1, 700.3, -800.7], [0.001, 0.003, 0.002], [0.004, -0.001, 0.001]])
    area = float(np.linalg.norm(np.cross(*(corners[1:] - corners[0]))))
    for name, args, answer in ("area", corners.tolist(), area), ("versine", [1e-4], 1 - math.cos(1e-4)):
        assert passing(name, args, answer, answer * (1 + 1e-6)) == [True, False]
        assert passing(name, args, answer, level="strict") == [False]


def test_either_branch_passes_where_the_formula_cannot_tell_and_nothing_between():
    args = [-1e-13, 3, 3 + 4 * U]
    assert passing("lossy_gate", args, -1, 0, -0.5, 0.5) == [True, True, False, False]
    assert passing("lossy_gate", args, -1, 0, level="strict") == [True, False]
    assert passing("lossy_gate", [-1e-9, 3, 3], -1, 0) == [True, False]


def test_a_visible_loss_fails_though_the_reference_has_it_too():
    assert passing("versine", [1e-4], 0.0, 5e-9, precision="f32") == [False, True]


def test_an_arc_cosine_stays_imprecise_though_the_reference_has_it_too():
    by_cosine = math.acos(1 / math.hypot(1, 1e-5))
    assert passing("between", [[1, 0, 0], [1, 1e-5, 0]], by_cosine, math.atan(1e-5)) == [False, True]


def test_a_division_by_what_may_as_well_be_zero_may_give_anything():
    assert passing("over_gap", [1, 1 + 2 * U], math.inf, math.nan, 0) == [True] * 3
    assert passing("over_gap", [1, 1 + 1e-9], math.inf, math.nan, 0) == [False] * 3


@pytest.mark.parametrize(("name", "count"), [("inverse", 60), ("library_inverse", 4)])
def test_an_inverse_passes_pyglm_and_never_zeros(name, count):
    glm = pytest.importorskip("glm")
    assert failures_of(name, lambda m: glm.inverse(glm.mat4(*np.ravel(m))).to_list(), count) == 0
    assert failures_of(name, lambda m: [[0] * 4] * 4, count) == count


def test_a_reference_that_dual_numbers_cannot_run_gets_the_same_scale():
    matrix = [[2, 1, 0, 3], [1, 3, 1, 0], [0, 1, 4, 1], [0, 0, 0, 1]]
    by_duals, by_differences = (case_of(name, matrix).alternatives for name in ("inverse", "library_inverse"))
    assert [each.scale for each in by_differences] == [pytest.approx(by_duals[0].scale)]


def test_a_claim_derives_its_tolerance():
    answers = [1e-16, 1, 0], [1e-9, 1, 0], [1e20, 1e40, 0]
    assert passing("across", [[5, 0, 0]], *answers) == [True, False, False]


def test_an_angle_passes_whole_turns_away():
    angle = math.atan2(1, 2)
    answers = [[2, angle + turns * math.tau] for turns in (0, 1, -1000, 0.5, 1 + 1e-12, 1e30)]
    assert passing("heading", [2, 1], *answers, [2 + math.tau, angle]) == [True] * 3 + [False] * 4
    assert passing("heading", [2, 1], [2, to_f32(angle + 100 * math.tau)], precision="f32") == [True]


def test_a_range_still_binds_an_angle():
    assert passing("ranged", [2, 1], math.atan2(1, 2) + math.tau) == [False]
    assert passing("ranged", [-1, 0], math.pi, -math.pi, 3 * math.pi) == [True, True, False]
