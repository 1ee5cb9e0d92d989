"""Lengths, distances and unit vectors."""

import math

from mathspec import Vec
from mathspec.kit import Fault, Size

from .parts import dot, length, to_f32

_LENGTH = "tecs.vec2.length moud.vec3.magnitude fx2d.FxVec*.norm"
_DISTANCE = "tecs.vec2.distance moud.vec3.distance"
_DISTANCE_SQUARED = "tecs.vec2.distanceSquared moud.vec3.distanceSq"
_UNIT_F64 = "tecs.vec2.normalize moud.vec3.unit fx2d.FxVec?d.normalized"
_UNIT = f"{_UNIT_F64} fx2d.FxVec?f.normalized"
_CLAMP = "moud.vec3.clampMagnitude"


def _fast_inverse_root(square: float) -> float:
    """Quake's first guess and one Newton step."""
    mantissa, exponent = math.frexp(square)
    power, share = divmod((0x5F3759DF - (int((exponent + 125 + 2 * mantissa) * 2**23) >> 1)) / 2**23, 1)
    guess = math.ldexp(1 + share, int(power) - 127)
    return guess * (1.5 - 0.5 * square * guess * guess)


faults = [
    Fault(
        "length-without-root",
        _LENGTH,
        "the square root were left out",
        lambda _, v: dot(v, v),
        cause="no-root",
    ),
    Fault(
        "distance-without-root",
        _DISTANCE,
        "the square root were left out",
        lambda _, a, b: dot(a - b, a - b),
        cause="no-root",
    ),
    Fault(
        "manhattan-length",
        _LENGTH,
        "the components' sizes were added up, with no squares",
        lambda _, v: sum(abs(v)),
    ),
    Fault(
        "length-drops-last",
        "moud.vec3.magnitude fx2d.FxVec[34]?.norm",
        "the last component were left out",
        lambda _, v: length(v[:-1]),
        cause="last-component",
    ),
    Fault(
        "distance-on-the-ground",
        "moud.vec3.distance",
        "height were ignored, and only x and z counted",
        lambda _, a, b: math.hypot(a.x - b.x, a.z - b.z),
    ),
    Fault(
        "difference-of-lengths",
        _DISTANCE,
        "it were the difference of the two lengths, not the length of the difference",
        lambda _, a, b: abs(length(a) - length(b)),
    ),
    Fault(
        "distance-expanded",
        _DISTANCE_SQUARED,
        "it were expanded to a.a - 2 a.b + b.b, which cancels for close points; subtract first",
        lambda _, a, b: dot(a, a) - 2 * dot(a, b) + dot(b, b),
        noisy=True,
    ),
    Fault(
        "length-epsilon",
        "tecs.vec2.length moud.vec3.magnitude",
        "{size} were added under the square root",
        lambda _, v, epsilon: math.sqrt(dot(v, v) + epsilon),
        size=Size(1e-12, 1e-3),
    ),
    Fault(
        "close-points-coincide",
        _DISTANCE,
        "points closer than {size} were the same point",
        lambda _, a, b: 0.0,
        zone=lambda a, b: length(a - b),
        size=Size(1e-3, 0.05),
    ),
    Fault(
        "very-close-points-coincide",
        _DISTANCE,
        "points closer than {size} were the same point",
        lambda _, a, b: 0.0,
        zone=lambda a, b: length(a - b),
        size=Size(1e-8, 1e-4),
        cause="close-points-coincide",
        level="strict",
    ),
    Fault(
        "tiny-vector-is-zero",
        _UNIT_F64,
        "a vector shorter than {size} counted as zero; only zero itself does",
        lambda _, v: v * 0,
        zone=length,
        size=Size(1e-8, 1e-4),
        cause="short-vector-is-zero",
        level="strict",
    ),
    Fault(
        "length-overflows",
        "tecs.vec2.length moud.vec3.magnitude fx2d.FxVec?d.norm",
        "the squares were summed unscaled, so that they overflow or underflow; use hypot",
        lambda _, v: math.sqrt(dot(v, v)),
        cause="unscaled-squares",
        level="strict",
    ),
    Fault(
        "unit-overflows",
        _UNIT_F64,
        "the squares were summed unscaled, so that they overflow or underflow; use hypot",
        lambda _, v: v / (math.sqrt(dot(v, v)) or math.inf),
        cause="unscaled-squares",
        level="strict",
    ),
    Fault(
        "unit-of-zero-unguarded",
        _UNIT,
        "a zero vector were divided by its length, or refused; it should stay zero",
        lambda _, v: v / length(v),
    ),
    Fault(
        "unit-of-zero-is-x",
        _UNIT,
        "a zero vector gave the x axis; it should stay zero",
        lambda right, v: right(v) if any(v) else [1.0, *v[1:]],
    ),
    Fault(
        "unit-by-squared-length", _UNIT, "it divided by the squared length", lambda _, v: v / (dot(v, v) or 1)
    ),
    Fault(
        "unit-epsilon-added",
        _UNIT,
        "it divided by the length plus {size}; test for zero instead",
        lambda _, v, epsilon: v / (length(v) + epsilon),
        size=Size(1e-8, 0.01),
    ),
    Fault(
        "unit-epsilon-under-root",
        _UNIT_F64,
        "{size} were added under the square root; test for zero instead",
        lambda _, v, epsilon: v / math.sqrt(dot(v, v) + epsilon),
        size=Size(1e-20, 1e-3),
    ),
    Fault(
        "short-vector-is-zero",
        _UNIT,
        "a vector shorter than {size} counted as zero; only zero itself does",
        lambda _, v: v * 0,
        zone=length,
        size=Size(1e-3, 0.05),
    ),
    Fault(
        "short-vector-kept",
        _UNIT,
        "a vector shorter than {size} were returned as it is; only zero is",
        lambda _, v: v,
        zone=length,
        size=Size(1e-3, 0.05),
    ),
    Fault(
        "nearly-unit-kept",
        _UNIT,
        "a vector whose length is within {size} of 1 were returned as it is",
        lambda _, v: v,
        zone=lambda v: abs(length(v) - 1),
        size=Size(1e-4, 0.05),
    ),
    Fault(
        "unit-by-fast-inverse-root",
        _UNIT,
        "it used the fast inverse square root with one Newton step",
        lambda _, v: v * _fast_inverse_root(dot(v, v)) if any(v) else v,
    ),
    Fault(
        "unit-by-f32-length",
        _UNIT_F64,
        "the length were rounded to f32 inside this f64 function",
        lambda _, v: v / (to_f32(length(v)) or 1),
        cause="f32-inside",
    ),
    Fault(
        "unit-updates-in-place",
        "tecs.vec2.normalize fx2d.FxVec2?.normalized",
        "y were divided by a length taken after x had changed",
        lambda _, v: [(x := v.x / (length(v) or 1)), v.y / (math.hypot(x, v.y) or 1)],
    ),
    Fault(
        "clamp-always-scales",
        _CLAMP,
        "a short vector were stretched to the limit too",
        lambda _, v, limit: v * (limit / (length(v) or 1)),
    ),
    Fault(
        "clamp-by-component",
        _CLAMP,
        "each component were clamped, and not the length",
        lambda _, v, limit: [max(-limit, min(limit, part)) for part in v],
    ),
    Fault(
        "clamp-compares-square",
        _CLAMP,
        "the squared length were compared with the limit itself",
        lambda _, v, limit: v * (limit / length(v)) if dot(v, v) > limit else v,
    ),
    Fault(
        "clamp-zero-is-no-limit",
        _CLAMP,
        "a limit of 0 meant no limit",
        lambda right, v, limit: right(v, limit) if limit else v,
    ),
    Fault("flat-drops-z", "moud.vec3.flat", "z were up; the spec's up is y", lambda _, v: [v.x, v.y, 0.0]),
    Fault(
        "flat-normalised",
        "moud.vec3.flat",
        "the flattened vector were then made unit",
        lambda right, v: right(v) / (math.hypot(v.x, v.z) or 1),
    ),
    Fault(
        "floor-truncates",
        "moud.vec3.floor",
        "it cut toward zero, as a cast does; it should round down",
        lambda _, v: Vec(map(math.trunc, v)),
    ),
    Fault(
        "floor-of-negative-whole",
        "moud.vec3.floor",
        "1 were taken off every negative number's whole part, even when it is whole",
        lambda _, v: [math.trunc(part) - (part < 0) for part in v],
    ),
]
