"""Moving one number through a range or towards a target."""

import math

from ..floats import clamp, lerp

_SHORTEST_SMOOTH_TIME = 0.0001


def inverse_lerp(a: float, b: float, value: float) -> float:
    """The t at which lerp(a, b, t) is `value`. Zero for an empty range."""
    return 0.0 if a == b else (value - a) / (b - a)


def remap(value: float, from_start: float, from_end: float, to_start: float, to_end: float) -> float:
    """Unclamped. An empty source range gives `to_start`."""
    return lerp(to_start, to_end, inverse_lerp(from_start, from_end, value))


def approach(value: float, target: float, step: float) -> float:
    """Moves by at most `step`, and stops exactly on the target."""
    return clamp(target, value - step, value + step)


def smooth_damp(
    value: float, target: float, velocity: float | None, time: float, dt: float, max_speed: float = math.inf
) -> tuple[float, float]:
    """One step of a critically damped spring: the new value and velocity. It never passes the target."""
    velocity = velocity or 0.0
    time = max(time, _SHORTEST_SMOOTH_TIME)
    frequency = 2 / time
    k = frequency * dt
    decay = 1 / (1 + k * (1 + k * (0.48 + k * 0.235)))  # close to exp(-k)

    reach = max_speed * time
    rest = approach(value, target, reach)
    stretch = clamp(value - target, -reach, reach)
    impulse = (velocity + frequency * stretch) * dt
    new_stretch = (stretch + impulse) * decay

    if (value - target) * (rest - target + new_stretch) < 0:
        return target, 0.0
    return rest + new_stretch, (velocity - frequency * impulse) * decay
