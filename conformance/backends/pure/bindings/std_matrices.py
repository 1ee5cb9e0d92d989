"""The ids of `std`'s matrices and transforms."""

import math
import operator
from functools import partial
from typing import Any

from ..floats import normalized
from ..moud.quat import Quat
from ..moud.vec3 import Vec3
from ..std import matrices as mat
from ..std import transforms as tf
from ..std.matrices import Matrix, Vector
from .calls import Function, Table, prefixed

_AXES = dict(zip("xyz", mat.identity(3), strict=True))
_SIZES = (2, 3, 4)


def _turn(rotation: Any) -> Matrix:
    """The matrix of an angle or a quaternion."""
    if isinstance(rotation, float | int):
        return tf.rotation(rotation)
    return mat.transpose([list(Quat(*rotation).rotate(Vec3(*axis))) for axis in _AXES.values()])


def _rotation(turn: Matrix) -> Any:
    if len(turn) == 2:
        return tf.angle_of(turn)
    return list(Quat.from_axes(*(Vec3(*axis) for axis in mat.transpose(turn))))


def _entrywise() -> Table:
    return {
        "add": partial(mat.entry_by_entry, operator.add),
        "subtract": partial(mat.entry_by_entry, operator.sub),
        "multiply_scalar": mat.times,
        "negate": lambda m: mat.times(m, -1),
        "lerp": mat.lerp,
    }


def _algebra(n: int) -> Table:
    table: Table = _entrywise() | {
        "identity": partial(mat.identity, n),
        "multiply_entries": partial(mat.entry_by_entry, operator.mul),
        "scalar_divide": lambda s, m: [[s / entry for entry in row] for row in m],
        "divide_scalar": lambda m, s: mat.times(m, 1 / s),
        "add_scaled": lambda a, b, s: mat.entry_by_entry(operator.add, a, mat.times(b, s)),
        "multiply": mat.product,
        "multiply_vector": mat.transform,
        "transposed_multiply_vector": lambda m, v: mat.transform(mat.transpose(m), v),
        "row_multiply": lambda v, m: mat.product([v], m)[0],
        "outer_product": mat.outer_product,
        "transpose": mat.transpose,
        "trace": mat.trace,
        "frobenius_norm": mat.frobenius_norm,
        "determinant": mat.determinant,
        "adjugate": mat.adjugate,
        "inverse": mat.inverse,
        "inverse_transpose": lambda m: mat.transpose(mat.inverse(m)),
    }
    if n < 4:
        table["transposed_multiply"] = lambda a, b: mat.product(mat.transpose(a), b)
        table["solve"] = lambda m, b: mat.transform(mat.inverse(m), b)
    return table | {f"from_mat{other}": _sized(lambda m: m, n, n) for other in _SIZES if other != n}


def _sized(function: Function, rows: int, columns: int) -> Function:
    return lambda *args: mat.resized(function(*args), rows, columns)


def _moves(rows: int, columns: int, d: int, suffix: str = "") -> Table:
    """Each way to move, alone and on either side of a given matrix."""

    def evenly(scale: float) -> Matrix:
        return mat.diagonal([scale] * d)

    moves: list[tuple[str | None, str | None, Function]] = [
        ("scaling", "scale", mat.diagonal),
        ("uniform_scaling", "uniform_scale" if columns > d else None, evenly),
        ("reflection", "reflect", tf.reflection),
    ]
    if columns > d:
        moves.append(("translation", "translate", tf.translation))
    if d == 2:
        moves.append(("rotation", "rotate", tf.rotation))
    else:
        moves.append((None, "rotate_axis", tf.axis_rotation))
        moves += [
            (f"rotation_{n}", f"rotate_{n}", partial(tf.axis_rotation, axis=a)) for n, a in _AXES.items()
        ]

    def applied(move: Function, local: bool, m: Matrix, *args: Any) -> Matrix:
        outer, inner = (m, move(*args)) if local else (move(*args), m)
        return tf.chain(outer, inner, columns)[:rows]

    table: Table = {}
    for noun, verb, move in moves:
        if noun:
            table[noun + suffix] = _sized(move, rows, columns)
        if verb:
            table[f"{verb}{suffix}.local"] = partial(applied, move, True)
            table[f"{verb}{suffix}.world"] = partial(applied, move, False)
    return table


def _decomposed(m: Matrix) -> dict[str, object]:
    translation, turn, scale = tf.decompose(m)
    return {"translation": translation, "rotation": _rotation(turn), "scale": scale}


def _composed(translation: Vector, rotation: Any, scale: Vector) -> Matrix:
    return tf.compose(translation, _turn(rotation), scale)


def _affine(rows: int, columns: int, suffix: str = "") -> Table:
    sized = partial(_sized, rows=rows, columns=columns)
    table: Table = {
        "transform_point": tf.transform_point,
        "transform_direction": tf.transform_direction,
        "inverse_transform_point": lambda m, point: tf.transform_point(tf.inverse_rigid(m), point),
        "get_translation": tf.translation_of,
        "set_translation": sized(lambda m, offset: tf.affine(tf.block_of(m), offset)),
        "scaling_about": sized(lambda scale, center: tf.about(mat.diagonal(scale), center)),
        "from_rotation_translation": sized(lambda rotation, offset: tf.affine(_turn(rotation), offset)),
        "compose": sized(_composed),
        "decompose": _decomposed,
        "get_scale": lambda m: tf.decompose(m).scale,
        "get_rotation": lambda m: _rotation(tf.decompose(m).turn),
    }
    if rows == columns:
        table["project_point"] = tf.project_point
    if columns == 3:
        table["rotation_about"] = sized(lambda angle, center: tf.about(tf.rotation(angle), center))
    kind = "_affine" if rows == columns else ""
    return {name + suffix: function for name, function in table.items()} | {
        f"multiply{kind}": lambda a, b: tf.chain(a, b, columns)[:rows],
        f"determinant{kind}": lambda m: mat.determinant(tf.block_of(m)),
        f"inverse{kind}": sized(tf.inverse_affine),
        "inverse_rigid": sized(tf.inverse_rigid),
        **_moves(rows, columns, columns - 1, suffix),
    }


def _pivoted(pivot: Vector, angle: float, axis: Vector) -> Matrix:
    return mat.resized(tf.about(tf.axis_rotation(angle, axis), pivot), 4, 4)


_MAT3: Table = {
    "from_affine2": lambda m: mat.resized(m, 3, 3),
    "rotate_axes_2d": lambda m, angle: tf.chain(tf.rotation(-angle), m, 3),
    "get_scale": tf.scale_of,
    "get_rotation": lambda m: _rotation(tf.turn_of(m)),
    "get_rotation_matrix": tf.turn_of,
    "rotate_vector": lambda m, v: mat.transform(tf.turn_of(m), v),
}
_AFFINE2: Table = {"identity": lambda: mat.identity(3)[:2], "inverse_by_transpose": tf.inverse_rigid}
_MAT4: Table = {
    **{
        f"rotation_{name}_about": partial(lambda axis, angle, center: _pivoted(center, angle, axis), axis)
        for name, axis in _AXES.items()
    },
    "rotation_about": _pivoted,
    "rotate_about": lambda m, *args: mat.product(m, _pivoted(*args)),
    "rotation_clockwise": _sized(lambda angle, axis: tf.axis_rotation(-angle, axis), 4, 4),
    "plane_reflection": _sized(lambda plane: tf.plane_reflection(plane["normal"], plane["d"]), 4, 4),
    "transform_unit_direction": lambda m, v: normalized(tf.transform_direction(m, v)),
    "rotate_vector": lambda m, v: mat.transform(tf.decompose(m).turn, v),
    "transform_normal": lambda m, normal: mat.transform(tf.normal_matrix(m), normal),
    "normal_matrix": tf.normal_matrix,
    "max_scale": lambda m: max(map(math.fabs, tf.decompose(m).scale)),
    "without_scale": _sized(lambda m: tf.affine(tf.decompose(m).turn, tf.translation_of(m)), 4, 4),
    "without_translation": _sized(tf.block_of, 4, 4),
    "get_rotation_matrix": _sized(lambda m: tf.decompose(m).turn, 4, 4),
    "get_rotation_mat3": lambda m: tf.decompose(m).turn,
}

operations = {
    **prefixed("std.mat2", _algebra(2) | _moves(2, 2, 2)),
    **prefixed("std.mat3", _algebra(3) | _moves(3, 3, 3) | _affine(3, 3, "_2d") | _MAT3),
    **prefixed("std.mat4", _algebra(4) | _affine(4, 4) | _MAT4),
    **prefixed("std.affine2", _entrywise() | _affine(2, 3) | _AFFINE2),
}
