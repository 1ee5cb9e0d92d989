"""Transforms of the plane and of space.

A block is the square matrix that scales and turns. A transform adds a last column, the translation, and may leave out
the last row. Quaternions are [x, y, z, w], and axes and normals are unit.
"""

import math
from typing import NamedTuple

from .matrices import Matrix, Vector, determinant, identity, inverse, product, resized, transform, transpose


class Parts(NamedTuple):
    translation: Vector
    turn: Matrix
    scale: Vector


def affine(block: Matrix, offset: Vector) -> Matrix:
    return [[*row, part] for row, part in zip(block, offset, strict=True)]


def block_of(m: Matrix) -> Matrix:
    size = len(m[0]) - 1
    return resized(m, size, size)


def translation_of(m: Matrix) -> Vector:
    return [row[-1] for row in m[: len(m[0]) - 1]]


def translation(offset: Vector) -> Matrix:
    return affine(identity(len(offset)), offset)


def rotation(angle: float) -> Matrix:
    cos, sin = math.cos(angle), math.sin(angle)
    return [[cos, -sin], [sin, cos]]


def axis_rotation(angle: float, axis: Vector) -> Matrix:
    (x, y, z), cos, sin = axis, math.cos(angle), math.sin(angle)
    rest = 1 - cos
    return [
        [cos + rest * x * x, rest * x * y - sin * z, rest * x * z + sin * y],
        [rest * x * y + sin * z, cos + rest * y * y, rest * y * z - sin * x],
        [rest * x * z - sin * y, rest * y * z + sin * x, cos + rest * z * z],
    ]


def reflection(normal: Vector) -> Matrix:
    return [[(i == j) - 2 * a * b for j, b in enumerate(normal)] for i, a in enumerate(normal)]


def plane_reflection(normal: Vector, d: float) -> Matrix:
    return affine(reflection(normal), [-2 * d * part for part in normal])


def about(block: Matrix, pivot: Vector) -> Matrix:
    """The transform that applies the block and leaves the pivot where it is."""
    return affine(block, [p - moved for p, moved in zip(pivot, transform(block, pivot), strict=True)])


def chain(outer: Matrix, inner: Matrix, size: int) -> Matrix:
    """Applies inner first. Each is filled out to size x size."""
    return product(resized(outer, size, size), resized(inner, size, size))


def transform_point(m: Matrix, point: Vector) -> Vector:
    return transform(m[: len(point)], [*point, 1.0])


def project_point(m: Matrix, point: Vector) -> Vector:
    *parts, w = transform(m, [*point, 1.0])
    return [part / w for part in parts]


def transform_direction(m: Matrix, direction: Vector) -> Vector:
    return transform(block_of(m), direction)


def _undoing(undo: Matrix, offset: Vector) -> Matrix:
    return affine(undo, [-part for part in transform(undo, offset)])


def inverse_affine(m: Matrix) -> Matrix:
    return _undoing(inverse(block_of(m)), translation_of(m))


def inverse_rigid(m: Matrix) -> Matrix:
    return _undoing(transpose(block_of(m)), translation_of(m))


def normal_matrix(m: Matrix) -> Matrix:
    return transpose(inverse(block_of(m)))


def compose(offset: Vector, turn: Matrix, scale: Vector) -> Matrix:
    return affine([[entry * size for entry, size in zip(row, scale, strict=True)] for row in turn], offset)


def scale_of(block: Matrix) -> Vector:
    """A mirror image's last scale is negative."""
    *rest, last = (math.hypot(*axis) for axis in transpose(block))
    return [*rest, math.copysign(last, determinant(block))]


def turn_of(block: Matrix) -> Matrix:
    """The rotation matrix of a block that may also scale."""
    scale = scale_of(block)
    return [[entry / size for entry, size in zip(row, scale, strict=True)] for row in block]


def decompose(m: Matrix) -> Parts:
    block = block_of(m)
    return Parts(translation_of(m), turn_of(block), scale_of(block))


def angle_of(turn: Matrix) -> float:
    return math.atan2(turn[1][0], turn[0][0])
