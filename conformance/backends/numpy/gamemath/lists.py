"""Lists of numbers, (B, n), or of vectors, (B, n, k), with checked access and arithmetic."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from . import vectors
from .floats import Array, spread

Arithmetic: TypeAlias = Callable[..., Array]
"""`np.add`, `np.subtract`, `np.multiply` or `divide`: two operands and an optional `out`."""


def allocate(count: int, size: int, element: DTypeLike) -> Array:
    """Lists whose elements are not initialised. A vector element is a type such as `(np.float32, 2)`."""
    return np.empty((count, size), element)


def size(items: Array) -> int:
    return int(items.shape[1])


def iterate(items: Array) -> Iterator[Array]:
    """Views of the first element of every list, then of the second, and so on."""
    return iter(items.swapaxes(0, 1))


def element(items: Array, index: Array) -> Array:
    """One element of each list, for an index known to be in range."""
    return items[np.arange(len(items)), index]


def at(items: Array, index: Array) -> Array:
    """One element of each list. A negative index is out of range too."""
    if ((index < 0) | (index >= size(items))).any():
        raise IndexError(f"index outside a list of {size(items)} elements")
    return element(items, index)


def divide(a: Array, b: Array, out: Array | None = None) -> Array:
    """The quotient in the operands' own type. Integers truncate toward zero."""
    quotient: Array
    quotient = (
        np.divide(a, b, out=out) if a.dtype.kind == "f" else np.floor_divide(a - np.fmod(a, b), b, out=out)
    )
    return quotient


def combine(arithmetic: Arithmetic, a: Array, b: Array) -> Array:
    _require_same_size(a, b)
    return arithmetic(a, b)


def combine_inplace(arithmetic: Arithmetic, a: Array, b: Array) -> None:
    _require_same_size(a, b)
    arithmetic(a, b, out=a)


def with_scalar(arithmetic: Arithmetic, items: Array, scalar: Array) -> Array:
    return arithmetic(items, _as_operand(scalar, items))


def with_scalar_inplace(arithmetic: Arithmetic, items: Array, scalar: Array) -> None:
    arithmetic(items, _as_operand(scalar, items), out=items)


def scalar_with(arithmetic: Arithmetic, scalar: Array, items: Array) -> Array:
    return arithmetic(_as_operand(scalar, items), items)


def dot_each(items: Array, v: Array) -> Array:
    """The dot product of every vector of a list with one vector."""
    return vectors.dot(items, v[:, None])


def dot_pairs(a: Array, b: Array) -> Array:
    return combine(vectors.dot, a, b)


def _as_operand(scalar: Array, items: Array) -> Array:
    return spread(scalar.astype(items.dtype, copy=False), items)


def _require_same_size(a: Array, b: Array) -> None:
    # NumPy alone would stretch a list of one element to fit the other.
    if size(a) != size(b):
        raise ValueError(f"lists of {size(a)} and {size(b)} elements do not match")
