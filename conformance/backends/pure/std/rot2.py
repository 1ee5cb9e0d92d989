"""Rotations in the plane, kept as a cosine and a sine, and rigid transforms."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from .. import floats

Point = tuple[float, float]


class Rot2(NamedTuple):
    cos: float = 1.0
    sin: float = 0.0

    @staticmethod
    def from_angle(angle: float) -> Rot2:
        return Rot2(math.cos(angle), math.sin(angle))

    def to_angle(self) -> float:
        return math.atan2(self.sin, self.cos)

    def normalize(self) -> Rot2:
        return Rot2(*floats.normalized(self))

    def inverse(self) -> Rot2:
        return Rot2(self.cos, -self.sin)

    def x_axis(self) -> Point:
        return self.cos, self.sin

    def y_axis(self) -> Point:
        return -self.sin, self.cos

    def rotate_vector(self, vector: Point) -> Point:
        x, y = vector
        return self.cos * x - self.sin * y, self.sin * x + self.cos * y

    def unrotate_vector(self, vector: Point) -> Point:
        return self.inverse().rotate_vector(vector)

    def multiply(self, other: Rot2) -> Rot2:
        return Rot2(*self.rotate_vector(other))

    def inverse_multiply(self, other: Rot2) -> Rot2:
        return self.inverse().multiply(other)

    def relative_angle(self, other: Rot2) -> float:
        return self.inverse_multiply(other).to_angle()

    def nlerp(self, other: Rot2, t: float) -> Rot2:
        if self == other:
            return self
        return Rot2(floats.lerp(self.cos, other.cos, t), floats.lerp(self.sin, other.sin, t)).normalize()


@dataclass(frozen=True, slots=True)
class Transform2:
    """Turns a point, and then moves it."""

    position: Point
    rotation: Rot2

    def transform_point(self, point: Point) -> Point:
        x, y = self.rotation.rotate_vector(point)
        return x + self.position[0], y + self.position[1]

    def inverse_transform_point(self, point: Point) -> Point:
        return self.rotation.unrotate_vector((point[0] - self.position[0], point[1] - self.position[1]))

    def inverse(self) -> Transform2:
        return Transform2(self.inverse_transform_point((0.0, 0.0)), self.rotation.inverse())

    def multiply(self, other: Transform2) -> Transform2:
        return Transform2(self.transform_point(other.position), self.rotation.multiply(other.rotation))

    def inverse_multiply(self, other: Transform2) -> Transform2:
        position = self.inverse_transform_point(other.position)
        return Transform2(position, self.rotation.inverse_multiply(other.rotation))
