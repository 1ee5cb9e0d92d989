"""Columns of double-double numbers, each with a bound on its error, as in ball arithmetic.

A number is `value + tail`, which holds about 106 bits, and the true one is within `error` of it. The bounds are
running ones (Higham, Accuracy and Stability of Numerical Algorithms, 3.3): they come from the terms that were really
rounded, so a step that loses nothing adds nothing, and an exact tie stays decided. An overflow gives NaN, which
decides nothing.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Self

import numpy as np
from mpmath import mp

from .columns import Column, Relation, Truth, current_path

NONE: Any = np.float64(0)
"""A tail or an error that is zero in every row, and so needs no work."""

_ROUNDINGS = 2.0**-50  # eight roundings, more than any step below makes on one term
_SAFETY = 1 + 2.0**-40  # the bounds are rounded too
_UNDERFLOW = 2.0**-900  # below this, the tail of a product may lose bits
_SPLITTER = 2.0**27 + 1
_STEPS = 1024  # table entries for a whole turn, and for a doubling
WORKING_BITS = 160
"""The least precision in which mpmath must hold the constants that meet a column."""

with mp.workprec(WORKING_BITS):
    _ANGLE_STEP, _EXPONENT_STEP = 2 * mp.pi / _STEPS, mp.ln2 / _STEPS


def _two_sum(a: Any, b: Any) -> tuple[Any, Any]:
    """Knuth's: the rounded sum, and exactly what that rounding lost."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def _fast_two_sum(large: Any, small: Any) -> tuple[Any, Any]:
    total = large + small
    return total, small - (total - large)


def _total(*terms: Any) -> Any:
    present = [term for term in terms if term is not NONE]
    return sum(present[1:], present[0]) if present else NONE


def _product(a: Any, b: Any) -> Any:
    return NONE if a is NONE or b is NONE else a * b


def _size(term: Any) -> Any:
    return NONE if term is NONE else np.abs(term)


def _negated(term: Any) -> Any:
    return NONE if term is NONE else -term


@lru_cache(maxsize=4096)
def _split_constant(number: Any) -> tuple[Any, Any, Any]:
    with mp.workprec(mp.prec + WORKING_BITS):
        if not math.isfinite(value := float(number)) or number == value:
            return np.float64(value), NONE, NONE
        tail = float(rest := mp.mpf(number) - value)
        # The constant may itself have been rounded, to the working precision.
        return (
            np.float64(value),
            np.float64(tail),
            np.float64(abs(float(rest - tail)) + abs(value) * 2.0**-150),
        )


class DoubleDouble(Column):
    __slots__ = ("_halves", "error", "tail")

    def __init__(self, value: Any, tail: Any = NONE, error: Any = NONE) -> None:
        self.value, self.tail, self.error = value, tail, error
        self._halves: tuple[Any, Any] | None = None

    @classmethod
    def constant(cls, number: Any) -> Self:
        return cls(*_split_constant(+number if isinstance(number, mp.constant) else number))

    @property
    def halves(self) -> tuple[Any, Any]:
        """Veltkamp's split into two parts of 26 bits, whose products are exact."""
        if self._halves is None:
            scaled = self.value * _SPLITTER
            upper = scaled - (scaled - self.value)
            self._halves = upper, self.value - upper
        return self._halves

    @property
    def slack(self) -> Any:
        """How far the true number may be from `value` alone."""
        return _total(_size(self.tail), self.error)

    def _widened(self, error: Any) -> Self:
        return type(self)(self.value, self.tail, _total(self.error, error))

    def __neg__(self) -> Self:
        return type(self)(-self.value, _negated(self.tail), self.error)

    def __abs__(self) -> Self:
        tail = NONE if self.tail is NONE else self.tail * np.sign(self.value)
        return type(self)(np.abs(self.value), tail, self.error)

    def plus(self, other: Self) -> Self:
        value, lost = _two_sum(self.value, other.value)
        error = _total(self.error, other.error)
        if (tails := _total(self.tail, other.tail)) is NONE:
            return type(self)(value, lost, error)
        # Adding a zero rounds nothing, and no sum is off by more than its smaller term.
        error = _total(error, np.minimum(np.abs(lost), np.abs(lost := lost + tails) * _ROUNDINGS))
        if self.tail is not NONE and other.tail is not NONE:
            error += np.abs(tails) * _ROUNDINGS
        return type(self)(*_two_sum(value, lost), error)

    def times(self, other: Self) -> Self:
        # Dekker's product: `lost` is exactly what rounding took from `value`.
        value, (a, b), (c, d) = self.value * other.value, self.halves, other.halves
        lost, error = ((a * c - value) + a * d + b * c) + b * d, self._underflow(value, other)
        if self.error is not NONE:
            error = _total(error, self.error * _total(np.abs(other.value), other.error) * _SAFETY)
        if other.error is not NONE:
            error = _total(error, other.error * np.abs(self.value) * _SAFETY)
        first, second = _product(self.value, other.tail), _product(self.tail, other.value)
        if first is NONE and second is NONE:
            return type(self)(value, lost, error)
        error = _total(error, _total(np.abs(lost), _size(first), _size(second)) * _ROUNDINGS)
        return type(self)(*_fast_two_sum(value, _total(first, second, lost)), error)

    def _underflow(self, result: Any, other: Self) -> Any:
        """What a product or a quotient may have lost by being tiny."""
        if (small := np.abs(result) < _UNDERFLOW).any():
            small &= self._may_be_nonzero() & other._may_be_nonzero()
        return small * _UNDERFLOW if small.any() else NONE

    def _may_be_nonzero(self) -> Any:
        return (self.value != 0) | (self.error != 0)

    def over(self, other: Self) -> Self:
        # A first quotient, and then the remainder's.
        first = self.value / other.value
        rest = self.plus(-other.times(type(self)(first)))
        second = rest.value / other.value
        least = np.abs(other.value) - other.slack
        error = (rest.slack + np.abs(second) * other.slack) / np.where(least > 0, least, math.nan)
        error = _total(error * _SAFETY, np.abs(second) * _ROUNDINGS, self._underflow(first, other))
        return type(self)(*_two_sum(first, second), error)

    def sqrt(self) -> Self:
        # sqrt(x) = r + (x - r^2) / (sqrt(x) + r), and the divisor is within |x - r^2| / r of 2 r.
        root = type(self)(np.sqrt(np.maximum(self.value, 0)))
        rest = self.plus(-root.times(root))
        divisor = root.value + (root.value == 0)
        step, reach = rest.value / (2 * divisor), (np.abs(rest.value) + rest.slack) / divisor
        error = (rest.slack / divisor + reach * reach / divisor) * _SAFETY + np.abs(step) * _ROUNDINGS
        if not root.value.min() > 0:
            # A number that may be negative is taken for zero: mpmath alone could show it to be otherwise.
            at_zero = np.where(self.value + self.slack >= 0, np.sqrt(self.slack) * _SAFETY, math.nan)
            step, error = step * (root.value > 0), np.where(root.value > 0, error, at_zero)
        return type(self)(*_fast_two_sum(root.value, step), error)

    def compare(self, relation: Relation, other: Self) -> Truth:
        if self.slack is NONE and other.slack is NONE:
            return super().compare(relation, other)
        # In most columns the leading parts are far enough apart.
        gap = self.value - other.value
        clear = np.abs(gap) > 2 * _total(self.slack, other.slack)
        if not clear.all():
            exact = self.plus(-other)
            gap = np.where(clear, gap, exact.value)
            clear |= (np.abs(gap) > 2 * exact.error) | ((exact.error == 0) & (gap == 0))
        holds = relation(gap, 0)
        return Truth(holds & clear, ~holds & clear, type(self))

    def larger(self, other: Self) -> Self:
        first = (self.value > other.value) | ((self.value == other.value) & (self.tail >= other.tail))
        value = np.maximum(self.value, other.value)
        tail = NONE if self.tail is NONE and other.tail is NONE else np.where(first, self.tail, other.tail)
        if self.error is NONE and other.error is NONE:
            return type(self)(value, tail)
        apart = np.abs(self.value - other.value) > 2 * _total(self.slack, other.slack)
        error = np.where(apart, np.where(first, self.error, other.error), self.error + other.error)
        return type(self)(value, tail, error)

    def rounded(self, kind: str) -> tuple[Any, Any]:
        (nearest, is_sure), value = super().rounded(kind), self.value
        if kind == "f32" and (slack := self.slack) is not NONE:
            reach = slack + np.abs(value) * 2.0**-51 * (slack > 0)
            is_sure = (value - reach).astype(np.float32) == (value + reach).astype(np.float32)
        elif self.error is not NONE:
            reach = 2 * self.error + np.abs(value) * 2.0**-100
            is_sure = (value + (self.tail - reach) == value + (self.tail + reach)) | (self.error == 0)
        return nearest, is_sure

    def is_negative_zero(self) -> Truth:
        """Only an argument's zero has a sign, as in `exact`."""
        return super().is_negative_zero() if self.value.base is not None else self != self

    def floor(self) -> Self:
        whole = np.floor(self.value)
        whole -= (whole == self.value) & (self.tail < 0)
        found = type(self)(whole)
        current_path().keep((self >= found).true & (self < found + 1).true)
        return found

    def _reduced(self, step: Any) -> tuple[Any, Self]:
        """The nearest whole number of steps, and what is left."""
        count = np.rint(self.value / float(step))
        rest = self.plus(type(self)(-count).times(self.of(step)))
        small = np.abs(rest.value) + rest.error < float(step)
        if not small.all():
            count, rest = np.where(small, count, 0), rest._widened(np.where(small, 0, math.nan))
        return count.astype(np.int64), rest

    def _from_table(self, function: Callable[[int], Any], count: Any) -> Self:
        return type(self)(*(column[count & (_STEPS - 1)] for column in _table(function)))

    def cos_sin(self) -> tuple[Self, Self]:
        # The angle is a table's plus a rest r, under 0.004, whose series need no tail beyond their first term.
        count, rest = self._reduced(_ANGLE_STEP)
        r = rest.value
        square = r * r
        cosine_less_1 = square * (-1 / 2 + square * (1 / 24 + square * (-1 / 720 + square / 40320)))
        sine_less_r = r * square * (-1 / 6 + square * (1 / 120 - square / 5040))
        noise = (square * _ROUNDINGS + (np.abs(r) + rest.error) * rest.error) * _SAFETY + (
            r != 0
        ) * _UNDERFLOW

        def turned(along: Self, across: Self) -> Self:
            """along cos r + across sin r."""
            main = along.plus(across.times(rest))
            small = main.tail + (along.value * cosine_less_1 + across.value * sine_less_r)
            error = main.error + noise * (np.abs(along.value) + np.abs(r)) + np.abs(small) * _ROUNDINGS
            return type(self)(*_two_sum(main.value, small), error)

        cosine, sine = self._from_table(_cosine, count), self._from_table(_cosine, count - _STEPS // 4)
        return turned(cosine, -sine), turned(sine, cosine)

    def atan2(self, x: Any) -> Self:
        # Turn the point back by a first guess. The angle that is left is its tangent, to within the cube.
        x = self.of(x)
        at_origin = ~(self._may_be_nonzero() | x._may_be_nonzero())
        x = type(self)(np.where(at_origin, 1.0, x.value), x.tail, x.error)
        guess = type(self)(np.arctan2(self.value + 0.0, x.value))
        cosine, sine = guess.cos_sin()
        tangent = (self * cosine - x * sine).over(x * cosine + self * sine)
        on_the_cut = (x.value < 0) & (np.abs(self.value) <= 2 * self.error) & (self.error != 0)
        cube = (np.abs(tangent.value) + tangent.error) ** 3
        return guess.plus(tangent)._widened(np.where(on_the_cut, math.nan, cube))

    def exp(self) -> Self:
        count, rest = self._reduced(_EXPONENT_STEP)
        r, reach = rest.value, np.abs(rest.value) + rest.error
        beyond = r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r / 720))))
        series = (rest + 1).plus(type(self)(beyond, NONE, reach * (reach * _ROUNDINGS + 2 * rest.error)))
        doublings = np.ldexp(1.0, np.clip(count // _STEPS, -2000, 2000).astype(np.int32))
        scale = type(self)(np.where(doublings > _UNDERFLOW, doublings, math.nan))
        return self._from_table(_power_of_2, count).times(series).times(scale)

    def log(self) -> Self:
        # log(x) = g + log(1 + t), where 1 + t = x / exp(g), and log(1 + t) is t to within its square.
        guess = type(self)(np.log(self.value))
        t: Self = self * (-guess).exp() - 1
        reach = np.abs(t.value) + t.error
        return guess.plus(t)._widened(np.where(reach < 0.5, reach * reach, math.nan))


def _cosine(step: int) -> Any:
    return mp.cospi(mp.mpf(2 * step) / _STEPS)


def _power_of_2(step: int) -> Any:
    return mp.power(2, mp.mpf(step) / _STEPS)


@cache
def _table(function: Callable[[int], Any]) -> Any:
    """Rows of values, tails and errors."""
    with mp.workprec(WORKING_BITS):
        return np.array([_split_constant.__wrapped__(function(step)) for step in range(_STEPS)]).T.copy()
