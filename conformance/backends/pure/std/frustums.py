"""Culling against planes that face inward. Each plane is tried alone, so a shape just off an edge may be kept."""

from collections.abc import Sequence

from . import boxes
from .boxes import Box
from .planes import Plane, signed_distance
from .spheres import Sphere
from .vectors import Vector, negate

Frustum = Sequence[Plane]


def _depth(frustum: Frustum, point: Vector) -> float:
    return min(signed_distance(plane, point) for plane in frustum)


def contains_point(frustum: Frustum, point: Vector) -> bool:
    return _depth(frustum, point) >= 0


def intersects_sphere(frustum: Frustum, sphere: Sphere) -> bool:
    return _depth(frustum, sphere.center) >= -sphere.radius


def contains_sphere(frustum: Frustum, sphere: Sphere) -> bool:
    return _depth(frustum, sphere.center) >= sphere.radius


def intersects_box(frustum: Frustum, box: Box) -> bool:
    return all(signed_distance(plane, boxes.support(box, plane.normal)) >= 0 for plane in frustum)


def contains_box(frustum: Frustum, box: Box) -> bool:
    return all(signed_distance(plane, boxes.support(box, negate(plane.normal))) >= 0 for plane in frustum)
