"""Numbers and angles, and what vectors do by component."""

import numpy as np

from .. import numbers
from ..style import Formula, Formulas, Real, Style, under


def plain(function: Formula) -> list[Formula]:
    return [lambda _, *args: function(*args)]


def _smooth(t: Real) -> Real:
    return t * t * (3 - 2 * t)


def _smoother(s: Style, t: Real) -> Real:
    return s.choose(t * t * t * (t * (t * 6 - 15) + 10), 6 * t**5 - 15 * t**4 + 10 * t**3)


def _progress(s: Style, edge0: Real, edge1: Real, x: Real) -> Real:
    return np.clip(s.over(x - edge0, edge1 - edge0), 0, 1)


def _mod(s: Style, x: Real, divisor: Real) -> Real:
    if s.variant == 2:
        return np.fmod(np.fmod(x, divisor) + divisor, divisor)
    return x - divisor * np.floor(s.over(x, divisor))


def _degrees(s: Style, radians: Real) -> Real:
    return s.choose(radians * 180 / s.pi, radians * (180 / s.pi))


def _turned_toward(s: Style, a: Real, b: Real, step: Real) -> Real:
    return numbers.approach(s, a, a + numbers.delta(s, a, b), step)


BY_COMPONENT: Formulas = {
    "min": plain(np.minimum),
    "max": plain(np.maximum),
    "clamp": plain(np.clip),
    "saturate": [lambda s, x: np.clip(x, 0, 1)],
    "abs": plain(abs),
    "sign": [*plain(np.sign), lambda s, x: x / abs(x)],
    "floor": plain(np.floor),
    "ceil": plain(np.ceil),
    "round": [*plain(np.rint), lambda s, x: np.floor(x + 0.5), lambda s, x: np.trunc(x + np.sign(x) / 2)],
    "truncate": plain(np.trunc),
    "fract": [lambda s, x: x - np.floor(x)],
    "signed_fract": [lambda s, x: x - np.trunc(x)],
    "mod": [_mod],
    "rem": [*plain(np.fmod), lambda s, x, divisor: x - divisor * np.trunc(x / divisor)],
    "step": [lambda s, edge, x: s.number(x >= edge)],
    "smoothstep": [lambda s, *args: _smooth(_progress(s, *args))],
    "lerp": [Style.lerp],
    "smooth_lerp": [lambda s, a, b, t: s.lerp(a, b, _smooth(t))],
    "multiply_add": [lambda s, a, b, c: a * b + c],
    "reciprocal": [lambda s, x: 1 / x],
    "sqrt": plain(np.sqrt),
    "inverse_sqrt": [lambda s, x: 1 / np.sqrt(x), lambda s, x: np.sqrt(x) / x],
}
_NUMBER: Formulas = {
    "smootherstep": [lambda s, *args: _smoother(s, _progress(s, *args))],
    "smooth": plain(_smooth),
    "smoother": [_smoother],
    "inverse_lerp": [numbers.inverse_lerp],
    "remap": [numbers.remap, numbers.remap, numbers.remap_by_product],
    "wrap": [
        lambda s, x, low, high: x - (high - low) * np.floor((x - low) / (high - low)),
        lambda s, x, low, high: low + _mod(s, x - low, high - low),
        lambda s, x, low, high: low + _mod(s, x - low, high - low),
    ],
    "ping_pong": [lambda s, t, length: length - abs(_mod(s, t, 2 * length) - length)],
    "move_toward": [numbers.approach, numbers.approach_by_limit],
    **{name: plain(getattr(np, name)) for name in ("sin", "cos", "exp", "log")},
    "tan": [*plain(np.tan), lambda s, x: np.sin(x) / np.cos(x)],
    "asin": [*plain(np.arcsin), lambda s, x: s.pi / 2 - np.arccos(x)],
    "acos": [*plain(np.arccos), lambda s, x: s.pi / 2 - np.arcsin(x)],
    "atan": plain(np.arctan),
    "atan2": plain(np.arctan2),
}
_ANGLE: Formulas = {
    "to_degrees": [_degrees],
    "to_radians": [lambda s, degrees: degrees * (s.pi / 180)],
    "wrap.signed": [numbers.wrap],
    "wrap.positive": [lambda s, angle: _mod(s, angle, 2 * s.pi)],
    "delta": [numbers.delta],
    "distance": [lambda s, a, b: abs(numbers.delta(s, a, b))],
    "lerp": [lambda s, a, b, t: a + numbers.delta(s, a, b) * t],
    "move_toward": [_turned_toward],
}
FORMULAS = under("std.number", BY_COMPONENT | _NUMBER) | under("std.angle", _ANGLE)
