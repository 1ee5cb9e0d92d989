"""Curves, by their weights and in powers of t, and the easings as three families of libraries have them."""

import numpy as np

from ..style import Formula, Formulas, Real, Style, Vector, under


def _quadratic(s: Style, a: Vector, b: Vector, c: Vector, t: Real) -> Vector:
    if s.variant == 1:
        return a + t * (2 * (b - a) + t * (a - 2 * b + c))
    return (1 - t) * (1 - t) * a + 2 * (1 - t) * t * b + t * t * c


def _cubic(s: Style, a: Vector, b: Vector, c: Vector, d: Vector, t: Real) -> Vector:
    if s.variant == 1:
        return a + t * (3 * (b - a) + t * (3 * a - 6 * b + 3 * c + t * (d - a + 3 * b - 3 * c)))
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t * t * c + t**3 * d


def _hermite(s: Style, a: Vector, da: Vector, b: Vector, db: Vector, t: Real) -> Vector:
    t2, t3 = t * t, t * t * t
    if s.variant == 1:
        return (2 * a - 2 * b + da + db) * t3 + (3 * b - 3 * a - 2 * da - db) * t2 + da * t + a
    return a * (2 * t3 - 3 * t2 + 1) + da * (t3 - 2 * t2 + t) + b * (3 * t2 - 2 * t3) + db * (t3 - t2)


def _catmull_rom(s: Style, a: Vector, b: Vector, c: Vector, d: Vector, t: Real) -> Vector:
    if s.variant:
        return _hermite(s, b, (c - a) / 2, c, (d - b) / 2, t)
    return (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t * t + (3 * b - a - 3 * c + d) * t**3) / 2


def _doublings(s: Style, t: Real) -> Real:
    power = np.exp2(10 * (t - 1))
    return s.choose(power, power - 0.001, (power - 2**-10) / (1 - 2**-10)) if t else t


def _back(s: Style, t: Real, stretch: float) -> Real:
    overshoot = 1.70158 * (stretch if s.variant == 0 else 1)
    return t**3 - t * np.sin(t * s.pi) if s.variant == 1 else t * t * ((overshoot + 1) * t - overshoot)


def _elastic(s: Style, t: Real, stretch: float) -> Real:
    if s.variant == 1:
        return np.sin(13 * s.pi / 2 * t) * np.exp2(10 * (t - 1))
    period = 0.3 * (stretch if s.variant == 0 else 1)
    return -_doublings(s, t) * np.sin((t - 1 - period / 4) * 2 * s.pi / period)


def _bounce_out(s: Style, t: Real) -> Real:
    if s.variant == 1:
        if t < 4 / 11:
            return 121 * t * t / 16
        if t < 8 / 11:
            return 363 / 40 * t * t - 99 / 10 * t + 17 / 5
        if t < 9 / 10:
            return 4356 / 361 * t * t - 35442 / 1805 * t + 16061 / 1805
        return 54 / 5 * t * t - 513 / 25 * t + 268 / 25
    arcs = ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (3, 2.625, 0.984375))
    return next(7.5625 * (t - top / 2.75) ** 2 + height for end, top, height in arcs if t < end / 2.75)


def _three_ways(name: str, curve: Formula, *, stretch: float | None = None) -> Formulas:
    """Penner's in-out stretches the constant of some curves."""
    whole, half = ((1,), (stretch,)) if stretch else ((), ())

    def ease_out(s: Style, t: Real) -> Real:
        return 1 - curve(s, 1 - t, *whole)

    return {
        # Some libraries write each curve once, as an ease-out, and mirror it.
        f"{name}_in": [lambda s, t: curve(s, t, *whole), lambda s, t: 1 - ease_out(s, 1 - t)],
        f"{name}_out": [ease_out],
        f"{name}_in_out": [
            lambda s, t: curve(s, 2 * t, *half) / 2 if t < 0.5 else 1 - curve(s, 2 - 2 * t, *half) / 2
        ],
    }


_CURVES: Formulas = {
    "quadratic_bezier": [_quadratic],
    "cubic_bezier": [_cubic],
    "hermite": [_hermite],
    "catmull_rom": [_catmull_rom],
}
_EASINGS = {
    **_three_ways("quad", lambda s, t: t * t),
    **_three_ways("cubic", lambda s, t: t * t * t),
    **_three_ways("quart", lambda s, t: t * t * t * t),
    **_three_ways("quint", lambda s, t: t * t * t * t * t),
    **_three_ways("sine", lambda s, t: s.choose(1 - np.cos(t * s.pi / 2), np.sin((t - 1) * s.pi / 2) + 1)),
    **_three_ways("circ", lambda s, t: 1 - np.sqrt(1 - t * t)),
    **_three_ways("expo", _doublings),
    **_three_ways("back", _back, stretch=1.525),
    **_three_ways("elastic", _elastic, stretch=1.5),
    **_three_ways("bounce", lambda s, t: 1 - _bounce_out(s, 1 - t)),
}
FORMULAS = under("std.ease", _EASINGS)
for _type in ("number", "vec2", "vec3", "vec4"):
    FORMULAS |= under(f"std.{_type}", _CURVES)
