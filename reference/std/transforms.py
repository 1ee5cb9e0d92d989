"""Transforms of the plane and of space. A block is the square part that scales and turns, in `d` dimensions."""

from mpmath import mp

from mathspec import Record, Vec

from ..vectors import Real, dot, length, vec
from .matrices import determinant, inverse, product, transpose
from .rotations import matrix_to_quat, quat_to_matrix


def resized(m: Vec, rows: int, columns: int) -> Vec:
    """Cut down, or filled out from the identity."""
    return Vec(
        Vec(m[i][j] if i < len(m) and j < len(m[0]) else int(i == j) for j in range(int(columns)))
        for i in range(int(rows))
    )


def affine(block: Vec, offset: Vec) -> Vec:
    """The top rows of the homogeneous matrix."""
    return Vec(vec(*row, part) for row, part in zip(block, offset, strict=True))


def diagonal(scale: Vec) -> Vec:
    return Vec(Vec(part if i == j else 0 for j in range(len(scale))) for i, part in enumerate(scale))


def translation(offset: Vec) -> Vec:
    return affine(diagonal(Vec(1 for _ in offset)), offset)


def plane_rotation(angle: Real, first: int, second: int, d: int) -> Vec:
    """The turn that takes the first axis toward the second."""
    c, s = mp.cos_sin(angle)
    entries = {(first, first): c, (first, second): -s, (second, first): s, (second, second): c}
    return Vec(Vec(entries.get((i, j), int(i == j)) for j in range(int(d))) for i in range(int(d)))


def reflection(normal: Vec) -> Vec:
    twice = normal * (2 / dot(normal, normal))
    return Vec(Vec(int(i == j) - a * b for j, b in enumerate(normal)) for i, a in enumerate(twice))


def plane_reflection(plane: Record) -> Vec:
    normal = plane.normal
    return affine(reflection(normal), normal * (-2 * plane.d / dot(normal, normal)))


def about(block: Vec, pivot: Vec) -> Vec:
    return affine(block, pivot - block @ pivot)


def then(first: Vec, second: Vec, rows: int, columns: int) -> Vec:
    """The product that applies `first` and then `second`, which may each be a block or the top rows alone."""
    return product(resized(second, rows, columns), resized(first, columns, columns))


def _block(m: Vec, d: int) -> Vec:
    return resized(m, d, d)


def _offset(m: Vec) -> Vec:
    return Vec(row[-1] for row in m[: len(m[0]) - 1])


def _like(m: Vec, top: Vec) -> Vec:
    return resized(top, len(m), len(m[0]))


def _undone(m: Vec, undo: Vec) -> Vec:
    return _like(m, affine(undo, -(undo @ _offset(m))))


def inverse_affine(m: Vec) -> Vec:
    return _undone(m, inverse(_block(m, len(m[0]) - 1)))


def inverse_rigid(m: Vec) -> Vec:
    return _undone(m, transpose(_block(m, len(m[0]) - 1)))


def normal_matrix(m: Vec) -> Vec:
    return transpose(inverse(_block(m, 3)))


def project_point(m: Vec, point: Vec) -> Vec:
    *top, w = (dot(Vec(row[:-1]), point) + row[-1] for row in m)
    return Vec(top) / w


def compose(offset: Vec, rotation: Vec | Real, scale: Vec) -> Vec:
    turn = quat_to_matrix(rotation) if len(scale) == 3 else plane_rotation(rotation, 0, 1, 2)
    return affine(Vec(row * scale for row in turn), offset)


def scale_of(m: Vec, d: int) -> Vec:
    return Vec(map(length, transpose(_block(m, d))))


def unscaled(m: Vec, d: int) -> Vec:
    scale = scale_of(m, d)
    return Vec(row / scale for row in _block(m, d))


def rotation_of(m: Vec) -> Vec:
    return matrix_to_quat(unscaled(m, 3))


def decompose(m: Vec) -> Record:
    """A mirror image gets a negative scale on the last axis."""
    d = len(m[0]) - 1
    scale, block = scale_of(m, d), _block(m, d)
    if determinant(block) < 0:
        scale = vec(*scale[:-1], -scale[-1])
    turn = Vec(row / scale for row in block)
    rotation = matrix_to_quat(turn) if d == 3 else mp.atan2(turn[1][0], turn[0][0])
    return Record(translation=_offset(m), rotation=rotation, scale=scale)
