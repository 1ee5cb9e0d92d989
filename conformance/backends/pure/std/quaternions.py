"""Quaternions of any length, and what is done with those that are rotations."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from .. import floats
from ..moud.quat import IDENTITY, Quat
from ..moud.vec3 import Vec3


@dataclass(frozen=True, slots=True)
class SwingTwist:
    swing: Quat
    twist: Quat


def vector_part(q: Quat) -> Vec3:
    return Vec3(q.x, q.y, q.z)


def from_parts(vector: Iterable[float], w: float) -> Quat:
    x, y, z = vector
    return Quat(x, y, z, w)


def add(a: Quat, b: Quat) -> Quat:
    return Quat(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w)


def subtract(a: Quat, b: Quat) -> Quat:
    return add(a, -b)


def scale(q: Quat, factor: float) -> Quat:
    return Quat(*(part * factor for part in q))


def divide_scalar(q: Quat, divisor: float) -> Quat:
    return Quat(*(part / divisor for part in q))


def divide_components(a: Quat, b: Quat) -> Quat:
    return Quat(a.x / b.x, a.y / b.y, a.z / b.z, a.w / b.w)


def dot(a: Quat, b: Quat) -> float:
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w


def length(q: Quat) -> float:
    return math.hypot(*q)


def length_squared(q: Quat) -> float:
    return dot(q, q)


def normalize(q: Quat) -> Quat:
    return Quat(*floats.normalized(q))


def conjugate(q: Quat) -> Quat:
    return q.inverse()


def inverse(q: Quat) -> Quat:
    return divide_scalar(conjugate(q), length_squared(q))


def divide(a: Quat, b: Quat) -> Quat:
    return a * inverse(b)


def inverse_multiply(a: Quat, b: Quat) -> Quat:
    """The rotation b as seen from the rotation a."""
    return conjugate(a) * b


def lerp(a: Quat, b: Quat, t: float) -> Quat:
    return Quat(*(floats.lerp(start, end, t) for start, end in zip(a, b, strict=True)))


def half_angle(q: Quat) -> float:
    """From 0 to pi. The arc cosine of w would lose a small turn."""
    return math.atan2(vector_part(q).magnitude, q.w)


def exp(q: Quat) -> Quat:
    vector = vector_part(q)
    return scale(Quat.axis_angle(vector, 2 * vector.magnitude), math.exp(q.w))


def log(q: Quat) -> Quat:
    return from_parts(vector_part(q).unit * half_angle(q), math.log(length(q)))


def power(q: Quat, t: float) -> Quat:
    """The rotation about q's axis by t times its angle."""
    return Quat.axis_angle(vector_part(q), 2 * t * half_angle(q))


def unrotate_vector(q: Quat, vector: Vec3) -> Vec3:
    return conjugate(q).rotate(vector)


def rotate_local(q: Quat, axis: Vec3, angle: float) -> Quat:
    return q * Quat.axis_angle(axis, angle)


def rotate_world(q: Quat, axis: Vec3, angle: float) -> Quat:
    return Quat.axis_angle(axis, angle) * q


def look_rotation(forward: Vec3, up: Vec3, *, left_handed: bool, view: bool) -> Quat:
    """Takes -z to `forward`, or +z if left-handed. A view is the inverse of that."""
    rotation = Quat.look_at(-forward if left_handed else forward, up)
    return conjugate(rotation) if view else rotation


def nearer(a: Quat, b: Quat) -> Quat:
    """Whichever of b and -b is the short way from a."""
    return -b if dot(a, b) < 0 else b


def arc_between(a: Quat, b: Quat) -> float:
    """The angle between unit quaternions as vectors, from the chords, which keep a small one."""
    return 2 * math.atan2(length(subtract(a, b)), length(add(a, b)))


def angle_between(a: Quat, b: Quat) -> float:
    return 2 * arc_between(a, nearer(a, b))


def slerp_as_given(a: Quat, b: Quat, t: float) -> Quat:
    """b may not be -a."""
    arc = arc_between(a, b)
    if not arc:
        return a
    return normalize(add(scale(a, math.sin((1 - t) * arc)), scale(b, math.sin(t * arc))))


def slerp(a: Quat, b: Quat, t: float) -> Quat:
    return slerp_as_given(a, nearer(a, b), t)


def nlerp_as_given(a: Quat, b: Quat, t: float) -> Quat:
    return a if a == b else normalize(lerp(a, b, t))


def nlerp(a: Quat, b: Quat, t: float) -> Quat:
    return nlerp_as_given(a, nearer(a, b), t)


def rotate_toward(a: Quat, b: Quat, max_angle: float) -> Quat:
    angle = angle_between(a, b)
    return b if angle <= max_angle else slerp(a, b, max_angle / angle)


def twist(q: Quat, axis: Vec3) -> Quat:
    """The part of q that turns about a unit axis. No turn, where q is a half turn across it."""
    along = from_parts(axis * vector_part(q).dot(axis), q.w)
    return normalize(along) if any(along) else IDENTITY


def split_twist_first(q: Quat, axis: Vec3) -> SwingTwist:
    about = twist(q, axis)
    return SwingTwist(q * conjugate(about), about)


def split_swing_first(q: Quat, axis: Vec3) -> SwingTwist:
    about = twist(q, axis)
    return SwingTwist(conjugate(about) * q, about)
