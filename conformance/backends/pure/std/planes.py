"""Planes, as the points p where dot(normal, p) + d is zero. A normal has length 1."""

from dataclasses import dataclass

from . import matrices, transforms, triangles, vectors
from .matrices import Matrix
from .vec3 import cross
from .vectors import Vector, dot, scale, scale_and_add


@dataclass(frozen=True)
class Plane:
    normal: Vector
    d: float


def from_point_normal(point: Vector, normal: Vector) -> Plane:
    return Plane(normal, -dot(normal, point))


def from_points(a: Vector, b: Vector, c: Vector) -> Plane:
    """The points run counter-clockwise, seen from the front."""
    return from_point_normal(a, triangles.normal(a, b, c))


def normalize(plane: Plane) -> Plane:
    return Plane(vectors.normalize(plane.normal), plane.d / vectors.length(plane.normal))


def flip(plane: Plane) -> Plane:
    return Plane(vectors.negate(plane.normal), -plane.d)


def point(plane: Plane) -> Vector:
    return scale(plane.normal, -plane.d)


def signed_distance(plane: Plane, p: Vector) -> float:
    return dot(plane.normal, p) + plane.d


def project_point(plane: Plane, p: Vector) -> Vector:
    return scale_and_add(p, plane.normal, -signed_distance(plane, p))


def intersect_segment(plane: Plane, a: Vector, b: Vector) -> Vector | None:
    start, end = signed_distance(plane, a), signed_distance(plane, b)
    return vectors.lerp(a, b, start / (start - end)) if start * end < 0 else None


def translate(plane: Plane, offset: Vector) -> Plane:
    return Plane(plane.normal, plane.d - dot(plane.normal, offset))


def transform(plane: Plane, m: Matrix) -> Plane:
    carried = Plane(matrices.transform(transforms.normal_matrix(m), plane.normal), plane.d)
    return normalize(translate(carried, transforms.translation_of(m)))


def intersect_planes(a: Plane, b: Plane, c: Plane) -> Vector:
    total = scale(cross(b.normal, c.normal), a.d)
    total = scale_and_add(total, cross(c.normal, a.normal), b.d)
    total = scale_and_add(total, cross(a.normal, b.normal), c.d)
    return scale(total, -1 / dot(a.normal, cross(b.normal, c.normal)))
