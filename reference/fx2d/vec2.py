from mpmath import mp

from mathspec import Vec

from ..vectors import Real, perpendicular


def rotate_degrees(v: Vec, degrees: Real) -> Vec:
    return v * mp.cospi(degrees / 180) + perpendicular(v) * mp.sinpi(degrees / 180)
