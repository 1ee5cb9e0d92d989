"""The right pieces that wrong formulas are built from."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from mathspec import Record, Vec

from ..backends.pure import floats
from ..backends.pure.moud.quat import Quat
from ..backends.pure.moud.vec3 import Vec3

Formula = Callable[..., Any]

X, Y, Z = Vec((1.0, 0.0, 0.0)), Vec((0.0, 1.0, 0.0)), Vec((0.0, 0.0, 1.0))
NO_TURN = Vec((0.0, 0.0, 0.0, 1.0))


def limits(precision: str) -> Any:
    return np.finfo("float32" if precision == "f32" else "float64")


def to_f32(value: Any) -> Any:
    """A number or a vector, rounded to f32."""
    with np.errstate(over="ignore"):
        narrowed = np.float32(value).tolist()
    return Vec(narrowed) if isinstance(narrowed, list) else narrowed


def length(v: Vec) -> float:
    return math.hypot(*v)


def dot(a: Vec, b: Vec) -> float:
    return float(sum(a * b))


def unit(v: Vec) -> Vec:
    return Vec(floats.normalized(v))


def cross(a: Vec, b: Vec) -> Vec:
    return Vec(Vec3(*a).cross(Vec3(*b)))


def perp_dot(a: Vec, b: Vec) -> float:
    return float(a.x * b.y - a.y * b.x)


def angle_between(a: Vec, b: Vec) -> float:
    a, b = unit(a), unit(b)
    return 2 * math.atan2(length(a - b), length(a + b))


def turned(v: Vec, cos: float, sin: float) -> Vec:
    return Vec((v.x * cos - v.y * sin, v.x * sin + v.y * cos))


def saturate(t: float) -> float:
    return floats.clamp(t, 0.0, 1.0)


def about(axis: Vec, angle: float) -> Vec:
    return Vec(Quat.axis_angle(Vec3(*axis), angle))


def product(q: Vec, r: Vec) -> Vec:
    return Vec(Quat(*q) * Quat(*r))


def conjugate(q: Vec) -> Vec:
    return Vec(Quat(*q).inverse())


def rotated(q: Vec, v: Vec) -> Vec:
    return Vec(Quat(*q).rotate(Vec3(*v)))


def frame(position: Vec, rotation: Vec) -> Record:
    return Record(position=position, rotation=rotation)


def with_rotation(answer: Any, rotation: Vec) -> Any:
    """A frame or a quaternion, with its rotation replaced."""
    return frame(answer.position, rotation) if isinstance(answer, Record) else rotation


def rotation_of(value: Any) -> Any:
    return value.rotation if isinstance(value, Record) else value
