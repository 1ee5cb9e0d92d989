"""Frames: a position and a rotation together."""

from typing import NamedTuple

import numpy as np

from . import blending, quaternions
from .floats import Array
from .space import FORWARD, RIGHT, UP


class Frame(NamedTuple):
    position: Array
    rotation: Array


def at(position: Array) -> Frame:
    return Frame(position, quaternions.identity(len(position)))


def identity(count: int) -> Frame:
    return at(np.zeros((count, 3)))


def angles(pitch: Array, yaw: Array, roll: Array) -> Frame:
    return Frame(np.zeros((len(pitch), 3)), quaternions.euler(pitch, yaw, roll))


def look_at(position: Array, target: Array) -> Frame:
    return Frame(position, quaternions.look_at(target - position))


def vector_to_world(frame: Frame, v: Array) -> Array:
    return quaternions.rotate(frame.rotation, v)


def vector_to_object(frame: Frame, v: Array) -> Array:
    return quaternions.rotate(quaternions.inverse(frame.rotation), v)


def point_to_world(frame: Frame, point: Array) -> Array:
    placed: Array = frame.position + vector_to_world(frame, point)
    return placed


def point_to_object(frame: Frame, point: Array) -> Array:
    # Subtracting before turning keeps nearby points accurate far from the origin.
    return vector_to_object(frame, point - frame.position)


def look_vector(frame: Frame) -> Array:
    return vector_to_world(frame, FORWARD)


def right_vector(frame: Frame) -> Array:
    return vector_to_world(frame, RIGHT)


def up_vector(frame: Frame) -> Array:
    return vector_to_world(frame, UP)


def to_world(frame: Frame, local: Frame) -> Frame:
    """`local`, read in the axes of `frame`, as the world sees it: the product of the two."""
    return Frame(point_to_world(frame, local.position), quaternions.multiply(frame.rotation, local.rotation))


def to_object(frame: Frame, other: Frame) -> Frame:
    """`other` as `frame` sees it."""
    rotation = quaternions.multiply(quaternions.inverse(frame.rotation), other.rotation)
    return Frame(point_to_object(frame, other.position), rotation)


def inverse(frame: Frame) -> Frame:
    return Frame(vector_to_object(frame, -frame.position), quaternions.inverse(frame.rotation))


def lerp(a: Frame, b: Frame, t: Array) -> Frame:
    return Frame(blending.lerp(a.position, b.position, t), quaternions.slerp(a.rotation, b.rotation, t))
