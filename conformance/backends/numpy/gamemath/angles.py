"""Angles in radians. Pi is the float nearest to it in the precision of the input."""

import numpy as np

from . import blending
from .floats import Array


def wrap(angle: Array) -> Array:
    """The same direction in [-pi, pi]. No step rounds, so an angle in range comes back unchanged."""
    rest = np.fmod(angle, 2 * np.pi)
    return np.where(np.abs(rest) > np.pi, rest - np.copysign(2 * np.pi, rest), rest)


def delta(a: Array, b: Array) -> Array:
    """The shorter turn from `a` to `b`."""
    return wrap(b - a)


def lerp(a: Array, b: Array, t: Array) -> Array:
    """A blend the short way round, not wrapped. It ends exactly on `b` if that is within a half turn."""
    turn = delta(a, b)
    return blending.lerp(a, np.where(turn == b - a, b, a + turn), t)
