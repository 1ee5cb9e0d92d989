"""Planes, boxes, spheres, segments, triangles, polygons, rays and frustums."""

import math
from itertools import product
from typing import Any

from mathspec import Record, Vec
from mathspec.kit import Fault

from ...backends.pure.std import polygons, segments, triangles
from ..parts import Formula, cross, dot, length, perp_dot, unit

_BOX_AND_BALL = "std.box2.overlaps_circle std.box3.overlaps_sphere"
_MERGE = "std.circle.merge.* std.sphere.merge.*"
_TO_BALL = "std.ray2.circle.{0} std.ray3.sphere.{0}"


def _box(low: Any, high: Any) -> Record:
    return Record(min=Vec(low), max=Vec(high))


def _ball(center: Vec, radius: float) -> Record:
    return Record(center=center, radius=radius)


def _placed(m: Vec, point: Vec, w: float = 1.0) -> Vec:
    return Vec(dot(row, Vec((*point, w))) for row in m[: len(point)])


def _corners(box: Record) -> list[Vec]:
    return list(map(Vec, product(*zip(box.min, box.max, strict=True))))


def _with_last(v: Vec, last: float) -> Vec:
    return Vec((*v[:-1], last))


def _reversed(ray: Record) -> Record:
    return Record(origin=ray.origin, direction=-ray.direction)


def _normal_as_direction(_: Formula, plane: Record, m: Vec) -> Record:
    normal = unit(_placed(m, plane.normal, 0.0))
    return Record(normal=normal, d=-dot(normal, _placed(m, plane.normal * -plane.d)))


def _two_corners(_: Formula, box: Record, m: Vec) -> Record:
    ends = _placed(m, box.min), _placed(m, box.max)
    return _box(map(min, *ends), map(max, *ends))


def _y_against_z(_: Formula, box: Record, p: Vec) -> bool:
    lows = box.min.x <= p.x and box.min.y <= p.z and box.min.z <= p.z
    return bool(lows and max(p - box.max) <= 0)


def _always_the_low_side(_: Formula, box: Record, ball: Record) -> bool:
    sides = zip(ball.center, box.min, box.max, strict=True)
    return math.hypot(*(0 if low <= x <= high else x - low for x, low, high in sides)) <= float(ball.radius)


def _always_the_high_side(right: Formula, box: Record, ball: Record) -> bool:
    return _always_the_low_side(right, _box(-box.max, -box.min), _ball(-ball.center, ball.radius))


def _ball_as_box(_: Formula, box: Record, ball: Record) -> bool:
    return bool(max(*(box.min - ball.center), *(ball.center - box.max)) <= ball.radius)


def _corner_inside(_: Formula, a: Record, b: Record) -> bool:
    return any(max(*(p.min - k), *(k - p.max)) <= 0 for p, q in ((a, b), (b, a)) for k in _corners(q))


def _merge_unnested(_: Formula, a: Record, b: Record) -> Record:
    radius = (length(b.center - a.center) + a.radius + b.radius) / 2
    return _ball(a.center + unit(b.center - a.center) * (radius - a.radius), radius)


def _first_weight_twice(right: Formula, a: Vec, b: Vec, point: Vec) -> Any:
    t = segments.nearest_fraction(a, b, point)
    return point + (a + b - point * 2) * (1 - t) if 0 < t < 1 else right(a, b, point)


def _clamped_apart(right: Formula, a: Vec, b: Vec, c: Vec, d: Vec) -> Any:
    p, q, gap = b - a, d - c, c - a
    if not (span := dot(p, p) * dot(q, q) - dot(p, q) ** 2):
        return right(a, b, c, d)
    s = (dot(gap, p) * dot(q, q) - dot(gap, q) * dot(p, q)) / span
    t = (dot(gap, p) * dot(p, q) - dot(gap, q) * dot(p, p)) / span
    return Record(first=a + p * min(max(s, 0), 1), second=c + q * min(max(t, 0), 1))


def _by_signs_alone(_: Formula, a: Vec, b: Vec, c: Vec, d: Vec) -> bool:
    return all(
        perp_dot(q - p, r - p) * perp_dot(q - p, s - p) <= 0 for p, q, r, s in ((a, b, c, d), (c, d, a, b))
    )


def _clamped_weights(_: Formula, point: Vec, a: Vec, b: Vec, c: Vec) -> Vec:
    wa, wb, wc = (max(weight, 0) for weight in triangles.barycentric(point, a, b, c))
    return (a * wa + b * wb + c * wc) / (wa + wb + wc)


def _sides(polygon: Vec) -> list[tuple[Vec, Vec]]:
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))


def _both_ends_count(_: Formula, polygon: Vec, p: Vec) -> bool:
    level = [(a, b) for a, b in _sides(polygon) if a.y != b.y and min(a.y, b.y) <= p.y <= max(a.y, b.y)]
    return bool(sum(p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x) for a, b in level) % 2)


def _far_side(right: Formula, ray: Record, ball: Record) -> Any:
    t = right(ray, ball)
    return None if t is None else 2 * dot(ball.center - ray.origin, ray.direction) - t


def _negative_distance(right: Formula, ray: Record, *target: Any) -> Any:
    behind = right(_reversed(ray), *target)
    return right(ray, *target) if behind is None else -behind


def _skips_parallel_slab(right: Formula, ray: Record, box: Record) -> Any:
    sides = zip(ray.direction, ray.origin, box.min, box.max, strict=True)
    return right(
        ray, _box(*zip(*((low, high) if d else (o - 1, o + 1) for d, o, low, high in sides), strict=True))
    )


def _misses_where(has_it: Formula) -> Formula:
    def formula(right: Formula, ray: Record, *target: Any) -> Any:
        answer = right(ray, *target)
        return (False if isinstance(answer, bool) else None) if has_it(ray, *target) else answer

    return formula


def _parallelogram(right: Formula, ray: Record, a: Vec, b: Vec, c: Vec) -> Any:
    return right(ray, a, b, c) or right(ray, b + c - a, c, b)


def _inside(frustum: Vec, point: Vec) -> bool:
    return all(dot(plane.normal, point) + plane.d >= 0 for plane in frustum)


faults = [
    Fault(
        "plane-d-sign",
        "std.plane.signed_distance std.plane.project_point std.plane.is_in_front std.plane.intersects_sphere",
        "the plane were n . p = d; the spec's is n . p + d = 0",
        lambda right, plane, other: right(Record(normal=plane.normal, d=-plane.d), other),
    ),
    Fault(
        "plane-normal-not-unit",
        "std.plane.from_points.ccw",
        "the cross product were not made unit",
        lambda _, a, b, c: Record(normal=cross(b - a, c - a), d=-dot(cross(b - a, c - a), a)),
    ),
    Fault(
        "plane-d-not-normalized",
        "std.plane.normalize",
        "only the normal were divided by its length; d is too",
        lambda _, plane: Record(normal=unit(plane.normal), d=plane.d),
    ),
    Fault(
        "plane-normal-as-direction",
        "std.plane.transform",
        "the normal were transformed by the matrix; under an uneven scale it needs the inverse transpose",
        _normal_as_direction,
    ),
    Fault(
        "box-starts-at-zero",
        "std.box?.from_points",
        "the box started at the origin, not at the first point",
        lambda right, points: right(Vec((*points, points[0] * 0))),
    ),
    Fault(
        "box-max-starts-at-zero",
        "std.box?.from_points",
        "the greatest corner started at 0, as it does from FLT_MIN; the lowest float is -FLT_MAX",
        lambda right, points: _box(right(points).min, (max(x, 0.0) for x in right(points).max)),
    ),
    Fault(
        "box-center-is-extents",
        "std.box?.center",
        "the corners were subtracted, which gives the half extents",
        lambda _, box: (box.max - box.min) / 2,
    ),
    Fault(
        "box-two-corners",
        "std.box?.transform*",
        "only the least and greatest corners were transformed; a rotation needs them all",
        _two_corners,
    ),
    Fault(
        "box-support-opposite",
        "std.box?.support",
        "the opposite corner were chosen",
        lambda right, box, direction: right(box, -direction),
    ),
    Fault(
        "box-y-against-z",
        "std.box3.contains_point",
        "the lower bound on y were compared with the point's z",
        _y_against_z,
    ),
    Fault(
        "box-ignores-last-axis",
        "std.box?.contains_point",
        "the last axis were not tested",
        lambda right, box, p: right(box, _with_last(p, (box.min[-1] + box.max[-1]) / 2)),
        cause="last-component",
    ),
    Fault(
        "contains-the-other-way",
        "std.box?.contains_box std.circle.contains_circle std.sphere.contains_sphere",
        "it asked whether the second holds the first",
        lambda right, a, b: right(b, a),
    ),
    Fault(
        "boxes-overlap-by-corners",
        "std.box?.overlaps",
        "it looked for a corner of one in the other, which boxes that form a cross do not have",
        _corner_inside,
    ),
    Fault(
        "sphere-to-low-side",
        _BOX_AND_BALL,
        "a centre beyond the box were always measured from its least side",
        _always_the_low_side,
    ),
    Fault(
        "sphere-to-high-side",
        _BOX_AND_BALL,
        "a centre beyond the box were always measured from its greatest side",
        _always_the_high_side,
    ),
    Fault(
        "sphere-as-box",
        _BOX_AND_BALL,
        "the sphere were its bounding box, which reaches farther at the corners",
        _ball_as_box,
    ),
    Fault(
        "radius-not-squared",
        "std.circle.contains_point std.sphere.contains_point",
        "the squared distance were compared with the radius itself",
        lambda _, ball, p: length(p - ball.center) ** 2 <= ball.radius,
    ),
    Fault(
        "radii-squared-apart",
        "std.circle.overlaps std.sphere.overlaps",
        "the radii were squared before they were added",
        lambda _, a, b: length(b.center - a.center) <= math.hypot(a.radius, b.radius),
    ),
    Fault("merge-unnested", _MERGE, "neither sphere could be inside the other", _merge_unnested),
    Fault(
        "merge-at-midpoint",
        _MERGE,
        "the centre were the midpoint, whatever the radii",
        lambda _, a, b: _ball(
            (a.center + b.center) / 2, (length(b.center - a.center) + a.radius + b.radius) / 2
        ),
    ),
    Fault(
        "radius-by-first-scale",
        "std.sphere.transform",
        "the radius grew by the scale on x; it needs the largest",
        lambda _, ball, m: _ball(_placed(m, ball.center), ball.radius * math.hypot(*(row[0] for row in m))),
    ),
    Fault(
        "segment-unclamped",
        "std.segment?.nearest_point",
        "the segment had no ends",
        lambda _, a, b, point: Vec(segments.nearest_point_on_line(a, b, point)),
    ),
    Fault(
        "segment-first-weight-twice",
        "std.segment?.nearest_point",
        "the second end had the first end's weight, so that the weights do not sum to 1",
        _first_weight_twice,
    ),
    Fault(
        "segments-clamped-apart",
        "std.segment?.nearest_points",
        "both fractions were clamped at once; after one is clamped, the other must be found again",
        _clamped_apart,
    ),
    Fault(
        "segments-in-line-cross",
        "std.segment2.intersects",
        "segments on one line always met, however far apart",
        _by_signs_alone,
    ),
    Fault(
        "second-segment-endless",
        "std.segment2.intersect*",
        "only the first segment's ends were tested",
        lambda right, a, b, c, d: right(a, b, c - (d - c) * 1e4, d + (d - c) * 1e4),
    ),
    Fault(
        "cross-product-not-halved",
        "std.triangle?.*area std.polygon.*area",
        "the cross product were not halved",
        lambda right, *corners: 2 * right(*corners),
    ),
    Fault(
        "weights-swapped",
        "std.triangle?.barycentric",
        "the weights of b and c were swapped",
        lambda right, point, a, b, c: right(point, a, c, b),
    ),
    Fault(
        "triangle-one-winding",
        "std.triangle2.contains_point",
        "only a counter-clockwise triangle had an inside",
        lambda right, point, a, b, c: perp_dot(b - a, c - a) > 0 and right(point, a, b, c),
    ),
    Fault(
        "triangle-weights-clamped",
        "std.triangle?.nearest_point",
        "the barycentric weights were clamped, which gives a point of the edge but not the nearest",
        _clamped_weights,
    ),
    Fault(
        "centroid-of-corners",
        "std.polygon.centroid",
        "it were the mean of the corners, not of the area",
        lambda _, polygon: sum(polygon[1:], polygon[0]) / len(polygon),
    ),
    Fault(
        "centroid-unsigned-area",
        "std.polygon.centroid",
        "the sum were divided by the unsigned area, which negates a clockwise polygon's centroid",
        lambda right, polygon: right(polygon) * math.copysign(1, polygons.signed_area(polygon)),
    ),
    Fault(
        "polygon-not-closed",
        "std.polygon.signed_area",
        "the side from the last corner back to the first were left out",
        lambda right, polygon: right(polygon) - perp_dot(polygon[-1], polygon[0]) / 2,
    ),
    Fault(
        "polygon-corner-counts-twice",
        "std.polygon.contains_point",
        "a corner that is level with the point counted for both of its sides",
        _both_ends_count,
    ),
    Fault(
        "ray-hits-behind",
        "std.ray?.*.hits",
        "the ray ran backward too, so that it hits what is behind its origin",
        lambda right, ray, *target: right(ray, *target) or right(_reversed(ray), *target),
    ),
    Fault(
        "ray-negative-distance",
        "std.ray3.plane.distance std.ray3.triangle.distance std.ray2.segment.distance",
        "a target behind the origin were a hit at a negative distance",
        _negative_distance,
        cause="ray-hits-behind",
    ),
    Fault(
        "ray-far-side",
        _TO_BALL.format("distance"),
        "the larger root were taken, which is where the ray leaves",
        _far_side,
    ),
    Fault(
        "parallel-slab-skipped",
        "std.ray?.box.*",
        "an axis that the ray is parallel to were skipped; its origin must be between that axis's faces",
        _skips_parallel_slab,
    ),
    Fault(
        "parallel-slab-misses",
        "std.ray?.box.*",
        "a ray that is parallel to a face always missed",
        _misses_where(lambda ray, box: not all(ray.direction)),
    ),
    Fault(
        "slab-negative-zero",
        "std.ray?.box.*",
        "the faces were ordered by the direction's sign, where -0 counts as positive but 1 / -0 does not",
        _misses_where(lambda ray, box: any(not d and math.copysign(1, d) < 0 for d in ray.direction)),
    ),
    Fault(
        "triangle-as-parallelogram",
        "std.ray3.triangle*",
        "u and v were each tested against 1, but not their sum",
        _parallelogram,
    ),
    Fault(
        "triangle-back-culled",
        "std.ray3.triangle.*",
        "a ray that meets the triangle's back missed",
        _misses_where(lambda ray, a, b, c: dot(cross(b - a, c - a), ray.direction) > 0),
    ),
    Fault(
        "frustum-ignores-far",
        "std.frustum.*",
        "the last plane were not tested",
        lambda right, frustum, shape: right(Vec((*frustum[:5], frustum[0])), shape),
    ),
    Fault(
        "frustum-tests-center",
        "std.frustum.intersects_sphere",
        "only the sphere's centre were tested",
        lambda _, frustum, ball: _inside(frustum, ball.center),
    ),
    Fault(
        "frustum-tests-corners",
        "std.frustum.intersects_box",
        "it looked for a corner of the box inside the frustum, which a large box need not have",
        lambda _, frustum, box: any(_inside(frustum, corner) for corner in _corners(box)),
    ),
]
