"""Answers on either side of each kind of rule. A verdict is "pass", "outside", or the rule that fails."""

import math

import pytest
from verdicts import judged

PI, HALF = math.pi, math.sqrt(0.5)
REFUSED = {"error": "invalid_argument"}
SQUARE = [[0, 0], [2, 0], [2, 2], [0, 2]]
STAR = [[math.cos(i * 4 * PI / 5), math.sin(i * 4 * PI / 5)] for i in range(5)]
TRAPEZIUM = {"kind": "polygon", "vertices": [[0, 0], [6, 0], [2, 3], [0, 3]]}
FAR_TRIANGLE = {"kind": "polygon", "vertices": [[0, 0], [0.25, 0], [0, 0.125]], "pose": [916.7, -963.8, 1.5]}


def polygon(vertices):
    return [{"kind": "polygon", "vertices": vertices}]


def about_x(angle):
    return [math.sin(angle / 2), 0, 0, math.cos(angle / 2)]


def about_y(angle):
    return [0, math.sin(angle / 2), 0, math.cos(angle / 2)]


def straight_blend(angle, t):
    return about_y(2 * math.atan2(t * math.sin(angle / 2), 1 - t + t * math.cos(angle / 2)))


def slerp_call(angle, t):
    return [about_y(0), about_y(angle), t]


BOTH_LEVELS = [
    # The tolerance follows the terms, not the answer, and has no absolute floor.
    ("tecs.vec2.dot", [1e5, 1e5, 0.1, -0.1], 1e-12, "pass"),
    ("tecs.vec2.dot", [1e-4, 0, 1e-4, 0], 1.0000000001e-8, "definition"),
    ("tecs.vec2.normalize", [0, 0], [-0.0, 0], "pass"),
    ("tecs.vec2.normalize", [0, 0], [1e-300, 0], "zero-vector"),
    ("tecs.vec2.normalize", [6, 8], [None, 0.8], "definition"),
    ("tecs.vec2.normalize", ["nan", 4], {"error": "anything"}, "pass"),
    ("tecs.vec2.angle", [-1, -0.0], -PI, "pass"),
    ("tecs.vec2.angle", [-1, -0.0], PI, "pass"),
    ("tecs.vec2.angle", [-1, 0], -PI, "definition"),
    ("tecs.vec2.angleBetween", [1, 0, 1, 1e-9], 0, "definition"),
    ("tecs.vec2.signedAngleBetween", [3, 4, -6, -8], PI, "half-turn"),
    ("tecs.vec2.signedAngleBetween", [1, 0, -1, 1e-17], PI, "pass"),
    ("tecs.vec2.signedAngleBetween", [1, 0, -1, 1e-17], -PI, "pass"),
    ("tecs.vec2.signedAngleBetween", [1, 0, -1, 1e-9], -PI, "definition"),
    ("tecs.vec2.moveTowards", [0, 0, 3, 4, 6], [3.0000000000000004, 4], "arrives"),
    ("tecs.vec2.moveTowards", [0, 0, 3, 4, 5], [3.0000000000000004, 4], "pass"),
    ("tecs.vec2.lerp", [1e5, 0, 0.1, 0, 1], [1e5 + (0.1 - 1e5), 0], "end-points"),
    # Rotations are judged as rotations.
    ("moud.quat.axisAngle", [[0, 2, 0], PI / 2], [0, -HALF, 0, -HALF], "pass"),
    ("moud.quat.axisAngle", [[0, 1, 0], PI / 2], [0, -HALF, 0, HALF], "definition"),
    ("moud.quat.fromTo", [[1, 0, 0], [-2, 0, 0]], [0, 0.6, 0.8, 0], "pass"),
    ("moud.quat.fromTo", [[1, 0, 0], [-2, 0, 0]], [1, 0, 0, 0], "opposite"),
    ("moud.quat.fromTo", [[1, 0, 0], [-2, 0, 0]], [0, 0.6, 0.7, 0], "opposite"),
    ("moud.quat.fromTo", [[1, 0, 0], [-2, 0, 0]], ["nan"] * 4, "opposite"),
    ("moud.quat.fromTo", [[1, 0, 0], [1, 0, -1e-4]], [0, 0, 0, 1], "definition"),
    ("moud.quat.lookAt", [[0, 1, 0], [0, 1, 0]], [HALF, 0, 0, HALF], "pass"),
    ("moud.quat.lookAt", [[0, 1, 0]], [0.5, 0.5, -0.5, 0.5], "pass"),
    ("moud.quat.lookAt", [[0, 1, 0], [0, 1, 0]], [-HALF, 0, 0, HALF], "along-up"),
    ("moud.quat.slerp", [about_y(0), [0, 1, 0, 0], 0.5], about_y(-PI / 2), "pass"),
    ("moud.quat.slerp", slerp_call(0.08, 0.25), straight_blend(0.08, 0.25), "definition"),
    ("moud.angle.wrap", [PI], -PI, "pass"),
    ("moud.angle.wrap", [1e-20], 0, "pass"),
    ("moud.math.smoothDamp", [5, 5, 2, 0.3, 0.1], [5, 0], "pass"),
    ("moud.math.bezier.number", [{}, 0.5], None, "pass"),
    ("moud.math.bezier.number", [[], 0.5], 0, "no-points"),
    ("moud.random.int", [1, 6], 7, "support"),
    ("moud.random.int", [1, 6], 2.5, "support"),
    ("moud.random.chance", [0], True, "certain"),
    ("moud.random.inCircle", [5], [1, 1e-9, 1], "support"),
    ("moud.random.pick", [[[1, 2], {"a": 1}]], {"a": 1}, "pass"),
    ("moud.random.pick", [[1, "a"]], True, "support"),
    ("moud.random.shuffle", [["a", "a", 1]], [1, "a", "a"], "pass"),
    ("moud.random.shuffle", [["a", "a", 1]], [1, 1, "a"], "support"),
    # Native f32, integers and errors.
    ("fx2d.FxInfinityf", [], None, "pass"),
    ("fx2d.FxInfinityf", [], "nan", "definition"),
    ("fx2d.FxVec2f.x", [[0.1, 0]], 0.10000000149011612, "pass"),
    ("fx2d.FxArray.i32.div", [[-7], [2.0]], [-4], "truncates"),
    ("fx2d.FxArray.i32.div", [[7], [0]], {"error": "SIGFPE"}, "pass"),
    ("fx2d.FxArray.i32.div", [[7, 8], [0]], {"error": "SIGFPE"}, "pass"),
    ("fx2d.FxArray.f32.add", [[1, 2], [1]], [2, 3], "size-mismatch"),
    ("fx2d.FxArray.f32.at", [[1], -1], REFUSED, "negative-index"),
    ("fx2d.FxArray.f32.argmin", [[2, 1, 1]], [2, 1], "first-of-equals"),
    ("fx2d.FxArray.f32.neg", [None], {}, "pass"),
    ("fx2d.FxShape.is_circle", [{"kind": "circle", "radius": 1e-6}], True, "too-small"),
    ("fx2d.FxShape.is_circle", [{"kind": "circle", "radius": 1.0000001e-6}], True, "pass"),
    ("fx2d.FxShape.is_polygon", [{"kind": "rectangle", "size": [0.002, 0.001]}], True, "pass"),
    ("fx2d.FxShape.is_polygon", [{"kind": "rectangle", "size": [0.002, 0.001]}], REFUSED, "pass"),
    ("fx2d.FxShape.is_polygon", [{"kind": "rectangle", "size": [0.003, 0.002]}], REFUSED, "definition"),
    ("fx2d.FxShape.is_polygon", polygon(STAR), True, "not-convex"),
    ("fx2d.FxShape.is_polygon", polygon(SQUARE * 2), True, "not-convex"),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [2, 0], [1, 0], [1, 1]]), True, "not-convex"),
    (
        "fx2d.FxShape.is_polygon",
        polygon([[0, 0], [1, 0], [1, 0], *SQUARE[1:], [0, 0]]),
        REFUSED,
        "definition",
    ),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [6, 0], [4, 0], [8, 0], [8, 8]]), True, "pass"),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [6, 0], [4, 0], [8, 0], [8, 8]]), REFUSED, "pass"),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [9, 0], [4, 0], [8, 0], [8, 8]]), True, "not-convex"),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [6, 6], [18, 18]]), True, "polygon-without-area"),
    ("fx2d.FxShape.area", polygon([[0, 0], [6, 0], [4, 0], [8, 0], [8, 8]]), 33, "definition"),
    ("fx2d.FxShape.is_polygon", polygon([[10.1, -17.1], [-61.5, -48.7], [-61.5, -48.7]]), True, "pass"),
    ("fx2d.FxShape.is_polygon", polygon([[0.1, 0.1], [0.2, 0.2], [0.3, 0.3]]), True, "polygon-without-area"),
    (
        "fx2d.FxShape.is_polygon",
        polygon([[10.1, 3.3], [20.2, 3.3], [70.7, 3.3]]),
        True,
        "polygon-without-area",
    ),
    ("fx2d.FxShape.radius", [TRAPEZIUM], 4.03199, "pass"),
    ("fx2d.FxShape.calc_inertia", [TRAPEZIUM, 1], 2.659722, "pass"),
]

CORE_THEN_STRICT = [
    ("tecs.vec2.length", [3e200, 4e200], "inf", "outside", "definition"),
    ("tecs.vec2.length", [1.5e308, 1.5e308], "inf", "outside", "outside"),
    ("tecs.vec2.normalize", [3, 4], [0.6000000000000001, 0.8], "pass", "example"),
    (
        "tecs.vec2.rotate",
        [1, 0, 1000],
        [math.cos(1000 % math.tau), math.sin(1000 % math.tau)],
        "pass",
        "definition",
    ),
    ("moud.math.lerp", [1e5, 0.1, 1], 1e5 + (0.1 - 1e5), "pass", "end-points"),
    ("moud.vec3.angleTo", [[1, 0, 0], [1, 1e-9, 0]], 0, "pass", "definition"),
    ("moud.quat.slerp", slerp_call(0.06, 0.25), straight_blend(0.06, 0.25), "pass", "definition"),
    ("moud.quat.fromTo", [[1, 0, 0], [1, 0, -4e-5]], [0, 0, 0, 1], "pass", "definition"),
    ("moud.quat.fromTo", [[1, 0, 0], [-1, 0, -4e-5]], [0, 0, 1, 0], "pass", "opposite"),
    ("fx2d.FxArray.f64.stddev", [[1e5 + 0.002, 1e5 + 0.004]], math.hypot(0.001, 0.003), "pass", "definition"),
    ("fx2d.FxArray.f32.stddev", [[0.6345797, 0.63457465]], 2.5182521e-6, "pass", "definition"),
    ("fx2d.FxArray.f32.stddev", [[0.6345797, 0.63457465]], 0, "definition", "definition"),
    ("fx2d.FxArray.f64.stddev", [[0, 1e-25]], 0, "pass", "definition"),
    ("fx2d.FxArray.f64.stddev", [[0, 1e-18]], 0, "definition", "definition"),
    # Near the pole core takes the plain formula's error, but not a snap to the pole.
    ("moud.quat.lookAt", [[0, 1, -8e-7]], about_x(PI / 2 - 8e-7 + 1e-10), "pass", "near-up"),
    ("moud.quat.lookAt", [[0, 1, -8e-7]], about_x(PI / 2), "along-up", "near-up"),
    ("moud.quat.lookAt", [[0, 1, 0]], about_x(PI / 2 + 1e-10), "along-up", "along-up"),
    ("fx2d.FxShape.area", [FAR_TRIANGLE], 0.01562768, "pass", "definition"),
    ("fx2d.FxShape.is_polygon", polygon([[0, 0], [1, 1e-7], *SQUARE[1:]]), True, "pass", "not-convex"),
]


def verdict(*call):
    found = judged(*call)
    return getattr(found, "rule", found)


@pytest.mark.parametrize(("op", "args", "answer", "expected"), BOTH_LEVELS)
def test_a_verdict_that_both_levels_share(op, args, answer, expected):
    assert [verdict(op, args, answer, level) for level in ("core", "strict")] == [expected, expected]


@pytest.mark.parametrize(("op", "args", "answer", "core", "strict"), CORE_THEN_STRICT)
def test_a_verdict_that_depends_on_the_level(op, args, answer, core, strict):
    assert [verdict(op, args, answer, level) for level in ("core", "strict")] == [core, strict]


def test_declaring_f32_gives_f32_tolerances():
    call = "tecs.vec2.length", [1, 1], 1.4142135
    assert (verdict(*call, "core"), verdict(*call, "core", "f32")) == ("definition", "pass")


@pytest.mark.parametrize(
    ("op", "args", "answer", "words"),
    [
        (
            "tecs.vec2.length",
            [3, 4],
            5.001,
            "the result is 5.001; it should be 5: off by 0.001, which is 2.25e+11 times",
        ),
        (
            "tecs.vec2.signedAngleBetween",
            [3, 4, -6, -8],
            PI,
            "it should be -3.141592653589793: that is the same direction",
        ),
        ("tecs.vec2.project", [3, 4, 0, 0], [0, 4], "result[1] is 4; it should be exactly 0"),
        ("tecs.vec2.add", [1, 1, 1, 1], [2, 2, 0], "expected an array of 2 values, found [2, 2, 0]"),
        ("tecs.vec2.dot", [1, 1, 1, 1], "2", "expected a number, found '2'"),
        ("tecs.vec2.dot", [1, 0, 1, 0], True, "expected a number, found True"),
        (
            "moud.quat.lookAt",
            [[0, 1, 0]],
            [0.5, 0, 0, 0.5],
            "the quaternion's length is 0.7071067811865476; it should be 1",
        ),
        ("fx2d.FxArray.i32.min", [[]], 0, "it answered with a value; it should raise runtime_error"),
        ("fx2d.FxArray.i32.neg", [[1, 2]], [-1], "the answer has 1 items; it should have 2"),
        ("fx2d.FxArray.i32.size", [[1]], REFUSED, "it raised invalid_argument; it should answer 1"),
    ],
)
def test_a_failure_says_what_is_wrong(op, args, answer, words):
    assert words in judged(op, args, answer).message
