"""Plane geometry of a closed outline."""

from collections import deque
from collections.abc import Sequence

from mpmath import mp

from mathspec import Vec

from ..vectors import Real, cross2, dot, length, unit, vec

Outline = Sequence[Vec]


def sides(outline: Outline) -> list[tuple[Vec, Vec]]:
    return list(zip(outline, [*outline[1:], *outline[:1]], strict=True))


def _steps(outline: Outline) -> list[Vec]:
    """The vector along each side, leaving out those between repeated vertices."""
    return [b - a for a, b in sides(outline) if a != b]


def signed_area(outline: Outline) -> Real:
    """The shoelace formula, which is positive for a counter-clockwise outline."""
    return mp.fsum(cross2(a, b) for a, b in sides(outline)) / 2


def area(outline: Outline) -> Real:
    return abs(signed_area(outline))


def area_terms(outline: Outline) -> Real:
    local = [vertex - outline[0] for vertex in outline]
    return mp.fsum(abs(a.x * b.y) + abs(a.y * b.x) for a, b in sides(local))


def perimeter(outline: Outline) -> Real:
    return mp.fsum(map(length, _steps(outline)))


def centre(outline: Outline) -> Vec:
    """The mean, by signed area, of the triangles (0, a, b): each has area a x b / 2 and centre (a + b) / 3."""
    moment = sum(((a + b) * cross2(a, b) for a, b in sides(outline)), vec(0, 0))
    return moment / (6 * signed_area(outline))


def second_moment(outline: Outline) -> Real:
    """The polar second moment of area about the origin. Triangle (0, a, b) adds (a x b)(a.a + a.b + b.b) / 12."""
    return abs(mp.fsum(cross2(a, b) * (dot(a, a + b) + dot(b, b)) for a, b in sides(outline))) / 12


def is_convex(outline: Outline) -> bool:
    corners = sides(_steps(outline))
    turns = [cross2(before, after) for before, after in corners]
    doubles_back = any(not turn and dot(*corner) < 0 for turn, corner in zip(turns, corners, strict=True))
    if not corners or doubles_back or min(turns) < 0 < max(turns):
        return False
    # Going round once, the direction of travel enters the upper half plane once.
    return sum(not _heads_up(before) and _heads_up(after) for before, after in corners) == 1


def _heads_up(step: Vec) -> bool:
    return bool(step.y > 0 or (step.y == 0 and step.x > 0))


def retraces(outline: Outline) -> bool:
    """Whether the outline would be convex, but that it runs back and forth within one of its sides."""
    steps = _steps(outline)
    starts = [a for a, b in sides(outline) if a != b]
    corners = [start for place, start in enumerate(starts) if cross2(steps[place - 1], steps[place])]
    if len(corners) == len(starts) or is_convex(outline) or not is_convex(corners):
        return False
    inward = signed_area(corners)
    return all(cross2(b - a, vertex - a) * inward >= 0 for a, b in sides(corners) for vertex in starts)


def barely_convex(outline: Outline, rounding: Real) -> bool:
    """Whether some turn could change sides if the vertices moved by a rounding, and the rest are convex."""
    corners = [b for a, b in sides(outline) if a != b]
    reach = rounding * max(abs(part) for vertex in outline for part in vertex)

    def in_doubt(previous: Vec, corner: Vec, following: Vec) -> bool:
        before, after = corner - previous, following - corner
        return bool(0 < abs(cross2(before, after)) <= reach * mp.fsum([*abs(before), *abs(after)]))

    # Dropping a corner changes its neighbours' turns, so go on until a whole round drops none.
    ring, steady = deque(corners), 0
    while len(ring) > 2 and steady < len(ring):
        if in_doubt(ring[-1], ring[0], ring[1]):
            ring.popleft()
            steady = 0
        else:
            ring.rotate(-1)
            steady += 1
    return len(ring) < len(corners) and (len(ring) < 3 or is_convex(list(ring)))


def skin_moments(outline: Outline, skin: Real) -> tuple[Real, Vec, Real]:
    """The area, first moment and polar second moment of the skin round a convex, clockwise outline.

    The skin is a rectangle on each side and a sector at each corner, each moved by the parallel axis theorem.
    About its own centre, a rectangle l x s has the second moment l s (l^2 + s^2) / 12. About its corner, a sector
    has angle s^4 / 4, and a first moment of s^3 / 3 times the integral of the unit normal, which is along - onward.
    """
    strips = [(a, b, unit(b - a)) for a, b in sides(outline) if a != b]
    size, first, second = mp.zero, vec(0, 0), mp.zero
    for (a, b, along), (_, _, onward) in zip(strips, [*strips[1:], *strips[:1]], strict=True):
        strip, middle = length(b - a) * skin, (a + b + vec(-along.y, along.x) * skin) / 2
        angle = mp.atan2(-cross2(along, onward), dot(along, onward))
        sector, outward = angle * skin**2 / 2, (along - onward) * (skin**3 / 3)
        size += strip + sector
        first += middle * strip + b * sector + outward
        second += strip * (dot(middle, middle) + (dot(b - a, b - a) + skin**2) / 12)
        second += sector * (dot(b, b) + skin**2 / 2) + 2 * dot(b, outward)
    return size, first, second
