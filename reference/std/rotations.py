"""Rotations in space. A matrix is a list of rows, and multiplies column vectors."""

from mpmath import mp

from mathspec import Vec

from ..moud.quat import IDENTITY, from_axes, inverse, mul, slerp, slerp_long_way
from ..vectors import Real, cross3, dot, length, lerp, unit, vec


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


def as_quat(rotation: Vec) -> Vec:
    """A quaternion as it is, or that of a matrix."""
    return matrix_to_quat(rotation) if isinstance(rotation[0], tuple) else rotation


def as_mat4(m: Vec) -> Vec:
    return vec(*(vec(*row, 0) for row in m), vec(0, 0, 0, 1))


def frame_rotation(back: Vec, up: Vec) -> Vec:
    x, z = unit(cross3(up, back)), unit(back)
    return from_axes(x, cross3(z, x), z)


def _nearer(a: Vec, b: Vec) -> Vec:
    return b if dot(a, b) >= 0 else -b


def slerp_short(a: Vec, b: Vec, t: Real) -> Vec:
    return slerp(a, b, t) if any(a - b) else a


def slerp_as_given(a: Vec, b: Vec, t: Real) -> Vec:
    return slerp_short(a, b, t) if dot(a, b) >= 0 else slerp_long_way(a, b, t)


def nlerp_as_given(a: Vec, b: Vec, t: Real) -> Vec:
    return unit(lerp(a, b, t)) if any(a - b) else a


def nlerp_short(a: Vec, b: Vec, t: Real) -> Vec:
    return nlerp_as_given(a, _nearer(a, b), t)


def rotate_toward(a: Vec, b: Vec, max_angle: Real) -> Vec:
    if not max_angle:
        return a
    end = _nearer(a, b)
    angle = 4 * mp.atan2(length(a - end), length(a + end))
    return b if angle <= max_angle else slerp(a, b, max_angle / angle)


def twist(q: Vec, axis: Vec) -> Vec:
    along = vec(*axis * (dot(Vec(q[:3]), axis) / dot(axis, axis)), q.w)
    return unit(along) if any(along) else IDENTITY


def split_twist_first(q: Vec, axis: Vec) -> dict[str, Vec]:
    about = twist(q, axis)
    return {"swing": mul(q, inverse(about)), "twist": about}


def split_swing_first(q: Vec, axis: Vec) -> dict[str, Vec]:
    about = twist(q, axis)
    return {"swing": mul(inverse(about), q), "twist": about}
