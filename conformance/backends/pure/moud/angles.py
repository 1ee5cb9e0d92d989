"""Angles as directions, where a whole turn makes no difference."""

import math

from .. import floats


def wrap(angle: float) -> float:
    """Into [-pi, pi]. An angle already there is unchanged."""
    return math.remainder(angle, math.tau)


def delta(start: float, end: float) -> float:
    """The shortest turn from `start` to `end`."""
    return wrap(end - start)


def lerp(start: float, end: float, t: float) -> float:
    """Goes the short way round. The result is not wrapped."""
    whole_turns = end - start - delta(start, end)
    return floats.lerp(start, end - whole_turns, t)
