from ..vectors import Real
from .components import saturate


def smoother(t: Real) -> Real:
    return t * t * t * (t * (6 * t - 15) + 10)


def smootherstep(edge0: Real, edge1: Real, x: Real) -> Real:
    return smoother(saturate((x - edge0) / (edge1 - edge0)))
