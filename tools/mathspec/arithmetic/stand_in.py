"""Running a reference, unchanged, on numbers that are not mpmath's.

A reference computes with operators and with mpmath's functions. Operators already go to the number's own type.
`accept_stand_ins` makes the functions do the same.
"""

import operator
import sys
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

import mpmath


class StandIn:
    """A number with Python's arithmetic, and with methods named after mpmath's functions.

    A subclass has `of`, which makes a number of its type from any other, and `sqrt`, `cos_sin`, `atan2`, `exp`,
    `log` and `floor`. The rest follow from those.
    """

    __slots__ = ()
    __array_ufunc__ = None

    def cos(self: Any) -> Any:
        return self.cos_sin()[0]

    def sin(self: Any) -> Any:
        return self.cos_sin()[1]

    def tan(self: Any) -> Any:
        cosine, sine = self.cos_sin()
        return sine / cosine

    def cospi(self: Any) -> Any:
        return (self * mpmath.mp.pi).cos()

    def sinpi(self: Any) -> Any:
        return (self * mpmath.mp.pi).sin()

    def asin(self: Any) -> Any:
        return self.atan2(((1 - self) * (1 + self)).sqrt())

    def acos(self: Any) -> Any:
        return ((1 - self) * (1 + self)).sqrt().atan2(self)

    def atan(self: Any) -> Any:
        return self.atan2(1)

    def hypot(self: Any, other: Any) -> Any:
        return (self * self + other * other).sqrt()

    def power(self: Any, exponent: Any) -> Any:
        if not isinstance(exponent, StandIn) and exponent == int(exponent) and abs(exponent) <= 64:
            product = reduce(operator.mul, [self] * abs(int(exponent))) if exponent else self.of(1)
            return product if exponent >= 0 else 1 / product
        return self if self == 0 and exponent > 0 else (self.log() * exponent).exp()

    def __pow__(self: Any, exponent: Any) -> Any:
        return self.power(exponent)

    def __rpow__(self: Any, base: Any) -> Any:
        return self.of(base).power(self)

    def cbrt(self: Any) -> Any:
        return self.power(mpmath.mp.one / 3)

    def ceil(self: Any) -> Any:
        return -(-self).floor()

    def nint(self: Any) -> Any:
        """The nearest whole number, and of two the even one."""
        upper = (self + 0.5).floor()
        return upper - upper % 2 if upper - self == 0.5 else upper

    def frac(self: Any) -> Any:
        return self - self.floor()

    def fmod(self: Any, divisor: Any) -> Any:
        return self - (self / divisor).floor() * divisor

    def __mod__(self: Any, divisor: Any) -> Any:
        return self.fmod(divisor)

    def __rmod__(self: Any, dividend: Any) -> Any:
        return self.of(dividend).fmod(self)

    def sign(self: Any) -> Any:
        return (self > 0) - (self < 0)

    def fabs(self: Any) -> Any:
        return abs(self)

    def radians(self: Any) -> Any:
        return self * (mpmath.mp.pi / 180)

    def degrees(self: Any) -> Any:
        return self * (180 / mpmath.mp.pi)

    def mpf(self) -> Any:
        return self


def _dispatching(name: str) -> Callable[..., Any]:
    original = getattr(mpmath.mp, name)

    def function(*numbers: Any, **options: Any) -> Any:
        for number in numbers:
            if isinstance(number, StandIn):
                return getattr(number.of(numbers[0]), name)(*numbers[1:], **options)  # type: ignore[attr-defined]
        return original(*numbers, **options)

    return function


def _has_stand_in(numbers: Iterable[Any]) -> bool:
    return any(isinstance(number, StandIn) for number in numbers)


def _fsum(terms: Iterable[Any], **options: Any) -> Any:
    terms = list(terms)
    return (
        reduce(operator.add, terms) if _has_stand_in(terms) and not options else mpmath.fsum(terms, **options)
    )


def _fdot(first: Iterable[Any], second: Iterable[Any] | None = None) -> Any:
    pairs = list(first if second is None else zip(first, second, strict=False))
    if any(isinstance(a, StandIn) or isinstance(b, StandIn) for a, b in pairs):
        return reduce(operator.add, [a * b for a, b in pairs])
    return mpmath.fdot(pairs)


class _Mpf:
    """`mp.mpf`, which lets a stand-in through, and still serves `isinstance`."""

    __call__ = staticmethod(_dispatching("mpf"))

    def __instancecheck__(self, number: object) -> bool:
        return isinstance(number, mpmath.mpf | StandIn)


_PRIMITIVES = ("sqrt", "cos_sin", "atan2", "exp", "log", "floor")
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    name: _dispatching(name) for name in (*_PRIMITIVES, *vars(StandIn)) if not name.startswith("_")
} | {"fsum": _fsum, "fdot": _fdot, "mpf": _Mpf()}


class _Proxy:
    """mpmath, or its context, with functions that also take stand-ins."""

    def __init__(self, original: Any) -> None:
        vars(self).update(_FUNCTIONS, _original=original)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._original, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._original, name, value)


mp: Any = _Proxy(mpmath.mp)
_module = _Proxy(mpmath)
vars(_module)["mp"] = mp
_REPLACEMENTS = {id(mpmath.mp): mp, id(mpmath): _module} | {
    id(getattr(mpmath, name)): function for name, function in _FUNCTIONS.items() if name != "mpf"
}


def accept_stand_ins(function: Callable[..., Any]) -> None:
    """Rebind mpmath's names throughout the function's package. They give mpmath's own numbers what they did before."""
    package = getattr(function, "__module__", "").partition(".")[0]
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == package and package not in ("mpmath", "mathspec"):
            names = vars(module)
            names.update(
                {key: _REPLACEMENTS[id(old)] for key, old in names.items() if id(old) in _REPLACEMENTS}
            )
