"""Vectors in two dimensions. A positive turn takes +x towards +y."""

import numpy as np

from .components import vector
from .floats import Array, difference_of_products, rescaled, spread
from .vectors import dot, is_zero

_QUARTER_TURNS = np.array([1, 1j, -1, -1j])


def cross(a: Array, b: Array) -> Array:
    return difference_of_products(a[..., 0], b[..., 1], a[..., 1], b[..., 0])


def perp(v: Array) -> Array:
    """A quarter turn in the positive sense."""
    return vector(-v[..., 1], v[..., 0])


def perp_clockwise(v: Array) -> Array:
    return vector(v[..., 1], -v[..., 0])


def perp_inplace(v: Array) -> None:
    v[...] = perp(v)


def heading(v: Array) -> Array:
    """The angle from +x, in [-pi, pi]. A zero vector gives 0, whatever the signs of its zeros."""
    return np.where(is_zero(v), 0, np.arctan2(v[..., 1], v[..., 0]))


def signed_angle_between(a: Array, b: Array) -> Array:
    """The shorter turn from `a` to `b`, in [-pi, pi). It is 0 if either is zero."""
    a, b = rescaled(a), rescaled(b)
    turn = heading(vector(dot(a, b), cross(a, b)))
    return np.where(turn >= np.pi, -np.pi, turn)


def angle_between(a: Array, b: Array) -> Array:
    size: Array = np.abs(signed_angle_between(a, b))
    return size


def rotate(v: Array, radians: Array) -> Array:
    """A turned copy of a vector, or of a whole list of vectors, for each angle."""
    return _turned(v, np.cos(radians, dtype=np.float64), np.sin(radians, dtype=np.float64))


def rotate_degrees(v: Array, degrees: Array) -> Array:
    """As `rotate`. Whole quarter turns are taken out first, so they are exact at any size."""
    within_turn = np.fmod(degrees, 360).astype(np.float64)
    quarters = np.rint(within_turn / 90)
    rest = np.radians(within_turn - 90 * quarters)
    turn = _QUARTER_TURNS[quarters.astype(np.intp) & 3] * np.exp(1j * rest)
    return _turned(v, turn.real, turn.imag)


def rotate_inplace(v: Array, radians: Array) -> None:
    v[...] = rotate(v, radians)


def rotate_degrees_inplace(v: Array, degrees: Array) -> None:
    v[...] = rotate_degrees(v, degrees)


def _turned(v: Array, cosine: Array, sine: Array) -> Array:
    turned: Array = v * spread(cosine.astype(v.dtype), v) + perp(v) * spread(sine.astype(v.dtype), v)
    return turned
