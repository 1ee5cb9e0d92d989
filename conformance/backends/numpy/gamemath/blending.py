"""Moving from one value to another."""

import numpy as np

from .floats import Array, divide_or_zero, spread

_SHORTEST_SMOOTHING_TIME = 1e-4


def lerp(a: Array, b: Array, t: Array) -> Array:
    """An unclamped blend of numbers or vectors. Working from the nearer end makes both ends exact."""
    t = spread(t, a)
    span = b - a
    blend: Array = np.where(t <= 0.5, a + span * t, b - span * (1 - t))
    return blend


def inverse_lerp(a: Array, b: Array, value: Array) -> Array:
    """Where `value` lies between `a` and `b`, unclamped. An empty range gives 0."""
    return divide_or_zero(value - a, b - a)


def remap(value: Array, from_start: Array, from_end: Array, to_start: Array, to_end: Array) -> Array:
    return lerp(to_start, to_end, inverse_lerp(from_start, from_end, value))


def approach(value: Array, target: Array, step: Array) -> Array:
    """`value` moved towards the target by at most `step`, landing exactly on it."""
    moved: Array = np.clip(target, value - step, value + step)
    return moved


def smooth_damp(
    value: Array,
    target: Array,
    velocity: Array | None,
    time: Array,
    dt: Array,
    max_speed: Array | None = None,
) -> tuple[Array, Array]:
    """The value and velocity after one step of a critically damped spring that stops at the target."""
    if velocity is None:
        velocity = np.zeros_like(value)
    time = np.maximum(time, _SHORTEST_SMOOTHING_TIME)
    gap = value - target
    stretch = gap if max_speed is None else np.clip(gap, -max_speed * time, max_speed * time)

    frequency = 2 / time
    k = frequency * dt
    higher_terms = k * k * (0.48 + 0.235 * k)
    growth = 1 + k + higher_terms  # a cubic stand-in for exp(k)
    moved = (velocity * dt - stretch * higher_terms) / growth
    new_gap = (gap - stretch) + (stretch * (1 + k) + velocity * dt) / growth
    new_velocity = (velocity * (1 - k) - frequency * k * stretch) / growth

    # Measuring from the nearer end keeps a short step, and a short remainder, from being rounded away.
    new_value = np.where(np.abs(moved) <= np.abs(new_gap), value + moved, target + new_gap)
    passed = np.sign(gap) * new_gap < 0
    return np.where(passed, target, new_value), np.where(passed, 0, new_velocity)
