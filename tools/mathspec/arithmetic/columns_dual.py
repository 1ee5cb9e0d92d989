"""Dual numbers on columns: a double-double value, and its derivatives in f64, for `tolerance: auto`.

Entry i of a gradient is |x_i| df/dx_i. Where a derivative cannot be trusted it is NaN, and counts for nothing.
"""

import math
from typing import Any, Self

import numpy as np

from .columns import Column, Relation, Truth
from .double_double import DoubleDouble

Gradient = dict[int, Any]
"""By input. One that the number does not depend on is left out."""

# A number this small beside its own sensitivity may as well be zero. It is well above `dual.LOST_WITHIN` in f32.
_LOST = 2.0**-14


def _scaled(gradient: Gradient, factor: Any) -> Gradient:
    return {place: slope * factor for place, slope in gradient.items()}


def _sum(first: Gradient, second: Gradient) -> Gradient:
    return first | {
        place: first[place] + slope if place in first else slope for place, slope in second.items()
    }


class DualColumn(Column):
    __slots__ = ("gradient", "number")

    def __init__(self, number: Any, gradient: Gradient | None = None) -> None:
        self.number: DoubleDouble = number if type(number) is DoubleDouble else DoubleDouble(number)
        self.value = self.number.value
        self.gradient = gradient or {}

    @classmethod
    def constant(cls, number: Any) -> Self:
        return cls(DoubleDouble.of(number))

    @property
    def sensitivity(self) -> Any:
        return sum(map(np.abs, self.gradient.values()), np.float64(0))

    @property
    def _unless_lost(self) -> Any:
        return np.where(np.abs(self.value) > _LOST * self.sensitivity, self.value, math.nan)

    def compare(self, relation: Relation, other: Self) -> Truth:
        truth = self.number.compare(relation, other.number)
        return Truth(truth.true, truth.false, type(self))

    def plus(self, other: Self) -> Self:
        return type(self)(self.number.plus(other.number), _sum(self.gradient, other.gradient))

    def times(self, other: Self) -> Self:
        gradient = _sum(_scaled(self.gradient, other.value), _scaled(other.gradient, self.value))
        return type(self)(self.number.times(other.number), gradient)

    def over(self, other: Self) -> Self:
        quotient = self.number.over(other.number)
        gradient = _sum(self.gradient, _scaled(other.gradient, -quotient.value))
        return type(self)(quotient, _scaled(gradient, 1 / other._unless_lost))

    def __neg__(self) -> Self:
        return type(self)(-self.number, _scaled(self.gradient, -1.0))

    def __abs__(self) -> Self:
        return type(self)(abs(self.number), _scaled(self.gradient, np.where(self.value < 0, -1.0, 1.0)))

    def larger(self, other: Self) -> Self:
        is_tie = ~(np.abs(self.value - other.value) > 4 * (self.number.slack + other.number.slack))
        weight = np.where(is_tie, math.nan, self.value > other.value)
        gradient = _sum(_scaled(self.gradient, weight), _scaled(other.gradient, 1 - weight))
        return type(self)(self.number.larger(other.number), gradient)

    def sqrt(self) -> Self:
        return type(self)(self.number.sqrt(), _scaled(self.gradient, 0.5 / np.sqrt(self._unless_lost)))

    def floor(self) -> Self:
        return type(self)(self.number.floor())

    def cos_sin(self) -> tuple[Self, Self]:
        cosine, sine = self.number.cos_sin()
        return (
            type(self)(cosine, _scaled(self.gradient, -sine.value)),
            type(self)(sine, _scaled(self.gradient, cosine.value)),
        )

    def atan2(self, x: Any) -> Self:
        x = self.of(x)
        lost = np.isnan(self._unless_lost) & np.isnan(x._unless_lost)
        squared = np.where(lost, math.nan, self.value**2 + x.value**2)
        gradient = _sum(_scaled(self.gradient, x.value / squared), _scaled(x.gradient, -self.value / squared))
        return type(self)(self.number.atan2(x.number), gradient)

    def exp(self) -> Self:
        power = self.number.exp()
        return type(self)(power, _scaled(self.gradient, power.value))

    def log(self) -> Self:
        return type(self)(self.number.log(), _scaled(self.gradient, 1 / self._unless_lost))

    def rounded(self, kind: str) -> tuple[Any, Any]:
        return self.number.rounded(kind)

    def is_negative_zero(self) -> Truth:
        return self.number.is_negative_zero()
