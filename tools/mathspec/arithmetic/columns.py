"""Running code that was written for one call on a column of many.

Where a branch differs between rows, the code carries on for most of them, and runs again for the others.
"""

import heapq
import math
import operator
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from itertools import count
from typing import Any, Self, TypeVar

import numpy as np

from ..values.table import Indices, Mask
from .stand_in import StandIn

Result = TypeVar("Result")
Relation = Callable[[Any, Any], Any]


class _NoRowsLeft(BaseException):
    """No Exception, so that the code being run cannot catch it."""


class Path:
    """The rows that have taken the same branches so far."""

    def __init__(self, size: int) -> None:
        self.rows: Mask = np.ones(size, bool)
        self.forks: list[Mask] = []

    def keep(self, rows: Any) -> None:
        """Give up on the other rows."""
        self.rows = self.rows & rows
        if not self.rows.any():
            raise _NoRowsLeft

    def branch(self, condition: Any) -> bool:
        chosen = self.rows & condition
        taking, total = np.count_nonzero(chosen), np.count_nonzero(self.rows)
        taken = bool(2 * taking >= total)
        if 0 < taking < total:
            others = self.rows ^ chosen
            self.rows, fork = (chosen, others) if taken else (others, chosen)
            self.forks.append(fork)
        return taken


_path: ContextVar[Path] = ContextVar("path")
current_path = _path.get


def each_path(
    size: int, run: Callable[[Indices], Result], most_paths: int
) -> Iterator[tuple[Indices, Mask, Result | Exception]]:
    """Each time that `run` ends: the rows that it was given, those of them that it holds for, and its result.

    The busiest paths come first. A row that is never yielded could not be decided.
    """
    order = count()
    waiting = [(-size, next(order), np.arange(size))] if size else []
    for _ in range(most_paths):
        if not waiting:
            return
        places = heapq.heappop(waiting)[2]
        token = _path.set(path := Path(len(places)))
        result: Result | Exception | None
        try:
            with np.errstate(all="ignore"):
                result = run(places)
        except _NoRowsLeft:
            result = None
        except Exception as error:
            result = error
        finally:
            _path.reset(token)
        for fork in path.forks:
            heapq.heappush(waiting, (-int(np.count_nonzero(fork)), next(order), places[fork]))
        if result is not None:
            yield places, path.rows, result


def _as_number(apply: Relation) -> Callable[["Truth", Any], Any]:
    return lambda truth, other: apply(truth.as_number(), other.as_number() if type(other) is Truth else other)


class Truth:
    """A condition on each row. Where rounding leaves it in doubt, a row is neither true nor false."""

    __slots__ = ("false", "kind", "true")
    __array_ufunc__ = None

    def __init__(self, true: Any, false: Any, kind: type["Column"]) -> None:
        self.true, self.false, self.kind = true, false, kind

    def decided(self) -> Any:
        """Where it is true. The rows in doubt are given up."""
        current_path().keep(self.true | self.false)
        return self.true

    def __bool__(self) -> bool:
        return current_path().branch(self.decided())

    def __invert__(self) -> "Truth":
        return Truth(self.false, self.true, self.kind)

    def __and__(self, other: "Truth") -> "Truth":
        return Truth(self.true & other.true, self.false | other.false, self.kind)

    def __or__(self, other: "Truth") -> "Truth":
        return Truth(self.true | other.true, self.false & other.false, self.kind)

    def as_number(self) -> Any:
        return self.kind(self.decided() * 1.0)

    __add__ = __radd__ = _as_number(operator.add)
    __mul__ = __rmul__ = _as_number(operator.mul)
    __sub__ = _as_number(operator.sub)
    __rsub__ = _as_number(lambda truth, other: other - truth)
    __eq__ = _as_number(operator.eq)
    __ne__ = _as_number(operator.ne)


def _comparing(relation: Relation) -> Callable[["Column", Any], Any]:
    def compare(column: "Column", other: Any) -> Any:
        if other is None or isinstance(other, str | tuple | dict):
            return NotImplemented
        return column.compare(relation, column.of(other))

    return compare


class Column(StandIn):
    """A float for each row, with the very roundings of Python's own."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    @classmethod
    def of(cls, number: Any) -> Self:
        if type(number) is Truth:
            number = number.as_number()
        return number if type(number) is cls else cls.constant(number)

    @classmethod
    def constant(cls, number: Any) -> Self:
        return cls(np.float64(number))

    def compare(self, relation: Relation, other: Self) -> Truth:
        holds = relation(self.value, other.value)
        return Truth(holds, ~(holds | np.isnan(self.value) | np.isnan(other.value)), type(self))

    __lt__ = _comparing(operator.lt)
    __le__ = _comparing(operator.le)
    __gt__ = _comparing(operator.gt)
    __ge__ = _comparing(operator.ge)
    __eq__ = _comparing(operator.eq)
    __ne__ = _comparing(operator.ne)

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __int__(self) -> int:
        whole, path = (self.floor() if self >= 0 else self.ceil()).value, current_path()
        path.keep(abs(whole) <= 2**53)
        values, counts = np.unique(np.broadcast_to(whole, path.rows.shape)[path.rows], return_counts=True)
        while not path.branch(whole == (commonest := values[np.argmax(counts)])):
            counts[np.argmax(counts)] = 0
        return int(commonest)

    __index__ = __int__

    def __float__(self) -> float:
        raise TypeError("it makes a number into a float")

    def __repr__(self) -> str:
        return "a column"

    def plus(self, other: Self) -> Self:
        return type(self)(self.value + other.value)

    def times(self, other: Self) -> Self:
        return type(self)(self.value * other.value)

    def over(self, other: Self) -> Self:
        return type(self)(np.where(other.value == 0, math.nan, self.value / other.value))

    def __add__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, tuple) else self.plus(self.of(other))

    def __sub__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, tuple) else self.plus(-self.of(other))

    def __mul__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, tuple) else self.times(self.of(other))

    def __truediv__(self, other: Any) -> Any:
        return NotImplemented if isinstance(other, tuple) else self.over(self.of(other))

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Any) -> Self:
        return self.of(other).plus(-self)

    def __rtruediv__(self, other: Any) -> Self:
        return self.of(other).over(self)

    def __pos__(self) -> Self:
        return self

    def __neg__(self) -> Self:
        return type(self)(-self.value)

    def __abs__(self) -> Self:
        return type(self)(np.abs(self.value))

    def larger(self, other: Self) -> Self:
        return type(self)(np.maximum(self.value, other.value))

    def sqrt(self) -> Self:
        return type(self)(np.sqrt(self.value))

    def floor(self) -> Self:
        return type(self)(np.floor(self.value))

    def cos_sin(self) -> tuple[Self, Self]:
        return type(self)(np.cos(self.value)), type(self)(np.sin(self.value))

    def atan2(self, x: Any) -> Self:
        return type(self)(np.arctan2(self.value, self.of(x).value))

    def exp(self) -> Self:
        return type(self)(np.exp(self.value))

    def log(self) -> Self:
        return type(self)(np.log(self.value))

    def rounded(self, kind: str) -> tuple[Any, Any]:
        """The nearest f64 or f32, and the rows in which there is no doubt of it."""
        return (self.value.astype(np.float32).astype(float) if kind == "f32" else self.value), np.True_

    def to_f32(self) -> Self:
        nearest, is_sure = self.rounded("f32")
        current_path().keep(is_sure)
        return type(self)(nearest)

    def is_negative_zero(self) -> Truth:
        holds = (self.value == 0) & np.signbit(self.value)
        return Truth(holds, ~holds, type(self))
