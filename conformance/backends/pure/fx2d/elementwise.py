"""What vectors and arrays share: mutable storage of one type, and arithmetic element by element."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, starmap
from typing import Any, Generic, Self, TypeAlias, TypeVar

Element = TypeVar("Element")
Operand: TypeAlias = "Elementwise[Any] | float"


class Elementwise(Generic[Element]):
    """Every value is converted as it is stored, so every operation rounds to the element type.

    An f32 sum, difference, product or quotient that goes through a double comes out correctly rounded,
    and a quotient of 32-bit integers is truncated toward zero.
    """

    scalar: Callable[[float], float]
    """Converts a number to the type that the arithmetic is done in."""

    def __init__(self, items: Iterable[Any]) -> None:
        self._items = [self._element(item) for item in items]

    def _element(self, value: Any) -> Any:
        return self.scalar(value)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Element]:
        return islice(self._items, len(self))

    def __getitem__(self, index: int) -> Element:
        item: Element = self._items[index]
        return item

    def __setitem__(self, index: int, value: Element) -> None:
        self._items[index] = self._element(value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"

    def copy(self) -> Self:
        return type(self)(self)

    def assign(self, items: Iterable[Any]) -> Self:
        """Overwrites the storage in place, so that views of it see the change."""
        self._items[: len(self)] = [self._element(item) for item in items]
        return self

    def _combine(self, operation: Callable[[Any, Any], Any], other: Operand) -> Self:
        """Raises ValueError if the sizes differ. A number goes with every element."""
        operands = other if isinstance(other, Elementwise) else [self.scalar(other)] * len(self)
        return type(self)(starmap(operation, zip(self, operands, strict=True)))

    def __neg__(self) -> Self:
        return self * -1

    def __add__(self, other: Operand) -> Self:
        return self._combine(operator.add, other)

    def __sub__(self, other: Operand) -> Self:
        return self._combine(operator.sub, other)

    def __mul__(self, other: Operand) -> Self:
        return self._combine(operator.mul, other)

    def __truediv__(self, other: Operand) -> Self:
        """Raises ZeroDivisionError for a zero divisor, as Python's own numbers do."""
        return self._combine(operator.truediv, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: float) -> Self:
        return self._combine(lambda item, number: number - item, other)

    def __rtruediv__(self, other: float) -> Self:
        return self._combine(lambda item, number: number / item, other)

    def __iadd__(self, other: Operand) -> Self:
        return self.assign(self + other)

    def __isub__(self, other: Operand) -> Self:
        return self.assign(self - other)

    def __imul__(self, other: Operand) -> Self:
        return self.assign(self * other)

    def __itruediv__(self, other: Operand) -> Self:
        return self.assign(self / other)
