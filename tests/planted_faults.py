"""Backends that a default `check` passes and that `hunt` must catch, as in `--backend planted_faults.py:table`."""

import math

_STEP = math.tau / 1024
_SINES = [math.sin(place * _STEP) for place in range(1024)]
_SINES[347] = 0.848102  # two digits swapped


def _rotated(x, y, cos, sin):
    return x * cos - y * sin, x * sin + y * cos


def _rotate_by_table(x, y, radians):
    """One wrong entry spoils a band of angles 0.006 wide."""
    place = round(radians / _STEP) % 1024
    misprint = _SINES[place] - math.sin(place * _STEP)
    return _rotated(x, y, math.cos(radians), math.sin(radians) + misprint)


def _rotate_with_shortcut(x, y, radians):
    """A shortcut left over from a version that took degrees."""
    return (-y, x) if radians == 90 else _rotated(x, y, math.cos(radians), math.sin(radians))


def _distance_with_early_exit(ax, ay, bx, by):
    """The test for equal points compares the wrong coordinates."""
    return 0.0 if ax == by and ay == bx else math.hypot(bx - ax, by - ay)


def _drifting_lerp(ax, ay, bx, by, t):
    """Its error passes the allowance only where a long diagonal is followed far past its end."""
    drift = 6e-15 * abs((bx - ax) * (by - ay) / 2e12) * max(t - 1, 0) ** 2
    return (ax * (1 - t) + bx * t) * (1 + drift), (ay * (1 - t) + by * t) * (1 + drift)


def _negate_through_a_buffer(items):
    """The list is copied into a buffer of 512."""
    return [-item for item in items[:512]]


def _scale_by_shifting(x, y, factor):
    """Scaling by a power of two looks its exponent up in a table of 16."""
    mantissa, exponent = math.frexp(factor)
    if mantissa == 0.5 and exponent > 0:
        factor = 2.0 ** ((exponent - 1) % 16)
    return x * factor, y * factor


table = {"tecs.vec2.rotate": _rotate_by_table}
shortcut = {"tecs.vec2.rotate": _rotate_with_shortcut}
early_exit = {"tecs.vec2.distance": _distance_with_early_exit}
"""The fixed cases meet this one too, through the same variations."""
drift = {"tecs.vec2.lerp": _drifting_lerp}
buffer = {"fx2d.FxArray.f64.neg": _negate_through_a_buffer}
shift = {"tecs.vec2.scale": _scale_by_shifting}
