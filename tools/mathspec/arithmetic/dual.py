"""Forward-mode automatic differentiation of a reference, with a record of how near it came to each branch.

A dual number's value is mpmath's, so it takes the reference's own branches. Its gradient is made of correctly
rounded float operations alone, so it has the same bits on every platform. Its number i is |x_i| df/dx_i.
It also carries a running error bound (Higham, Accuracy and Stability of Numerical Algorithms, section 3.3).
"""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from mpmath import mp
from mpmath.libmp import (
    from_float,
    from_int,
    fzero,
    mpf_add,
    mpf_div,
    mpf_mul,
    mpf_neg,
    mpf_sign,
    mpf_sqrt,
    mpf_sub,
)

from .exact import Real
from .stand_in import StandIn

# Within this many times its own uncertainty of zero, a number's first derivative no longer tells how it moves.
LOST_WITHIN = 4
# Against 16 roundings, this allows twice the running bound, for a port that orders its steps another way.
FLOAT_LOSS = 1 / 8
_KEPT_BITS = 62

Raw = Any
"""An mpmath number's parts, on which arithmetic takes half the time."""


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

    def __init__(
        self,
        error: float,
        reach: float,
        *,
        wide: bool,
        force_ties: bool,
        reversed_turns: tuple[int, ...] = (),
    ) -> None:
        self.error = error
        self.reach = reach
        # Near the ends of f64 a gradient would overflow, so there it is made of mpmath's numbers too.
        self.approximate: Callable[[Raw], Any] = mp.make_mpf if wide else _to_float
        self.bits: int = mp.prec
        self._total = mp.fsum if wide else math.fsum
        self._force_ties = force_ties
        self.reversed_turns = reversed_turns
        self.decisions: list[Any] = []
        self.doubts: list[int] = []
        """The decisions that the reference's own formula, computed in floats, might take the other way."""
        self.thresholds: list[Threshold] = []
        self.has_lossy_decision = False
        """Whether the formula's own roundings put one of them in doubt, more than its inputs do."""
        self.has_tie = False
        self.has_near_tie = False
        self.is_singular = False
        """It took a root, a logarithm or a direction of what may as well be zero."""
        self.has_pole = False
        """It divided by what may as well be zero."""
        self.divisor: Dual | None = None
        self.divisor_is_lost = False

    def variables(self, numbers: list[Real]) -> list["Dual"]:
        raws = [number._mpf_ for number in numbers]
        sizes = list(map(self.approximate, raws))
        gradients = np.diag(np.array(list(map(abs, sizes))))
        return [Dual(*each, 0.0, self) for each in zip(raws, sizes, gradients, strict=True)]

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
        if holds_above is not None and gap < self.error * max(spread, FLOAT_LOSS * margin.loss):
            self.doubts.append(len(self.decisions))
            self.has_lossy_decision |= FLOAT_LOSS * margin.loss > spread
            holds ^= len(self.decisions) in self.reversed_turns
        self.decisions.append(holds)
        return holds


def _to_float(raw: Raw) -> float:
    negative, mantissa, exponent, bits = raw
    if not mantissa:
        return float(mp.make_mpf(raw)) if exponent else 0.0
    if bits > _KEPT_BITS:
        mantissa, exponent = mantissa >> (bits - _KEPT_BITS), exponent + bits - _KEPT_BITS
    return math.ldexp(int(-mantissa if negative else mantissa), exponent)


def _constant(number: Any) -> Raw | None:
    if isinstance(number, int):
        return from_int(number)
    return from_float(number) if isinstance(number, float) else getattr(number, "_mpf_", None)


def _comparison(holds: Callable[[Any, Any], bool], holds_above: bool | None) -> Callable[[Any, Any], Any]:
    def compare(self: "Dual", other: Any) -> Any:
        if (margin := self if type(other) is int and not other else self.__sub__(other)) is NotImplemented:
            return NotImplemented
        return self.trace.decide(margin, holds_above, holds(mpf_sign(margin.raw), 0))

    return compare


class Dual(StandIn):
    __slots__ = ("gradient", "is_sum_of_squares", "loss", "raw", "size", "trace")

    def __init__(self, raw: Raw, size: Any, gradient: Any, loss: Any, trace: Trace) -> None:
        self.raw = raw
        self.size = size
        """The value, roughly, in the gradient's kind of number."""
        self.gradient = gradient
        self.loss = loss
        """To first order, the most that rounding each step so far can move the value, in units of u."""
        self.is_sum_of_squares = False
        self.trace = trace

    @property
    def value(self) -> Real:
        return mp.make_mpf(self.raw)

    def _with(self, raw: Raw, gradient: Any, loss: Any) -> "Dual":
        size = self.trace.approximate(raw)
        return Dual(raw, size, gradient, loss + abs(size), self.trace)

    def of(self, number: Any) -> "Dual":
        return number if type(number) is Dual else self._with(mp.mpf(number)._mpf_, self.gradient * 0, 0.0)

    @property
    def is_lost(self) -> bool:
        return bool(abs(self.size) <= LOST_WITHIN * self.trace.error * self.trace.norm(self.gradient))

    def _sum(self, raw: Raw, size: Any, gradient: Any, other: "Dual") -> "Dual":
        if abs(size) * 16 <= abs(self.size):  # the rough sizes cancelled
            size = self.trace.approximate(raw)
        return Dual(raw, size, gradient, self.loss + other.loss + abs(size), self.trace)

    def __add__(self, other: Any) -> Any:
        if type(other) is Dual:
            raw = mpf_add(self.raw, other.raw, self.trace.bits, "n")
            total = self._sum(raw, self.size + other.size, self.gradient + other.gradient, other)
            total.is_sum_of_squares = self.is_sum_of_squares and other.is_sum_of_squares
            return total
        if (term := _constant(other)) is None:
            return NotImplemented
        if term == fzero:
            return self
        return self._with(mpf_add(self.raw, term, self.trace.bits, "n"), self.gradient, self.loss)

    def __sub__(self, other: Any) -> Any:
        if type(other) is Dual:
            raw = mpf_sub(self.raw, other.raw, self.trace.bits, "n")
            return self._sum(raw, self.size - other.size, self.gradient - other.gradient, other)
        if (term := _constant(other)) is None:
            return NotImplemented
        return self._with(mpf_sub(self.raw, term, self.trace.bits, "n"), self.gradient, self.loss)

    def __rsub__(self, other: Any) -> Any:
        return (-self).__add__(other)

    def __mul__(self, other: Any) -> Any:
        trace = self.trace
        if type(other) is Dual:
            if other is self:
                gradient = self.gradient * (2 * self.size)
            else:
                gradient = self.gradient * other.size + other.gradient * self.size
            size = self.size * other.size
            loss = self.loss * abs(other.size) + other.loss * abs(self.size) + abs(size)
            product = Dual(mpf_mul(self.raw, other.raw, trace.bits, "n"), size, gradient, loss, trace)
            product.is_sum_of_squares = self.raw == other.raw
            return product
        if (factor := _constant(other)) is None:
            return NotImplemented
        if factor == fzero:
            return mp.zero
        times = trace.approximate(factor)
        size = self.size * times
        loss = self.loss * abs(times) + abs(size)
        return Dual(mpf_mul(self.raw, factor, trace.bits, "n"), size, self.gradient * times, loss, trace)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> Any:
        trace = self.trace
        if type(other) is Dual:
            size = self.size / other.size
            if other is not trace.divisor:  # a vector is divided by one number many times
                trace.divisor, trace.divisor_is_lost = other, other.is_lost
            trace.has_pole |= trace.divisor_is_lost and not self.is_lost
            gradient = (self.gradient - other.gradient * size) / other.size
            loss = (self.loss + other.loss * abs(size)) / abs(other.size) + abs(size)
            return Dual(mpf_div(self.raw, other.raw, trace.bits, "n"), size, gradient, loss, trace)
        if (divisor := _constant(other)) is None:
            return NotImplemented
        quotient, by = mpf_div(self.raw, divisor, trace.bits, "n"), trace.approximate(divisor)
        return self._with(quotient, self.gradient / by, self.loss / abs(by))

    def __rtruediv__(self, other: Any) -> Any:
        return self.of(other) / self if _constant(other) else NotImplemented

    def __floordiv__(self, other: Any) -> Any:
        return (self / other).floor()

    def __neg__(self) -> "Dual":
        return Dual(mpf_neg(self.raw), -self.size, -self.gradient, self.loss, self.trace)

    def __pos__(self) -> "Dual":
        return self

    def __abs__(self) -> "Dual":
        return -self if self < 0 else self

    __lt__, __le__ = _comparison(operator.lt, False), _comparison(operator.le, False)
    __gt__, __ge__ = _comparison(operator.gt, True), _comparison(operator.ge, True)
    __eq__ = _comparison(operator.eq, None)

    def __bool__(self) -> bool:
        return not self.trace.decide(self, None, self.raw == fzero)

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
        if self.raw[0]:
            raise ValueError("the result is not a real number")
        self.trace.is_singular |= self.is_lost

    def sqrt(self) -> "Dual":
        self._check_positive()
        size = self.trace.approximate(root := mpf_sqrt(self.raw, self.trace.bits, "n"))
        slope = 0.5 / size if root != fzero else 0
        # The root of a difference has lost half its digits, as in an arc cosine. That stays imprecise.
        loss = self.loss * slope if self.is_sum_of_squares else 0.0
        return Dual(root, size, self.gradient * slope, loss + size, self.trace)

    def log(self) -> "Dual":
        self._check_positive()
        return self._with(mp.log(self.value)._mpf_, self.gradient / self.size, self.loss / self.size)

    def exp(self) -> "Dual":
        size = self.trace.approximate(power := mp.exp(self.value)._mpf_)
        return Dual(power, size, self.gradient * size, (self.loss + 1) * size, self.trace)

    def cos_sin(self) -> tuple["Dual", "Dual"]:
        cosine, sine = (each._mpf_ for each in mp.cos_sin(self.value))
        across, up = self.trace.approximate(cosine), self.trace.approximate(sine)
        return (
            Dual(cosine, across, self.gradient * -up, self.loss * abs(up) + abs(across), self.trace),
            Dual(sine, up, self.gradient * across, self.loss * abs(across) + abs(up), self.trace),
        )

    def atan2(self, other: Any) -> "Dual":
        y, x = self, self.of(other)
        if x.value < 0:
            self.trace.decide(y, True, y.value >= 0)  # the jump from pi to -pi
        self.trace.is_singular |= x.is_lost and y.is_lost
        angle = mp.atan2(y.value, x.value)
        if not (x.value or y.value):
            return self.of(angle)
        squared = x.size * x.size + y.size * y.size
        gradient = (y.gradient * x.size - x.gradient * y.size) / squared
        return self._with(angle._mpf_, gradient, (y.loss * abs(x.size) + x.loss * abs(y.size)) / squared)
