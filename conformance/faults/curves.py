"""Bezier curves and Catmull-Rom splines."""

import math
from collections.abc import Callable
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from .parts import Formula, saturate

_BEZIER, _SPLINE = "moud.math.bezier.*", "moud.math.catmullRom.*"


def _weighted(weight: Callable[[int, int], float]) -> Formula:
    """Bernstein's sum, with `weight` in the place of the binomial coefficient."""

    def bezier(_: Any, points: Vec, t: float) -> Any:
        n = len(points) - 1
        return (
            sum(p * (weight(n, i) * t**i * (1 - t) ** (n - i)) for i, p in enumerate(points))
            if points
            else None
        )

    return bezier


def _spline(
    *,
    tension: float = 0.5,
    padded: Callable[[Vec], list[Any]] = lambda p: [p[0], *p, p[-1]],
    limit: Callable[[float], float] = saturate,
) -> Formula:
    """catmullRom, with any one of its parts replaced."""

    def spline(right: Any, points: Vec, t: float) -> Any:
        if len(points) < 2 or len(controls := padded(points)) < 4:
            return right(points, t)
        place = limit(t) * (len(controls) - 3)
        segment = min(max(math.floor(place), 0), len(controls) - 4)
        s, (before, a, b, after) = place - segment, controls[segment : segment + 4]
        bend = (b - before) * (1 - s) - (after - a) * s
        ease = s * s * (3 - 2 * s)
        return a * (1 - ease) + b * ease + bend * (tension * s * (1 - s))

    return spline


faults = [
    Fault(
        "bezier-without-binomials",
        _BEZIER,
        "the binomial coefficients were missing",
        _weighted(lambda n, i: 1),
    ),
    Fault(
        "bezier-inner-weights-alike",
        _BEZIER,
        "every inner point's coefficient were the degree, which holds only up to cubics",
        _weighted(lambda n, i: n if 0 < i < n else 1),
    ),
    Fault(
        "bezier-clamped",
        _BEZIER,
        "t were clamped to [0, 1]; the spec's is not",
        lambda right, points, t: right(points, saturate(t)),
        cause="clamped-t",
    ),
    Fault(
        "bezier-cubic-only",
        _BEZIER,
        "only the first four points were used",
        lambda right, points, t: right(points[:4], t),
    ),
    Fault(
        "bezier-skips-first",
        _BEZIER,
        "the first point were skipped, as by counting from 1",
        lambda right, points, t: right(points[1:] or points, t),
    ),
    Fault(
        "curve-backwards",
        f"{_BEZIER} {_SPLINE}",
        "t ran from the last point to the first",
        lambda right, points, t: right(points[::-1], t),
    ),
    Fault(
        "empty-curve-is-zero",
        f"{_BEZIER} {_SPLINE}",
        "an empty list gave zero; it should give nil",
        lambda right, points, t: right(points or [[0.0] * 3 if right.id.endswith("vec3") else 0.0], t),
    ),
    Fault(
        "empty-curve-indexed",
        f"{_BEZIER} {_SPLINE}",
        "an empty list were indexed, or refused; it should give nil",
        lambda right, points, t: right(points, t) if points else points[0],
    ),
    Fault(
        "one-point-is-no-curve",
        f"{_BEZIER} {_SPLINE}",
        "a single point gave nil; it should give that point",
        lambda right, points, t: right(points, t) if points[1:] else None,
    ),
    Fault("spline-unclamped", _SPLINE, "t were not clamped; the spec's is, to [0, 1]", _spline(limit=float)),
    Fault(
        "spline-wraps-t",
        _SPLINE,
        "t were wrapped into [0, 1); the spec's is clamped",
        _spline(limit=lambda t: t % 1),
    ),
    Fault(
        "spline-restarts-at-end",
        _SPLINE,
        "t = 1 fell at the start of the last segment",
        lambda right, points, t: points[-2] if t >= 1 and points[1:] else right(points, t),
    ),
    Fault(
        "spline-full-tangents",
        _SPLINE,
        "the tangents were not halved; the tension is 1/2",
        _spline(tension=1.0),
    ),
    Fault(
        "spline-mirrors-ends",
        _SPLINE,
        "the missing neighbours were mirrored; the end points stand in for them",
        _spline(padded=lambda p: [p[0] * 2 - p[1], *p, p[-1] * 2 - p[-2]]),
    ),
    Fault(
        "spline-ends-wrap",
        _SPLINE,
        "the missing neighbours came from the other end of the list",
        _spline(padded=lambda p: [p[-1], *p, p[0]]),
    ),
    Fault(
        "spline-skips-ends",
        _SPLINE,
        "the first and last points were only handles; the curve passes through them",
        _spline(padded=list),
    ),
    Fault(
        "spline-closed",
        _SPLINE,
        "the curve went on from the last point back to the first",
        _spline(padded=lambda p: [p[-1], *p, p[0], p[1]]),
    ),
]
