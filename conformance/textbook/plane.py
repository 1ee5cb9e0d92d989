"""Vectors in the plane: tecs vec2."""

import numpy as np

from .style import Formula, Formulas, Real, Style, Vector, under


def cross(a: Vector, b: Vector) -> Real:
    return a[0] * b[1] - a[1] * b[0]


def rotate(s: Style, v: Vector, angle: Real) -> Vector:
    """Turn one vector, or each row of an array."""
    cos, sin, (x, y) = np.cos(angle), np.sin(angle), v.T
    return np.array([x * cos - y * sin, x * sin + y * cos]).T


def angle_by_products(s: Style, a: Vector, b: Vector) -> Real:
    return np.arctan2(abs(cross(a, b)), s.dot(a, b)) if a.any() and b.any() else 0


def angle_by_chords(s: Style, a: Vector, b: Vector) -> Real:
    a, b = s.unit(a), s.unit(b)
    return 2 * np.arctan2(s.length(a - b), s.length(a + b)) if a.any() and b.any() else 0


def angle_by_headings(s: Style, a: Vector, b: Vector) -> Real:
    turn = abs(np.arctan2(b[1], b[0]) - np.arctan2(a[1], a[0]))
    return min(turn, 2 * s.pi - turn) if a.any() and b.any() else 0


def signed_angle(s: Style, a: Vector, b: Vector) -> Real:
    turn = np.arctan2(cross(a, b), s.dot(a, b)) if a.any() and b.any() else 0
    return -s.pi if turn >= s.pi else turn


def project(s: Style, v: Vector, axis: Vector) -> Vector:
    return axis * s.over(s.dot(v, axis), s.dot(axis, axis)) if axis.any() else axis


def project_on_unit(s: Style, v: Vector, axis: Vector) -> Vector:
    return s.unit(axis) * s.dot(v, s.unit(axis))


def move_towards(s: Style, start: Vector, target: Vector, step: Real) -> Vector:
    if step <= 0:
        return start
    offset = target - start
    distance = s.length(offset)
    if distance <= step:
        return target
    return start + s.choose(offset * (step / distance), s.unit(offset) * step, offset * step / distance)


def _flat(formula: Formula, vectors: int) -> Formula:
    """The formula with its first arguments, which are vectors, taken as separate coordinates."""
    return lambda s, *args: formula(
        s, *(s.vector(*args[2 * i : 2 * i + 2]) for i in range(vectors)), *args[2 * vectors :]
    )


_OF_ONE: Formulas = {
    "scale": [lambda s, v, factor: v * factor],
    "length": [Style.length, lambda s, v: np.hypot(*v)],
    "lengthSquared": [lambda s, v: s.dot(v, v)],
    "normalize": [Style.unit],
    "angle": [lambda s, v: np.arctan2(v[1], v[0]) if v.any() else 0],
    "rotate": [rotate],
}
_OF_TWO: Formulas = {
    "add": [lambda s, a, b: a + b],
    "subtract": [lambda s, a, b: a - b],
    "dot": [Style.dot],
    "cross": [lambda s, a, b: cross(a, b)],
    "distance": [lambda s, a, b: s.length(b - a)],
    "distanceSquared": [lambda s, a, b: s.dot(b - a, b - a)],
    "angleBetween": [angle_by_products, angle_by_chords, angle_by_headings],
    "signedAngleBetween": [signed_angle],
    "project": [project, project_on_unit],
    "reflect": [lambda s, v, n: v - 2 * project(s, v, n), lambda s, v, n: v - 2 * project_on_unit(s, v, n)],
    "lerp": [lambda s, a, b, t: b if t == 1 else s.lerp(a, b, t)],
    "moveTowards": [move_towards],
}
FORMULAS = under(
    "tecs.vec2",
    {
        name: [_flat(formula, vectors) for formula in formulas]
        for vectors, table in ((1, _OF_ONE), (2, _OF_TWO))
        for name, formulas in table.items()
    },
)
