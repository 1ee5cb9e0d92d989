"""Functions of numbers and of angles, which are in radians."""

import math

from ..floats import clamp, lerp


def saturate(x: float) -> float:
    return clamp(x, 0.0, 1.0)


def sign(x: float) -> float:
    return math.copysign(1.0, x) if x else 0.0


def fract(x: float) -> float:
    return x - math.floor(x)


def signed_fract(x: float) -> float:
    return x - math.trunc(x)


def step(edge: float, x: float) -> float:
    return 0.0 if x < edge else 1.0


def multiply_add(a: float, b: float, c: float) -> float:
    return a * b + c


def reciprocal(x: float) -> float:
    return 1 / x


def inverse_sqrt(x: float) -> float:
    return 1 / math.sqrt(x)


def inverse_lerp(a: float, b: float, value: float) -> float:
    return (value - a) / (b - a)


def remap(value: float, in_min: float, in_max: float, out_min: float, out_max: float) -> float:
    return lerp(out_min, out_max, inverse_lerp(in_min, in_max, value))


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def smoother(t: float) -> float:
    return t**3 * (t * (6 * t - 15) + 10)


def smoothstep(edge0: float, edge1: float, x: float) -> float:
    return smooth(saturate(inverse_lerp(edge0, edge1, x)))


def smootherstep(edge0: float, edge1: float, x: float) -> float:
    return smoother(saturate(inverse_lerp(edge0, edge1, x)))


def smooth_lerp(a: float, b: float, t: float) -> float:
    return lerp(a, b, smooth(t))


def wrap(value: float, low: float, high: float) -> float:
    return low + (value - low) % (high - low)


def ping_pong(t: float, length: float) -> float:
    return abs(math.remainder(t, 2 * length))


def move_toward(current: float, target: float, max_delta: float) -> float:
    return clamp(target, current - max_delta, current + max_delta)


def wrap_angle(angle: float) -> float:
    """From -pi to pi."""
    return math.remainder(angle, math.tau)


def wrap_angle_positive(angle: float) -> float:
    """From 0 to 2 pi."""
    return angle % math.tau


def angle_delta(a: float, b: float) -> float:
    return wrap_angle(b - a)


def angle_distance(a: float, b: float) -> float:
    return abs(angle_delta(a, b))


def lerp_angle(a: float, b: float, t: float) -> float:
    return a + angle_delta(a, b) * t


def move_toward_angle(a: float, b: float, max_delta: float) -> float:
    return a + clamp(angle_delta(a, b), -max_delta, max_delta)
