"""Curves through numbers or vectors. Each cubic is the Bézier curve that it equals."""

from typing import Any

from ..moud.curves import bezier
from ..vectors import Real, vec


def quadratic_bezier(p0: Any, p1: Any, p2: Any, t: Real) -> Any:
    return bezier(vec(p0, p1, p2), t)


def cubic_bezier(p0: Any, p1: Any, p2: Any, p3: Any, t: Real) -> Any:
    return bezier(vec(p0, p1, p2, p3), t)


def hermite(p0: Any, tangent0: Any, p1: Any, tangent1: Any, t: Real) -> Any:
    return cubic_bezier(p0, p0 + tangent0 / 3, p1 - tangent1 / 3, p1, t)


def catmull_rom(p0: Any, p1: Any, p2: Any, p3: Any, t: Real) -> Any:
    return hermite(p1, (p2 - p0) / 2, p2, (p3 - p1) / 2, t)
