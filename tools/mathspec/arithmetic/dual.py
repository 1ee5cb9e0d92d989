"""Forward-mode automatic differentiation of a reference, with a record of how near it came to each branch.

A dual number's value is mpmath's, so it takes the reference's own branches. Its gradient is made of correctly
rounded float operations alone, so it has the same bits on every platform. Entry i is |x_i| df/dx_i.
"""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from mpmath import mp

from .exact import Real
from .stand_in import StandIn

# Within this many times its own uncertainty of zero, a number's first derivative no longer tells how it moves.
LOST_WITHIN = 4


class Threshold(NamedTuple):
    """A comparison that a small change of the inputs would decide the other way."""

    turn: int
    """Which of the run's decisions it is."""
    distance: float
    """The least relative change of every input that reaches it."""
    toward: list[float]
    """The gradient that leads there, with sizes that sum to 1."""
    is_tie: bool
    """Whether it is an equality that holds, which a change in either direction breaks."""


class Trace:
    """What one run met. Its inputs are uncertain by `error`, and thresholds within `reach` are noted."""

    def __init__(self, error: float, reach: float, *, wide: bool, force_ties: bool) -> None:
        self.error = error
        self.reach = reach
        # Near the ends of f64 a gradient would overflow, so there it is made of mpmath's numbers too.
        self.approximate: Callable[[Any], Any] = mp.convert if wide else float
        self._total = mp.fsum if wide else math.fsum
        self._force_ties = force_ties
        self.decisions: list[Any] = []
        self.thresholds: list[Threshold] = []
        self.has_tie = False
        self.has_near_tie = False
        self.is_singular = False
        """It took a root, a logarithm or a direction of what may as well be zero."""
        self.has_pole = False
        """It divided by what may as well be zero."""

    def variables(self, numbers: list[Real]) -> list["Dual"]:
        sizes = list(map(self.approximate, numbers))
        gradients = np.diag(np.array(list(map(abs, sizes))))
        return [Dual(*each, self) for each in zip(numbers, sizes, gradients, strict=True)]

    def norm(self, gradient: Any) -> Any:
        return self._total(map(abs, gradient.tolist()))

    def decide(self, margin: Any, holds_above: bool | None, holds: bool) -> bool:
        """Note a comparison of `margin` with zero. `holds_above` is None for an equality."""
        spread, gap = self.norm(margin.gradient), abs(margin.size)
        self.has_tie |= not gap
        if spread and gap <= self.reach * spread:
            if holds_above is not None or holds:
                toward = margin.gradient / (-spread if holds == holds_above else spread)
                where = len(self.decisions), float(gap / spread), list(map(float, toward))
                self.thresholds.append(Threshold(*where, holds_above is None))
            elif gap <= self.error * spread:
                self.has_near_tie, holds = True, self._force_ties
        self.decisions.append(holds)
        return holds


def _comparison(holds: Callable[[Any, Any], bool], holds_above: bool | None) -> Callable[[Any, Any], Any]:
    def compare(self: "Dual", other: Any) -> Any:
        if (margin := self.__sub__(other)) is NotImplemented:
            return NotImplemented
        return self.trace.decide(margin, holds_above, holds(self.value, getattr(other, "value", other)))

    return compare


def _is_constant(other: Any) -> bool:
    return isinstance(other, int | float) or hasattr(other, "_mpf_")


class Dual(StandIn):
    __slots__ = ("gradient", "size", "trace", "value")

    def __init__(self, value: Real, size: Any, gradient: Any, trace: Trace) -> None:
        self.value = value
        self.size = size
        """The value, roughly, in the gradient's kind of number."""
        self.gradient = gradient
        self.trace = trace

    def _with(self, value: Real, gradient: Any) -> "Dual":
        return Dual(value, self.trace.approximate(value), gradient, self.trace)

    def of(self, number: Any) -> "Dual":
        return number if type(number) is Dual else self._with(mp.convert(number), self.gradient * 0)

    @property
    def is_lost(self) -> bool:
        return bool(abs(self.size) <= LOST_WITHIN * self.trace.error * self.trace.norm(self.gradient))

    def _sum(self, value: Real, size: Any, gradient: Any) -> "Dual":
        if abs(size) * 16 <= abs(self.size):  # the rough sizes cancelled
            size = self.trace.approximate(value)
        return Dual(value, size, gradient, self.trace)

    def __add__(self, other: Any) -> Any:
        if type(other) is Dual:
            return self._sum(self.value + other.value, self.size + other.size, self.gradient + other.gradient)
        return self._with(self.value + other, self.gradient) if _is_constant(other) else NotImplemented

    def __sub__(self, other: Any) -> Any:
        if type(other) is Dual:
            return self._sum(self.value - other.value, self.size - other.size, self.gradient - other.gradient)
        return self._with(self.value - other, self.gradient) if _is_constant(other) else NotImplemented

    def __rsub__(self, other: Any) -> Any:
        return self._with(other - self.value, -self.gradient) if _is_constant(other) else NotImplemented

    def __mul__(self, other: Any) -> Any:
        if type(other) is Dual:
            gradient = self.gradient * other.size + other.gradient * self.size
            return Dual(self.value * other.value, self.size * other.size, gradient, self.trace)
        if not _is_constant(other):
            return NotImplemented
        if not other:
            return mp.zero
        factor = self.trace.approximate(other)
        return Dual(self.value * other, self.size * factor, self.gradient * factor, self.trace)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> Any:
        if type(other) is Dual:
            size = self.size / other.size
            self.trace.has_pole |= other.is_lost and not self.is_lost
            gradient = (self.gradient - other.gradient * size) / other.size
            return Dual(self.value / other.value, size, gradient, self.trace)
        if not _is_constant(other):
            return NotImplemented
        return self._with(self.value / other, self.gradient / self.trace.approximate(other))

    def __rtruediv__(self, other: Any) -> Any:
        return self.of(other) / self if _is_constant(other) else NotImplemented

    def __floordiv__(self, other: Any) -> Any:
        return (self / other).floor()

    def __neg__(self) -> "Dual":
        return Dual(-self.value, -self.size, -self.gradient, self.trace)

    def __pos__(self) -> "Dual":
        return self

    def __abs__(self) -> "Dual":
        return -self if self < 0 else self

    __lt__, __le__ = _comparison(operator.lt, False), _comparison(operator.le, False)
    __gt__, __ge__ = _comparison(operator.gt, True), _comparison(operator.ge, True)
    __eq__ = _comparison(operator.eq, None)

    def __bool__(self) -> bool:
        return not self.trace.decide(self, None, not self.value)

    def __int__(self) -> int:
        return int(self.ceil() if self < 0 else self.floor())

    def __repr__(self) -> str:
        return str(self.value)

    def floor(self) -> Real:
        whole = mp.floor(self.value)
        self.trace.decisions.append(whole)
        self.trace.decide(self - whole, True, True)
        self.trace.decide(self - (whole + 1), False, True)
        return whole

    def _check_positive(self) -> None:
        if self.value < 0:
            raise ValueError("the result is not a real number")
        self.trace.is_singular |= self.is_lost

    def sqrt(self) -> "Dual":
        self._check_positive()
        size = self.trace.approximate(root := mp.sqrt(self.value))
        return Dual(root, size, self.gradient * (0.5 / size if root else 0), self.trace)

    def log(self) -> "Dual":
        self._check_positive()
        return self._with(mp.log(self.value), self.gradient / self.size)

    def exp(self) -> "Dual":
        size = self.trace.approximate(power := mp.exp(self.value))
        return Dual(power, size, self.gradient * size, self.trace)

    def cos_sin(self) -> tuple["Dual", "Dual"]:
        cosine, sine = mp.cos_sin(self.value)
        across, up = self.trace.approximate(cosine), self.trace.approximate(sine)
        return (
            Dual(cosine, across, self.gradient * -up, self.trace),
            Dual(sine, up, self.gradient * across, self.trace),
        )

    def atan2(self, other: Any) -> "Dual":
        y, x = self, self.of(other)
        if x.value < 0:
            self.trace.decide(y, True, y.value >= 0)  # the jump from pi to -pi
        self.trace.is_singular |= x.is_lost and y.is_lost
        angle = mp.atan2(y.value, x.value)
        if not (x.value or y.value):
            return self.of(angle)
        return self._with(
            angle, (y.gradient * x.size - x.gradient * y.size) / (x.size * x.size + y.size * y.size)
        )
