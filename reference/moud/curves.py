"""Curves through numbers or vectors."""

from math import comb
from typing import Any

from mpmath import mp

from mathspec import Vec

from ..vectors import Real


def _weighted(points: Any, weights: list[Real]) -> Any:
    if isinstance(points[0], Vec):
        return Vec(mp.fdot(parts, weights) for parts in zip(*points, strict=True))
    return mp.fdot(points, weights)


def bezier(points: Vec, t: Real) -> Any:
    """The weights are the Bernstein polynomials."""
    if not points:
        return None
    n = len(points) - 1
    return _weighted(points, [comb(n, i) * (1 - t) ** (n - i) * t**i for i in range(n + 1)])


def catmull_rom(points: Vec, t: Real) -> Any:
    """The cubic Hermite segment whose tangent at point i is (p[i + 1] - p[i - 1]) / 2, gathered by point."""
    if not points:
        return None
    last = len(points) - 1
    along = max(mp.zero, min(t, mp.one)) * last
    segment = int(mp.floor(along))
    s = along - segment
    neighbours = [points[max(0, min(segment + step, last))] for step in (-1, 0, 1, 2)]
    weights = [-s * (1 - s) ** 2, 2 - 5 * s**2 + 3 * s**3, s + 4 * s**2 - 3 * s**3, s**2 * (s - 1)]
    return _weighted(neighbours, weights) / 2
