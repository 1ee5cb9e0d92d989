"""Rays in 2D or 3D, with directions of length 1. Each `to_` function gives the distance to the first hit, or None."""

import math
from dataclasses import dataclass

from . import planes, transforms, triangles, vec2, vectors
from .boxes import Box
from .matrices import Matrix
from .planes import Plane
from .spheres import Sphere
from .vectors import Vector, dot, subtract


@dataclass(frozen=True)
class Ray:
    origin: Vector
    direction: Vector


def point_at(ray: Ray, t: float) -> Vector:
    return vectors.scale_and_add(ray.origin, ray.direction, t)


def nearest_point(ray: Ray, point: Vector) -> Vector:
    return point_at(ray, max(dot(subtract(point, ray.origin), ray.direction), 0.0))


def distance(ray: Ray, point: Vector) -> float:
    return vectors.distance(nearest_point(ray, point), point)


def transform(ray: Ray, m: Matrix) -> Ray:
    direction = vectors.normalize(transforms.transform_direction(m, ray.direction))
    return Ray(transforms.transform_point(m, ray.origin), direction)


def to_plane(ray: Ray, plane: Plane) -> float | None:
    height, facing = planes.signed_distance(plane, ray.origin), dot(plane.normal, ray.direction)
    return -height / facing if height * facing < 0 else None


def to_sphere(ray: Ray, sphere: Sphere) -> float | None:
    """From outside. It works from the ray's nearest point, as the quadratic formula loses a far sphere."""
    passing = distance(ray, sphere.center)
    if passing > sphere.radius:
        return None
    half_chord = math.sqrt((sphere.radius - passing) * (sphere.radius + passing))
    return dot(subtract(sphere.center, ray.origin), ray.direction) - half_chord


def to_box(ray: Ray, box: Box) -> float | None:
    """From inside it is 0."""
    entry, leaving = 0.0, math.inf
    for start, step, low, high in zip(ray.origin, ray.direction, box.min, box.max, strict=True):
        if step:
            first, last = sorted([(low - start) / step, (high - start) / step])
            entry, leaving = max(entry, first), min(leaving, last)
        elif not low <= start <= high:
            return None
    return entry if entry <= leaving else None


def to_triangle(ray: Ray, a: Vector, b: Vector, c: Vector) -> float | None:
    # Measured from a corner, so that the plane's distance from the origin does not round.
    t = to_plane(Ray(subtract(ray.origin, a), ray.direction), Plane(triangles.normal(a, b, c), 0.0))
    return t if t is not None and triangles.contains_point(point_at(ray, t), a, b, c) else None


def to_triangle_front(ray: Ray, a: Vector, b: Vector, c: Vector) -> float | None:
    """The corners run counter-clockwise, seen from the front."""
    return to_triangle(ray, a, b, c) if dot(triangles.normal(a, b, c), ray.direction) < 0 else None


def to_segment(ray: Ray, a: Vector, b: Vector) -> float | None:
    """In 2D."""
    side_a, side_b = (vec2.cross(ray.direction, subtract(end, ray.origin)) for end in (a, b))
    if side_a * side_b >= 0:
        return None
    t = vec2.cross(subtract(a, ray.origin), subtract(b, a)) / vec2.cross(ray.direction, subtract(b, a))
    return t if t >= 0 else None
