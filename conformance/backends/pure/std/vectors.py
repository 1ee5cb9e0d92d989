"""Vectors of any length, as sequences of floats. A normal or an axis has length 1 unless it is called a direction."""

import math
from collections.abc import Sequence

from .. import floats

Vector = Sequence[float]


def add(a: Vector, b: Vector) -> Vector:
    return [x + y for x, y in zip(a, b, strict=True)]


def subtract(a: Vector, b: Vector) -> Vector:
    return [x - y for x, y in zip(a, b, strict=True)]


def scale(v: Vector, s: float) -> Vector:
    return [x * s for x in v]


def negate(v: Vector) -> Vector:
    return [-x for x in v]


def scale_and_add(a: Vector, b: Vector, s: float) -> Vector:
    return add(a, scale(b, s))


def dot(a: Vector, b: Vector) -> float:
    return math.fsum(x * y for x, y in zip(a, b, strict=True))


def length(v: Vector) -> float:
    return math.hypot(*v)


def length_squared(v: Vector) -> float:
    return dot(v, v)


def manhattan_length(v: Vector) -> float:
    return math.fsum(map(abs, v))


def chebyshev_length(v: Vector) -> float:
    return max(map(abs, v))


def distance(a: Vector, b: Vector) -> float:
    return math.dist(a, b)


def distance_squared(a: Vector, b: Vector) -> float:
    return length_squared(subtract(b, a))


def manhattan_distance(a: Vector, b: Vector) -> float:
    return manhattan_length(subtract(b, a))


def normalize(v: Vector) -> Vector:
    """Zero stays zero."""
    return floats.normalized(v)


def direction(a: Vector, b: Vector) -> Vector:
    return normalize(subtract(b, a))


def set_length(v: Vector, size: float) -> Vector:
    return scale(normalize(v), size)


def limit_length(v: Vector, most: float) -> Vector:
    return set_length(v, most) if length(v) > most else v


def clamp_length(v: Vector, least: float, most: float) -> Vector:
    return set_length(v, least) if length(v) < least else limit_length(v, most)


def lerp(a: Vector, b: Vector, t: float) -> Vector:
    return [floats.lerp(x, y, t) for x, y in zip(a, b, strict=True)]


def shorter(a: Vector, b: Vector) -> Vector:
    return min(a, b, key=length_squared)


def longer(a: Vector, b: Vector) -> Vector:
    return max(a, b, key=length_squared)


def midpoint(a: Vector, b: Vector) -> Vector:
    return lerp(a, b, 0.5)


def angle(a: Vector, b: Vector) -> float:
    """Kahan's formula, which keeps its digits near 0 and pi, where acos loses half."""
    a, b = normalize(a), normalize(b)
    return 2 * math.atan2(distance(a, b), length(add(a, b)))


def slerp(a: Vector, b: Vector, t: float) -> Vector:
    """Between unit vectors that are not opposite."""
    turn = angle(a, b)
    if not turn:
        return a
    sine = math.sin(turn)
    return scale_and_add(scale(a, math.sin((1 - t) * turn) / sine), b, math.sin(t * turn) / sine)


def move_toward(current: Vector, target: Vector, max_distance: float) -> Vector:
    if distance(current, target) <= max_distance:
        return target
    return scale_and_add(current, direction(current, target), max_distance)


def barycentric(a: Vector, b: Vector, c: Vector, s: float, t: float) -> Vector:
    return scale_and_add(lerp(a, b, s), subtract(c, a), t)


def project_on_unit(v: Vector, normal: Vector) -> Vector:
    return scale(normal, dot(v, normal))


def slide(v: Vector, normal: Vector) -> Vector:
    return subtract(v, project_on_unit(v, normal))


def reflect(v: Vector, normal: Vector) -> Vector:
    return scale_and_add(v, normal, -2 * dot(v, normal))


def reflect_about(v: Vector, normal: Vector) -> Vector:
    return negate(reflect(v, normal))


def project(v: Vector, any_direction: Vector) -> Vector:
    return project_on_unit(v, normalize(any_direction))


def reject(v: Vector, any_direction: Vector) -> Vector:
    return slide(v, normalize(any_direction))


def reflect_any_normal(v: Vector, any_direction: Vector) -> Vector:
    return reflect(v, normalize(any_direction))


def refract(v: Vector, normal: Vector, eta: float) -> Vector:
    """Zero if the whole ray is reflected."""
    cosine = dot(v, normal)
    k = 1 - eta * eta * (1 - cosine * cosine)
    if k < 0:
        return [0.0] * len(v)
    return scale_and_add(scale(v, eta), normal, -eta * cosine - math.sqrt(k))


def face_forward(normal: Vector, incident: Vector, reference: Vector) -> Vector:
    return normal if dot(reference, incident) < 0 else negate(normal)
