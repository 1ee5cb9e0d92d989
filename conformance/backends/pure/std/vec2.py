"""What only vectors of the plane have. A positive turn is counter-clockwise."""

import math

from .vectors import Vector, add, dot, scale, scale_and_add, subtract


def cross(a: Vector, b: Vector) -> float:
    return a[0] * b[1] - a[1] * b[0]


def perpendicular_left(v: Vector) -> Vector:
    return [-v[1], v[0]]


def perpendicular_right(v: Vector) -> Vector:
    return [v[1], -v[0]]


def heading(v: Vector) -> float:
    return math.atan2(v[1], v[0])


def heading_to(a: Vector, b: Vector) -> float:
    return heading(subtract(b, a))


def signed_angle(a: Vector, b: Vector) -> float:
    return math.atan2(cross(a, b), dot(a, b))


def from_angle(angle: float) -> Vector:
    return [math.cos(angle), math.sin(angle)]


def from_polar(radius: float, angle: float) -> Vector:
    return scale(from_angle(angle), radius)


def rotate(v: Vector, angle: float) -> Vector:
    return scale_and_add(scale(v, math.cos(angle)), perpendicular_left(v), math.sin(angle))


def rotate_around(v: Vector, pivot: Vector, angle: float) -> Vector:
    return add(pivot, rotate(subtract(v, pivot), angle))
