"""Floating-point tools that keep the rest of the library accurate."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def spread(numbers: Array, over: Array) -> Array:
    """Numbers with trailing axes added, so that each meets every component of its own row of `over`."""
    return numbers.reshape(numbers.shape + (1,) * (over.ndim - numbers.ndim))


def divide_or_zero(numerator: Array, denominator: Array) -> Array:
    """The quotient, and zero where the denominator is zero."""
    is_zero = denominator == 0
    return np.where(is_zero, 0, numerator / np.where(is_zero, 1, denominator))


def split_exponent(v: Array) -> tuple[Array, Array]:
    """Vectors as `scaled * 2**exponent`, with the largest scaled component in [0.5, 1)."""
    _, exponent = np.frexp(np.abs(v).max(axis=-1))
    return np.ldexp(v, -exponent[..., None]), exponent


def rescaled(v: Array) -> Array:
    """The same directions, unrounded, at a size whose square neither overflows nor underflows."""
    return split_exponent(v)[0]


def two_sum(a: Array, b: Array) -> tuple[Array, Array]:
    """The rounded sum and its exact rounding error (Knuth)."""
    total = a + b
    b_part = total - a
    return total, (a - (total - b_part)) + (b - b_part)


def two_product(a: Array, b: Array) -> tuple[Array, Array]:
    """The rounded product and its exact rounding error (Dekker), barring overflow and underflow."""
    product = a * b
    a_high, a_low = _halves(a)
    b_high, b_low = _halves(b)
    return product, ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low


def _halves(a: Array) -> tuple[Array, Array]:
    """Two floats that add up to `a`, each short enough to multiply without rounding."""
    magnified = a * (2 ** (np.finfo(a.dtype).nmant // 2 + 1) + 1)
    high = magnified - (magnified - a)
    return high, a - high


def difference_of_products(a: Array, b: Array, c: Array, d: Array) -> Array:
    """`a * b - c * d` to two roundings of the answer, however much the products cancel."""
    left, left_error = two_product(a, b)
    right, right_error = two_product(c, d)
    difference: Array = (left - right) + (left_error - right_error)
    return difference


def exact_sum(terms: Iterable[Array]) -> Array:
    """The sum of a few terms, with the exact sign and to a few roundings of the answer.

    The running total is held without error as parts whose bits do not overlap (Shewchuk's expansions).
    """
    parts: list[Array] = []
    for carry in terms:
        for place, part in enumerate(parts):
            carry, parts[place] = two_sum(carry, part)
        parts.append(carry)
    return sum(parts[1:], start=parts[0])
