"""Faults that only a coincidence, a long list or a particular argument of a random function shows."""

import math
import random

import pytest

import mathspec
from mathspec.spec.suite import open_suite

PURE = open_suite().module("conformance.backends.pure").operations
SOURCE = random.Random(3)


def close(a, b, epsilon):
    return math.dist(a, b) < epsilon


def remembering(right, key):
    known = {}
    return lambda *args: known.setdefault(key(*args), right(*args))


def without_offset(shape):
    return {name: value for name, value in shape.items() if name != "offset"}


def refusing(condition):
    def wrap(right):
        def call(shape):
            if condition(shape):
                raise ValueError("refused")
            return right(shape)

        return call

    return wrap


FAULTS = {
    "a factor near 1 is skipped": (
        "tecs.vec2.scale",
        lambda right: lambda x, y, s: (x, y) if abs(s - 1) < 1e-9 else right(x, y, s),
    ),
    "nearly equal vectors project onto themselves": (
        "tecs.vec2.project",
        lambda right: lambda *a: a[:2] if close(a[:2], a[2:], 1e-6) and any(a[2:]) else right(*a),
    ),
    "a unit vector is told by the sum of its sizes": (
        "tecs.vec2.normalize",
        lambda right: lambda x, y: (x, y) if abs(x) + abs(y) == 1 else right(x, y),
    ),
    "ranges of one width leave the value alone": (
        "moud.math.remap",
        lambda right: lambda v, a, b, c, d: v if b - a == d - c != 0 else right(v, a, b, c, d),
    ),
    "a closed curve stays on its first point": (
        "moud.math.bezier.vec3",
        lambda right: lambda points, t: points[0] if points and points[0] == points[-1] else right(points, t),
    ),
    "equal rotations are not applied": (
        "moud.cframe.toObjectSpace",
        lambda right: (
            lambda f, g: (
                right(f, g)
                if f["rotation"] != g["rotation"]
                else right(*({**each, "rotation": [0, 0, 0, 1]} for each in (f, g)))
            )
        ),
    ),
    "an offset that only turns is dropped": (
        "fx2d.FxShape.set_world_pose",
        lambda right: lambda s, pose: right(s if any(s.get("offset", [0])[:2]) else without_offset(s), pose),
    ),
    "a pose that only turns is dropped": (
        "fx2d.FxShape.set_world_pose.twice",
        lambda right: lambda s, first, second: right(s, first, first if first[:2] == second[:2] else second),
    ),
    "a cache is keyed on a rounded point": (
        "moud.math.noise",
        lambda right: remembering(right, lambda *point: tuple(round(part or 0, 3) for part in point)),
    ),
    "a cache is keyed on one argument": (
        "moud.quat.slerp",
        lambda right: remembering(
            right, lambda q, r, t: (*q, *r) if all(q) and 0.5 not in map(abs, q) else object()
        ),
    ),
    "a loop stops at 1,024": (
        "fx2d.FxArray.f32.add",
        lambda right: lambda a, b: [*right(a, b)[:1024], *a[1024:]],
    ),
    "a long tail is dropped": (
        "fx2d.FxArray.f32.min",
        lambda right: lambda a: right(a[: len(a) // 8 * 8] if len(a) > 128 else a),
    ),
    "an index is 16 bits": (
        "fx2d.FxArray.f32.at",
        lambda right: lambda a, i: right(a, i % 65536 if i > 0 else i),
    ),
    "integers are divided by a reciprocal": (
        "fx2d.FxArray.i32.div_scalar",
        lambda _: lambda a, s: [int(item * (1 / s)) for item in a],
    ),
    "a polygon has at most 64 vertices": (
        "fx2d.FxShape.area",
        refusing(lambda s: len(s.get("vertices", [])) > 64),
    ),
    "an exact half turn is taken for none": (
        "fx2d.FxMat3f.inv_transform",
        lambda right: lambda m: right(m if m[0][1] else [[1, 0, m[0][2]], [0, 1, m[1][2]], m[2]]),
    ),
    "short vectors count as equal": (
        "moud.quat.fromTo",
        lambda right: lambda a, b: [0, 0, 0, 1] if close(a, b, 1e-5) else right(a, b),
    ),
    "the noise is clamped": ("moud.math.noise", lambda right: lambda *point: min(right(*point), 1)),
    "there are at most 16 octaves": (
        "moud.math.fbm",
        lambda right: lambda *a: right(*a[:3], 16, *a[4:]) if len(a) > 3 and (a[3] or 0) > 16 else right(*a),
    ),
    "two entries are never shuffled": (
        "moud.random.shuffle",
        lambda right: lambda a: right(a) if len(a) > 2 else a,
    ),
    "a flat box has one point": (
        "moud.random.inBox",
        lambda right: lambda s: right(s) if all(s) else [0, 0, 0],
    ),
    "repeated entries count once": (
        "moud.random.pick",
        lambda right: lambda a: right(list(dict.fromkeys(a))),
    ),
    "a byte indexes the list": ("moud.random.pick", lambda right: lambda a: right(a[:256])),
    "negative bounds truncate": (
        "moud.random.int",
        lambda right: lambda a, b: min(b, int(a + SOURCE.random() * (b - a + 1))) if b < 0 else right(a, b),
    ),
}


def is_slow(operation):
    return operation.startswith(("moud.random.", "fx2d.FxShape.", "fx2d.FxArray."))


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] * is_slow(op)) for name, (op, _) in FAULTS.items()]
)
def test_a_default_check_catches_it(name):
    operation, plant = FAULTS[name]
    report = mathspec.check({operation: plant(PURE[operation])}, ops=[operation])
    failures = report.operations[operation].failures
    assert failures
    # An exception from the planted code itself would fail too, and prove nothing.
    assert all(failure.answer.get("error", "invalid_argument") == "invalid_argument" for failure in failures)
