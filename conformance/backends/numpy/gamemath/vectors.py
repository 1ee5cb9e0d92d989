"""Vectors of any dimension. Lengths and directions hold for every normal float."""

import numpy as np

from .floats import Array, divide_or_zero, rescaled, split_exponent


def scale(v: Array, factor: Array) -> Array:
    scaled: Array = v * factor[..., None]
    return scaled


def dot(a: Array, b: Array) -> Array:
    total: Array = (a * b).sum(axis=-1)
    return total


def is_zero(v: Array) -> Array:
    return np.asarray(~v.any(axis=-1))


def length_squared(v: Array) -> Array:
    return dot(v, v)


def length(v: Array) -> Array:
    scaled, exponent = split_exponent(v)
    result: Array = np.ldexp(np.sqrt(length_squared(scaled)), exponent)
    return result


def distance_squared(a: Array, b: Array) -> Array:
    return length_squared(b - a)


def distance(a: Array, b: Array) -> Array:
    return length(b - a)


def normalize(v: Array) -> Array:
    """The same direction at length 1. Zero stays zero."""
    scaled = rescaled(v)
    return divide_or_zero(scaled, np.sqrt(length_squared(scaled))[..., None])


def clamp_length(v: Array, limit: Array) -> Array:
    """`v` shortened to `limit`, or unchanged if it is no longer than that."""
    return np.where((length(v) <= limit)[..., None], v, scale(normalize(v), limit))


def move_towards(start: Array, target: Array, step: Array) -> Array:
    """A step along the line to the target, landing exactly on it. A step of zero or less stays put."""
    offset = target - start
    step = np.maximum(step, 0)
    return np.where((length(offset) <= step)[..., None], target, start + scale(normalize(offset), step))


def project(v: Array, axis: Array) -> Array:
    """The part of `v` along an axis of any length. A zero axis gives zero."""
    axis = rescaled(axis)
    return scale(axis, divide_or_zero(dot(v, axis), length_squared(axis)))


def reflect(v: Array, normal: Array) -> Array:
    """`v` bounced off a surface whose normal has any length. A zero normal changes nothing."""
    reflected: Array = v - 2 * project(v, normal)
    return reflected
