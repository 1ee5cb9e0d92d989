"""Polygons, (B, n, 2), whose coordinates are float32 values held in float64.

The product of two such coordinates is exact, which lets every question of sign be decided exactly.
"""

from typing import NamedTuple

import numpy as np

from .floats import Array, divide_or_zero, exact_sum
from .vectors import length, length_squared, scale


class Measures(NamedTuple):
    signed_area: Array
    """Positive for a counter-clockwise outline, with y up."""
    centred: Array
    """The vertices about the centre of area."""
    polar_moment: Array
    """The second moment of area about that centre."""


def orientation(a: Array, b: Array, c: Array) -> Array:
    """Twice the signed area of a triangle: positive for a left turn, and zero only on an exact line."""
    return exact_sum(
        product
        for p, q in ((a, b), (b, c), (c, a))
        for product in (p[..., 0] * q[..., 1], -p[..., 1] * q[..., 0])
    )


def is_convex(vertices: Array) -> Array:
    """Whether the outline turns one way only and goes round once. Repeated and collinear vertices pass."""
    ends = np.roll(vertices, -1, axis=1)
    dx, dy = np.moveaxis(ends - vertices, -1, 0)
    has_length = (dx != 0) | (dy != 0)
    following = np.arange(len(vertices))[:, None], _next_true(has_length)
    turn = orientation(vertices, ends, ends[following])

    # Going round once, the edges change between rising and falling exactly twice.
    rises = (dy > 0) | ((dy == 0) & (dx > 0))
    changes = has_length & (rises != rises[following])
    doubles_back = (changes & (turn == 0)).any(axis=1)
    turns_one_way = (turn >= 0).all(axis=1) | (turn <= 0).all(axis=1)
    convex: Array = turns_one_way & ~doubles_back & (changes.sum(axis=1) == 2)
    return convex


def measure(vertices: Array) -> Measures:
    """The measures of a convex polygon, from a fan of triangles whose areas cannot cancel."""
    areas = orientation(*_fan(vertices)) / 2
    signed_area = areas.sum(axis=1)

    shifted = vertices - vertices[:, :1]
    _, b, c = _fan(shifted)
    centre = divide_or_zero(scale(b + c, areas).sum(axis=1), 3 * signed_area[:, None])
    centred = shifted - centre[:, None]

    a, b, c = _fan(centred)
    squares = length_squared(a) + length_squared(b) + length_squared(c) + length_squared(a + b + c)
    return Measures(signed_area, centred, np.abs((areas * squares).sum(axis=1)) / 12)


def perimeter(vertices: Array) -> Array:
    total: Array = length(np.roll(vertices, -1, axis=1) - vertices).sum(axis=1)
    return total


def _fan(vertices: Array) -> tuple[Array, Array, Array]:
    return vertices[:, :1], vertices[:, 1:-1], vertices[:, 2:]


def _next_true(flags: Array) -> Array:
    """For each place in a ring of flags, the next place after it whose flag is set."""
    size = flags.shape[1]
    places = np.where(np.tile(flags, 2), np.arange(2 * size), 2 * size)
    nearest = np.minimum.accumulate(places[:, ::-1], axis=1)[:, ::-1]
    following: Array = nearest[:, 1 : size + 1] % size
    return following
