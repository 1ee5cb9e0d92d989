"""The vectors, matrices and arrays of Fx2D, as far as they round."""

import numpy as np

from .numbers import wrap
from .plane import cross, rotate
from .style import Formula, Formulas, Real, Style, Vector, under


def rotate_degrees(s: Style, v: Vector, degrees: Real) -> Vector:
    return rotate_each(s, v, s.choose(degrees * s.pi / 180, degrees * (s.pi / 180), degrees / 180 * s.pi))


def rotate_each(s: Style, v: Vector, angle: Real) -> Vector:
    return rotate(s, v, angle) if len(v) else v


def inverse_transform(s: Style, m: Vector) -> Vector:
    return s.vector(*((*column, -s.dot(column, m[:2, 2])) for column in m[:2, :2].T), (0, 0, 1))


def _paired(combine: Formula) -> Formula:
    def formula(s: Style, a: Vector, b: Vector) -> Vector:
        if len(a) != len(b):
            raise ValueError("the sizes differ")
        return combine(s, a, b)

    return formula


def _dot_rows(s: Style, a: Vector, b: Vector) -> Vector:
    return (a * b).sum(axis=-1) if len(a) else a


def _filled(values: Vector) -> Vector:
    if not len(values):
        raise RuntimeError("the array is empty")
    return values


def _mean(s: Style, values: Vector) -> Real:
    return s.over(s.total(_filled(values)), values.dtype.type(len(values)))


def mean_in_double(s: Style, values: Vector) -> Real:
    return np.float32(_mean(s, np.array(values, np.float64)))


def mean_of_rounded_sum(s: Style, values: Vector) -> Real:
    """The sum is taken in double, and the division in f32."""
    return np.float32(s.total(np.array(_filled(values), np.float64))) / np.float32(len(values))


def deviation(s: Style, values: Vector) -> Real:
    """Two passes. The first variant rounds its mean to f32, as the original does; the second its offsets."""
    values = np.array(values, np.float64)
    offsets = s.choose(values - mean_in_double(s, values), (values - _mean(s, values)).astype(np.float32))
    return np.float32(np.sqrt(_mean(s, offsets * offsets)))


def running_deviation(s: Style, values: Vector) -> Real:
    """Welford's single pass."""
    values, mean, squares = np.array(_filled(values), np.float64), 0.0, 0.0
    for count, value in enumerate(values, 1):
        offset = value - mean
        mean += offset / count
        squares += offset * (value - mean)
    return np.float32(np.sqrt(squares / len(values)))


_OPERATORS: dict[str, Formula] = {
    "add": lambda s, a, b: a + b,
    "sub": lambda s, a, b: a - b,
    "mul": lambda s, a, b: a * b,
    "div": Style.over,
}
_WITH_SCALAR: Formulas = {f"{name}_scalar": [operator] for name, operator in _OPERATORS.items()}
_SCALAR_FIRST: Formulas = {f"scalar_{name}": [operator] for name, operator in _OPERATORS.items()}
_VECTOR: Formulas = {
    "add": [_OPERATORS["add"]],
    "sub": [_OPERATORS["sub"]],
    "dot": [Style.dot],
    "norm": [Style.length],
    "normalized": [Style.unit],
}
_TURNS: Formulas = {
    "rotate_inplace": [rotate_degrees],
    "rotate_rad": [rotate_each],
    "rotate_inplace_rad": [rotate_each],
}
_PLANE: Formulas = {"cross": [lambda s, a, b: cross(a, b)], "rotate": [rotate_degrees]}
_CHANGING: Formulas = {name: [_paired(operator)] for name, operator in _OPERATORS.items()} | _WITH_SCALAR
_ARRAY = _CHANGING | {f"{name}_inplace": formulas for name, formulas in _CHANGING.items()} | _SCALAR_FIRST
_AGGREGATES: Formulas = {
    "meanf": [mean_in_double, mean_in_double, mean_of_rounded_sum],
    "stddev": [deviation, deviation, running_deviation],
    "as.f32": [lambda s, values: np.array(values, np.float32)],
}
_MEAN: Formulas = {"mean": [_mean]}
_DOTS: Formulas = {"dot.vector": [_dot_rows], "dot.array": [_paired(_dot_rows)]}
_BY_TYPE: dict[tuple[str, ...], Formulas] = {
    ("FxVec2f", "FxVec2d"): _VECTOR | _PLANE | _TURNS | _WITH_SCALAR | _SCALAR_FIRST,
    ("FxVec3f", "FxVec3d", "FxVec4f"): _VECTOR,
    ("FxMat3f",): {"inv_transform": [inverse_transform]},
    ("FxArray.f32", "FxArray.f64"): _ARRAY | _AGGREGATES | _MEAN,
    ("FxArray.i32",): _AGGREGATES,
    ("FxArray.vec2f", "FxArray.vec3f", "FxArray.vec4f"): _ARRAY,
    ("FxVec2fArray",): _TURNS | _DOTS,
}
FORMULAS: Formulas = {
    "fx2d.FxPif": [lambda s: s.pi],
    "fx2d.FxPid": [lambda s: s.pi],
    "fx2d.FxAngleWrap": [lambda s, angle: angle if abs(angle) <= s.pi else wrap(s, angle)],
}
for _names, _formulas in _BY_TYPE.items():
    for _name in _names:
        FORMULAS |= under(f"fx2d.{_name}", _formulas)
