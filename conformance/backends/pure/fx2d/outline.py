"""The core of a shape, without its skin: a point, a segment or a convex polygon."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .arrays import FxVec2fArray
from .scalars import f32

NEGLIGIBLE = f32(1e-6)
"""A length or area up to this counts as zero."""

# Every f32 is a whole number of steps of 1 / _GRID, so a polygon can be judged and measured in
# integers. Nothing is then lost to cancellation, however thin it is or far from the origin.
_GRID = 1 << 149

GridPoint = tuple[int, int]
Item = TypeVar("Item")


@dataclass(frozen=True)
class Outline:
    vertices: FxVec2fArray
    perimeter: float = 0.0
    area: float = 0.0
    second_moment: float = 0.0
    """The polar second moment of area, about the centre of area."""


def segment(a: Iterable[float], b: Iterable[float]) -> Outline:
    """The ends stay where they are. The perimeter runs there and back."""
    ends = FxVec2fArray((a, b))
    return Outline(ends, _perimeter(ends))


def convex_polygon(vertices: Iterable[Iterable[float]]) -> Outline:
    """Clockwise with y up, and moved so that its centre of area is the origin.

    Raises ValueError unless the vertices go once round a convex region of more than negligible area.
    Collinear and consecutively repeated vertices are kept.
    """
    corners = FxVec2fArray(vertices)
    points = [(int(x * _GRID), int(y * _GRID)) for x, y in corners]
    if sum(_cross(a, b) for a, b in _cyclic_pairs(points)) > 0:
        points.reverse()

    # A fan of triangles from the origin. Each counts with twice its clockwise area.
    fan = [(_cross(b, a), a, b) for a, b in _cyclic_pairs(points)]
    twice_area = sum(weight for weight, _, _ in fan)
    area = twice_area / (2 * _GRID**2)
    if area <= NEGLIGIBLE:
        raise ValueError("a polygon needs three or more vertices around some area")
    if not _is_convex(points):
        raise ValueError("a polygon must be convex")

    # The centre of area is (sum_x, sum_y) / divisor.
    divisor = 3 * twice_area
    sum_x = sum(weight * (ax + bx) for weight, (ax, _), (bx, _) in fan)
    sum_y = sum(weight * (ay + by) for weight, (_, ay), (_, by) in fan)
    centred = FxVec2fArray(
        ((x * divisor - sum_x) / (divisor * _GRID), (y * divisor - sum_y) / (divisor * _GRID))
        for x, y in points
    )

    # Twelve times the second moment about the origin, which the parallel axis theorem moves to the centre.
    about_origin = sum(weight * (_dot(a, a) + _dot(a, b) + _dot(b, b)) for weight, a, b in fan)
    second_moment = (about_origin * divisor - 2 * (sum_x**2 + sum_y**2)) / (12 * divisor * _GRID**4)
    return Outline(centred, _perimeter(corners), area, second_moment)


def _is_convex(clockwise: list[GridPoint]) -> bool:
    """Whether the outline never turns left, and turns through exactly one revolution."""
    edges = [(bx - ax, by - ay) for (ax, ay), (bx, by) in _cyclic_pairs(clockwise) if (ax, ay) != (bx, by)]
    turns = _cyclic_pairs(edges)
    # Comparing with (0, 0) splits the directions into two half circles, and a revolution changes half
    # twice. An outline that doubles back needs a second revolution to close, so this rejects it too.
    changes_of_half = sum((before > (0, 0)) != (after > (0, 0)) for before, after in turns)
    return changes_of_half == 2 and all(_cross(before, after) <= 0 for before, after in turns)


def _perimeter(vertices: FxVec2fArray) -> float:
    return math.fsum(math.dist(a, b) for a, b in _cyclic_pairs(list(vertices)))


def _cyclic_pairs(items: Sequence[Item]) -> list[tuple[Item, Item]]:
    return [(items[index - 1], item) for index, item in enumerate(items)]


def _cross(a: GridPoint, b: GridPoint) -> int:
    return a[0] * b[1] - a[1] * b[0]


def _dot(a: GridPoint, b: GridPoint) -> int:
    return a[0] * b[0] + a[1] * b[1]
