"""A rotation's other forms, to and from its quaternion. A matrix is a list of rows, and multiplies column vectors."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..moud.quat import Quat
from ..moud.vec3 import Vec3
from .quaternions import half_angle, length_squared, vector_part

AXES = {"x": Vec3(1.0, 0.0, 0.0), "y": Vec3(0.0, 1.0, 0.0), "z": Vec3(0.0, 0.0, 1.0)}


@dataclass(frozen=True, slots=True)
class AxisAngle:
    axis: Vec3
    angle: float


def to_mat3(q: Quat) -> list[list[float]]:
    x, y, z, w = q
    s = 2 / length_squared(q)
    return [
        [1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)],
        [s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)],
        [s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)],
    ]


def to_mat4(q: Quat) -> list[list[float]]:
    return [*([*row, 0.0] for row in to_mat3(q)), [0.0, 0.0, 0.0, 1.0]]


def from_matrix(m: Sequence[Sequence[float]]) -> Quat:
    """Of a 3x3 or 4x4 matrix that has no scale."""
    return Quat.from_axes(*(Vec3(m[0][column], m[1][column], m[2][column]) for column in range(3)))


def to_axis_angle(q: Quat) -> AxisAngle:
    """The angle is from 0 to a full turn. No turn is about x."""
    return AxisAngle(vector_part(q).unit or AXES["x"], 2 * half_angle(q))


def to_rotation_vector(q: Quat) -> Vec3:
    turn = to_axis_angle(q)
    return turn.axis * turn.angle


def from_rotation_vector(vector: Vec3) -> Quat:
    return Quat.axis_angle(vector, vector.magnitude)


def from_euler(angles: Vec3, order: str) -> Quat:
    """`angles` are about x, y and z, and the order "zyx" is Rz Ry Rx."""
    first, middle, last = (Quat.axis_angle(AXES[axis], getattr(angles, axis)) for axis in order)
    return first * middle * last


def to_euler(q: Quat, order: str) -> Vec3:
    """The middle angle is within a quarter turn, and the others within a half."""
    i, j, k = map("xyz".index, order)
    parity = 1 if (j - i) % 3 == 1 else -1
    m = to_mat3(q)
    first = math.atan2(-parity * m[j][k], m[k][k])
    middle = math.atan2(parity * m[i][k], math.hypot(m[j][k], m[k][k]))
    # At gimbal lock the first angle is only noise. The last is whatever that leaves, so no threshold is needed.
    cosine, sine = math.cos(first), parity * math.sin(first)
    last = math.atan2(parity * (cosine * m[j][i] + sine * m[k][i]), cosine * m[j][j] + sine * m[k][j])
    return Vec3(**dict(zip(order, (first, middle, last), strict=True)))
