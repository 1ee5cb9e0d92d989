"""Vectors in three dimensions: right-handed, with +x right, +y up and -z forward."""

import numpy as np

from .components import vector
from .floats import Array, difference_of_products, rescaled
from .plane import heading
from .vectors import dot, length, normalize

RIGHT = np.array([1.0, 0.0, 0.0])
UP = np.array([0.0, 1.0, 0.0])
FORWARD = np.array([0.0, 0.0, -1.0])

_NEXT = np.array([1, 2, 0])
_PREVIOUS = np.array([2, 0, 1])
# Below this, underflow has spoilt the direction of a cross product.
_SHORTEST_CROSS = 1e-290


def cross(a: Array, b: Array) -> Array:
    """The cross product, accurate in every component even for nearly parallel vectors."""
    return difference_of_products(a[..., _NEXT], b[..., _PREVIOUS], a[..., _PREVIOUS], b[..., _NEXT])


def angle_between(a: Array, b: Array) -> Array:
    """The angle in [0, pi]. It is 0 if either vector is zero."""
    a, b = rescaled(a), rescaled(b)
    return heading(vector(dot(a, b), length(cross(a, b))))


def common_normal(a: Array, b: Array) -> Array:
    """The unit vector along `a x b`. For vectors on one line, some unit vector at right angles to `a`."""
    a = rescaled(a)
    normal = cross(a, rescaled(b))
    on_one_line = np.abs(normal).max(axis=-1, keepdims=True) < _SHORTEST_CROSS
    if on_one_line.any():
        farthest_axis = np.eye(3)[np.abs(a).argmin(axis=-1)]
        normal = np.where(on_one_line, cross(a, farthest_axis), normal)
    return normalize(normal)


def flat(v: Array) -> Array:
    """A copy on the ground, with y at 0."""
    grounded = v.copy()
    grounded[..., 1] = 0
    return grounded
