"""Vectors in space: Moud's vec3."""

import numpy as np

from .plane import angle_by_chords
from .style import Formulas, Real, Style, Vector, under


def cross(a: Vector, b: Vector) -> Vector:
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def perpendicular(s: Style, v: Vector) -> Vector:
    return s.unit(cross(v, s.vector(1, 0, 0) if abs(v[0]) < 0.9 else s.vector(0, 1, 0)))


def angle_by_cosine(s: Style, a: Vector, b: Vector) -> Real:
    if not (a.any() and b.any()):
        return 0
    cosine = s.choose(s.dot(a, b) / (s.length(a) * s.length(b)), s.dot(s.unit(a), s.unit(b)))
    return np.arccos(np.clip(cosine, -1, 1))


def clamp_magnitude(s: Style, v: Vector, limit: Real) -> Vector:
    length = s.length(v)
    if s.choose(length <= limit, s.dot(v, v) <= limit * limit):
        return v
    return s.choose(v * (limit / length), s.unit(v) * limit, v * limit / length)


FORMULAS: Formulas = under(
    "moud.vec3",
    {
        "new": [Style.vector],
        "x": [lambda s, v: v[0]],
        "y": [lambda s, v: v[1]],
        "z": [lambda s, v: v[2]],
        "magnitude": [Style.length],
        "unit": [Style.unit],
        "add": [lambda s, a, b: a + b],
        "sub": [lambda s, a, b: a - b],
        "mul": [lambda s, v, factor: v * factor],
        "neg": [lambda s, v: -v],
        "distance": [lambda s, a, b: s.length(a - b)],
        "distanceSq": [lambda s, a, b: s.dot(a - b, a - b)],
        "dot": [Style.dot],
        "cross": [lambda s, a, b: cross(a, b)],
        "lerp": [Style.lerp],
        "angleTo": [angle_by_cosine, angle_by_cosine, angle_by_chords],
        "flat": [lambda s, v: s.vector(v[0], 0, v[2])],
        "clampMagnitude": [clamp_magnitude],
        "abs": [lambda s, v: abs(v)],
        "floor": [lambda s, v: np.floor(v)],
    },
) | under(
    "moud.typeof",
    {"vec3": [lambda s, v: "Vector3"], "cframe": [lambda s, f: "CFrame"], "quat": [lambda s, q: "Quat"]},
)
