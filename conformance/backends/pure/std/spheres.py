"""Solid spheres, and circles, which are spheres in 2D. Shapes that touch overlap."""

from collections.abc import Sequence
from dataclasses import dataclass

from . import boxes, matrices, planes, transforms, vectors
from .boxes import Box
from .matrices import Matrix
from .vectors import Vector


@dataclass(frozen=True)
class Sphere:
    center: Vector
    radius: float


def from_points(points: Sequence[Vector]) -> Sphere:
    """About the centre of their box, so it is quick, but seldom the smallest."""
    center = boxes.center(boxes.from_points(points))
    return Sphere(center, max(vectors.distance(center, point) for point in points))


def from_box(box: Box) -> Sphere:
    return Sphere(boxes.center(box), boxes.radius(box))


def bounding_box(sphere: Sphere) -> Box:
    return boxes.from_center_half_extents(sphere.center, [sphere.radius] * len(sphere.center))


def signed_distance(sphere: Sphere, point: Vector) -> float:
    return vectors.distance(sphere.center, point) - sphere.radius


def distance(sphere: Sphere, point: Vector) -> float:
    return max(signed_distance(sphere, point), 0.0)


def contains_point(sphere: Sphere, point: Vector) -> bool:
    return signed_distance(sphere, point) <= 0


def contains_sphere(sphere: Sphere, other: Sphere) -> bool:
    return signed_distance(sphere, other.center) <= -other.radius


def overlaps(a: Sphere, b: Sphere) -> bool:
    return signed_distance(a, b.center) <= b.radius


def overlaps_box(sphere: Sphere, box: Box) -> bool:
    return boxes.distance(box, sphere.center) <= sphere.radius


def intersects_plane(sphere: Sphere, plane: planes.Plane) -> bool:
    return abs(planes.signed_distance(plane, sphere.center)) <= sphere.radius


def merge(a: Sphere, b: Sphere) -> Sphere:
    """The smallest sphere around both."""
    if contains_sphere(a, b):
        return a
    if contains_sphere(b, a):
        return b
    apart = vectors.distance(a.center, b.center)
    radius = (apart + a.radius + b.radius) / 2
    return Sphere(vectors.lerp(a.center, b.center, (radius - a.radius) / apart), radius)


def expand_to_point(sphere: Sphere, point: Vector) -> Sphere:
    return merge(sphere, Sphere(point, 0.0))


def nearest_surface_point(sphere: Sphere, point: Vector) -> Vector:
    return vectors.scale_and_add(sphere.center, vectors.direction(sphere.center, point), sphere.radius)


def nearest_point(sphere: Sphere, point: Vector) -> Vector:
    return point if contains_point(sphere, point) else nearest_surface_point(sphere, point)


def translate(sphere: Sphere, offset: Vector) -> Sphere:
    return Sphere(vectors.add(sphere.center, offset), sphere.radius)


def transform_center(sphere: Sphere, m: Matrix) -> Sphere:
    return Sphere(transforms.transform_point(m, sphere.center), sphere.radius)


def transform(sphere: Sphere, m: Matrix) -> Sphere:
    """The matrix has no shear."""
    growth = max(map(vectors.length, matrices.transpose(transforms.block_of(m))))
    return transform_center(Sphere(sphere.center, sphere.radius * growth), m)
