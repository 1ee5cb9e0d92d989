"""Quaternions, as [x, y, z, w]: Moud's quat."""

import numpy as np

from .space import cross, perpendicular
from .style import Real, Style, Vector, under


def identity(s: Style) -> Vector:
    return s.vector(0, 0, 0, 1)


def mul(s: Style, q: Vector, r: Vector) -> Vector:
    (x, y, z, w), (a, b, c, d) = q, r
    rows = (
        (w * a, x * d, y * c, -z * b),
        (w * b, -x * c, y * d, z * a),
        (w * c, x * b, -y * a, z * d),
        (w * d, -x * a, -y * b, -z * c),
    )
    return s.vector(*map(s.total, rows))


def conjugate(s: Style, q: Vector) -> Vector:
    return q * s.vector(-1, -1, -1, 1)


def inverse(s: Style, q: Vector) -> Vector:
    return conjugate(s, q) if s.variant == 0 else s.over(conjugate(s, q), s.dot(q, q))


def to_matrix(s: Style, q: Vector) -> Vector:
    x, y, z, w = q
    return s.vector(
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )


def from_matrix(s: Style, m: Vector) -> Vector:
    """Shepperd's method: start from a component that is not small."""
    trace = m[0, 0] + m[1, 1] + m[2, 2]
    if trace > 0:
        root = 2 * np.sqrt(1 + trace)
        return s.vector(
            *s.over(s.vector(m[2, 1] - m[1, 2], m[0, 2] - m[2, 0], m[1, 0] - m[0, 1]), root), root / 4
        )
    i = int(np.argmax(m.diagonal()))
    j, k = (i + 1) % 3, (i + 2) % 3
    root, q = 2 * np.sqrt(1 + m[i, i] - m[j, j] - m[k, k]), identity(s)
    q[[j, k, 3]] = s.over(s.vector(m[j, i] + m[i, j], m[k, i] + m[i, k], m[k, j] - m[j, k]), root)
    q[i] = root / 4
    return q


def times(s: Style, m: Vector, v: Vector) -> Vector:
    """A matrix times a vector, or times a matrix."""
    return s.total([np.multiply.outer(m[:, k], v[k]) for k in range(3)])


def rotate(s: Style, q: Vector, v: Vector) -> Vector:
    if s.variant == 0:
        twice = 2 * cross(q, v)
        return v + q[3] * twice + cross(q, twice)
    if s.variant == 1:
        return times(s, to_matrix(s, q), v)
    return mul(s, mul(s, q, s.vector(*v, 0)), conjugate(s, q))[:3]


def axis_angle(s: Style, axis: Vector, angle: Real) -> Vector:
    return s.vector(*s.unit(axis) * np.sin(angle / 2), np.cos(angle / 2))


def euler(s: Style, pitch: Real, yaw: Real, roll: Real) -> Vector:
    x, y, z = (
        axis_angle(s, *pair) for pair in zip(np.eye(3, dtype=s.number), (pitch, yaw, roll), strict=True)
    )
    if s.variant == 1:
        return from_matrix(s, times(s, times(s, to_matrix(s, y), to_matrix(s, x)), to_matrix(s, z)))
    return mul(s, mul(s, y, x), z) if s.variant == 0 else mul(s, y, mul(s, x, z))


def look_at(s: Style, forward: Vector, up: Vector = None) -> Vector:
    if not forward.any():
        return identity(s)
    if up is None and s.variant == 2:
        x, y, z = forward
        return euler(s, np.arctan2(y, np.sqrt(x * x + z * z)), np.arctan2(-x, -z), s.number(0))
    forward, up = s.unit(forward), s.vector(0, 1, 0) if up is None else up
    right = cross(forward, s.choose(up, s.unit(up)))
    right = perpendicular(s, forward) if s.length(right) < (1e-3 if s.single else 1e-6) else s.unit(right)
    return s.unit(from_matrix(s, s.vector(right, cross(right, forward), -forward).T))


def from_to(s: Style, a: Vector, b: Vector) -> Vector:
    a, b = s.unit(a), s.unit(b)
    cosine, snap = s.dot(a, b), 1e-6 if s.single else 1e-9
    if not (a.any() and b.any()) or cosine > 1 - snap:
        return identity(s)
    if cosine < snap - 1:
        return s.vector(*perpendicular(s, a), 0)
    if s.variant == 0:
        return s.unit(s.vector(*cross(a, b), 1 + cosine))
    if s.variant == 1:
        halfway = s.unit(a + b)
        return s.vector(*cross(a, halfway), s.dot(a, halfway))
    return axis_angle(s, cross(a, b), np.arctan2(s.length(cross(a, b)), cosine))


def slerp(s: Style, q: Vector, r: Vector, t: Real) -> Vector:
    r = -r if s.dot(q, r) < 0 else r
    if s.variant == 2:
        turn = mul(s, conjugate(s, q), r)
        return mul(s, q, axis_angle(s, turn[:3], 2 * t * np.arctan2(s.length(turn[:3]), turn[3])))
    cosine = s.dot(q, r)
    if cosine > 0.9995:
        return s.unit(s.lerp(q, r, t))
    angle = np.arccos(cosine)
    if s.variant == 1:
        return q * np.cos(angle * t) + s.unit(r - q * cosine) * np.sin(angle * t)
    return (q * np.sin((1 - t) * angle) + r * np.sin(t * angle)) / np.sin(angle)


FORMULAS = under(
    "moud.quat",
    {
        "identity": [identity],
        "axisAngle": [axis_angle],
        "euler": [euler],
        "lookAt": [look_at],
        "fromTo": [from_to],
        "slerp": [slerp],
        "inverse": [inverse],
        "rotate": [rotate],
        "mul": [mul],
    },
)
