from mathspec import Vec

from ..vectors import Real, rotate2
from . import vec2


def rotate(points: Vec, radians: Real) -> Vec:
    return Vec(rotate2(point, radians) for point in points)


def rotate_degrees(points: Vec, degrees: Real) -> Vec:
    return Vec(vec2.rotate_degrees(point, degrees) for point in points)
