"""Rotations as unit quaternions x, y, z, w, multiplied by Hamilton's rule."""

import numpy as np

from .components import vector
from .floats import Array, divide_or_zero, rescaled
from .space import RIGHT, UP, common_normal, cross
from .vectors import dot, is_zero, length, length_squared, normalize, scale

_IDENTITY = np.array([0.0, 0.0, 0.0, 1.0])
_CONJUGATE_SIGNS = np.array([-1.0, -1.0, -1.0, 1.0])
_BACK = np.array([0.0, 0.0, 1.0])


def identity(count: int) -> Array:
    return np.tile(_IDENTITY, (count, 1))


def axis_angle(axis: Array, angle: Array) -> Array:
    """A turn about an axis of any non-zero length."""
    return _about_unit_axis(normalize(axis), angle)


def euler(pitch: Array, yaw: Array, roll: Array) -> Array:
    """Roll about z, then pitch about x, then yaw about y."""
    aim = multiply(_about_unit_axis(UP, yaw), _about_unit_axis(RIGHT, pitch))
    return multiply(aim, _about_unit_axis(_BACK, roll))


def from_to(a: Array, b: Array) -> Array:
    """The shortest turn from one direction to another. A zero vector gives no rotation."""
    a, b = rescaled(a), rescaled(b)
    sine, cosine = length(cross(a, b)), dot(a, b)
    # tan(angle / 2) is both sin / (1 + cos) and (1 - cos) / sin: take the form that does not cancel.
    larger = np.hypot(sine, cosine) + np.abs(cosine)
    acute = cosine >= 0
    turn = _join(scale(common_normal(a, b), np.where(acute, sine, larger)), np.where(acute, larger, sine))
    return _identity_where(is_zero(a) | is_zero(b), normalize(turn))


def look_at(forward: Array, up: Array = UP) -> Array:
    """The rotation that points -z along `forward` and leans +y towards `up`.

    A zero forward gives no rotation. With forward along the line of up, the roll is arbitrary.
    """
    back = -normalize(forward)
    right = common_normal(forward, up)
    return _identity_where(is_zero(forward), from_axes(right, cross(back, right), back))


def from_axes(x_axis: Array, y_axis: Array, z_axis: Array) -> Array:
    """The rotation that takes the world's axes to three right-handed unit axes."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = x_axis.T, y_axis.T, z_axis.T
    # Row i is the answer times 4 q[i], so the row with the largest diagonal entry is the most accurate.
    multiples = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, yz - zy],
            [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
            [xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx],
            [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
        ]
    )
    best = multiples.diagonal().argmax(axis=-1)
    return normalize(multiples[best, :, np.arange(len(best))])


def inverse(q: Array) -> Array:
    conjugate: Array = q * _CONJUGATE_SIGNS
    return conjugate


def multiply(q: Array, r: Array) -> Array:
    """The rotation that turns by `r` and then by `q`."""
    (qx, qy, qz, qw), (rx, ry, rz, rw) = q.T, r.T
    return vector(
        (qw * rx + qx * rw) + (qy * rz - qz * ry),
        (qw * ry + qy * rw) + (qz * rx - qx * rz),
        (qw * rz + qz * rw) + (qx * ry - qy * rx),
        (qw * rw - qx * rx) - (qy * ry + qz * rz),
    )


def rotate(q: Array, v: Array) -> Array:
    """`v` turned by `q`. Dividing by the squared length keeps drift in `q` from stretching `v`."""
    axis, w = q[..., :3], q[..., 3]
    axis_squared = length_squared(axis)
    stretched = scale(v, w * w - axis_squared) + 2 * (scale(axis, dot(axis, v)) + scale(cross(axis, v), w))
    turned: Array = stretched / (w * w + axis_squared)[..., None]
    return turned


def slerp(q: Array, r: Array, t: Array) -> Array:
    """An unclamped blend at even speed, the shorter way round."""
    r = np.where((dot(q, r) < 0)[..., None], -r, r)
    # The two chords give the arc to full accuracy where acos of the dot product would not.
    arc = 2 * np.arctan2(length(q - r), length(q + r))
    q_weight, r_weight = divide_or_zero(np.sin(np.array([1 - t, t]) * arc), np.sin(arc))
    return np.where((arc == 0)[..., None], q, scale(q, q_weight) + scale(r, r_weight))


def _about_unit_axis(axis: Array, angle: Array) -> Array:
    return _join(scale(axis, np.sin(angle / 2)), np.cos(angle / 2))


def _join(xyz: Array, w: Array) -> Array:
    return np.concatenate([xyz, w[..., None]], axis=-1)


def _identity_where(condition: Array, q: Array) -> Array:
    return np.where(condition[..., None], _IDENTITY, q)
