"""`std`'s matrices and transforms: cofactors or elimination, and whole products for everything that is applied."""

from functools import partial

import numpy as np

from ..rotations import from_matrix, to_matrix
from ..style import Formula, Formulas, Real, Style, Vector, under


def times(s: Style, m: Vector, v: Vector) -> Vector:
    return s.total((m * v).T)


def product(s: Style, a: Vector, b: Vector) -> Vector:
    return s.total(a.T[:, :, None] * b[:, None, :])


def filled(s: Style, m: Vector, rows: int, columns: int) -> Vector:
    whole, m = np.eye(rows, columns, dtype=s.number), m[:rows, :columns]
    whole[: len(m), : len(m[0])] = m
    return whole


def _cofactor(m: list[list[Real]], row: int, column: int) -> Real:
    minor = [line[:column] + line[column + 1 :] for line in m[:row] + m[row + 1 :]]
    value = (
        minor[0][0] if len(minor) == 1 else sum(x * _cofactor(minor, 0, j) for j, x in enumerate(minor[0]))
    )
    return -value if (row + column) % 2 else value


def adjugate(s: Style, m: Vector) -> Vector:
    rows = [list(row) for row in m]
    return np.array([[_cofactor(rows, j, i) for j in range(len(m))] for i in range(len(m))])


def determinant(s: Style, m: Vector) -> Real:
    rows = [list(row) for row in s.choose(m, m.T)]
    return s.total(s.vector(*(x * _cofactor(rows, 0, j) for j, x in enumerate(rows[0]))))


def _eliminated(s: Style, m: Vector) -> Vector:
    """Gauss-Jordan, with partial pivoting."""
    n = len(m)
    both = np.hstack([m, np.eye(n, dtype=s.number)])
    for i in range(n):
        pivot = i + int(np.argmax(abs(both[i:, i])))
        both[[i, pivot]] = both[[pivot, i]]
        row = both[i] / both[i, i]
        both -= np.outer(both[:, i], row)
        both[i] = row
    return both[:, n:]


def inverse(s: Style, m: Vector) -> Vector:
    if s.variant == 2:
        return _eliminated(s, m)
    cofactors = adjugate(s, m)
    det = s.dot(m[0], cofactors[:, 0])
    return s.over(cofactors, det) if abs(det) > 1e-6 else m * 0


def project_point(s: Style, m: Vector, point: Vector) -> Vector:
    clip = times(s, m, s.vector(*point, 1))
    return s.over(clip[:-1], clip[-1])


def _turn(s: Style, rotation: Vector) -> Vector:
    if np.ndim(rotation):
        return to_matrix(s, rotation)
    cos, sin = np.cos(rotation), np.sin(rotation)
    return np.array([[cos, -sin], [sin, cos]])


def _axis_turn(s: Style, angle: Real, axis: Vector) -> Vector:
    x, y, z = axis = s.choose(s.unit(axis), axis)
    if s.variant == 2:
        return to_matrix(s, s.vector(*axis * np.sin(angle / 2), np.cos(angle / 2)))
    skew, cos = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]], s.number), np.cos(angle)
    return np.eye(3, dtype=s.number) * cos + skew * np.sin(angle) + np.outer(axis, axis) * (1 - cos)


def _basis_turn(index: int, s: Style, angle: Real) -> Vector:
    return np.roll(filled(s, _turn(s, angle), 3, 3), index + 1, (0, 1))


def _mirror(s: Style, normal: Vector) -> Vector:
    return np.eye(len(normal), dtype=s.number) - 2 * np.outer(normal, normal)


def placed(s: Style, block: Vector, offset: Vector) -> Vector:
    return filled(s, np.column_stack([block, offset]), len(block) + 1, len(block) + 1)


def _translation(s: Style, offset: Vector) -> Vector:
    return placed(s, np.eye(len(offset), dtype=s.number), offset)


def _about(s: Style, block: Vector, pivot: Vector) -> Vector:
    return product(s, placed(s, block, pivot), _translation(s, -pivot))


def _lengths(s: Style, block: Vector) -> Vector:
    return np.sqrt(s.total(block * block))


def _scale(s: Style, block: Vector) -> Vector:
    scale = _lengths(s, block)
    if determinant(s, block) < 0:
        scale[s.choose(0, -1, slice(None) if len(block) == 3 else 0)] *= -1
    return scale


def _unscaled(s: Style, block: Vector) -> Vector:
    return s.over(block, _scale(s, block))


def _rotation(s: Style, block: Vector) -> Vector:
    turn = _unscaled(s, block)
    return from_matrix(s, turn) if len(turn) == 3 else np.arctan2(turn[1, 0], turn[0, 0])


def _entrywise() -> dict[str, Formula]:
    return {
        "add": lambda s, a, b: a + b,
        "subtract": lambda s, a, b: a - b,
        "negate": lambda s, m: -m,
        "multiply_scalar": lambda s, m, factor: m * factor,
        "lerp": Style.lerp,
    }


def _algebra(n: int) -> dict[str, Formula]:
    table: dict[str, Formula] = _entrywise() | {
        "identity": lambda s: np.eye(n, dtype=s.number),
        "multiply_entries": lambda s, a, b: a * b,
        "divide_scalar": Style.over,
        "scalar_divide": Style.over,
        "add_scaled": lambda s, a, b, factor: a + b * factor,
        "multiply": product,
        "multiply_vector": times,
        "transposed_multiply_vector": lambda s, m, v: times(s, m.T, v),
        "row_multiply": lambda s, v, m: times(s, m.T, v),
        "outer_product": lambda s, a, b: np.outer(a, b),
        "transpose": lambda s, m: m.T,
        "trace": lambda s, m: s.total(m.diagonal()),
        "frobenius_norm": lambda s, m: s.length(m.ravel()),
        "determinant": determinant,
        "adjugate": adjugate,
        "inverse": inverse,
        "inverse_transpose": lambda s, m: inverse(s, m).T,
    }
    if n < 4:
        table["transposed_multiply"] = lambda s, a, b: product(s, a.T, b)
        table["solve"] = lambda s, m, b: s.over(times(s, adjugate(s, m), b), determinant(s, m))
    return table | {f"from_mat{k}": partial(filled, rows=n, columns=n) for k in (2, 3, 4) if k != n}


def _moves(rows: int, columns: int, d: int, suffix: str = "") -> dict[str, Formula]:
    moves: list[tuple[str, str, Formula]] = [
        ("scaling", "scale", lambda s, scale: np.diag(scale)),
        ("uniform_scaling", "uniform_scale" * (columns > d), lambda s, scale: np.diag([scale] * d)),
        ("reflection", "reflect", _mirror),
    ]
    if columns > d:
        moves.append(("translation", "translate", _translation))
    if d == 2:
        moves.append(("rotation", "rotate", _turn))
    else:
        moves.append(("", "rotate_axis", _axis_turn))
        moves += [(f"rotation_{a}", f"rotate_{a}", partial(_basis_turn, i)) for i, a in enumerate("xyz")]

    def alone(move: Formula, s: Style, *args: Vector) -> Vector:
        return filled(s, move(s, *args), rows, columns)

    def applied(move: Formula, step: int, s: Style, m: Vector, *args: Vector) -> Vector:
        return product(s, *(filled(s, part, columns, columns) for part in (m, move(s, *args))[::step]))[:rows]

    return {noun + suffix: partial(alone, move) for noun, _, move in moves if noun} | {
        f"{verb}{suffix}.{side}": partial(applied, move, step)
        for _, verb, move in moves
        for side, step in (("local", 1), ("world", -1))
        if verb
    }


def _affine(rows: int, n: int, suffix: str = "") -> dict[str, Formula]:
    d = n - 1

    def undone(s: Style, undo: Vector, m: Vector) -> Vector:
        return placed(s, undo, -times(s, undo, m[:d, d]))[:rows]

    def inverse_affine(s: Style, m: Vector) -> Vector:
        if s.variant == 1:
            return inverse(s, filled(s, m, n, n))[:rows]
        return undone(s, inverse(s, m[:d, :d]), m)

    table: dict[str, Formula] = {
        "transform_point": lambda s, m, point: times(s, m[:d], s.vector(*point, 1)),
        "transform_direction": lambda s, m, v: times(s, m[:d, :d], v),
        "inverse_transform_point": lambda s, m, point: times(s, m[:d, :d].T, point - m[:d, d]),
        "get_translation": lambda s, m: m[:d, d],
        "set_translation": lambda s, m, offset: placed(s, m[:d, :d], offset)[:rows],
        "scaling_about": lambda s, scale, center: _about(s, np.diag(scale), center)[:rows],
        "from_rotation_translation": lambda s, rotation, offset: placed(s, _turn(s, rotation), offset)[:rows],
        "compose": lambda s, offset, rotation, scale: placed(s, _turn(s, rotation) * scale, offset)[:rows],
        "decompose": lambda s, m: {
            "translation": m[:d, d],
            "rotation": _rotation(s, m[:d, :d]),
            "scale": _scale(s, m[:d, :d]),
        },
        "get_scale": lambda s, m: s.choose(_lengths, _scale)(s, m[:d, :d]),
        "get_rotation": lambda s, m: _rotation(s, m[:d, :d]),
    }
    if rows == n:
        table["project_point"] = project_point
    if d == 2:
        table["rotation_about"] = lambda s, angle, center: _about(s, _turn(s, angle), center)[:rows]
    kind = "_affine" if rows == n else ""
    return {name + suffix: formula for name, formula in table.items()} | {
        f"multiply{kind}": lambda s, a, b: product(s, a, filled(s, b, n, n)),
        f"determinant{kind}": lambda s, m: determinant(s, m[:d, :d]),
        f"inverse{kind}": inverse_affine,
        "inverse_rigid": lambda s, m: inverse_affine(s, m) if s.variant else undone(s, m[:d, :d].T, m),
        **({} if kind else {"inverse_by_transpose": lambda s, m: undone(s, m[:d, :d].T, m)}),
        **_moves(rows, n, d, suffix),
    }


_AFFINE2: dict[str, Formula] = {"identity": lambda s: np.eye(2, 3, dtype=s.number)}
_MAT3: dict[str, Formula] = {
    "from_affine2": partial(filled, rows=3, columns=3),
    "rotate_axes_2d": lambda s, m, angle: product(s, _basis_turn(2, s, -angle), m),
    "get_scale": _scale,
    "get_rotation": _rotation,
    "get_rotation_matrix": _unscaled,
    "rotate_vector": lambda s, m, v: times(s, _unscaled(s, m), v),
}
_MAT4: dict[str, Formula] = {
    **{
        f"rotation_{axis}_about": partial(lambda i, s, angle, at: _about(s, _basis_turn(i, s, angle), at), i)
        for i, axis in enumerate("xyz")
    },
    "rotation_about": lambda s, pivot, angle, axis: _about(s, _axis_turn(s, angle, axis), pivot),
    "rotate_about": lambda s, m, pivot, angle, axis: product(
        s, m, _about(s, _axis_turn(s, angle, axis), pivot)
    ),
    "rotation_clockwise": lambda s, angle, axis: filled(s, _axis_turn(s, -angle, axis), 4, 4),
    "plane_reflection": lambda s, plane: placed(
        s, _mirror(s, plane["normal"]), -2 * plane["d"] * plane["normal"]
    ),
    "transform_unit_direction": lambda s, m, v: s.unit(times(s, m[:3, :3], v)),
    "rotate_vector": lambda s, m, v: times(s, _unscaled(s, m[:3, :3]), v),
    "transform_normal": lambda s, m, normal: times(s, inverse(s, m)[:3, :3].T, normal),
    "normal_matrix": lambda s, m: inverse(s, s.choose(m[:3, :3], m))[:3, :3].T,
    "max_scale": lambda s, m: _lengths(s, m[:3, :3]).max(),
    "without_scale": lambda s, m: filled(s, np.hstack([_unscaled(s, m[:3, :3]), m[:3, 3:]]), 4, 4),
    "without_translation": lambda s, m: filled(s, m[:3, :3], 4, 4),
    "get_rotation_matrix": lambda s, m: filled(s, _unscaled(s, m[:3, :3]), 4, 4),
    "get_rotation_mat3": lambda s, m: _unscaled(s, m[:3, :3]),
}
_TYPES = {
    "mat2": _algebra(2) | _moves(2, 2, 2),
    "mat3": _algebra(3) | _moves(3, 3, 3) | _affine(3, 3, "_2d") | _MAT3,
    "mat4": _algebra(4) | _affine(4, 4) | _MAT4,
    "affine2": _entrywise() | _affine(2, 3) | _AFFINE2,
}
FORMULAS: Formulas = under(
    "std", {f"{kind}.{name}": [formula] for kind, table in _TYPES.items() for name, formula in table.items()}
)
