from mathspec import Vec

from ..vectors import Real, dot, unit


def clamp_magnitude(v: Vec, limit: Real) -> Vec:
    return v if dot(v, v) <= limit**2 else unit(v) * limit
