"""Straight blends, and mapping one range onto another."""

from typing import Any

from mathspec.kit import Fault, Size

from .parts import saturate, to_f32

_LERP = "tecs.vec2.lerp moud.vec3.lerp moud.math.lerp"
_INVERSE, _REMAP = "moud.math.inverseLerp", "moud.math.remap"


def _refusing_t(right: Any, a: Any, b: Any, t: float) -> Any:
    if not 0 <= t <= 1:
        raise ValueError("t is outside [0, 1]")
    return right(a, b, t)


faults = [
    Fault(
        "t-refused",
        f"{_LERP} moud.quat.slerp",
        "a t outside [0, 1] were refused; the spec's goes on past the ends",
        _refusing_t,
    ),
    Fault(
        "clamped-t",
        f"{_LERP} moud.quat.slerp moud.cframe.lerp",
        "t were clamped to [0, 1]; the spec's is not",
        lambda right, a, b, t: right(a, b, saturate(t)),
    ),
    Fault(
        "t-capped-at-one",
        _LERP,
        "a t over 1 gave the end point; the spec's goes on past it",
        lambda right, a, b, t: right(a, b, min(t, 1.0)),
    ),
    Fault("lerp-backwards", _LERP, "t ran from b to a", lambda right, a, b, t: right(b, a, t)),
    Fault("lerp-adds-b", _LERP, "it were a + b t; it is a + (b - a) t", lambda _, a, b, t: a + b * t),
    Fault(
        "lerp-eased",
        _LERP,
        "t were eased with smoothstep",
        lambda right, a, b, t: right(a, b, saturate(t) ** 2 * (3 - 2 * saturate(t))),
    ),
    Fault(
        "lerp-snaps-to-end",
        _LERP,
        "a t within {size} of 1 gave the end point",
        lambda _, a, b, t: b,
        zone=lambda a, b, t: abs(t - 1),
        size=Size(1e-6, 0.05),
    ),
    Fault(
        "lerp-snaps-to-start",
        _LERP,
        "a t within {size} of 0 gave the start point",
        lambda _, a, b, t: a,
        zone=lambda a, b, t: abs(t),
        size=Size(1e-6, 0.05),
    ),
    Fault(
        "lerp-narrowed",
        "moud.math.lerp moud.vec3.lerp",
        "the answer were narrowed to f32",
        lambda right, a, b, t: to_f32(right(a, b, t)),
        cause="f32-undeclared",
    ),
    Fault(
        "lerp-misses-end",
        "tecs.vec2.lerp",
        "it were a + (b - a) t, which misses b by a rounding at t = 1",
        lambda _, a, b, t: a + (b - a) * t,
    ),
    Fault(
        "moud-lerp-misses-end",
        "moud.math.lerp moud.vec3.lerp",
        "it were a + (b - a) t, which misses b by a rounding at t = 1",
        lambda _, a, b, t: a + (b - a) * t,
        cause="lerp-misses-end",
        level="strict",
    ),
    Fault(
        "inverse-lerp-clamped",
        _INVERSE,
        "t were clamped to [0, 1]; the spec's is not",
        lambda right, a, b, value: saturate(right(a, b, value)),
        cause="clamped-t",
    ),
    Fault(
        "inverse-lerp-unguarded",
        _INVERSE,
        "an empty range were divided by, or refused; it should give t = 0",
        lambda _, a, b, value: (value - a) / (b - a),
        cause="empty-range",
    ),
    Fault(
        "inverse-lerp-value-first",
        _INVERSE,
        "the value came first; the order is a, b, value",
        lambda right, a, b, value: right(b, value, a),
    ),
    Fault(
        "inverse-lerp-sorts",
        _INVERSE,
        "the ends of a range were sorted; it may run backwards",
        lambda right, a, b, value: right(min(a, b), max(a, b), value),
        cause="sorted-range",
    ),
    Fault(
        "backwards-range-is-empty",
        _INVERSE,
        "a backwards range counted as empty",
        lambda right, a, b, value: right(a, b, value) if b > a else 0.0,
    ),
    Fault(
        "narrow-range-is-empty",
        _INVERSE,
        "a range narrower than {size} counted as empty",
        lambda _, a, b, value: 0.0,
        zone=lambda a, b, value: abs(b - a),
        size=Size(1e-3, 0.05),
    ),
    Fault(
        "tiny-range-is-empty",
        _INVERSE,
        "a range narrower than {size} counted as empty",
        lambda _, a, b, value: 0.0,
        zone=lambda a, b, value: abs(b - a),
        size=Size(1e-8, 1e-4),
        cause="narrow-range-is-empty",
        level="strict",
    ),
    Fault(
        "inverse-lerp-epsilon-added",
        _INVERSE,
        "{size} were added to the range's width; test for zero instead",
        lambda _, a, b, value, epsilon: (value - a) / (b - a + epsilon),
        size=Size(1e-10, 0.01),
    ),
    Fault(
        "remap-clamped",
        _REMAP,
        "the answer were kept within the target range; the spec's is not",
        lambda right, value, a, b, c, d: right(sorted([value, a, b])[1], a, b, c, d),
        cause="clamped-t",
    ),
    Fault(
        "remap-unguarded",
        _REMAP,
        "an empty range were divided by, or refused; it should give t = 0",
        lambda _, value, a, b, c, d: c + (value - a) / (b - a) * (d - c),
        cause="empty-range",
    ),
    Fault(
        "remap-empty-gives-middle",
        _REMAP,
        "an empty source range gave the middle of the target range; it gives the start",
        lambda right, value, a, b, c, d: (c + d) / 2 if a == b else right(value, a, b, c, d),
    ),
    Fault(
        "remap-forgets-start",
        _REMAP,
        "the start of the target range were not added",
        lambda right, value, a, b, c, d: right(value, a, b, 0.0, d - c),
    ),
    Fault(
        "remap-by-slope-and-offset",
        _REMAP,
        "it were value x slope + offset, which cancels for a narrow range far from zero",
        lambda _, value, a, b, c, d: c if a == b else value * (slope := (d - c) / (b - a)) + (c - a * slope),
        noisy=True,
    ),
]
