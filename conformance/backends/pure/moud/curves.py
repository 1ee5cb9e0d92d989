"""Curves through lists of numbers or vectors. An empty list has no curve, and gives None."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

from ..floats import clamp, lerp
from .vec3 import Vec3

Point = TypeVar("Point", float, Vec3)


def bezier(points: Sequence[Point], t: float) -> Point | None:
    """The Bezier curve of any degree with these control points. t is not clamped."""
    return _evaluate(_bezier, points, t)


def catmull_rom(points: Sequence[Point], t: float) -> Point | None:
    """The uniform spline that visits every point as t goes from 0 to 1. t is clamped."""
    return _evaluate(_catmull_rom, points, t)


def _evaluate(
    curve: Callable[[Sequence[float], float], float], points: Sequence[Point], t: float
) -> Point | None:
    if not points:
        return None
    if isinstance(points[0], Vec3):
        return Vec3(*(curve(axis, t) for axis in zip(*points, strict=True)))
    return curve(points, t)


def _bezier(values: Sequence[float], t: float) -> float:
    """De Casteljau's construction."""
    while len(values) > 1:
        values = [lerp(a, b, t) for a, b in pairwise(values)]
    return values[0]


def _catmull_rom(values: Sequence[float], t: float) -> float:
    segment, s = divmod(clamp(t, 0, 1) * (len(values) - 1), 1)
    # The end points stand in for the neighbours that they lack.
    padded = [values[0], *values, values[-1], values[-1]]
    before, start, end, after = padded[int(segment) : int(segment) + 4]
    # Hermite's form: an eased blend of the segment's ends, bent by the slopes there.
    start_slope, end_slope = (end - before) / 2, (after - start) / 2
    return lerp(start, end, s * s * (3 - 2 * s)) + s * (1 - s) * ((1 - s) * start_slope - s * end_slope)
