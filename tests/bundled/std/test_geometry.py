import pytest
from verdicts import judged

import mathspec
from mathspec.backends.python import PythonBackend
from mathspec.judging.diagnosis.catalogue import load_catalogue
from mathspec.judging.diagnosis.planting import Right, planted
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.spec.signature import Signature
from mathspec.spec.suite import open_suite

SUITE = open_suite()
SHAPES = ("plane", "box?", "circle", "sphere", "segment?", "triangle?", "polygon", "ray?", "frustum")
EVERY = tuple(f"std.{shape}.*" for shape in SHAPES)
SOME = ("std.ray3.*.distance", "std.segment3.nearest_points", "std.triangle3.barycentric")
SAMPLES = [pytest.param(SOME, 40, id="some"), pytest.param(EVERY, None, id="all", marks=pytest.mark.long)]
CUBE = {"min": [0, 0, 0], "max": [10, 10, 10]}
BALL = {"center": [5, 5, 5], "radius": 2}
CORNERS = [[0, 0, 0], [0, 10, 0], [0, 0, 10]]


def check(library, **settings):
    settings = {name: value for name, value in settings.items() if value}
    return Checker(SUITE, PythonBackend(SUITE.spec, library, "library"), Settings(**settings)).run()


def grades(report):
    return {
        (result.id, failure.grade) for result in report.with_status("fail") for failure in result.failures
    }


def ray(origin, direction):
    return {"origin": origin, "direction": direction}


@pytest.mark.parametrize(("ops", "count"), SAMPLES)
def test_pure_passes_strict(ops, count):
    report = check(SUITE.module("conformance.backends.pure"), ops=ops, count=count, level="strict")
    assert (grades(report), report.missing, report.conforms) == (set(), [], True)


@pytest.mark.parametrize("port", ["plain_f32", "second_f32", "third_f32"])
@pytest.mark.parametrize(("ops", "count"), SAMPLES)
def test_textbook_formulas_are_at_worst_imprecise(port, ops, count):
    report = check(SUITE.module("conformance.textbook").ports[port], ops=ops, count=count)
    assert {pair for pair in grades(report) if pair[1] != "imprecise"} == set()
    assert report.with_status("pass")


# Godot's Aabb.GetSupport, OpenTK's Box3i.Contains, Box2D's simplex, and cglm 0.8.8's glm_aabb_sphere.
SHIPPED = [
    (
        "box-support-opposite",
        "box3.support",
        [{"min": [0, 0, 0], "max": [1, 2, 3]}, [1, -1, 1]],
        [0, 2, 0],
        [1, 0, 3],
    ),
    (
        "box-y-against-z",
        "box3.contains_point",
        [{"min": [0, 0, 0], "max": [4, 4, 4]}, [1, -5, 1]],
        True,
        False,
    ),
    ("segment-first-weight-twice", "segment2.nearest_point", [[-1, 1], [3, 1], [0, 0]], [1.5, 1.5], [0, 1]),
    ("sphere-to-high-side", "box3.overlaps_sphere", [CUBE, {"center": [-1, 5, 5], "radius": 2}], False, True),
]


@pytest.mark.parametrize(
    ("fault", "name", "args", "wrong", "right"), SHIPPED, ids=[row[0] for row in SHIPPED]
)
def test_a_shipped_fault_is_visibly_wrong_by_default(fault, name, args, wrong, right):
    operation = SUITE.spec.operation(f"std.{name}")
    mistake = next(each for each in load_catalogue(SUITE).entries if each.name == fault)
    function = planted(mistake, Right(SUITE, Signature(operation, operation.precision), "core"))
    assert function(*args) == pytest.approx(wrong)
    assert judged(operation.id, args, right) == "pass"
    assert judged(operation.id, args, wrong) != "pass"
    report = check(type("Library", (), {"operations": {operation.id: function}}), ops=(operation.id,))
    assert (operation.id, "wrong") in grades(report)


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("box3.contains_point", [CUBE, [10.0001, 5, 5]]),
        ("ray3.box.hits", [ray([-5, 10, 5], [1, 0, 0]), CUBE]),
        ("ray3.box.hits", [ray([5, 5, 5], [1, 0, 0]), CUBE]),
        ("ray3.sphere.hits", [ray([-5, 7, 5], [1, 0, 0]), BALL]),
        ("ray3.triangle.hits", [ray([-5, 5, 5], [1, 0, 0]), *CORNERS]),
        ("segment2.intersects", [[0, 0], [4, 0], [2, 0], [6, 0]]),
    ],
)
def test_a_boundary_passes_either_way(name, args):
    assert [judged(f"std.{name}", args, answer) for answer in (True, False)] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("name", "args", "right"),
    [
        ("ray3.box.hits", [ray([-5, 5, 5], [1, -0.0, 0]), CUBE], True),
        ("ray3.box.hits", [ray([-5, 10.01, 5], [1, 0, 0]), CUBE], False),
        ("ray3.box.hits", [ray([15, 10, 5], [1, 0, 0]), CUBE], False),
        ("ray3.sphere.hits", [ray([8, 7, 5], [1, 0, 0]), BALL], False),
        ("ray3.triangle.hits", [ray([5, 2, 2], [1, 0, 0]), *CORNERS], False),
        ("ray3.triangle.hits", [ray([5, 2, 2], [0, 1, 0]), *CORNERS], False),
        ("ray3.triangle.hits", [ray([-5, 2, 2], [1, 0, 0]), *CORNERS], True),
        ("ray3.triangle_front.hits", [ray([-5, 2, 2], [1, 0, 0]), *CORNERS], False),
        ("segment2.intersects", [[0, 0], [4, 0], [5, 0], [6, 0]], False),
    ],
)
def test_a_parallel_ray_a_clear_miss_and_a_target_behind_are_judged(name, args, right):
    assert judged(f"std.{name}", args, right) == "pass"
    assert judged(f"std.{name}", args, not right) not in ("pass", "outside")


def test_a_loose_merge_passes_only_as_an_enclosing_one():
    args, loose = [BALL, {"center": [11, 5, 5], "radius": 1}], {"center": [8, 5, 5], "radius": 9}
    assert judged("std.sphere.merge.enclosing", args, loose) == "pass"
    assert judged("std.sphere.merge.smallest", args, loose) != "pass"
    assert judged("std.sphere.merge.enclosing", args, loose | {"radius": 4.5}) != "pass"


def test_parallel_lines_have_no_crossing_however_far():
    found = mathspec.evaluate("std.segment2.intersection_of_lines", [[6, -2], [6, 3], [0, -3], [0, 7]])
    assert [answer.result for answer in found.answers] == [None]
