"""Mutable vectors of two, three and four components."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import ClassVar, Self

from .. import floats
from .elementwise import Elementwise
from .scalars import f32, uint8, uint32


class Component:
    """A name for one position in a vector, to read or to assign."""

    def __init__(self, index: int) -> None:
        self._index = index

    def __get__(self, vector: Vector, owner: type) -> float:
        return vector[self._index]

    def __set__(self, vector: Vector, value: float) -> None:
        vector[self._index] = value


class Vector(Elementwise[float]):
    size: ClassVar[int]
    x = Component(0)
    y = Component(1)

    def __init__(self, components: Iterable[float] | float) -> None:
        """A single number fills every component."""
        super().__init__(components if isinstance(components, Iterable) else [components] * self.size)

    def __len__(self) -> int:
        # A view's storage is longer than the view.
        return self.size

    def dot(self, other: Self) -> float:
        total = 0.0
        for product in self * other:
            total = self.scalar(total + product)
        return total

    def norm(self) -> float:
        return self.scalar(math.hypot(*self))

    def normalized(self) -> Self:
        """Zero stays zero."""
        return type(self)(floats.normalized(self))


class Vector2(Vector):
    size = 2

    def cross(self, other: Self) -> float:
        return self.perp().dot(other)

    def perp(self) -> Self:
        """A quarter turn counter-clockwise."""
        return type(self)((-self.y, self.x))

    def perp_cw(self) -> Self:
        return -self.perp()

    def rotate_rad(self, radians: float) -> Self:
        return self * math.cos(radians) + self.perp() * math.sin(radians)

    def rotate(self, degrees: float) -> Self:
        # Whole turns come off exactly in degrees, and could not in radians.
        return self.rotate_rad(math.radians(math.remainder(degrees, 360)))

    def rotate_inplace_rad(self, radians: float) -> Self:
        return self.assign(self.rotate_rad(radians))

    def rotate_inplace(self, degrees: float) -> Self:
        return self.assign(self.rotate(degrees))


class Vector3(Vector):
    """A point in space, or a pose in the plane: a position and an angle."""

    size = 3
    planar: ClassVar[type[Vector2]]
    z = theta = Component(2)

    def get_xy(self) -> Vector2:
        """A copy of the position."""
        return self.planar((self.x, self.y))

    def xy(self) -> Vector2:
        """A view of the position: writing to it writes to this vector."""
        view = self.get_xy()
        view._items = self._items
        return view

    def set_xy(self, position: Vector2) -> None:
        self.x, self.y = position


class Vector4(Vector):
    size = 4
    z = Component(2)
    a = Component(3)


class FxVec2f(Vector2):
    scalar = staticmethod(f32)


class FxVec2d(Vector2):
    scalar = float


class FxVec2ui(Vector2):
    scalar = staticmethod(uint32)


class FxVec3f(Vector3):
    scalar = staticmethod(f32)
    planar = FxVec2f


class FxVec3d(Vector3):
    scalar = float
    planar = FxVec2d


class FxVec4f(Vector4):
    scalar = staticmethod(f32)


class FxVec4ui8(Vector4):
    scalar = staticmethod(uint8)
