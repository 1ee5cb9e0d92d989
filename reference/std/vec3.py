from mpmath import mp

from mathspec import Vec

from ..tecs.vec2 import project
from ..vectors import Real, cross3, dot, unit, vec


def signed_angle(a: Vec, b: Vec, axis: Vec) -> Real:
    return mp.atan2(dot(cross3(a, b), axis), dot(a, b))


def rotate(v: Vec, axis: Vec, angle: Real) -> Vec:
    """Rodrigues' formula."""
    cosine, sine = mp.cos_sin(angle)
    return v * cosine + cross3(axis, v) * sine + axis * (dot(axis, v) * (1 - cosine))


def any_perpendicular(v: Vec) -> Vec:
    return unit(vec(-v.y, v.x, 0) if abs(v.x) > abs(v.z) else vec(0, v.z, -v.y))


def orthonormal_to(v: Vec, normal: Vec) -> Vec:
    return unit(v - project(v, normal))


def orthonormalize(normal: Vec, tangent: Vec) -> dict[str, Vec]:
    return {"normal": unit(normal), "tangent": orthonormal_to(tangent, normal)}
