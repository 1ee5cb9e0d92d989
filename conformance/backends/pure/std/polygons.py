"""Simple polygons in 2D, convex or not, each given by its corners in either order."""

import math
from collections.abc import Sequence
from itertools import pairwise

from . import triangles, vectors
from .vectors import Vector

Polygon = Sequence[Vector]


def _sides(polygon: Polygon) -> list[tuple[Vector, Vector]]:
    return list(pairwise([*polygon, polygon[0]]))


def _fan(polygon: Polygon) -> list[tuple[Vector, Vector, Vector]]:
    """Triangles from the first corner, which keep their digits far from the origin."""
    return [(polygon[0], a, b) for a, b in pairwise(polygon[1:])]


def signed_area(polygon: Polygon) -> float:
    return math.fsum(triangles.signed_area(*corners) for corners in _fan(polygon))


def area(polygon: Polygon) -> float:
    return abs(signed_area(polygon))


def perimeter(polygon: Polygon) -> float:
    return math.fsum(vectors.distance(a, b) for a, b in _sides(polygon))


def centroid(polygon: Polygon) -> Vector:
    moment: Vector = [0.0, 0.0]
    for corners in _fan(polygon):
        moment = vectors.scale_and_add(moment, triangles.centroid(*corners), triangles.signed_area(*corners))
    return vectors.scale(moment, 1 / signed_area(polygon))


def contains_point(polygon: Polygon, point: Vector) -> bool:
    """A side counts its lower end and not its upper one, so that a corner level with the point counts once."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in _sides(polygon):
        if (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax):
            inside = not inside
    return inside
