from mpmath import mp

from mathspec import Vec

from ..vectors import Real, lerp, vec


def inverse_lerp(a: Real, b: Real, value: Real) -> Real:
    return (value - a) / (b - a) if a != b else 0


def remap(value: Real, from_low: Real, from_high: Real, to_low: Real, to_high: Real) -> Real:
    return lerp(to_low, to_high, inverse_lerp(from_low, from_high, value))


def approach(value: Real, target: Real, step: Real) -> Real:
    return _clamp(target, value - step, value + step)


def powers(base: Real, count: int) -> Vec:
    return Vec(base**exponent for exponent in range(count))


def _clamp(value: Real, low: Real, high: Real) -> Real:
    return max(low, min(value, high))


def _smoothing(time: Real) -> Real:
    return max(time, mp.one / 10_000)


def _decay(k: Real) -> Real:
    """The original's stand-in for exp(-k): the reciprocal of a cubic that is close to the series of exp(k)."""
    return 1000 / (1000 + 1000 * k + 480 * k**2 + 235 * k**3)


def spring(x: Real, target: Real, velocity: Real | None, time: Real, dt: Real, reach: Real) -> Vec:
    """A critically damped spring is at (d + (v + omega d) t) exp(-omega t). This is that and its derivative."""
    omega, v, d = 2 / _smoothing(time), velocity or 0, _clamp(x - target, -reach, reach)
    j, decay = (v + omega * d) * dt, _decay(omega * dt)
    return vec(x - d + (d + j) * decay, (v - omega * j) * decay)


def spring_scale(x: Real, target: Real, velocity: Real | None, time: Real, dt: Real, reach: Real) -> Vec:
    """The terms of `spring` with every sign made positive."""
    omega, v, d = 2 / _smoothing(time), abs(velocity or 0), min(abs(x - target), reach)
    j, decay = (v + omega * d) * dt, _decay(omega * dt)
    return vec(abs(x) + d + (d + j) * decay, (v + omega * j) * decay)


def damp_within(x: Real, target: Real, velocity: Real | None, time: Real, dt: Real, reach: Real) -> Vec:
    moved = spring(x, target, velocity, time, dt, reach)
    return vec(target, 0) if (moved[0] - target) * (target - x) > 0 else moved


def smooth_damp(
    x: Real, target: Real, velocity: Real | None, time: Real, dt: Real, max_speed: Real | None
) -> Vec:
    return damp_within(
        x, target, velocity, time, dt, mp.inf if max_speed is None else max_speed * _smoothing(time)
    )
