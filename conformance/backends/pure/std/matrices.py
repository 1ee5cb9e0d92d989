"""Square matrices of any size. A matrix is a list of rows, and multiplies column vectors."""

import math
from collections.abc import Callable, Sequence

from .. import floats

Vector = Sequence[float]
Matrix = Sequence[Vector]


def identity(size: int) -> Matrix:
    return diagonal([1.0] * size)


def diagonal(entries: Vector) -> Matrix:
    return [[entry if i == j else 0.0 for j in range(len(entries))] for i, entry in enumerate(entries)]


def resized(m: Matrix, rows: int, columns: int) -> Matrix:
    """Cut down, or filled out from the identity."""
    return [
        [m[i][j] if i < len(m) and j < len(m[0]) else float(i == j) for j in range(columns)]
        for i in range(rows)
    ]


def entry_by_entry(combine: Callable[[float, float], float], a: Matrix, b: Matrix) -> Matrix:
    return [list(map(combine, *rows)) for rows in zip(a, b, strict=True)]


def times(m: Matrix, factor: float) -> Matrix:
    return [[entry * factor for entry in row] for row in m]


def lerp(a: Matrix, b: Matrix, t: float) -> Matrix:
    return entry_by_entry(lambda start, end: floats.lerp(start, end, t), a, b)


def transpose(m: Matrix) -> Matrix:
    return list(zip(*m, strict=True))


def transform(m: Matrix, v: Vector) -> Vector:
    return [math.fsum(a * b for a, b in zip(row, v, strict=True)) for row in m]


def product(a: Matrix, b: Matrix) -> Matrix:
    """Applies b first."""
    columns = transpose(b)
    return [transform(columns, row) for row in a]


def outer_product(a: Vector, b: Vector) -> Matrix:
    return [[x * y for y in b] for x in a]


def trace(m: Matrix) -> float:
    return math.fsum(row[i] for i, row in enumerate(m))


def frobenius_norm(m: Matrix) -> float:
    return math.hypot(*(entry for row in m for entry in row))


def _cofactor(m: Matrix, row: int, column: int) -> float:
    minor = determinant([[*kept[:column], *kept[column + 1 :]] for i, kept in enumerate(m) if i != row])
    return -minor if (row + column) % 2 else minor


def determinant(m: Matrix) -> float:
    if len(m) == 1:
        return m[0][0]
    return math.fsum(entry * _cofactor(m, 0, j) for j, entry in enumerate(m[0]))


def adjugate(m: Matrix) -> Matrix:
    return [[_cofactor(m, j, i) for j in range(len(m))] for i in range(len(m))]


def inverse(m: Matrix) -> Matrix:
    """Raises ZeroDivisionError for a singular matrix."""
    return times(adjugate(m), 1 / determinant(m))
