"""Geometry by the usual formulas, with the usual epsilons: slabs, the quadratic, Moller-Trumbore, Gram's matrix."""

from itertools import product
from typing import Any

import numpy as np

from ..space import cross
from ..style import Formula, Formulas, Real, Style, Vector, under

Shape = dict[str, Any]
EPSILON = 1e-6


def box_of(low: Vector, high: Vector) -> Shape:
    return {"min": low, "max": high}


def middle_of(box: Shape) -> Vector:
    return (box["min"] + box["max"]) * 0.5


def size_of(box: Shape) -> Vector:
    return box["max"] - box["min"]


def clamped(box: Shape, point: Vector) -> Vector:
    return np.clip(point, box["min"], box["max"])


def squared(s: Style, v: Vector) -> Real:
    return s.dot(v, v)


def cross2(a: Vector, b: Vector) -> Real:
    return a[0] * b[1] - a[1] * b[0]


def height(s: Style, plane: Shape, point: Vector) -> Real:
    return s.dot(plane["normal"], point) + plane["d"]


def placed(s: Style, m: Vector, point: Vector) -> Vector:
    return s.vector(*(s.dot(row[:-1], point) + row[-1] for row in m[: len(point)]))


def plane_from_points(s: Style, a: Vector, b: Vector, c: Vector) -> Shape:
    normal = s.unit(s.choose(cross(b - a, c - a), cross(c - b, a - b)))
    return {"normal": normal, "d": -s.dot(normal, s.choose(a, b, c))}


def transform_plane(s: Style, plane: Shape, m: Vector) -> Shape:
    x, y, z = m[:3, :3].T
    carried = np.array([cross(y, z), cross(z, x), cross(x, y)]).T / s.dot(x, cross(y, z))
    normal = s.vector(*(s.dot(row, plane["normal"]) for row in carried))
    if s.variant == 1:
        return {"normal": normal, "d": plane["d"] - s.dot(normal, m[:3, 3])}
    return {
        "normal": s.unit(normal),
        "d": -s.dot(s.unit(normal), placed(s, m, plane["normal"] * -plane["d"])),
    }


def transform_corners(s: Style, box: Shape, m: Vector) -> Shape:
    corners = [
        placed(s, m, s.vector(*corner)) for corner in product(*zip(box["min"], box["max"], strict=True))
    ]
    return box_of(np.min(corners, axis=0), np.max(corners, axis=0))


def transform_extents(s: Style, box: Shape, m: Vector) -> Shape:
    middle = placed(s, m, middle_of(box))
    half = s.vector(*(s.dot(abs(row[:-1]), size_of(box) * 0.5) for row in m[: len(middle)]))
    return box_of(middle - half, middle + half)


def union_as_extents(s: Style, a: Shape, b: Shape) -> Shape:
    """A box that is stored as its centre and extents."""
    whole = box_of(np.minimum(a["min"], b["min"]), np.maximum(a["max"], b["max"]))
    return box_of(middle_of(whole) - size_of(whole) * 0.5, middle_of(whole) + size_of(whole) * 0.5)


def merge_smallest(s: Style, a: Shape, b: Shape) -> Shape:
    away = b["center"] - a["center"]
    if squared(s, away) <= (b["radius"] - a["radius"]) ** 2:
        return a if a["radius"] >= b["radius"] else b
    apart = s.length(away)
    radius = (apart + a["radius"] + b["radius"]) * 0.5
    shift = away * ((radius - a["radius"]) / apart) if apart > EPSILON else 0
    return {"center": a["center"] + shift, "radius": radius}


def merge_about_the_midpoint(s: Style, a: Shape, b: Shape) -> Shape:
    radius = s.length(b["center"] - a["center"]) + a["radius"] + b["radius"]
    return {"center": (a["center"] + b["center"]) * 0.5, "radius": radius}


def ritter(s: Style, points: Vector) -> Shape:
    ball = {"center": points[0], "radius": s.number(0)}
    for point in points[1:]:
        ball = merge_smallest(s, ball, {"center": point, "radius": s.number(0)})
    return ball


def on_segment(s: Style, a: Vector, b: Vector, point: Vector) -> Vector:
    return s.lerp(a, b, np.clip(s.dot(point - a, b - a) / squared(s, b - a), 0, 1))


def between_segments(s: Style, a: Vector, b: Vector, c: Vector, d: Vector) -> Shape:
    p, q, gap = b - a, d - c, a - c
    pp, pq, qq, gap_p, gap_q = s.dot(p, p), s.dot(p, q), s.dot(q, q), s.dot(gap, p), s.dot(gap, q)
    span = pp * qq - pq * pq
    first = np.clip((pq * gap_q - qq * gap_p) / span, 0, 1) if span > s.choose(0, 1e-5) else s.number(0)
    second = (pq * first + gap_q) / qq
    if not 0 <= second <= 1:
        second = np.clip(second, 0, 1)
        first = np.clip((pq * second - gap_p) / pp, 0, 1)
    return {"first": a + p * first, "second": c + q * second}


def segments_apart(s: Style, *ends: Vector) -> Real:
    nearest = between_segments(s, *ends)
    return s.length(nearest["second"] - nearest["first"])


def segments_crossing(s: Style, a: Vector, b: Vector, c: Vector, d: Vector) -> Vector:
    if abs(span := cross2(b - a, d - c)) < EPSILON:
        return None
    first, second = cross2(c - a, d - c) / span, cross2(c - a, b - a) / span
    return (
        s.choose(s.lerp(a, b, first), s.lerp(c, d, second)) if 0 <= first <= 1 and 0 <= second <= 1 else None
    )


def barycentric(s: Style, point: Vector, a: Vector, b: Vector, c: Vector) -> Vector:
    p, q, r = b - a, c - a, point - a
    pp, pq, qq, rp, rq = s.dot(p, p), s.dot(p, q), s.dot(q, q), s.dot(r, p), s.dot(r, q)
    if abs(span := pp * qq - pq * pq) < EPSILON:
        return s.vector(-1, -1, -1)
    v, w = s.over(qq * rp - pq * rq, span), s.over(pp * rq - pq * rp, span)
    return s.vector(1 - v - w, v, w)


def on_triangle(s: Style, point: Vector, a: Vector, b: Vector, c: Vector) -> Vector:
    """By Voronoi regions: each corner's, each edge's, then the face's."""
    (p1, q1), (p2, q2), (p3, q3) = ((s.dot(b - a, point - k), s.dot(c - a, point - k)) for k in (a, b, c))
    wa, wb, wc = p2 * q3 - p3 * q2, p3 * q1 - p1 * q3, p1 * q2 - p2 * q1
    regions = [
        (p1 <= 0 and q1 <= 0, a),
        (p2 >= 0 and q2 <= p2, b),
        (wc <= 0 and p1 >= 0 >= p2, s.lerp(a, b, p1 / (p1 - p2))),
        (q3 >= 0 and p3 <= q3, c),
        (wb <= 0 and q1 >= 0 >= q3, s.lerp(a, c, q1 / (q1 - q3))),
        (wa <= 0 and q2 >= p2 and p3 >= q3, s.lerp(b, c, (q2 - p2) / ((q2 - p2) + (p3 - q3)))),
        (True, a + s.over((b - a) * wb + (c - a) * wc, wa + wb + wc)),
    ]
    return next(nearest for holds, nearest in regions if holds)


def fan(polygon: Vector) -> tuple[Vector, Vector]:
    following = np.roll(polygon, -1, axis=0)
    return cross2(polygon.T, following.T), polygon + following


def polygon_centroid(s: Style, polygon: Vector) -> Vector:
    areas, sums = fan(polygon)
    return s.total(sums * areas[:, None]) / (3 * s.total(areas))


def polygon_contains(s: Style, polygon: Vector, point: Vector) -> bool:
    x, y = point
    sides = zip(polygon, np.roll(polygon, 1, axis=0), strict=True)
    level = [(a, b) for a, b in sides if (a[1] > y) != (b[1] > y)]
    return bool(sum(x < (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) + a[0] for a, b in level) % 2)


def to_plane(s: Style, ray: Shape, plane: Shape) -> Real:
    facing = s.dot(plane["normal"], ray["direction"])
    t = -height(s, plane, ray["origin"]) / facing
    return t if abs(facing) > s.choose(0, 1e-5, 1e-4) and t >= 0 else None


def to_sphere_by_the_quadratic(s: Style, ray: Shape, ball: Shape) -> Real:
    away = ray["origin"] - ball["center"]
    a, b = s.choose(1, squared(s, ray["direction"])), 2 * s.dot(away, ray["direction"])
    discriminant = b * b - 4 * a * (squared(s, away) - ball["radius"] ** 2)
    return (-b - np.sqrt(discriminant)) / (2 * a) if discriminant >= 0 and b < 0 else None


def to_sphere_by_its_chord(s: Style, ray: Shape, ball: Shape) -> Real:
    away = ball["center"] - ray["origin"]
    ahead = s.dot(away, ray["direction"])
    chord = ball["radius"] ** 2 - (squared(s, away) - ahead * ahead)
    return ahead - np.sqrt(chord) if chord >= 0 and ahead > 0 else None


def to_box(s: Style, ray: Shape, box: Shape) -> Real:
    """Slabs, with infinities for a parallel ray, or else with an epsilon."""
    times = np.array([s.over(box[side] - ray["origin"], ray["direction"]) for side in ("min", "max")])
    if s.variant == 2:
        parallel = abs(ray["direction"]) < EPSILON
        if (parallel & (clamped(box, ray["origin"]) != ray["origin"])).any():
            return None
        times = times[:, ~parallel]
    entry, leaving = times.min(axis=0).max(), times.max(axis=0).min()
    return entry if 0 <= entry <= leaving else None


def moller_trumbore(s: Style, ray: Shape, a: Vector, b: Vector, c: Vector) -> Real:
    away, p = ray["origin"] - a, cross(ray["direction"], c - a)
    if abs(determinant := s.dot(b - a, p)) < s.choose(EPSILON, 1e-5):
        return None
    q = cross(away, b - a)
    u, v, t = s.over(s.vector(s.dot(away, p), s.dot(ray["direction"], q), s.dot(c - a, q)), determinant)
    return t if u >= 0 and v >= 0 and u + v <= 1 and t > EPSILON else None


def to_triangle_by_its_plane(s: Style, ray: Shape, a: Vector, b: Vector, c: Vector) -> Real:
    plane = plane_from_points(s, a, b, c)
    facing = s.dot(plane["normal"], ray["direction"])
    if abs(facing) < EPSILON or (t := -height(s, plane, ray["origin"]) / facing) < 0:
        return None
    point = ray["origin"] + ray["direction"] * t
    sides = [s.dot(cross(q - p, point - p), plane["normal"]) for p, q in ((a, b), (b, c), (c, a))]
    return t if min(sides) >= 0 else None


def to_triangle_front(s: Style, ray: Shape, a: Vector, b: Vector, c: Vector) -> Real:
    return moller_trumbore(s, ray, a, b, c) if s.dot(b - a, cross(ray["direction"], c - a)) > 0 else None


def to_segment(s: Style, ray: Shape, a: Vector, b: Vector) -> Real:
    if abs(span := cross2(ray["direction"], b - a)) < EPSILON:
        return None
    t, along = cross2(a - ray["origin"], b - a) / span, cross2(a - ray["origin"], ray["direction"]) / span
    return t if t >= 0 and 0 <= along <= 1 else None


def _hits(distance: Formula) -> Formula:
    return lambda *args: distance(*args) is not None


def _point(distance: Formula) -> Formula:
    def point(s: Style, ray: Shape, *target: Any) -> Vector:
        t = distance(s, ray, *target)
        return None if t is None else ray["origin"] + ray["direction"] * t

    return point


def _ray_test(target: str, *ways: Formula) -> Formulas:
    return under(target, {"hits": [*map(_hits, ways)], "distance": [*ways], "point": [*map(_point, ways)]})


def reach(s: Style, box: Shape, plane: Shape) -> Real:
    return s.dot(abs(plane["normal"]), size_of(box) * 0.5)


def box_by_extents(s: Style, frustum: list[Shape], box: Shape) -> bool:
    return all(height(s, plane, middle_of(box)) >= -reach(s, box, plane) for plane in frustum)


def box_by_both_sets_of_corners(s: Style, frustum: list[Shape], box: Shape) -> bool:
    """Tighter than the usual test: the frustum's corners must not all be beyond one face of the box."""
    corners = [
        np.linalg.solve([plane["normal"] for plane in three], [-plane["d"] for plane in three])
        for three in product(frustum[:2], frustum[2:4], frustum[4:])
    ]
    around = box_of(np.min(corners, axis=0), np.max(corners, axis=0))
    return box_by_extents(s, frustum, box) and boxes_overlap(s, box, around)


def boxes_overlap(s: Style, a: Shape, b: Shape) -> bool:
    by_centres = abs(middle_of(a) - middle_of(b)) * 2 <= size_of(a) + size_of(b)
    return bool(s.choose((a["min"] <= b["max"]) & (b["min"] <= a["max"]), by_centres).all())


_PLANE: Formulas = {
    "from_points.ccw": [plane_from_points],
    "signed_distance": [height],
    "project_point": [lambda s, plane, p: p - plane["normal"] * height(s, plane, p)],
    "intersects_sphere": [lambda s, plane, ball: abs(height(s, plane, ball["center"])) <= ball["radius"]],
    "transform": [transform_plane],
}
_BOX: Formulas = {
    "center": [lambda s, box: s.choose(middle_of(box), box["min"] + size_of(box) * 0.5)],
    "union": [union_as_extents],
    "transform": [transform_corners, transform_extents],
    "contains_point": [lambda s, box, p: (abs(p - middle_of(box)) <= size_of(box) * 0.5).all()],
    "overlaps": [boxes_overlap],
    "nearest_point": [lambda s, box, p: clamped(box, p)],
    "distance": [lambda s, box, p: s.length(np.maximum(abs(p - middle_of(box)) - size_of(box) * 0.5, 0))],
    "support": [
        lambda s, box, d: middle_of(box) + size_of(box) * 0.5 * s.choose(np.sign(d), np.copysign(1, d))
    ],
}
_BALL: Formulas = {
    "contains_point": [lambda s, ball, p: squared(s, p - ball["center"]) <= ball["radius"] ** 2],
    "overlaps": [lambda s, a, b: squared(s, b["center"] - a["center"]) <= (a["radius"] + b["radius"]) ** 2],
    "merge.smallest": [merge_smallest],
    "merge.enclosing": [merge_about_the_midpoint, merge_smallest],
    "from_points": [ritter],
}
_SEGMENT: Formulas = {
    "nearest_point": [on_segment],
    "distance": [lambda s, a, b, p: s.length(p - on_segment(s, a, b, p))],
    "distance_squared": [lambda s, a, b, p: squared(s, p - on_segment(s, a, b, p))],
    "nearest_points": [between_segments],
    "distance_to_segment": [segments_apart],
}
_TRIANGLE: Formulas = {
    "barycentric": [barycentric],
    "contains_point": [lambda s, *points: barycentric(s, *points).min() >= 0],
    "nearest_point": [on_triangle],
}
_OTHERS: Formulas = {
    "box2.overlaps_circle": (
        touches := [lambda s, box, b: squared(s, b["center"] - clamped(box, b["center"])) <= b["radius"] ** 2]
    ),
    "box3.overlaps_sphere": touches,
    "box3.intersects_plane": [
        lambda s, box, plane: abs(height(s, plane, middle_of(box))) <= reach(s, box, plane)
    ],
    "segment2.intersection": [segments_crossing],
    "segment2.intersects": [_hits(segments_crossing)],
    "triangle2.signed_area": [lambda s, a, b, c: cross2(b - a, c - a) * 0.5],
    "triangle3.area": [lambda s, a, b, c: s.length(cross(c - b, a - b)) * 0.5],
    "triangle3.normal": [lambda s, *corners: plane_from_points(s, *corners)["normal"]],
    "polygon.signed_area": [lambda s, polygon: s.total(fan(polygon)[0]) * 0.5],
    "polygon.centroid": [polygon_centroid],
    "polygon.contains_point": [polygon_contains],
    "frustum.intersects_sphere": [lambda s, f, b: all(height(s, p, b["center"]) >= -b["radius"] for p in f)],
    "frustum.intersects_box": [box_by_extents, box_by_both_sets_of_corners],
    **_ray_test("ray3.plane", to_plane),
    **_ray_test(
        "ray2.circle", to_sphere_by_the_quadratic, to_sphere_by_the_quadratic, to_sphere_by_its_chord
    ),
    **_ray_test(
        "ray3.sphere", to_sphere_by_the_quadratic, to_sphere_by_the_quadratic, to_sphere_by_its_chord
    ),
    **_ray_test("ray2.box", to_box),
    **_ray_test("ray3.box", to_box),
    **_ray_test("ray2.segment", to_segment),
    **_ray_test("ray3.triangle", moller_trumbore, moller_trumbore, to_triangle_by_its_plane),
    **_ray_test("ray3.triangle_front", to_triangle_front),
}
FORMULAS: Formulas = under("std", _OTHERS) | under("std.plane", _PLANE)
for _n, _ball in ((2, "circle"), (3, "sphere")):
    FORMULAS |= under(f"std.box{_n}", _BOX) | under(f"std.{_ball}", _BALL)
    FORMULAS |= under(f"std.segment{_n}", _SEGMENT) | under(f"std.triangle{_n}", _TRIANGLE)
