"""Conversions between the forms of a rotation in space. A matrix is a list of rows, and multiplies column vectors."""

from mpmath import mp

from mathspec import Vec

from ..moud.quat import from_axes
from ..vectors import Real, dot, unit, vec


def quat_to_matrix(q: Vec) -> Vec:
    """The 3x3 matrix of q's unit multiple."""
    x, y, z, w = q
    s = 2 / dot(q, q)
    return vec(
        vec(1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)),
        vec(s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)),
        vec(s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)),
    )


def matrix_to_quat(m: Vec) -> Vec:
    """The rotation in the top left 3x3 block of a matrix that has no scale."""
    return from_axes(*(vec(m[0][j], m[1][j], m[2][j]) for j in range(3)))


def axis_angle_to_matrix(axis: Vec, angle: Real) -> Vec:
    """Rodrigues' formula."""
    x, y, z = unit(axis)
    c, s = mp.cos_sin(angle)
    t = 1 - c
    return vec(
        vec(c + t * x * x, t * x * y - s * z, t * x * z + s * y),
        vec(t * x * y + s * z, c + t * y * y, t * y * z - s * x),
        vec(t * x * z - s * y, t * y * z + s * x, c + t * z * z),
    )
