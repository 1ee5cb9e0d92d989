"""Headings, angles between vectors, and wrapping."""

import math
from math import pi, tau

from mathspec import Vec
from mathspec.kit import Fault, Size

from ..backends.pure.floats import clamp
from .parts import angle_between, dot, length, perp_dot, saturate

_HEADING, _SIGNED = "tecs.vec2.angle", "tecs.vec2.signedAngleBetween"
_UNSIGNED = "tecs.vec2.angleBetween moud.vec3.angleTo"
_WRAP = "moud.angle.wrap fx2d.FxAngleWrap"
_C_REMAINDER = "it used C's remainder, which keeps the sign of a negative angle; use a floored one"


def _cosine(a: Vec, b: Vec) -> float:
    return dot(a, b) / (length(a) * length(b)) if any(a) and any(b) else 1.0


def _acos(cosine: float) -> float:
    return math.acos(cosine) if abs(cosine) <= 1 else math.nan


def _heading(v: Vec) -> float:
    return math.atan2(v.y, v.x)


def _wrap_with_fmod(angle: float) -> float:
    return math.fmod(angle + pi, tau) - pi


def _wrap_once(angle: float) -> float:
    return angle - tau if angle > pi else angle + tau if angle < -pi else angle


faults = [
    Fault(
        "heading-from-y",
        _HEADING,
        "atan2 were given x first; it takes y first",
        lambda right, v: right(Vec((v.y, v.x))),
    ),
    Fault(
        "heading-by-atan",
        _HEADING,
        "it used atan(y / x), which loses the quadrant; use atan2",
        lambda right, v: math.atan(v.y / v.x) if v.x else right(v),
    ),
    Fault(
        "heading-from-zero",
        _HEADING,
        "the range were 0 to 2 pi; the spec's is -pi to pi",
        lambda right, v: right(v) % tau,
        cause="zero-to-two-pi",
    ),
    Fault(
        "heading-of-negative-zero",
        _HEADING,
        "a zero vector went to atan2, where x = -0.0 gives pi; it should give 0",
        lambda _, v: _heading(v),
    ),
    Fault(
        "heading-of-short-vector",
        _HEADING,
        "a vector shorter than {size} counted as zero; only zero itself does",
        lambda _, v: 0.0,
        zone=length,
        size=Size(1e-3, 0.05),
        cause="short-vector-is-zero",
    ),
    Fault(
        "angle-by-acos",
        "tecs.vec2.angleBetween",
        "it used acos, which loses angles near 0 and pi; use atan2 of the cross and dot products",
        lambda _, a, b: math.acos(clamp(_cosine(a, b), -1, 1)),
        noisy=True,
        cause="acos",
    ),
    Fault(
        "angle-to-by-acos",
        "moud.vec3.angleTo",
        "it used acos, which loses angles near 0 and pi; use atan2 of the cross and dot products",
        lambda _, a, b: math.acos(clamp(_cosine(a, b), -1, 1)),
        noisy=True,
        cause="acos",
        level="strict",
    ),
    Fault(
        "cosine-not-clamped",
        _UNSIGNED,
        "acos were given a cosine that can round past 1; use atan2 of the cross and dot products",
        lambda _, a, b: _acos(_cosine(a, b)),
        noisy=True,
    ),
    Fault(
        "angle-assumes-unit",
        _UNSIGNED,
        "both vectors were taken to be unit; they may have any length",
        lambda _, a, b: math.acos(clamp(dot(a, b), -1, 1)) if any(a) and any(b) else 0.0,
        cause="assumed-unit",
    ),
    Fault(
        "angle-of-zero-unguarded",
        _UNSIGNED,
        "a zero vector's length were divided by, or it were refused; the angle should be 0",
        lambda right, a, b: right(a / length(a), b / length(b)),
    ),
    Fault(
        "angle-of-zero-is-square",
        _UNSIGNED,
        "a zero vector gave acos(0), a quarter turn; it should give 0",
        lambda right, a, b: right(a, b) if any(a) and any(b) else pi / 2,
    ),
    Fault(
        "angle-by-asin",
        _UNSIGNED,
        "an obtuse angle were folded to an acute one, as asin does",
        lambda right, a, b: min(right(a, b), pi - right(a, b)),
    ),
    Fault(
        "small-angle-is-zero",
        f"{_UNSIGNED} {_SIGNED}",
        "an angle under {size} were snapped to zero",
        lambda _, a, b: 0.0,
        zone=angle_between,
        size=Size(1e-5, 0.05),
    ),
    Fault(
        "angle-of-short-vectors",
        f"{_UNSIGNED} {_SIGNED}",
        "vectors whose lengths multiply to under {size} counted as zero",
        lambda _, a, b: 0.0,
        zone=lambda a, b: length(a) * length(b),
        size=Size(1e-5, 0.01),
    ),
    Fault(
        "heading-of-difference",
        "tecs.vec2.angleBetween",
        "it gave the heading from the point a to the point b",
        lambda _, a, b: _heading(b - a),
    ),
    Fault(
        "angle-keeps-sign",
        "tecs.vec2.angleBetween",
        "the angle kept its sign; it is from 0 to pi",
        lambda _, a, b: math.atan2(perp_dot(a, b), dot(a, b) + 0.0),
    ),
    Fault(
        "headings-not-wrapped",
        _SIGNED,
        "the two headings were subtracted and not wrapped",
        lambda _, a, b: _heading(b) - _heading(a) if any(a) and any(b) else 0.0,
    ),
    Fault(
        "half-turn-is-positive",
        _SIGNED,
        "an exact half turn gave +pi; the spec's is -pi",
        lambda right, a, b: pi if right(a, b) == -pi and not perp_dot(a, b) else right(a, b),
    ),
    Fault(
        "half-turn-is-zero",
        _SIGNED,
        "the angle were multiplied by the cross product's sign, which is 0 at a half turn",
        lambda right, a, b: right(a, b) if perp_dot(a, b) else 0.0,
    ),
    Fault(
        "signed-angle-clockwise",
        _SIGNED,
        "the turn were measured from b to a, or clockwise",
        lambda right, a, b: right(b, a),
        cause="clockwise",
    ),
    Fault(
        "wrap-with-c-remainder",
        _WRAP,
        _C_REMAINDER,
        lambda _, a: _wrap_with_fmod(a) if abs(a) > pi else a,
        cause="c-remainder",
    ),
    Fault(
        "delta-with-c-remainder",
        "moud.angle.delta",
        _C_REMAINDER,
        lambda _, a, b: _wrap_with_fmod(b - a),
        cause="c-remainder",
    ),
    Fault(
        "angle-lerp-with-c-remainder",
        "moud.angle.lerp",
        _C_REMAINDER,
        lambda _, a, b, t: a + _wrap_with_fmod(b - a) * t,
        cause="c-remainder",
    ),
    Fault(
        "wrap-once", _WRAP, "at most one turn were taken off", lambda _, a: _wrap_once(a), cause="one-turn"
    ),
    Fault(
        "delta-wraps-once",
        "moud.angle.delta",
        "at most one turn were taken off",
        lambda _, a, b: _wrap_once(b - a),
        cause="one-turn",
    ),
    Fault(
        "wrap-from-zero",
        _WRAP,
        "the range were 0 to 2 pi; the spec's is -pi to pi",
        lambda _, a: a % tau,
        cause="zero-to-two-pi",
    ),
    Fault(
        "wrap-in-degrees",
        _WRAP,
        "angles were in degrees; the spec's are in radians",
        lambda _, a: math.remainder(a, 360),
        cause="degrees",
    ),
    Fault(
        "wrap-clamps",
        _WRAP,
        "the angle were clamped to a half turn, not wrapped",
        lambda _, a: clamp(a, -pi, pi),
    ),
    Fault(
        "wrap-by-short-pi",
        "moud.angle.wrap",
        "pi were {size}",
        lambda _, a, short: math.remainder(a, 2 * short),
        size=Size(3.14159265359, 3.15, 3.13),
        cause="short-pi",
    ),
    Fault(
        "delta-by-short-pi",
        "moud.angle.delta",
        "pi were {size}",
        lambda _, a, b, short: math.remainder(b - a, 2 * short),
        size=Size(3.1415927, 3.15, 3.13),
        cause="short-pi",
    ),
    Fault("delta-not-wrapped", "moud.angle.delta", "it were b - a, not wrapped", lambda _, a, b: b - a),
    Fault(
        "delta-of-wrapped-ends",
        "moud.angle.delta",
        "each angle were wrapped, but not their difference",
        lambda _, a, b: math.remainder(b, tau) - math.remainder(a, tau),
    ),
    Fault(
        "angle-lerp-straight",
        "moud.angle.lerp",
        "it blended the two numbers, and so can go the long way round",
        lambda _, a, b, t: a + (b - a) * t,
    ),
    Fault(
        "angle-lerp-wrapped",
        "moud.angle.lerp",
        "the answer were wrapped; the spec's is not",
        lambda right, a, b, t: math.remainder(right(a, b, t), tau),
    ),
    Fault(
        "angle-lerp-clamped",
        "moud.angle.lerp",
        "t were clamped to [0, 1]; the spec's is not",
        lambda right, a, b, t: right(a, b, saturate(t)),
        cause="clamped-t",
    ),
    Fault(
        "angle-lerp-ends-on-b",
        "moud.angle.lerp",
        "t = 1 returned b itself; it should be a plus the shortest turn",
        lambda right, a, b, t: b if t == 1 else right(a, b, t),
    ),
]
