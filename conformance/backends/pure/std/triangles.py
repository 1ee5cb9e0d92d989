"""Solid triangles in 2D or 3D, each given by three corners that are not in a line."""

from . import segments, vectors
from .segments import cross_in_space
from .vectors import Vector, add, dot, subtract


def _twice_the_area(a: Vector, b: Vector, c: Vector) -> Vector:
    """As a vector along the normal."""
    return cross_in_space(subtract(b, a), subtract(c, a))


def centroid(a: Vector, b: Vector, c: Vector) -> Vector:
    return vectors.scale(add(add(a, b), c), 1 / 3)


def area(a: Vector, b: Vector, c: Vector) -> float:
    return vectors.length(_twice_the_area(a, b, c)) / 2


def signed_area(a: Vector, b: Vector, c: Vector) -> float:
    """In 2D. It is positive if the corners run counter-clockwise."""
    return _twice_the_area(a, b, c)[2] / 2


def normal(a: Vector, b: Vector, c: Vector) -> Vector:
    return vectors.normalize(_twice_the_area(a, b, c))


def barycentric(point: Vector, a: Vector, b: Vector, c: Vector) -> Vector:
    """The weights of a, b and c for the point's foot on their plane, as ratios of areas."""
    whole = _twice_the_area(a, b, c)
    s, t = (dot(_twice_the_area(a, *ends), whole) / dot(whole, whole) for ends in ((point, c), (b, point)))
    return [1 - s - t, s, t]


def contains_point(point: Vector, a: Vector, b: Vector, c: Vector) -> bool:
    return min(barycentric(point, a, b, c)) >= 0


def nearest_point(point: Vector, a: Vector, b: Vector, c: Vector) -> Vector:
    if contains_point(point, a, b, c):
        return vectors.barycentric(a, b, c, *barycentric(point, a, b, c)[1:])
    feet = [segments.nearest_point(*edge, point) for edge in ((a, b), (b, c), (c, a))]
    # Distances tie to within rounding long before the feet do, so ask which way each corner lies instead.
    return min(feet, key=lambda foot: _shortfall(point, foot, (a, b, c)))


def _shortfall(point: Vector, foot: Vector, corners: tuple[Vector, ...]) -> float:
    """Zero for the nearest point of a convex shape, from which no corner leads toward the point."""
    return max(dot(subtract(point, foot), subtract(corner, foot)) for corner in corners)


def distance(point: Vector, a: Vector, b: Vector, c: Vector) -> float:
    return vectors.distance(nearest_point(point, a, b, c), point)
