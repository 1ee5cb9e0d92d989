"""Axes, angles and rotation vectors."""

from mpmath import mp

from mathspec import Vec

from ..moud.quat import X, axis_angle
from ..vectors import Real, length, unit
from .rotations import as_mat4, as_quat, quat_to_matrix


def to_axis_angle(rotation: Vec) -> dict[str, Real]:
    q = as_quat(rotation)
    v = Vec(q[:3]) if q.w >= 0 else -Vec(q[:3])
    return {"axis": unit(v) if any(v) else X, "angle": 2 * mp.atan2(length(v), abs(q.w))}


def to_rotation_vector(rotation: Vec) -> Real:
    turn = to_axis_angle(rotation)
    return turn["axis"] * turn["angle"]


def quat_from_rotation_vector(v: Vec) -> Vec:
    return axis_angle(v, length(v))


def mat3_from_rotation_vector(v: Vec) -> Vec:
    return quat_to_matrix(quat_from_rotation_vector(v))


def mat4_from_rotation_vector(v: Vec) -> Vec:
    return as_mat4(mat3_from_rotation_vector(v))
