"""One-dimensional arrays of numbers or of vectors."""

from __future__ import annotations

import statistics
from typing import Any, ClassVar, Self, TypeVar

from .elementwise import Element, Elementwise
from .scalars import f32
from .vectors import FxVec2f, FxVec3f, FxVec4f, Vector

VectorElement = TypeVar("VectorElement", bound=Vector)


class FxArray(Elementwise[Element]):
    @classmethod
    def zeros(cls, size: int) -> Self:
        return cls([0] * size)

    def empty(self) -> bool:
        return not self

    def at(self, index: int) -> Element:
        """Unlike [], this never counts from the end."""
        if not 0 <= index < len(self):
            raise IndexError(f"index {index} is outside an array of size {len(self)}")
        return self[index]


class NumberArray(FxArray[float]):
    """The aggregates raise RuntimeError on an empty array. Converting is constructing: FxArrayF64(a)."""

    def min(self) -> float:
        return min(self._values())

    def max(self) -> float:
        return max(self._values())

    def argmin(self) -> tuple[int, float]:
        """The index and value of the first smallest element."""
        return self._first(self.min())

    def argmax(self) -> tuple[int, float]:
        """The index and value of the first largest element."""
        return self._first(self.max())

    def mean(self) -> float:
        """In the element type, so a mean of integers is truncated toward zero."""
        return self.scalar(statistics.fmean(self._values()))

    def meanf(self) -> float:
        return f32(statistics.fmean(self._values()))

    def stddev(self) -> float:
        """Of the whole population, about its exact mean."""
        return f32(statistics.pstdev(self._values()))

    def _first(self, value: float) -> tuple[int, float]:
        return self._items.index(value), value

    def _values(self) -> list[float]:
        if self.empty():
            raise RuntimeError("an empty array has no aggregate")
        return self._items


class FxArrayF32(NumberArray):
    scalar = staticmethod(f32)


class FxArrayF64(NumberArray):
    scalar = float


class FxArrayI32(NumberArray):
    """Overflow is undefined in Fx2D. Here the integers simply grow."""

    scalar = int


class VectorArray(FxArray[VectorElement]):
    """Holds its own copies of the vectors that it is given."""

    scalar = staticmethod(f32)
    vector: ClassVar[type[Vector]]

    def _element(self, value: Any) -> Vector:
        return self.vector(value)


class FxVec2fArray(VectorArray[FxVec2f]):
    vector = FxVec2f

    def rotate_rad(self, radians: float) -> Self:
        return type(self)(point.rotate_rad(radians) for point in self)

    def rotate_inplace_rad(self, radians: float) -> Self:
        return self.assign(self.rotate_rad(radians))

    def rotate_inplace(self, degrees: float) -> Self:
        return self.assign(point.rotate(degrees) for point in self)

    def perp(self) -> Self:
        return type(self)(point.perp() for point in self)

    def perp_inplace(self) -> Self:
        return self.assign(self.perp())

    def dot(self, other: FxVec2f | FxVec2fArray) -> FxArrayF32:
        """Each element with one vector, or with its partner in an array. Unequal sizes raise ValueError."""
        partners = [other] * len(self) if isinstance(other, FxVec2f) else other
        return FxArrayF32(a.dot(b) for a, b in zip(self, partners, strict=True))


class FxVec3fArray(VectorArray[FxVec3f]):
    vector = FxVec3f


class FxVec4fArray(VectorArray[FxVec4f]):
    vector = FxVec4f
