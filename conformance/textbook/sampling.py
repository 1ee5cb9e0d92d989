"""Moud's random table. The variants draw by angles, by rejection and from normal deviates."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .style import Real, Style, Vector, under


def uniform(s: Style, count: int | None = None) -> Vector:
    return s.number(s.random.random(count, s.number))


def _in_unit_ball(s: Style, dimensions: int) -> Vector:
    while True:
        point = 2 * uniform(s, dimensions) - 1
        if 0 < s.dot(point, point) <= 1:
            return point


def _on_circle(s: Style, radius: Real) -> Vector:
    angle = 2 * s.pi * uniform(s)
    return s.vector(np.cos(angle), np.sin(angle)) * radius


def unit(s: Style) -> Vector:
    if s.variant == 0:
        height = 2 * uniform(s) - 1
        return s.vector(*_on_circle(s, np.sqrt(1 - height * height)), height)
    return s.unit(_in_unit_ball(s, 3) if s.variant == 1 else s.random.standard_normal(3, s.number))


def in_sphere(s: Style, radius: Real) -> Vector:
    return _in_unit_ball(s, 3) * radius if s.variant == 1 else unit(s) * (radius * np.cbrt(uniform(s)))


def in_circle(s: Style, radius: Real) -> Vector:
    x, z = _in_unit_ball(s, 2) * radius if s.variant == 1 else _on_circle(s, radius * np.sqrt(uniform(s)))
    return s.vector(x, 0, z)


def pick(s: Style, items: Sequence[Any]) -> Any:
    return items[int(uniform(s) * len(items))] if len(items) else None


def shuffle(s: Style, items: Sequence[Any]) -> list[Any]:
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = pick(s, range(last + 1))
        order[last], order[other] = order[other], order[last]
    return order


FORMULAS = under(
    "moud.random",
    {
        "range": [lambda s, low, high: low + (high - low) * uniform(s)],
        "int": [lambda s, low, high: int(s.random.integers(low, high, endpoint=True))],
        "chance": [lambda s, probability: bool(uniform(s) < probability)],
        "pick": [pick],
        "shuffle": [shuffle],
        "unit": [unit],
        "onSphere": [lambda s, radius: unit(s) * radius],
        "inSphere": [in_sphere],
        "inCircle": [in_circle],
        "inBox": [
            lambda s, size: (uniform(s, 3) - 0.5) * size,
            lambda s, size: size * uniform(s, 3) - size / 2,
        ],
    },
)
