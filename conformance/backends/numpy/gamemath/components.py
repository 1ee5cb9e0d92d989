"""Building vectors of any element type, and reading and writing their parts."""

import numpy as np

from .floats import Array


def vector(*components: Array) -> Array:
    return np.stack(components, axis=-1)


def filled(value: Array, size: int) -> Array:
    return np.repeat(value[..., None], size, axis=-1)


def component(v: Array, axis: int) -> Array:
    return v[..., axis]


def set_component(v: Array, value: Array, axis: int) -> None:
    v[..., axis] = value


def xy(v: Array) -> Array:
    """A view of the first two components: writing to it changes `v`."""
    return v[..., :2]


def get_xy(v: Array) -> Array:
    """A copy of the first two components."""
    return xy(v).copy()


def set_xy(v: Array, value: Array) -> None:
    xy(v)[...] = value
