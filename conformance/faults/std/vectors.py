"""Vectors of 2, 3 and 4 numbers."""

import math
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from ..parts import Y, cross, dot, length, unit


def _on(*names: str) -> str:
    return " ".join(f"std.vec[234].{name}" for name in names)


def _last_left_alone(right: Any, first: Vec, *rest: Any) -> Vec:
    return Vec([*right(first, *rest)[:-1], first[-1]])


def _acos(cosine: float) -> float:
    return math.acos(cosine) if abs(cosine) <= 1 else math.nan


def _unguarded_slerp(_: Any, a: Vec, b: Vec, t: float) -> Vec:
    turn = math.acos(min(dot(a, b), 1.0))
    return (a * math.sin((1 - t) * turn) + b * math.sin(t * turn)) / (math.sin(turn) or math.nan)


def _overwritten_x(_: Any, v: Vec, angle: float) -> Vec:
    x = v.x * math.cos(angle) - v.y * math.sin(angle)
    return Vec((x, x * math.sin(angle) + v.y * math.cos(angle)))


faults = [
    Fault(
        "last-component-left-alone",
        _on("multiply_add", "add", "scale", "negate", "lerp"),
        "the last component were never computed, and kept the first argument's",
        _last_left_alone,
    ),
    Fault("divide-multiplies", _on("divide", "divide_scalar"), "it multiplied", lambda _, a, b: a * b),
    Fault(
        "number-on-wrong-side",
        _on("scalar_subtract"),
        "it gave v - s; it is s - v",
        lambda _, s, v: v - s,
    ),
    Fault(
        "last-component-unmeasured",
        "std.vec[34].length std.vec[34].length_squared std.vec[34].manhattan_length",
        "the last component were left out",
        lambda right, v: right(v[:-1]),
    ),
    Fault(
        "normalized-by-squared-length",
        _on("normalize"),
        "it divided by the square of the length",
        lambda _, v: v / dot(v, v),
    ),
    Fault(
        "limit-against-squared-length",
        _on("limit_length"),
        "the limit were compared with the square of the length",
        lambda _, v, most: unit(v) * most if dot(v, v) > most else v,
    ),
    Fault(
        "limit-stretches",
        _on("limit_length"),
        "a short vector were stretched to the limit too",
        lambda _, v, most: unit(v) * most,
    ),
    Fault(
        "vector-slerp-unguarded",
        _on("slerp"),
        "it divided by the sine of the angle, which is 0 between equal ends",
        _unguarded_slerp,
    ),
    Fault(
        "vector-slerp-is-nlerp",
        _on("slerp"),
        "it normalised a straight blend, which does not move at an even speed",
        lambda _, a, b, t: unit(a + (b - a) * t),
    ),
    Fault(
        "vector-step-passes-target",
        _on("move_toward"),
        "it took the whole step, even past the target",
        lambda _, at, target, step: at + unit(target - at) * step,
    ),
    Fault(
        "projection-needs-unit",
        _on("project"),
        "the direction were taken to have length 1",
        lambda _, v, n: n * dot(v, n),
    ),
    Fault(
        "projection-over-length",
        _on("project"),
        "it divided by the direction's length, and not by its square",
        lambda _, v, n: unit(n) * dot(v, n),
    ),
    Fault(
        "reflection-without-two",
        _on("reflect", "reflect_any_normal"),
        "the part along the normal were taken away once, and not twice",
        lambda right, v, n: (v + right(v, n)) / 2,
    ),
    Fault(
        "refraction-unguarded",
        _on("refract"),
        "it took the root of a negative number where the whole ray is reflected",
        lambda right, v, n, eta: right(v, n, eta) if any(right(v, n, eta)) else v * math.nan,
    ),
    Fault(
        "refraction-inverse-ratio",
        _on("refract"),
        "the ratio of the indices were upside down",
        lambda right, v, n, eta: right(v, n, 1 / eta),
    ),
    Fault(
        "cosine-unclamped",
        _on("angle"),
        "it took acos of a cosine that may round to more than 1",
        lambda _, a, b: _acos(dot(a, b) / (length(a) * length(b))),
        noisy=True,
    ),
    Fault(
        "turn-has-no-sign",
        "std.vec[23].signed_angle",
        "the angle had no sign",
        lambda right, *args: abs(right(*args)),
    ),
    Fault(
        "turned-clockwise",
        "std.vec[23].rotate std.vec3.rotate_[xyz] std.vec[23].rotate*_around",
        "it turned clockwise",
        lambda right, *args: right(*args[:-1], -args[-1]),
    ),
    Fault("turn-reads-new-x", "std.vec2.rotate", "y were computed from the new x", _overwritten_x),
    Fault(
        "pivot-not-restored",
        "std.vec[23].rotate*_around",
        "the pivot were not added back",
        lambda right, v, pivot, angle: right(v, pivot, angle) - pivot,
    ),
    Fault(
        "cross-y-negated",
        "std.vec3.cross",
        "the y component had the wrong sign",
        lambda right, a, b: right(a, b) * Vec((1, -1, 1)),
    ),
    Fault(
        "perpendicular-by-fixed-axis",
        "std.vec3.any_perpendicular",
        "it were the cross product with the y axis, which is zero along that axis",
        lambda _, v: cross(v, Y),
    ),
    Fault(
        "perpendicular-by-differences",
        "std.vec3.any_perpendicular",
        "it were (y - z, z - x, x - y), which is zero where the components are equal",
        lambda _, v: cross(v, Vec((1.0, 1.0, 1.0))),
    ),
]
