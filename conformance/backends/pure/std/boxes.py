"""Solid axis-aligned boxes in 2D or 3D. Shapes that touch overlap."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from .. import floats
from . import planes, transforms, vectors
from .matrices import Matrix
from .vectors import Vector, add, dot, scale, subtract


@dataclass(frozen=True)
class Box:
    min: Vector
    max: Vector


def from_points(points: Sequence[Vector]) -> Box:
    axes = list(zip(*points, strict=True))
    return Box(list(map(min, axes)), list(map(max, axes)))


def from_center_half_extents(middle: Vector, half: Vector) -> Box:
    return grow(Box(middle, middle), half)


def center(box: Box) -> Vector:
    return vectors.midpoint(box.min, box.max)


def size(box: Box) -> Vector:
    return subtract(box.max, box.min)


def half_extents(box: Box) -> Vector:
    return scale(size(box), 0.5)


def diagonal(box: Box) -> float:
    return vectors.length(size(box))


def radius(box: Box) -> float:
    return diagonal(box) / 2


def volume(box: Box) -> float:
    """In 2D, the area."""
    return math.prod(size(box))


def perimeter(box: Box) -> float:
    return 2 * sum(size(box))


def surface_area(box: Box) -> float:
    x, y, z = size(box)
    return 2 * (x * y + y * z + z * x)


def union(a: Box, b: Box) -> Box:
    return from_points([a.min, a.max, b.min, b.max])


def intersection(a: Box, b: Box) -> Box:
    """Of boxes that overlap."""
    return Box(nearest_point(a, b.min), nearest_point(a, b.max))


def expand_to_point(box: Box, point: Vector) -> Box:
    return from_points([box.min, box.max, point])


def grow(box: Box, margins: Vector) -> Box:
    return Box(subtract(box.min, margins), add(box.max, margins))


def translate(box: Box, offset: Vector) -> Box:
    return Box(add(box.min, offset), add(box.max, offset))


def transform(box: Box, m: Matrix) -> Box:
    half = [_reach(box, row) for row in transforms.block_of(m)]
    return from_center_half_extents(transforms.transform_point(m, center(box)), half)


def _reach(box: Box, direction: Vector) -> float:
    """How far the box reaches from its centre along a direction."""
    return dot(list(map(abs, direction)), half_extents(box))


def contains_point(box: Box, point: Vector) -> bool:
    return all(low <= x <= high for low, x, high in zip(box.min, point, box.max, strict=True))


def contains_box(box: Box, other: Box) -> bool:
    return contains_point(box, other.min) and contains_point(box, other.max)


def overlaps(a: Box, b: Box) -> bool:
    return max(*subtract(a.min, b.max), *subtract(b.min, a.max)) <= 0


def intersects_plane(box: Box, plane: planes.Plane) -> bool:
    return abs(planes.signed_distance(plane, center(box))) <= _reach(box, plane.normal)


def nearest_point(box: Box, point: Vector) -> Vector:
    return list(map(floats.clamp, point, box.min, box.max))


def distance(box: Box, point: Vector) -> float:
    return vectors.distance(nearest_point(box, point), point)


def signed_distance(box: Box, point: Vector) -> float:
    return distance(box, point) or max(*subtract(box.min, point), *subtract(point, box.max))


def support(box: Box, direction: Vector) -> Vector:
    return [high if step > 0 else low for low, high, step in zip(box.min, box.max, direction, strict=True)]
