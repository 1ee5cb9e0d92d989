"""Line segments in 2D or 3D, each given by two different ends."""

from dataclasses import dataclass

from .. import floats
from . import vec2, vec3, vectors
from .vectors import Vector, dot, lerp, subtract


@dataclass(frozen=True)
class NearestPoints:
    first: Vector
    second: Vector


def cross_in_space(a: Vector, b: Vector) -> Vector:
    """The cross product, with 2D vectors taken to lie in the plane z = 0."""
    return [0.0, 0.0, vec2.cross(a, b)] if len(a) == 2 else vec3.cross(a, b)


def nearest_fraction_on_line(a: Vector, b: Vector, point: Vector) -> float:
    return dot(subtract(point, a), subtract(b, a)) / vectors.distance_squared(a, b)


def nearest_fraction(a: Vector, b: Vector, point: Vector) -> float:
    return floats.clamp(nearest_fraction_on_line(a, b, point), 0.0, 1.0)


def nearest_point_on_line(a: Vector, b: Vector, point: Vector) -> Vector:
    return lerp(a, b, nearest_fraction_on_line(a, b, point))


def nearest_point(a: Vector, b: Vector, point: Vector) -> Vector:
    return lerp(a, b, nearest_fraction(a, b, point))


def distance(a: Vector, b: Vector, point: Vector) -> float:
    return vectors.distance(nearest_point(a, b, point), point)


def distance_to_line(a: Vector, b: Vector, point: Vector) -> float:
    return vectors.distance(nearest_point_on_line(a, b, point), point)


def nearest_points(a: Vector, b: Vector, c: Vector, d: Vector) -> NearestPoints:
    """Cross products find where the lines are nearest. They keep their digits where Gram's matrix does not."""
    normal = cross_in_space(subtract(b, a), subtract(d, c))
    start = a
    if any(normal):
        along = dot(cross_in_space(subtract(c, a), subtract(d, c)), normal) / dot(normal, normal)
        start = lerp(a, b, floats.clamp(along, 0.0, 1.0))
    second = nearest_point(c, d, start)
    return NearestPoints(nearest_point(a, b, second), second)


def distance_to_segment(a: Vector, b: Vector, c: Vector, d: Vector) -> float:
    nearest = nearest_points(a, b, c, d)
    return vectors.distance(nearest.first, nearest.second)


def intersection(a: Vector, b: Vector, c: Vector, d: Vector) -> Vector | None:
    """In 2D. Parallel segments do not cross."""
    first, second, gap = subtract(b, a), subtract(d, c), subtract(c, a)
    if not (span := vec2.cross(first, second)):
        return None
    s, t = vec2.cross(gap, second) / span, vec2.cross(gap, first) / span
    return lerp(a, b, s) if 0 <= s <= 1 and 0 <= t <= 1 else None


def intersection_of_lines(a: Vector, b: Vector, c: Vector, d: Vector) -> Vector | None:
    """In 2D."""
    span = vec2.cross(subtract(b, a), subtract(d, c))
    return lerp(a, b, vec2.cross(subtract(c, a), subtract(d, c)) / span) if span else None
