"""Quaternions, the other forms of a rotation, and rotations in the plane, with the guards that textbooks give them."""

from functools import partial, reduce
from itertools import permutations
from typing import Any

import numpy as np

from ..rotations import (
    axis_angle,
    conjugate,
    from_matrix,
    from_to,
    identity,
    inverse,
    look_at,
    mul,
    rotate,
    slerp,
    times,
    to_matrix,
)
from ..style import Formula, Formulas, Real, Style, Vector, under

_ORDERS = ["".join(order) for order in permutations("xyz")]


def _acos(cosine: Real) -> Real:
    return np.arccos(np.clip(cosine, -1, 1))


def _basis(s: Style, axis: str) -> Vector:
    return np.eye(3, dtype=s.number)["xyz".index(axis)]


def _mat4(s: Style, m: Vector) -> Vector:
    return s.vector(*([*row, 0] for row in m), [0, 0, 0, 1])


def _any_inverse(s: Style, q: Vector) -> Vector:
    return s.over(conjugate(s, q), s.dot(q, q))


def _nearer(s: Style, a: Vector, b: Vector) -> Vector:
    return -b if s.dot(a, b) < 0 else b


def _half_angle(s: Style, q: Vector) -> Real:
    return s.choose(_acos(q[3] / s.length(q)), np.arctan2(s.length(q[:3]), q[3]))


def _exp(s: Style, q: Vector) -> Vector:
    return axis_angle(s, q[:3], 2 * s.length(q[:3])) * np.exp(q[3])


def _log(s: Style, q: Vector) -> Vector:
    return s.vector(*s.unit(q[:3]) * _half_angle(s, q), np.log(s.length(q)))


def _angle_between(s: Style, a: Vector, b: Vector) -> Real:
    cosine = s.dot(a, b)
    return s.choose(2 * _acos(abs(cosine)), _acos(2 * cosine * cosine - 1))


def _slerp_as_given(s: Style, a: Vector, b: Vector, t: Real) -> Vector:
    cosine = s.dot(a, b)
    if cosine > s.choose(0.9995, 1 - 1e-6, 0.95):
        return s.lerp(a, b, t) if s.variant == 1 else s.unit(s.lerp(a, b, t))
    angle = np.arccos(cosine)
    return (a * np.sin((1 - t) * angle) + b * np.sin(t * angle)) / np.sin(angle)


def _rotate_toward(s: Style, a: Vector, b: Vector, step: Real) -> Vector:
    angle = _angle_between(s, a, b)
    return b if angle <= step else slerp(s, a, b, step / angle)


def _twist(s: Style, q: Vector, axis: Vector) -> Vector:
    along = s.vector(*axis * s.dot(q[:3], axis), q[3])
    return s.unit(along) if s.length(along) > 1e-6 else identity(s)


def _swing_twist(s: Style, q: Vector, axis: Vector, *, twist_first: bool) -> dict[str, Vector]:
    back = conjugate(s, twist := _twist(s, q, axis))
    return {"swing": mul(s, q, back) if twist_first else mul(s, back, q), "twist": twist}


def _to_axis_angle(s: Style, q: Vector) -> dict[str, Any]:
    sine = np.sqrt(np.maximum(1 - q[3] * q[3], 0)) if s.variant == 0 else s.length(q[:3])
    axis = q[:3] / sine if sine > 1e-3 else _basis(s, "x")
    return {"axis": axis, "angle": 2 * (_acos(q[3]) if s.variant == 0 else _half_angle(s, q))}


def _rodrigues(s: Style, axis: Vector, angle: Real) -> Vector:
    x, y, z = axis
    across, cosine = s.vector([0, -z, y], [z, 0, -x], [-y, x, 0]), np.cos(angle)
    return np.eye(3, dtype=s.number) * cosine + across * np.sin(angle) + np.outer(axis, axis) * (1 - cosine)


def _to_euler(s: Style, m: Vector, order: str) -> Vector:
    i, j, k = map("xyz".index, order)
    parity = 1 if (j - i) % 3 == 1 else -1
    angles, sine = s.vector(0, 0, 0), np.clip(parity * m[i, k], -1, 1)
    angles[j] = np.arcsin(sine)
    if abs(sine) < s.choose(0.99999, 0.999998, 0.998):
        angles[i], angles[k] = np.arctan2(-parity * m[j, k], m[k, k]), np.arctan2(-parity * m[i, j], m[i, i])
    else:
        angles[i] = np.arctan2(parity * m[k, j], m[j, j])
        angles[j] = np.copysign(s.pi / 2, sine) if s.variant else angles[j]
    return angles


def _conversions(form: str) -> dict[str, Formula]:
    def from_turns(s: Style, *turns: tuple[Vector, Real]) -> Vector:
        if form == "quat":
            return reduce(partial(mul, s), (axis_angle(s, *turn) for turn in turns))
        m = reduce(partial(times, s), (_rodrigues(s, *turn) for turn in turns))
        return m if form == "mat3" else _mat4(s, m)

    def to_axis_angle(s: Style, rotation: Vector) -> dict[str, Any]:
        return _to_axis_angle(s, rotation if form == "quat" else from_matrix(s, rotation[:3, :3]))

    def to_rotation_vector(s: Style, rotation: Vector) -> Vector:
        q = rotation if form == "quat" else from_matrix(s, rotation[:3, :3])
        return 2 * _log(s, _nearer(s, identity(s), q))[:3]

    formulas: dict[str, Formula] = {
        "from_axis_angle": lambda s, axis, angle: from_turns(s, (axis, angle)),
        "from_rotation_vector": lambda s, v: from_turns(s, (s.unit(v), s.length(v))),
        "to_axis_angle": to_axis_angle,
        "to_rotation_vector": to_rotation_vector,
    }
    for order in _ORDERS:
        formulas[f"from_euler.{order}"] = lambda s, angles, order=order: from_turns(
            s, *((_basis(s, axis), angles["xyz".index(axis)]) for axis in order)
        )
        formulas[f"to_euler.{order}"] = lambda s, rotation, order=order: _to_euler(
            s, to_matrix(s, rotation) if form == "quat" else rotation, order
        )
    return formulas


def _about(axis: str) -> dict[str, Formula]:
    def turn(s: Style, angle: Real) -> Vector:
        return axis_angle(s, _basis(s, axis), angle)

    def one_angle(s: Style, q: Vector, order: str) -> Real:
        return _to_euler(s, to_matrix(s, q), order)["xyz".index(axis)]

    return {
        f"rotation_{axis}": turn,
        f"rotate_{axis}.local": lambda s, q, angle: mul(s, q, turn(s, angle)),
        f"rotate_{axis}.world": lambda s, q, angle: mul(s, turn(s, angle), q),
        **{f"euler_{axis}.{order}": partial(one_angle, order=order) for order in _ORDERS},
    }


def _looking(variant: str) -> dict[str, Formula]:
    def look(s: Style, forward: Vector, up: Vector) -> Vector:
        q = look_at(s, -forward if "lh" in variant else forward, up)
        return conjugate(s, q) if "view" in variant else q

    return {
        f"look_rotation.{variant}": look,
        f"look_at.{variant}": lambda s, eye, target, up: look(s, target - eye, up),
    }


def _turned(s: Style, r: Vector, v: Vector) -> Vector:
    return s.vector(r[0] * v[0] - r[1] * v[1], r[1] * v[0] + r[0] * v[1])


def _turned_back(s: Style, r: Vector, v: Vector) -> Vector:
    return _turned(s, r * s.vector(1, -1), v)


def _placed(s: Style, transform: dict[str, Vector], point: Vector) -> Vector:
    return _turned(s, transform["rotation"], point) + transform["position"]


def _seen_from(s: Style, transform: dict[str, Vector], point: Vector) -> Vector:
    return _turned_back(s, transform["rotation"], point - transform["position"])


def _relative(s: Style, a: dict[str, Vector], b: dict[str, Vector]) -> dict[str, Vector]:
    return {
        "position": _seen_from(s, a, b["position"]),
        "rotation": _turned_back(s, a["rotation"], b["rotation"]),
    }


def _nlerp(s: Style, a: Vector, b: Vector, t: Real) -> Vector:
    return s.unit(s.lerp(a, b, t))


_BY_PREFIX: dict[str, dict[str, Formula]] = {
    "quaternion": {
        "add": lambda s, a, b: a + b,
        "subtract": lambda s, a, b: a - b,
        "negate": lambda s, q: -q,
        "scale": lambda s, q, factor: q * factor,
        "divide_scalar": Style.over,
        "dot": Style.dot,
        "length": Style.length,
        "length_squared": lambda s, q: s.dot(q, q),
        "normalize": Style.unit,
        "multiply": mul,
        "conjugate": conjugate,
        "inverse": _any_inverse,
        "divide": lambda s, a, b: mul(s, a, _any_inverse(s, b)),
        "divide_components": Style.over,
        "lerp": Style.lerp,
        "exp": _exp,
        "log": _log,
    },
    "quat": {
        **_conversions("quat"),
        **_about("x") | _about("y") | _about("z"),
        **_looking("rh") | _looking("lh") | _looking("rh_view") | _looking("lh_view"),
        "identity": identity,
        "multiply": mul,
        "inverse": inverse,
        "inverse_multiply": lambda s, a, b: mul(s, inverse(s, a), b),
        "rotate_vector": rotate,
        "unrotate_vector": lambda s, q, v: rotate(s, conjugate(s, q), v),
        "rotate.local": lambda s, q, axis, angle: mul(s, q, axis_angle(s, axis, angle)),
        "rotate.world": lambda s, q, axis, angle: mul(s, axis_angle(s, axis, angle), q),
        "to_mat3": to_matrix,
        "to_mat4": lambda s, q: _mat4(s, to_matrix(s, q)),
        "from_mat3": from_matrix,
        "from_mat4": lambda s, m: from_matrix(s, m[:3, :3]),
        "from_to": from_to,
        "angle": lambda s, q: 2 * _half_angle(s, q),
        "axis": lambda s, q: _to_axis_angle(s, q)["axis"],
        "angle_between": _angle_between,
        "arc_between": lambda s, a, b: _acos(s.dot(a, b)),
        "slerp.short": slerp,
        "slerp.as_given": _slerp_as_given,
        "nlerp.short": lambda s, a, b, t: _nlerp(s, a, _nearer(s, a, b), t),
        "nlerp.as_given": _nlerp,
        "rotate_toward": _rotate_toward,
        "exp.half_angle": _exp,
        "exp.full_angle": lambda s, q: _exp(s, q / 2),
        "log.half_angle": _log,
        "log.full_angle": lambda s, q: 2 * _log(s, q),
        "power": lambda s, q, t: _exp(s, _log(s, q) * t),
        "twist": _twist,
        "swing_twist.twist_first": partial(_swing_twist, twist_first=True),
        "swing_twist.swing_first": partial(_swing_twist, twist_first=False),
    },
    "mat3": _conversions("mat3"),
    "mat4": _conversions("mat4"),
    "rot2": {
        "identity": lambda s: s.vector(1, 0),
        "from_angle": lambda s, angle: s.vector(np.cos(angle), np.sin(angle)),
        "to_angle": lambda s, r: np.arctan2(r[1], r[0]),
        "normalize": Style.unit,
        "inverse": lambda s, r: r * s.vector(1, -1),
        "multiply": _turned,
        "inverse_multiply": _turned_back,
        "from_to": _turned_back,
        "relative_angle": lambda s, a, b: np.arctan2(*_turned_back(s, a, b)[::-1]),
        "nlerp": _nlerp,
        "x_axis": lambda s, r: r,
        "y_axis": lambda s, r: s.vector(-r[1], r[0]),
        "rotate_vector": _turned,
        "unrotate_vector": _turned_back,
    },
    "transform2": {
        "transform_point": _placed,
        "inverse_transform_point": _seen_from,
        "inverse": lambda s, a: _relative(s, a, {"position": s.vector(0, 0), "rotation": s.vector(1, 0)}),
        "multiply": lambda s, a, b: {
            "position": _placed(s, a, b["position"]),
            "rotation": _turned(s, a["rotation"], b["rotation"]),
        },
        "inverse_multiply": _relative,
    },
}

FORMULAS: Formulas = under(
    "std",
    {
        f"{prefix}.{name}": [formula]
        for prefix, table in _BY_PREFIX.items()
        for name, formula in table.items()
    },
)
