"""Points and directions in space."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .. import floats


@dataclass(frozen=True, slots=True)
class Vec3:
    x: float
    y: float
    z: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __bool__(self) -> bool:
        """Only the zero vector is false."""
        return any(self)

    def __add__(self, other: Vec3) -> Vec3:
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec3:
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def __neg__(self) -> Vec3:
        return Vec3(-self.x, -self.y, -self.z)

    def __abs__(self) -> Vec3:
        return Vec3(abs(self.x), abs(self.y), abs(self.z))

    @property
    def magnitude(self) -> float:
        return math.hypot(*self)

    @property
    def unit(self) -> Vec3:
        """Zero stays zero."""
        return Vec3(*floats.normalized(self))

    def distance(self, other: Vec3) -> float:
        return (other - self).magnitude

    def distance_sq(self, other: Vec3) -> float:
        gap = other - self
        return gap.dot(gap)

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        """Each component is rounded once, so the result is square to nearly parallel vectors too."""
        return Vec3(
            floats.product_difference(self.y, other.z, self.z, other.y),
            floats.product_difference(self.z, other.x, self.x, other.z),
            floats.product_difference(self.x, other.y, self.y, other.x),
        )

    def perpendicular(self, other: Vec3) -> Vec3:
        """The unit vector along self x other. If the two are parallel, some unit vector square to self."""
        direction = self._rescaled()
        normal = direction.cross(other._rescaled()) or direction.cross(UP) or RIGHT
        return normal.unit

    def angle_to(self, other: Vec3) -> float:
        """In [0, pi], with small angles as accurate as large ones. Zero if either vector is zero."""
        if not (self and other):
            return 0.0
        a, b = self._rescaled(), other._rescaled()
        return math.atan2(a.cross(b).magnitude, a.dot(b))

    def lerp(self, other: Vec3, t: float) -> Vec3:
        return Vec3(*(floats.lerp(a, b, t) for a, b in zip(self, other, strict=True)))

    def flat(self) -> Vec3:
        return Vec3(self.x, 0.0, self.z)

    def clamp_magnitude(self, limit: float) -> Vec3:
        return self if self.magnitude <= limit else self.unit * limit

    def floor(self) -> Vec3:
        return Vec3(*(component // 1 for component in self))

    def _rescaled(self) -> Vec3:
        return Vec3(*floats.rescaled(self))


ZERO = Vec3(0.0, 0.0, 0.0)
RIGHT = Vec3(1.0, 0.0, 0.0)
UP = Vec3(0.0, 1.0, 0.0)
BACK = Vec3(0.0, 0.0, 1.0)
