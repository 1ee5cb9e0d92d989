"""Curves over lists of numbers, (B, n), or of vectors, (B, n, k). An empty list gives None."""

import numpy as np

from .blending import lerp
from .floats import Array, spread


def bezier(controls: Array, t: Array) -> Array | None:
    """A Bezier curve of any degree, by de Casteljau's repeated blends. `t` is not clamped."""
    if controls.shape[1] == 0:
        return None
    while controls.shape[1] > 1:
        controls = lerp(controls[:, :-1], controls[:, 1:], t)
    return controls[:, 0].copy()


def catmull_rom(points: Array, t: Array) -> Array | None:
    """A uniform spline that visits every point as `t`, clamped, runs from 0 to 1."""
    last = points.shape[1] - 1
    if last < 0:
        return None
    position = np.clip(t, 0, 1) * last
    segment = position.astype(np.intp)
    rows = np.arange(len(points))
    # The end points stand in for their missing neighbours.
    before, start, end, after = (points[rows, np.clip(segment + step, 0, last)] for step in (-1, 0, 1, 2))

    along = spread(position - segment, start)
    left = 1 - along
    bend = along * left * (left * (end - before) - along * (after - start)) / 2
    point: Array = lerp(start, end, along * along * (3 - 2 * along)) + bend
    return point
