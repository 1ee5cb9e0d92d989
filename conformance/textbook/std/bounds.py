"""Bounding volumes: making, measuring and moving boxes and balls, and what lies inside them."""

from itertools import product

import numpy as np

from ..style import Formulas, Real, Style, Vector, under
from .geometry import (
    Shape,
    box_of,
    clamped,
    height,
    merge_smallest,
    middle_of,
    placed,
    reach,
    size_of,
    squared,
    transform_corners,
    transform_extents,
)


def _ball(center: Vector, radius: Real) -> Shape:
    return {"center": center, "radius": radius}


def _around(center: Vector, half: Vector) -> Shape:
    return box_of(center - half, center + half)


def _from_corner(corner: Vector, size: Vector) -> Shape:
    return box_of(corner, corner + size)


def _half(box: Shape) -> Vector:
    return size_of(box) * 0.5


def _stored(s: Style, low: Vector, high: Vector) -> Shape:
    """A box that is kept as two corners, as its centre and extents, or as a corner and its size."""
    half = (high - low) * 0.5
    return s.choose(box_of(low, high), _around(low + half, half), _from_corner(low, high - low))


def _centered(s: Style, center: Vector, half: Vector) -> Shape:
    return s.choose(_around(center, half), _around(center, half), _from_corner(center - half, half * 2))


def _expanded(s: Style, box: Shape, point: Vector) -> Shape:
    return _stored(s, np.minimum(box["min"], point), np.maximum(box["max"], point))


def _box_by_expanding(s: Style, points: Vector) -> Shape:
    box = box_of(points[0], points[0])
    for point in points[1:]:
        box = _expanded(s, box, point)
    return box


def _grown(s: Style, box: Shape, margin: Vector) -> Shape:
    return s.choose(
        box_of(box["min"] - margin, box["max"] + margin),
        _around(middle_of(box), _half(box) + margin),
        _from_corner(box["min"] - margin, size_of(box) + 2 * margin),
    )


def _moved(s: Style, box: Shape, offset: Vector) -> Shape:
    return s.choose(
        box_of(box["min"] + offset, box["max"] + offset),
        _around(middle_of(box) + offset, _half(box)),
        _from_corner(box["min"] + offset, size_of(box)),
    )


def _radius(s: Style, box: Shape) -> Real:
    return s.choose(s.length(size_of(box)) * 0.5, s.length(box["max"] - middle_of(box)))


def _encloses(s: Style, box: Shape, other: Shape) -> bool:
    by_corners = (box["min"] <= other["min"]) & (other["max"] <= box["max"])
    by_centres = abs(middle_of(other) - middle_of(box)) + _half(other) <= _half(box)
    return bool(s.choose(by_corners, by_centres).all())


def _encloses_ball(s: Style, box: Shape, ball: Shape) -> bool:
    room = np.minimum(ball["center"] - box["min"], box["max"] - ball["center"])
    return bool(s.choose(room.min() >= ball["radius"], _encloses(s, box, _around(*_parts(ball)))))


def _parts(ball: Shape) -> tuple[Vector, Real]:
    return ball["center"], ball["radius"]


def _beyond(s: Style, box: Shape, point: Vector) -> Vector:
    """How far a point is past the nearer face on each axis."""
    by_corners = np.maximum(box["min"] - point, point - box["max"])
    return s.choose(abs(point - middle_of(box)) - _half(box), by_corners)


def _signed_distance(s: Style, box: Shape, point: Vector) -> Real:
    beyond = _beyond(s, box, point)
    return s.length(np.maximum(beyond, 0)) + np.minimum(beyond.max(), 0)


def _gap(s: Style, ball: Shape, point: Vector) -> Real:
    return s.length(point - ball["center"]) - ball["radius"]


def _on_surface(s: Style, ball: Shape, point: Vector) -> Vector:
    center, radius = _parts(ball)
    away = point - center
    return center + s.choose(s.unit(away) * radius, away * (radius / s.length(away)))


def _in_ball(s: Style, ball: Shape, point: Vector) -> Vector:
    return point if squared(s, point - ball["center"]) <= ball["radius"] ** 2 else _on_surface(s, ball, point)


def _ball_by_half_the_gap(s: Style, ball: Shape, point: Vector) -> Shape:
    center, radius = _parts(ball)
    if squared(s, away := point - center) <= radius**2:
        return ball
    step = _gap(s, ball, point) * 0.5
    return _ball(center + away * (step / s.length(away)), radius + step)


def _transform_ball(s: Style, ball: Shape, m: Vector) -> Shape:
    scale = np.sqrt(max(squared(s, axis) for axis in m[:3, :3].T))
    return _ball(placed(s, m, ball["center"]), ball["radius"] * scale)


def _sees(s: Style, frustum: list[Shape], point: Vector) -> bool:
    return all(height(s, plane, point) >= 0 for plane in frustum)


def _sees_corners(s: Style, frustum: list[Shape], box: Shape) -> bool:
    corners = product(*zip(box["min"], box["max"], strict=True))
    return all(_sees(s, frustum, s.vector(*corner)) for corner in corners)


_BOX: Formulas = {
    "from_points": [
        lambda s, points: _stored(s, points.min(axis=0), points.max(axis=0)),
        _box_by_expanding,
        _box_by_expanding,
    ],
    "from_center_size": [lambda s, center, size: _centered(s, center, size * 0.5)],
    "from_center_half_extents": [_centered],
    "size": [lambda s, box: size_of(box)],
    "half_extents": [lambda s, box: s.choose(_half(box), box["max"] - middle_of(box))],
    "diagonal": [lambda s, box: s.length(size_of(box))],
    "radius": [_radius],
    "intersection": [
        lambda s, a, b: _stored(s, np.maximum(a["min"], b["min"]), np.minimum(a["max"], b["max"]))
    ],
    "expand_to_point": [_expanded],
    "grow": [_grown],
    "grow_by_vector": [_grown],
    "grow_size": (_by_halves := [lambda s, box, amount: _grown(s, box, amount * 0.5)]),
    "grow_size_by_vector": _by_halves,
    "translate": [_moved],
    "contains_box": [_encloses],
    "distance_squared": [
        lambda s, box, p: squared(s, p - clamped(box, p)),
        lambda s, box, p: squared(s, np.maximum(abs(p - middle_of(box)) - _half(box), 0)),
    ],
    "signed_distance": [_signed_distance],
}
_BALL: Formulas = {
    "expand_to_point": [
        _ball_by_half_the_gap,
        lambda s, ball, p: merge_smallest(s, ball, _ball(p, s.number(0))),
    ],
    "nearest_point": [_in_ball],
    "nearest_surface_point": [_on_surface],
    "distance": [lambda s, ball, p: np.maximum(_gap(s, ball, p), 0)],
    "signed_distance": [_gap],
    "bounding_box": [lambda s, ball: _centered(s, *_parts(ball))],
    "translate": [lambda s, ball, offset: _ball(ball["center"] + offset, ball["radius"])],
}
_BALL_IN_BALL = [
    lambda s, a, b: s.length(b["center"] - a["center"]) + b["radius"] <= a["radius"],
    lambda s, a, b: (
        (room := a["radius"] - b["radius"]) >= 0 and squared(s, b["center"] - a["center"]) <= room**2
    ),
]
_OTHERS: Formulas = {
    "box2.area": [lambda s, box: size_of(box).prod()],
    "box2.perimeter": [lambda s, box: 2 * s.total(size_of(box))],
    "box2.transform_mat3": [transform_corners, transform_extents],
    "box3.volume": [lambda s, box: size_of(box).prod()],
    "box3.surface_area": [lambda s, box: 2 * s.dot(size_of(box), np.roll(size_of(box), -1))],
    "sphere.transform": [_transform_ball],
    "sphere.transform_center": [lambda s, ball, m: _ball(placed(s, m, ball["center"]), ball["radius"])],
    "frustum.contains_point": [_sees],
    "frustum.contains_sphere": [lambda s, f, b: all(height(s, p, b["center"]) >= b["radius"] for p in f)],
    "frustum.contains_box": [
        lambda s, f, box: all(height(s, p, middle_of(box)) >= reach(s, box, p) for p in f),
        _sees_corners,
    ],
}
FORMULAS: Formulas = under("std", _OTHERS)
for _n, _round in ((2, "circle"), (3, "sphere")):
    FORMULAS |= under(f"std.box{_n}", _BOX) | under(f"std.{_round}", _BALL)
    FORMULAS |= {
        f"std.box{_n}.bounding_{_round}": [lambda s, box: _ball(middle_of(box), _radius(s, box))],
        f"std.box{_n}.contains_{_round}": [_encloses_ball],
        f"std.{_round}.contains_{_round}": _BALL_IN_BALL,
    }
