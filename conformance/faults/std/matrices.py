"""Matrices and transforms."""

import math
from typing import Any

from mathspec import Record, Vec
from mathspec.kit import Fault, Size

from ...backends.pure.std import matrices, transforms
from ..parts import Formula, conjugate, length, unit

_APPLIED = "std.*.translate*.{0} std.mat4.rotate_*.{0} std.mat[34].scale*.{0} std.affine2.scale.{0}"
_TURNS = "std.mat[34].rotation_[xyz] std.mat2.rotation std.mat3.rotation_2d std.affine2.rotation"
_INVERSES = "std.mat4.inverse std.mat[23].inverse"
_UNDOING = "std.mat[34].inverse_affine std.affine2.inverse std.*.inverse_rigid"


def as_matrix(rows: Any) -> Vec:
    return Vec(map(Vec, rows))


def transposed(m: Vec) -> Vec:
    return as_matrix(matrices.transpose(m))


def with_entries(m: Vec, entries: dict[tuple[int, int], float]) -> Vec:
    return as_matrix([entries.get((i, j), x) for j, x in enumerate(row)] for i, row in enumerate(m))


def with_offset(m: Vec, offset: Any) -> Vec:
    return with_entries(m, {(i, len(offset)): part for i, part in enumerate(offset)})


def _offset(m: Vec) -> Vec:
    return Vec(transforms.translation_of(m))


def _block(m: Vec) -> Vec:
    return as_matrix(transforms.block_of(m))


def _identity_like(m: Vec) -> Vec:
    return as_matrix(matrices.resized([[1.0]], len(m), len(m[0])))


def _chained(outer: Vec, inner: Vec) -> Vec:
    return as_matrix(transforms.chain(outer, inner, len(outer[0]))[: len(outer)])


def _by_trace(m: Vec) -> Vec:
    """Shepperd's method, as it is written for a matrix with no scale."""
    trace = m[0][0] + m[1][1] + m[2][2]
    if trace > 0:
        root = 2 * math.sqrt(1 + trace)
        return Vec((m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1], root * root / 4)) / root
    i = max(range(3), key=lambda n: m[n][n])
    j, k = (i + 1) % 3, (i + 2) % 3
    root = 2 * math.sqrt(1 + m[i][i] - m[j][j] - m[k][k])
    parts = {i: root * root / 4, j: m[i][j] + m[j][i], k: m[i][k] + m[k][i], 3: m[k][j] - m[j][k]}
    return Vec(parts[n] for n in range(4)) / root


def _rows_over_scales(m: Vec) -> Vec:
    block = as_matrix(matrices.resized(m, 3, 3))
    return Vec(row / length(axis) for row, axis in zip(block, transposed(block), strict=True))


def _decomposing(**parts: Formula) -> Formula:
    """Each of these fields is worked out from the matrix and the right answer."""

    def formula(right: Formula, m: Vec) -> Record:
        answer = right(m)
        return Record(answer | {name: part(m, answer) for name, part in parts.items()})

    return formula


def _scaled_after_turning(right: Formula, offset: Vec, rotation: Any, scale: Vec) -> Vec:
    turned = right(offset, rotation, scale * 0 + 1)
    return with_offset(turned * Vec((*scale, 1)[: len(turned)]), offset)


def _mirror_ignored(_: Formula, m: Vec) -> Record:
    scale = Vec(map(length, transposed(_block(m))))
    return Record(
        translation=_offset(m), rotation=_by_trace(Vec(row / scale for row in _block(m))), scale=scale
    )


faults = [
    Fault(
        "matrix-product-reversed",
        "std.mat[234].multiply std.mat[34].multiply_affine std.affine2.multiply",
        "it applied a first and then b",
        lambda right, a, b: right(b, a),
    ),
    Fault(
        "matrix-product-by-entries",
        "std.mat[234].multiply",
        "it multiplied entry by entry",
        lambda _, a, b: a * b,
    ),
    Fault(
        "matrix-product-assumes-affine",
        "std.mat4.multiply",
        "b's last row were taken to be 0, 0, 0, 1",
        lambda right, a, b: right(a, Vec((*b[:3], Vec((0.0, 0.0, 0.0, 1.0))))),
    ),
    Fault(
        "matrix-times-vector-transposes",
        "std.mat[234].multiply_vector",
        "the matrix were transposed",
        lambda right, m, v: right(transposed(m), v),
    ),
    Fault(
        "transpose-left-out",
        "std.mat[234].transposed_multiply_vector std.mat[23].transposed_multiply",
        "the matrix were not transposed",
        lambda _, m, other: m @ other,
    ),
    Fault(
        "outer-product-reversed",
        "std.mat[234].outer_product",
        "a were the row and b the column",
        lambda right, a, b: right(b, a),
    ),
    Fault(
        "trace-drops-last",
        "std.mat[34].trace",
        "the diagonal's last entry were left out",
        lambda right, m: right(m) - m[-1][-1],
    ),
    Fault(
        "determinant-of-block",
        "std.mat4.determinant",
        "only the top left 3x3 block counted, which is right only for an affine matrix",
        lambda _, m: matrices.determinant(_block(m)),
    ),
    Fault(
        "adjugate-not-transposed",
        "std.mat[234].adjugate " + _INVERSES,
        "the cofactors were not transposed",
        lambda right, m: transposed(right(m)),
    ),
    Fault(
        "inverse-undivided",
        _INVERSES,
        "the adjugate were not divided by the determinant",
        lambda _, m: as_matrix(matrices.adjugate(m)),
    ),
    Fault(
        "inverse-by-size-of-determinant",
        _INVERSES,
        "the determinant's sign were dropped",
        lambda right, m: right(m) * math.copysign(1, matrices.determinant(m)),
    ),
    Fault(
        "inverse-assumes-affine",
        "std.mat[34].inverse",
        "the last row were taken to be the identity's, which a projection's is not",
        lambda _, m: as_matrix(matrices.resized(transforms.inverse_affine(m), len(m), len(m))),
    ),
    Fault(
        "small-determinant-is-singular",
        _INVERSES,
        "a determinant under {size} counted as zero, though a scale of 0.1 has one of 0.001",
        lambda _, m: _identity_like(m),
        zone=lambda m: abs(matrices.determinant(m)),
        size=Size(1e-3, 0.1),
    ),
    Fault(
        "inverse-translation-only-negated",
        _UNDOING,
        "the translation were only negated; the inverted block must turn it too",
        lambda right, m: with_offset(right(m), -_offset(m)),
    ),
    Fault(
        "inverse-assumes-rigid",
        "std.mat[34].inverse_affine std.affine2.inverse",
        "the block were transposed, which undoes only a rotation",
        lambda _, m: as_matrix(matrices.resized(transforms.inverse_rigid(m), len(m), len(m[0]))),
    ),
    Fault(
        "normal-matrix-not-transposed",
        "std.mat4.normal_matrix std.mat[234].inverse_transpose",
        "the inverse were not transposed",
        lambda right, m: transposed(right(m)),
    ),
    Fault(
        "normal-matrix-is-block",
        "std.mat4.normal_matrix",
        "it gave the matrix's own block, which is right only without scale",
        lambda _, m: _block(m),
    ),
    Fault(
        "rotation-matrix-clockwise",
        _TURNS,
        "it turned clockwise, or the matrix were transposed",
        lambda right, angle: right(-angle),
    ),
    Fault(
        "move-applied-after",
        _APPLIED.format("local"),
        "it multiplied on the left, as the `world` variant does",
        lambda right, m, *move: _chained(right(_identity_like(m), *move), m),
    ),
    Fault(
        "move-applied-before",
        _APPLIED.format("world"),
        "it multiplied on the right, as the `local` variant does",
        lambda right, m, *move: _chained(m, right(_identity_like(m), *move)),
    ),
    Fault(
        "scale-only-on-diagonal",
        "std.mat[234].scale.local",
        "only the diagonal were scaled",
        lambda _, m, scale: with_entries(m, {(i, i): m[i][i] * part for i, part in enumerate(scale)}),
    ),
    Fault(
        "point-not-moved",
        "std.mat[34].transform_point* std.affine2.transform_point",
        "the translation were left out, as for a direction",
        lambda _, m, point: _block(m) @ point,
    ),
    Fault(
        "direction-moved",
        "std.mat[34].transform_direction* std.affine2.transform_direction",
        "the translation were added, as for a point",
        lambda right, m, v: right(m, v) + _offset(m),
    ),
    Fault(
        "point-not-divided",
        "std.mat[34].project_point*",
        "the answer were not divided by w",
        lambda _, m, point: Vec(transforms.transform_point(m, point)),
    ),
    Fault(
        "compose-scales-after-turning",
        "std.mat4.compose std.mat3.compose_2d std.affine2.compose",
        "the rows were scaled and not the columns, giving T S R",
        _scaled_after_turning,
    ),
    Fault(
        "scale-from-rows",
        "std.mat4.get_scale",
        "the rows were measured; the axes are the columns",
        lambda _, m: Vec(map(length, _block(m))),
    ),
    Fault(
        "rotation-keeps-scale",
        "std.mat[34].get_rotation",
        "the axes were not first divided by their lengths",
        lambda _, m: _by_trace(m),
    ),
    Fault(
        "rotation-keeps-scale-normalised",
        "std.mat[34].get_rotation",
        "the answer were made unit in place of the axes, which does not undo a scale",
        lambda _, m: unit(_by_trace(m)),
        cause="rotation-keeps-scale",
    ),
    Fault(
        "rotation-unscales-rows",
        "std.mat[34].get_rotation",
        "each row were divided by a scale; it is the columns that are scaled",
        lambda _, m: _by_trace(_rows_over_scales(m)),
    ),
    Fault(
        "decompose-unscales-rows",
        "std.mat4.decompose",
        "each row were divided by a scale; it is the columns that are scaled",
        _decomposing(
            rotation=lambda m, _: _by_trace(_rows_over_scales(m)), scale=lambda _, parts: abs(parts.scale)
        ),
        cause="rotation-unscales-rows",
    ),
    Fault(
        "decompose-inverse-rotation",
        "std.mat4.decompose",
        "the rotation were the inverse one",
        _decomposing(rotation=lambda _, parts: conjugate(parts.rotation)),
    ),
    Fault(
        "decompose-ignores-mirror",
        "std.mat4.decompose",
        "every scale were positive; a mirror image needs a negative one",
        _mirror_ignored,
    ),
]
