"""Each distribution as a function of `uniform`, which gives independent numbers from 0 up to 1."""

from collections.abc import Callable
from typing import Any

from mpmath import mp

from mathspec import Vec

from ..vectors import Real, vec

Uniform = Callable[[], Real]


def range_(low: Real, high: Real, uniform: Uniform) -> Real:
    return low + (high - low) * uniform()


def integer(low: int, high: int, uniform: Uniform) -> int:
    return low + int(mp.floor((high - low + 1) * uniform()))


def chance(p: Real, uniform: Uniform) -> bool:
    return bool(uniform() < p)


def pick(entries: Vec, uniform: Uniform) -> Any:
    return entries[integer(0, len(entries) - 1, uniform)] if entries else None


def shuffle(entries: Vec, uniform: Uniform) -> Vec:
    """Independent keys are equally likely to fall in any order."""
    return Vec(sorted(entries, key=lambda _: uniform()))


def _on_circle(radius: Real, height: Real, uniform: Uniform) -> Vec:
    bearing = 2 * uniform()
    return vec(radius * mp.cospi(bearing), height, radius * mp.sinpi(bearing))


def unit(uniform: Uniform) -> Vec:
    """Archimedes' hat-box theorem: bands of a sphere that are equally high have equal areas."""
    height = 2 * uniform() - 1
    return _on_circle(mp.sqrt(1 - height**2), height, uniform)


def on_sphere(radius: Real, uniform: Uniform) -> Vec:
    return unit(uniform) * radius


def in_sphere(radius: Real, uniform: Uniform) -> Vec:
    """Inverse transform sampling: the volume within a distance grows as its cube."""
    return unit(uniform) * (radius * mp.cbrt(uniform()))


def in_circle(radius: Real, uniform: Uniform) -> Vec:
    """Inverse transform sampling: the area within a distance grows as its square."""
    return _on_circle(radius * mp.sqrt(uniform()), 0, uniform)


def in_box(size: Vec, uniform: Uniform) -> Vec:
    return Vec(side * (uniform() - 0.5) for side in size)
