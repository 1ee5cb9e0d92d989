from mpmath import mp

from mathspec import Vec

from ..vectors import Real, cross2, distance_squared, dot, unit


def angle(v: Vec) -> Real:
    return mp.atan2(v.y, v.x)


def signed_angle_between(a: Vec, b: Vec) -> Real:
    if cross2(a, b) == 0 and dot(a, b) < 0:
        return -mp.pi
    return mp.atan2(cross2(a, b), dot(a, b))


def project(v: Vec, axis: Vec) -> Vec:
    return axis * dot(v, axis) / dot(axis, axis) if any(axis) else axis


def reflect(v: Vec, normal: Vec) -> Vec:
    return v - project(v, normal) * 2


def move_towards(start: Vec, target: Vec, max_distance: Real) -> Vec:
    if max_distance <= 0:
        return start
    if distance_squared(start, target) <= max_distance**2:
        return target
    return start + unit(target - start) * max_distance
