"""Vector algebra in any number of dimensions."""

from typing import Any

from mpmath import mp

from mathspec import Vec

Real = Any


def vec(*components: Real) -> Vec:
    return Vec(components)


def dot(a: Vec, b: Vec) -> Real:
    return mp.fdot(a, b)


def cross2(a: Vec, b: Vec) -> Real:
    return a.x * b.y - a.y * b.x


def cross3(a: Vec, b: Vec) -> Vec:
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)


def length(v: Vec) -> Real:
    return mp.sqrt(dot(v, v))


def distance(a: Vec, b: Vec) -> Real:
    return length(b - a)


def distance_squared(a: Vec, b: Vec) -> Real:
    return dot(b - a, b - a)


def unit(v: Vec) -> Vec:
    return v / length(v) if any(v) else v


def angle_between(a: Vec, b: Vec) -> Real:
    """The cross and dot products are the sine and the cosine, each times both lengths."""
    sine = abs(cross2(a, b)) if len(a) == 2 else length(cross3(a, b))
    return mp.atan2(sine, dot(a, b))


def lerp(a: Any, b: Any, t: Real) -> Any:
    return a + (b - a) * t


def perpendicular(v: Vec) -> Vec:
    """A quarter turn counter-clockwise."""
    return vec(-v.y, v.x)


def rotate2(v: Vec, radians: Real) -> Vec:
    cosine, sine = mp.cos_sin(radians)
    return v * cosine + perpendicular(v) * sine
