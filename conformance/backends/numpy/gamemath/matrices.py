"""Rigid transforms of the plane as 3x3 matrices: a 2x2 rotation, a translation and a last row 0 0 1."""

import numpy as np

from .floats import Array
from .vectors import dot


def inverse_rotation(matrix: Array) -> Array:
    return matrix.swapaxes(-1, -2).copy()


def rotation(transform: Array) -> Array:
    return transform[..., :2, :2].copy()


def translation(transform: Array) -> Array:
    return transform[..., :2, 2].copy()


def set_rotation(transform: Array, value: Array) -> None:
    transform[..., :2, :2] = value


def set_translation(transform: Array, value: Array) -> None:
    transform[..., :2, 2] = value


def inverse_transform(transform: Array) -> Array:
    turn_back = inverse_rotation(rotation(transform))
    inverse = np.zeros_like(transform)
    set_rotation(inverse, turn_back)
    set_translation(inverse, -dot(turn_back, translation(transform)[..., None, :]))
    inverse[..., 2, 2] = 1
    return inverse
