"""Summaries of lists of numbers, (B, n). Each raises RuntimeError for empty lists."""

import numpy as np

from . import lists
from .floats import Array


def argmin(items: Array) -> tuple[Array, Array]:
    """The index and value of the first smallest element."""
    index = _non_empty(items).argmin(axis=1)
    return index, lists.element(items, index)


def argmax(items: Array) -> tuple[Array, Array]:
    """The index and value of the first largest element."""
    index = _non_empty(items).argmax(axis=1)
    return index, lists.element(items, index)


def minimum(items: Array) -> Array:
    return argmin(items)[1]


def maximum(items: Array) -> Array:
    return argmax(items)[1]


def mean(items: Array) -> Array:
    """The mean in the elements' own type, added up in 64 bits. Integers truncate toward zero."""
    total = _non_empty(items).sum(axis=1, dtype=np.float64 if items.dtype.kind == "f" else np.int64)
    return lists.divide(total, np.asarray(lists.size(items))).astype(items.dtype)


def mean_f32(items: Array) -> Array:
    return mean(items.astype(np.float64)).astype(np.float32)


def stddev_f32(items: Array) -> Array:
    """The population standard deviation."""
    # Measured from the first element, the mean rounds at the size of the spread and not of the values.
    offsets = items.astype(np.float64) - items[:, :1]
    deviations = offsets - mean(offsets)[:, None]
    deviation: Array = np.sqrt(mean(deviations * deviations))
    return deviation.astype(np.float32)


def _non_empty(items: Array) -> Array:
    if lists.size(items) == 0:
        raise RuntimeError("an empty list has no aggregate")
    return items
