"""Vectors of 2, 3 and 4 numbers."""

import operator

import numpy as np

from ..style import Formula, Formulas, Real, Style, Vector, under
from .numbers import BY_COMPONENT, plain


def _unit_angle(s: Style, a: Vector, b: Vector) -> Real:
    return np.arccos(np.clip(s.dot(a, b), -1, 1))


def _angle(s: Style, a: Vector, b: Vector) -> Real:
    if s.variant == 1:
        return _unit_angle(s, s.unit(a), s.unit(b))
    return np.arccos(np.clip(s.dot(a, b) / np.sqrt(s.dot(a, a) * s.dot(b, b)), -1, 1))


def _slerp(s: Style, a: Vector, b: Vector, t: Real) -> Vector:
    cosine, turn = s.dot(a, b), _unit_angle(s, a, b)
    if cosine > s.choose(0.999999, 0.9995):
        return s.unit(s.lerp(a, b, t))
    if s.variant == 2:
        return a * np.cos(turn * t) + s.unit(b - a * cosine) * np.sin(turn * t)
    return s.over(a * np.sin((1 - t) * turn) + b * np.sin(t * turn), np.sin(turn))


def _move_toward(s: Style, current: Vector, target: Vector, step: Real) -> Vector:
    gap = s.length(target - current)
    return target if gap <= step or gap < 1e-5 else current + s.over(target - current, gap) * step


def _project(s: Style, v: Vector, n: Vector) -> Vector:
    return s.unit(n) * s.dot(v, s.unit(n)) if s.variant == 1 else n * (s.dot(v, n) / s.dot(n, n))


def _refract(s: Style, v: Vector, n: Vector, eta: Real) -> Vector:
    cosine = s.dot(v, n)
    k = 1 - eta * eta * (1 - cosine * cosine)
    return v * 0 if k < 0 else eta * v - (eta * cosine + np.sqrt(k)) * n


_VECTOR: Formulas = {
    **BY_COMPONENT,
    **dict.fromkeys(("add", "add_scalar"), plain(operator.add)),
    **dict.fromkeys(("subtract", "subtract_scalar", "scalar_subtract"), plain(operator.sub)),
    **dict.fromkeys(("multiply", "scale"), plain(operator.mul)),
    **{name: [Style.over] for name in ("divide", "divide_scalar", "scalar_divide")},
    "negate": plain(operator.neg),
    "scale_and_add": [lambda s, a, b, factor: a + b * factor],
    "clamp_scalar": plain(np.clip),
    "min_component": plain(min),
    "max_component": plain(max),
    "component_sum": [lambda s, v: s.total(v)],
    "dot": [Style.dot],
    "length": [Style.length],
    "length_squared": [lambda s, v: s.dot(v, v)],
    "manhattan_length": [lambda s, v: s.total(abs(v))],
    "chebyshev_length": [lambda s, v: max(abs(v))],
    "distance": [lambda s, a, b: s.length(b - a)],
    "distance_squared": [lambda s, a, b: s.dot(b - a, b - a)],
    "manhattan_distance": [lambda s, a, b: s.total(abs(b - a))],
    "normalize": [Style.unit],
    "direction": [lambda s, a, b: s.unit(b - a)],
    "set_length": [lambda s, v, size: s.unit(v) * size, lambda s, v, size: v * (size / s.length(v))],
    "limit_length": [lambda s, v, most: s.unit(v) * most if s.dot(v, v) > most * most else v],
    "clamp_length": [lambda s, v, least, most: s.unit(v) * np.clip(s.length(v), least, most)],
    "shorter": [lambda s, a, b: a if a @ a < b @ b else b],
    "longer": [lambda s, a, b: a if a @ a >= b @ b else b],
    "midpoint": [lambda s, a, b: (a + b) / 2, lambda s, a, b: a + (b - a) / 2],
    "lerp_components": [Style.lerp],
    "slerp": [_slerp],
    "move_toward": [_move_toward],
    "barycentric": [
        lambda s, a, b, c, u, v: a + (b - a) * u + (c - a) * v,
        lambda s, a, b, c, u, v: a * (1 - u - v) + b * u + c * v,
    ],
    "project": [_project],
    "project_on_unit": [lambda s, v, n: n * s.dot(v, n), _project],
    "reject": [lambda s, v, n: v - _project(s, v, n)],
    "slide": [lambda s, v, n: v - n * s.dot(v, n), lambda s, v, n: v - _project(s, v, n)],
    "reflect": [lambda s, v, n: v - n * (2 * s.dot(v, n)), lambda s, v, n: v - 2 * _project(s, v, n)],
    "reflect_any_normal": [lambda s, v, n: v - 2 * _project(s, v, n)],
    "reflect_about": [lambda s, v, n: n * (2 * s.dot(v, n)) - v],
    "refract": [_refract],
    "face_forward": [lambda s, n, incident, reference: n if s.dot(reference, incident) < 0 else -n],
    "angle": [_angle],
    "unit_angle": [_unit_angle],
}


def _constants(size: int) -> Formulas:
    def giving(value: Vector) -> list[Formula]:
        return [lambda s: s.vector(*value)]

    axes = {f"unit_{name}": row for name, row in zip("xyzw", np.eye(size), strict=False)}
    return {name: giving(v) for name, v in {"zero": np.zeros(size), "one": np.ones(size), **axes}.items()}


def _cross2(s: Style, a: Vector, b: Vector) -> Real:
    return a[0] * b[1] - a[1] * b[0]


def _heading(s: Style, v: Vector) -> Real:
    return s.choose(np.arctan2(v[1], v[0]), np.arctan2(-v[1], -v[0]) + s.pi)


def _rotate2(s: Style, v: Vector, angle: Real) -> Vector:
    return v * np.cos(angle) + s.vector(-v[1], v[0]) * np.sin(angle)


_PLANE: Formulas = {
    "cross": [_cross2],
    "perpendicular_left": [lambda s, v: s.vector(-v[1], v[0])],
    "perpendicular_right": [lambda s, v: s.vector(v[1], -v[0])],
    "heading": [_heading],
    "heading_to": [lambda s, a, b: _heading(s, b - a)],
    "signed_angle": [
        lambda s, a, b: np.arctan2(_cross2(s, a, b), s.dot(a, b)),
        lambda s, a, b: _heading(s, b) - _heading(s, a),
        lambda s, a, b: np.copysign(_angle(s, a, b), _cross2(s, a, b)),
    ],
    "from_angle": [lambda s, angle: s.vector(np.cos(angle), np.sin(angle))],
    "from_polar": [lambda s, radius, angle: s.vector(np.cos(angle), np.sin(angle)) * radius],
    "rotate": [_rotate2],
    "rotate_around": [lambda s, v, pivot, angle: pivot + _rotate2(s, v - pivot, angle)],
}


def _cross(a: Vector, b: Vector) -> Vector:
    return a[[1, 2, 0]] * b[[2, 0, 1]] - a[[2, 0, 1]] * b[[1, 2, 0]]


def _rotate(s: Style, v: Vector, axis: Vector, angle: Real) -> Vector:
    if s.variant == 1:
        part = s.unit(axis) * np.sin(angle / 2)
        twice = 2 * _cross(part, v)
        return v + np.cos(angle / 2) * twice + _cross(part, twice)
    return v * np.cos(angle) + _cross(axis, v) * np.sin(angle) + axis * s.dot(axis, v) * (1 - np.cos(angle))


def _turns_about(name: str, axis: Vector) -> Formulas:
    return {
        f"rotate_{name}": [lambda s, v, angle: _rotate(s, v, s.vector(*axis), angle)],
        f"rotate_{name}_around": [lambda s, v, at, angle: at + _rotate(s, v - at, s.vector(*axis), angle)],
    }


def _across_least_axis(s: Style, v: Vector) -> Vector:
    return _cross(v, s.vector(*np.eye(3)[np.argmin(abs(v))]))


def _duff(s: Style, v: Vector) -> Vector:
    """Duff and others, "Building an Orthonormal Basis, Revisited"."""
    x, y, z = v
    sign = np.copysign(s.number(1), z)
    return s.vector(-x * y / (sign + z), sign - y * y / (sign + z), -y)


def _orthonormalize(s: Style, normal: Vector, tangent: Vector) -> dict[str, Vector]:
    n = s.unit(normal)
    across = s.choose(s.unit(tangent - n * s.dot(tangent, n)), _cross(s.unit(_cross(n, tangent)), n))
    return {"normal": n, "tangent": across}


_SPACE: Formulas = {
    "cross": plain(_cross),
    "signed_angle": [
        lambda s, a, b, axis: np.arctan2(s.dot(_cross(a, b), axis), s.dot(a, b)),
        lambda s, a, b, axis: np.copysign(_angle(s, a, b), s.dot(_cross(a, b), axis)),
    ],
    "rotate": [_rotate],
    **_turns_about("x", [1, 0, 0]),
    **_turns_about("y", [0, 1, 0]),
    **_turns_about("z", [0, 0, 1]),
    "any_perpendicular": [_across_least_axis],
    "any_unit_perpendicular": [lambda s, v: s.unit(_across_least_axis(s, v)), _duff],
    "orthonormalize": [_orthonormalize],
    "orthonormal_to": [lambda s, v, n: s.unit(v - n * s.dot(v, n))],
}
FORMULAS = (
    under("std.vec2", _VECTOR | _constants(2) | _PLANE)
    | under("std.vec3", _VECTOR | _constants(3) | _SPACE)
    | under("std.vec4", _VECTOR | _constants(4))
)
