"""Functions of plain numbers and angles: Moud's math and angle tables."""

import numpy as np

from . import curves
from .style import Formulas, Real, Style, under


def inverse_lerp(s: Style, a: Real, b: Real, value: Real) -> Real:
    return s.over(value - a, b - a) if a != b else s.number(0)


def remap(s: Style, value: Real, a: Real, b: Real, low: Real, high: Real) -> Real:
    return s.lerp(low, high, inverse_lerp(s, a, b, value))


def remap_by_product(s: Style, value: Real, a: Real, b: Real, low: Real, high: Real) -> Real:
    return low + (value - a) * (high - low) / (b - a) if a != b else low


def approach(s: Style, value: Real, target: Real, step: Real) -> Real:
    return target if abs(target - value) <= step else value + np.sign(target - value) * step


def approach_by_limit(s: Style, value: Real, target: Real, step: Real) -> Real:
    return min(value + step, target) if value < target else max(value - step, target)


def smooth_damp(
    s: Style, x: Real, target: Real, velocity: Real, time: Real, dt: Real, max_speed: Real = None
) -> tuple[Real, Real]:
    velocity, time = velocity or 0, max(time, s.number(0.0001))
    omega = 2 / time
    k = omega * dt
    growth = s.choose(1 + k + 0.48 * k * k + 0.235 * k * k * k, 1 + k * (1 + k * (0.48 + k * 0.235)))
    offset = x - target if max_speed is None else np.clip(x - target, -max_speed * time, max_speed * time)
    rest = target if max_speed is None and s.variant != 2 else x - offset
    push = (velocity + omega * offset) * dt
    value = rest + (offset + push) * (1 / growth)
    if (target > x) == (value > target):
        return target, 0
    return value, (velocity - omega * push) * (1 / growth)


def wrap(s: Style, angle: Real) -> Real:
    if s.variant == 0:
        return (angle + s.pi) % (2 * s.pi) - s.pi
    if s.variant == 1:
        return angle - 2 * s.pi * np.rint(angle / (2 * s.pi))
    return np.arctan2(np.sin(angle), np.cos(angle))


def delta(s: Style, a: Real, b: Real) -> Real:
    return wrap(s, wrap(s, b) - wrap(s, a)) if s.variant == 2 else wrap(s, b - a)


_MATH: Formulas = {
    "remap": [remap, remap, remap_by_product],
    "lerp": [Style.lerp],
    "inverseLerp": [inverse_lerp],
    "approach": [approach, approach_by_limit],
    "smoothDamp": [smooth_damp],
    "noise": [curves.noise],
    "fbm": [curves.fbm],
    "bezier.number": [curves.de_casteljau, curves.de_casteljau, curves.bernstein],
    "bezier.vec3": [curves.de_casteljau, curves.de_casteljau, curves.bernstein],
    "catmullRom.number": [curves.catmull_rom],
    "catmullRom.vec3": [curves.catmull_rom],
}
_ANGLE: Formulas = {"wrap": [wrap], "delta": [delta], "lerp": [lambda s, a, b, t: a + delta(s, a, b) * t]}
FORMULAS = under("moud.math", _MATH) | under("moud.angle", _ANGLE)
