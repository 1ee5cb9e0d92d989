"""Straight and flat shapes: rays, lines, planes, triangles and polygons."""

import numpy as np

from ..rotations import rotate
from ..space import cross
from ..style import Formulas, Real, Style, Vector, under
from .geometry import (
    EPSILON,
    Shape,
    between_segments,
    cross2,
    fan,
    height,
    on_triangle,
    placed,
    plane_from_points,
    squared,
)


def _plane(normal: Vector, d: Real) -> Shape:
    return {"normal": normal, "d": d}


def _normalized(s: Style, plane: Shape) -> Shape:
    length = s.length(plane["normal"])
    return _plane(s.over(plane["normal"], length), s.over(plane["d"], length))


def _straddles(s: Style, plane: Shape, a: Vector, b: Vector) -> bool:
    first, second = height(s, plane, a), height(s, plane, b)
    return bool(s.choose(first < 0 < second or second < 0 < first, first * second < 0))


def _through_by_direction(s: Style, plane: Shape, a: Vector, b: Vector) -> Vector:
    """With no slack, or with Godot's, both for a parallel segment and past the ends."""
    slack = s.choose(0, 0, 1e-5)
    if abs(facing := s.dot(plane["normal"], b - a)) <= slack:
        return None
    t = -height(s, plane, a) / facing
    return a + (b - a) * t if -slack <= t <= 1 + slack else None


def _through_by_heights(s: Style, plane: Shape, a: Vector, b: Vector) -> Vector:
    first, second = height(s, plane, a), height(s, plane, b)
    return s.lerp(a, b, first / (first - second)) if first * second < 0 else None


def _planes_meet(s: Style, *planes: Shape) -> Vector:
    (a, b, c), (da, db, dc) = (plane["normal"] for plane in planes), (plane["d"] for plane in planes)
    by_three_crosses = s.total([cross(b, c) * da, cross(c, a) * db, cross(a, b) * dc])
    by_two = cross(b, c) * da + cross(a, b * dc - c * db)
    return s.over(s.choose(by_three_crosses, by_two), -s.dot(a, cross(b, c)))


def _along(s: Style, ray: Shape, t: Real) -> Vector:
    return ray["origin"] + ray["direction"] * t


def _ahead(s: Style, ray: Shape, point: Vector) -> Real:
    return np.maximum(s.dot(point - ray["origin"], ray["direction"]), 0)


def _on_ray(s: Style, ray: Shape, point: Vector) -> Vector:
    return _along(s, ray, _ahead(s, ray, point))


def _transform_direction(s: Style, ray: Shape, m: Vector) -> Shape:
    toward = s.vector(*(s.dot(row, ray["direction"]) for row in m[:3, :3]))
    return {"origin": placed(s, m, ray["origin"]), "direction": s.unit(toward)}


def _transform_two_points(s: Style, ray: Shape, m: Vector) -> Shape:
    """As libGDX does it."""
    origin = placed(s, m, ray["origin"])
    return {"origin": origin, "direction": s.unit(placed(s, m, ray["origin"] + ray["direction"]) - origin)}


def _fraction(s: Style, a: Vector, b: Vector, point: Vector) -> Real:
    return s.dot(point - a, b - a) / squared(s, b - a)


def _on_line(s: Style, a: Vector, b: Vector, point: Vector) -> Vector:
    toward = s.unit(b - a)
    by_fraction = s.lerp(a, b, _fraction(s, a, b, point))
    return s.choose(by_fraction, by_fraction, a + toward * s.dot(point - a, toward))


def _span(s: Style, p: Vector, q: Vector) -> Real:
    return abs(cross2(p, q)) if len(p) == 2 else s.length(cross(p, q))


def _segments_apart_squared(s: Style, *ends: Vector) -> Real:
    nearest = between_segments(s, *ends)
    return squared(s, nearest["second"] - nearest["first"])


def _crossing_by_parameter(s: Style, a: Vector, b: Vector, c: Vector, d: Vector) -> Vector:
    span = cross2(b - a, d - c)
    return a + (b - a) * (cross2(c - a, d - c) / span) if abs(span) > s.choose(0, 0, 1e-5) else None


def _crossing_by_determinants(s: Style, a: Vector, b: Vector, c: Vector, d: Vector) -> Vector:
    span = cross2(a - b, c - d)
    return s.over(cross2(a, b) * (c - d) - cross2(c, d) * (a - b), span) if abs(span) >= EPSILON else None


def _area_by_trapezoids(s: Style, polygon: Vector) -> Real:
    following = np.roll(polygon, -1, axis=0)
    return abs(s.dot((following - polygon)[:, 0], (following + polygon)[:, 1])) * 0.5


_PLANE: Formulas = {
    "from_points.cw": [lambda s, a, b, c: plane_from_points(s, a, c, b)],
    "from_point_normal": [lambda s, p, normal: _plane(normal, -s.dot(normal, p))],
    "normalize": [_normalized],
    "flip": [lambda s, plane: _plane(-plane["normal"], -plane["d"])],
    "point": [lambda s, plane: plane["normal"] * -plane["d"]],
    "distance": [lambda s, plane, p: abs(height(s, plane, p))],
    "dot": [lambda s, plane, v: s.dot(s.vector(*plane["normal"], plane["d"]), v)],
    "dot_normal": [lambda s, plane, v: s.dot(plane["normal"], v)],
    "is_in_front": [lambda s, plane, p: s.dot(plane["normal"], p) > -plane["d"]],
    "intersects_segment": [_straddles],
    "intersect_segment": [_through_by_direction, _through_by_heights],
    "translate": [lambda s, plane, by: _plane(plane["normal"], plane["d"] - s.dot(plane["normal"], by))],
    "rotate": [lambda s, plane, q: _plane(rotate(s, q, plane["normal"]), plane["d"])],
    "intersect_planes": [_planes_meet],
}
_RAY: Formulas = {
    "point_at": [_along],
    "nearest_point": [_on_ray],
    "distance": [lambda s, ray, p: s.length(p - _on_ray(s, ray, p))],
    "distance_squared": [
        lambda s, ray, p: squared(s, p - _on_ray(s, ray, p)),
        lambda s, ray, p: squared(s, p - ray["origin"]) - _ahead(s, ray, p) ** 2,
    ],
}
_SEGMENT: Formulas = {
    "nearest_point_on_line": [_on_line],
    "nearest_fraction": [lambda s, a, b, p: np.clip(_fraction(s, a, b, p), 0, 1)],
    "nearest_fraction_on_line": [_fraction],
    "distance_to_line": [
        lambda s, a, b, p: s.length(p - _on_line(s, a, b, p)),
        lambda s, a, b, p: _span(s, b - a, p - a) / s.length(b - a),
    ],
    "distance_squared_to_segment": [_segments_apart_squared],
}
_TRIANGLE: Formulas = {
    "centroid": [lambda s, *corners: s.over(s.total(corners), s.number(3))],
    "distance": [lambda s, p, *corners: s.length(p - on_triangle(s, p, *corners))],
}
_OTHERS: Formulas = {
    "ray3.transform": [_transform_direction, _transform_two_points],
    "segment2.intersection_of_lines": [_crossing_by_parameter, _crossing_by_determinants],
    "triangle2.area": [
        lambda s, a, b, c: _span(s, b - a, c - a) * 0.5,
        lambda s, a, b, c: abs(s.total([a[0] * (b - c)[1], b[0] * (c - a)[1], c[0] * (a - b)[1]])) * 0.5,
    ],
    "polygon.area": [lambda s, polygon: abs(s.total(fan(polygon)[0])) * 0.5, _area_by_trapezoids],
    "polygon.perimeter": [
        lambda s, polygon: s.total([s.length(side) for side in np.roll(polygon, -1, axis=0) - polygon])
    ],
}
FORMULAS: Formulas = under("std", _OTHERS) | under("std.plane", _PLANE)
for _n in (2, 3):
    FORMULAS |= under(f"std.ray{_n}", _RAY) | under(f"std.segment{_n}", _SEGMENT)
    FORMULAS |= under(f"std.triangle{_n}", _TRIANGLE)
