"""What only vectors of space have. An axis has length 1, and turns follow the right hand."""

import math
from dataclasses import dataclass

from .vectors import Vector, add, dot, normalize, project_on_unit, reject, scale_and_add, subtract


@dataclass(frozen=True)
class Orthonormal:
    normal: Vector
    tangent: Vector


def cross(a: Vector, b: Vector) -> Vector:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def signed_angle(a: Vector, b: Vector, axis: Vector) -> float:
    return math.atan2(dot(cross(a, b), axis), dot(a, b))


def rotate(v: Vector, axis: Vector, angle: float) -> Vector:
    along = project_on_unit(v, axis)
    shortened = scale_and_add(along, subtract(v, along), math.cos(angle))
    return scale_and_add(shortened, cross(axis, v), math.sin(angle))


def rotate_around(v: Vector, pivot: Vector, axis: Vector, angle: float) -> Vector:
    return add(pivot, rotate(subtract(v, pivot), axis, angle))


def any_perpendicular(v: Vector) -> Vector:
    """Of length 1. The component that is left out is never the only large one."""
    x, y, z = v
    return normalize([-y, x, 0.0] if abs(x) > abs(z) else [0.0, z, -y])


def orthonormal_to(v: Vector, normal: Vector) -> Vector:
    return normalize(reject(v, normal))


def orthonormalize(normal: Vector, tangent: Vector) -> Orthonormal:
    return Orthonormal(normalize(normal), orthonormal_to(tangent, normal))
