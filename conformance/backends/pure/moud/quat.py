"""Rotations, as Hamilton's unit quaternions."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .. import floats
from .vec3 import BACK, RIGHT, UP, Vec3


@dataclass(frozen=True, slots=True)
class Quat:
    x: float
    y: float
    z: float
    w: float

    @staticmethod
    def axis_angle(axis: Vec3, angle: float) -> Quat:
        """The axis may have any length but zero."""
        x, y, z = axis.unit * math.sin(angle / 2)
        return Quat(x, y, z, math.cos(angle / 2))

    @staticmethod
    def euler(pitch: float, yaw: float, roll: float) -> Quat:
        """Rolls about z, then pitches about x, then yaws about y."""
        return Quat.axis_angle(UP, yaw) * Quat.axis_angle(RIGHT, pitch) * Quat.axis_angle(BACK, roll)

    @staticmethod
    def from_to(start: Vec3, end: Vec3) -> Quat:
        """The shortest turn between two directions of any length. No turn if either is zero."""
        return Quat.axis_angle(start.perpendicular(end), start.angle_to(end))

    @staticmethod
    def look_at(forward: Vec3, up: Vec3 = UP) -> Quat:
        """Faces `forward` with its top as near `up` as can be. No turn if `forward` is zero."""
        if not forward:
            return IDENTITY
        back = -forward.unit
        right = forward.perpendicular(up)
        return Quat.from_axes(right, back.cross(right), back)

    @staticmethod
    def from_axes(right: Vec3, up: Vec3, back: Vec3) -> Quat:
        """The rotation that takes +x, +y and +z onto three right-handed orthonormal axes."""
        # The rows of 4 q q^T are all multiples of q. The longest has lost least to cancellation.
        xy, xz, yz = right.y + up.x, back.x + right.z, up.z + back.y
        xw, yw, zw = up.z - back.y, back.x - right.z, right.y - up.x
        multiples = (
            (1 + right.x - up.y - back.z, xy, xz, xw),
            (xy, 1 - right.x + up.y - back.z, yz, yw),
            (xz, yz, 1 - right.x - up.y + back.z, zw),
            (xw, yw, zw, 1 + right.x + up.y + back.z),
        )
        return Quat(*floats.normalized(max(multiples, key=lambda row: math.hypot(*row))))

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z, self.w))

    def __neg__(self) -> Quat:
        """The same rotation, by its other name."""
        return Quat(-self.x, -self.y, -self.z, -self.w)

    def __mul__(self, other: Quat) -> Quat:
        """Turns by `other` first."""
        return Quat(
            self.w * other.x + self.x * other.w + self.y * other.z - self.z * other.y,
            self.w * other.y + self.y * other.w + self.z * other.x - self.x * other.z,
            self.w * other.z + self.z * other.w + self.x * other.y - self.y * other.x,
            self.w * other.w - self.x * other.x - self.y * other.y - self.z * other.z,
        )

    def inverse(self) -> Quat:
        return Quat(-self.x, -self.y, -self.z, self.w)

    def rotate(self, vector: Vec3) -> Vec3:
        axis = Vec3(self.x, self.y, self.z)
        swing = axis.cross(vector) * 2
        return vector + (swing * self.w + axis.cross(swing))

    def slerp(self, other: Quat, t: float) -> Quat:
        """Turns at an even speed, the shorter way round. t is not clamped."""
        end = min(other, -other, key=lambda candidate: math.dist(self, candidate))
        # From the chord, because the arc cosine of the dot product loses a small arc.
        arc = 2 * math.asin(math.dist(self, end) / 2)
        start_weight, end_weight = (share * _sinc(share * arc) / _sinc(arc) for share in (1 - t, t))
        return Quat(*(a * start_weight + b * end_weight for a, b in zip(self, end, strict=True)))


def _sinc(angle: float) -> float:
    return math.sin(angle) / angle if angle else 1.0


IDENTITY = Quat(0.0, 0.0, 0.0, 1.0)
