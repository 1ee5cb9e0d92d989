"""The geometry that takes more than an expression, in any number of dimensions unless it says otherwise."""

from itertools import combinations

from mpmath import mp

from mathspec import Record, Vec

from ..fx2d.polygon import Outline, sides
from ..vectors import Real, cross2, cross3, distance_squared, dot, length, lerp, vec


def carried_plane(plane: Record, m: Vec) -> Record:
    """The columns of an inverse transpose are the cross products of the matrix's columns, over its determinant."""
    x, y, z, offset = map(Vec, zip(*m[:3], strict=True))
    n = plane.normal
    normal = (cross3(y, z) * n.x + cross3(z, x) * n.y + cross3(x, y) * n.z) / dot(x, cross3(y, z))
    return Record(normal=normal, d=plane.d - dot(normal, offset))


def ball_around(a: Record, b: Record) -> Record:
    apart = length(b.center - a.center)
    if apart + b.radius <= a.radius:
        return a
    if apart + a.radius <= b.radius:
        return b
    radius = (apart + a.radius + b.radius) / 2
    return Record(center=lerp(a.center, b.center, (radius - a.radius) / apart), radius=radius)


def _saturated(t: Real) -> Real:
    return min(max(t, 0), 1)


def _nearest_on_segment(a: Vec, b: Vec, point: Vec) -> Vec:
    along = b - a
    return a + along * _saturated(dot(point - a, along) / dot(along, along))


def nearest_between_segments(a: Vec, b: Vec, c: Vec, d: Vec) -> Record:
    """The distance is convex, so from where the lines are nearest, one step to each segment finds its least."""
    p, q, gap = b - a, d - c, c - a
    pq, qq = dot(p, q), dot(q, q)
    span = dot(p, p) * qq - pq * pq
    start = a + p * _saturated((dot(gap, p) * qq - dot(gap, q) * pq) / span) if span else a
    second = _nearest_on_segment(c, d, start)
    return Record(first=_nearest_on_segment(a, b, second), second=second)


def barycentric(point: Vec, a: Vec, b: Vec, c: Vec) -> Vec:
    """Cramer's rule on the normal equations of point = a + s (b - a) + t (c - a)."""
    p, q, r = b - a, c - a, point - a
    pp, pq, qq, rp, rq = dot(p, p), dot(p, q), dot(q, q), dot(r, p), dot(r, q)
    span = pp * qq - pq * pq
    s, t = (qq * rp - pq * rq) / span, (pp * rq - pq * rp) / span
    return vec(1 - s - t, s, t)


def nearest_on_triangle(point: Vec, a: Vec, b: Vec, c: Vec) -> Vec:
    """The foot on the plane if that is inside, or else the nearest point of the edges that it is beyond."""
    weights = barycentric(point, a, b, c)
    edges = zip(weights, [(b, c), (c, a), (a, b)], strict=True)
    feet = [_nearest_on_segment(*edge, point) for weight, edge in edges if weight < 0]
    if not feet:
        return a * weights.x + b * weights.y + c * weights.z
    return feet[0] if len(feet) == 1 else min(feet, key=lambda foot: distance_squared(foot, point))


def is_simple(outline: Outline) -> bool:
    edges = sides(outline)
    return all(a != b for a, b in edges) and not any(
        _segments_meet(*edges[i], *edges[j])
        for i, j in combinations(range(len(edges)), 2)
        if 1 < j - i < len(edges) - 1
    )


def _segments_meet(a: Vec, b: Vec, c: Vec, d: Vec) -> bool:
    if any(max(p, q) < min(r, s) or max(r, s) < min(p, q) for p, q, r, s in zip(a, b, c, d, strict=True)):
        return False
    return bool(
        cross2(b - a, c - a) * cross2(b - a, d - a) <= 0 and cross2(d - c, a - c) * cross2(d - c, b - c) <= 0
    )


def outline_gap(outline: Outline, point: Vec) -> Real:
    edges = sides(outline)
    gap = mp.sqrt(min(distance_squared(_nearest_on_segment(a, b, point), point) for a, b in edges))
    level = [(a, b) for a, b in edges if (a.y > point.y) != (b.y > point.y)]
    crossings = sum((cross2(b - a, point - a) > 0) == (b.y > a.y) for a, b in level)
    return -gap if crossings % 2 else gap


def ray_to_ball(ray: Record, ball: Record) -> Real | None:
    toward, away = ray.direction, ball.center - ray.origin
    squared, ahead = dot(toward, toward), dot(away, toward)
    discriminant = ahead * ahead - squared * (dot(away, away) - ball.radius * ball.radius)
    return (ahead - mp.sqrt(discriminant)) / squared if ahead > 0 and discriminant > 0 else None


def ray_to_box(ray: Record, box: Record, margin: Real) -> Real | None:
    entries, exits = [mp.zero], []
    for start, step, low, high in zip(ray.origin, ray.direction, box.min, box.max, strict=True):
        below, above = low - margin - start, high + margin - start
        if step:
            first, last = (below, above) if step > 0 else (above, below)
            entries.append(first / step)
            exits.append(last / step)
        elif below > 0 or above < 0:
            return None
    entry = max(entries)
    return entry if entry <= min(exits) else None


def pushed_inside(planes: Vec, point: Vec, margin: Real) -> Vec:
    for plane in planes:
        if (short := margin - dot(plane.normal, point) - plane.d) > 0:
            point = point + plane.normal * short
    return point
