from mathspec import Vec

from ..vectors import Real, perpendicular, rotate2, vec
from . import vec2


def _turned_like(points: Vec, x_axis: Vec) -> Vec:
    """The points after the turn that takes (1, 0) to `x_axis`."""
    return Vec(point * x_axis.x + perpendicular(point) * x_axis.y for point in points)


def rotate(points: Vec, radians: Real) -> Vec:
    return _turned_like(points, rotate2(vec(1, 0), radians))


def rotate_degrees(points: Vec, degrees: Real) -> Vec:
    return _turned_like(points, vec2.rotate_degrees(vec(1, 0), degrees))
