"""Curves of numbers. For a vector, apply one to each component. Made of blends, they keep a constant exactly."""

from ..floats import lerp


def quadratic_bezier(p0: float, p1: float, p2: float, t: float) -> float:
    return lerp(lerp(p0, p1, t), lerp(p1, p2, t), t)


def cubic_bezier(p0: float, p1: float, p2: float, p3: float, t: float) -> float:
    return lerp(quadratic_bezier(p0, p1, p2, t), quadratic_bezier(p1, p2, p3, t), t)


def hermite(p0: float, tangent0: float, p1: float, tangent1: float, t: float) -> float:
    return cubic_bezier(p0, p0 + tangent0 / 3, p1 - tangent1 / 3, p1, t)


def catmull_rom(p0: float, p1: float, p2: float, p3: float, t: float) -> float:
    return hermite(p1, (p2 - p0) / 2, p2, (p3 - p1) / 2, t)
