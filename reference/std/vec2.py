from mathspec import Vec

from ..vectors import Real, rotate2


def rotate_around(v: Vec, pivot: Vec, angle: Real) -> Vec:
    return pivot + rotate2(v - pivot, angle)
