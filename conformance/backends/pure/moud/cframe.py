"""Frames: a position and a rotation in one value."""

from __future__ import annotations

from dataclasses import dataclass

from .quat import IDENTITY, Quat
from .vec3 import BACK, RIGHT, UP, ZERO, Vec3


@dataclass(frozen=True, slots=True)
class CFrame:
    position: Vec3 = ZERO
    rotation: Quat = IDENTITY

    @staticmethod
    def angles(pitch: float, yaw: float, roll: float) -> CFrame:
        return CFrame(rotation=Quat.euler(pitch, yaw, roll))

    @property
    def look_vector(self) -> Vec3:
        return self.rotation.rotate(-BACK)

    @property
    def right_vector(self) -> Vec3:
        return self.rotation.rotate(RIGHT)

    @property
    def up_vector(self) -> Vec3:
        return self.rotation.rotate(UP)

    def look_at(self, target: Vec3) -> CFrame:
        """Stays in place and faces the target, upright."""
        return CFrame(self.position, Quat.look_at(target - self.position))

    def inverse(self) -> CFrame:
        return CFrame(self.vector_to_object_space(-self.position), self.rotation.inverse())

    def lerp(self, other: CFrame, t: float) -> CFrame:
        return CFrame(self.position.lerp(other.position, t), self.rotation.slerp(other.rotation, t))

    def to_world_space(self, other: CFrame) -> CFrame:
        return CFrame(self.point_to_world_space(other.position), self.rotation * other.rotation)

    __mul__ = to_world_space

    def to_object_space(self, other: CFrame) -> CFrame:
        return CFrame(self.point_to_object_space(other.position), self.rotation.inverse() * other.rotation)

    def point_to_world_space(self, point: Vec3) -> Vec3:
        return self.position + self.vector_to_world_space(point)

    def point_to_object_space(self, point: Vec3) -> Vec3:
        # Subtracting first keeps a nearby point accurate far from the origin.
        return self.vector_to_object_space(point - self.position)

    def vector_to_world_space(self, vector: Vec3) -> Vec3:
        return self.rotation.rotate(vector)

    def vector_to_object_space(self, vector: Vec3) -> Vec3:
        return self.rotation.inverse().rotate(vector)
