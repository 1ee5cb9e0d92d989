"""Fx2D: constants, vectors and matrices. The arguments' dtypes carry the element type."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..gamemath import angles, components, matrices, plane, vectors
from ..gamemath.floats import Array
from .fx2d_arrays import SCALAR_ARITHMETIC
from .table import Operation, Table, prefixed, receiver_after


def _accessors(name: str, axis: int) -> Table:
    return {
        name: partial(components.component, axis=axis),
        f"set_{name}": receiver_after(partial(components.set_component, axis=axis)),
    }


def _storage(names: str) -> Table:
    """The constructors and accessors of a vector with one component for each letter."""
    table: Table = {"new": components.vector, "fill": partial(components.filled, size=len(names))}
    for axis, name in enumerate(names):
        table |= _accessors(name, axis)
    return table


def _write_through(getter: Callable[[Array], Array]) -> Operation:
    return receiver_after(lambda v, value: np.copyto(getter(v), value))


_ALGEBRA: Table = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "norm": vectors.length,
    "dot": vectors.dot,
    "normalized": vectors.normalize,
}

_VEC2: Table = {
    **_storage("xy"),
    **_ALGEBRA,
    **SCALAR_ARITHMETIC,
    "cross": plane.cross,
    "perp": plane.perp,
    "perpCW": plane.perp_clockwise,
    "rotate": plane.rotate_degrees,
    "rotate_rad": plane.rotate,
    "rotate_inplace": receiver_after(plane.rotate_degrees_inplace),
    "rotate_inplace_rad": receiver_after(plane.rotate_inplace),
    "rotate.receiver": receiver_after(plane.rotate_degrees),
    "rotate_rad.receiver": receiver_after(plane.rotate),
}

_VEC3: Table = {
    **_storage("xyz"),
    **_accessors("theta", 2),
    **_ALGEBRA,
    "xy": components.xy,
    "get_xy": components.get_xy,
    "set_xy": receiver_after(components.set_xy),
    "xy.write_through": _write_through(components.xy),
    "get_xy.write_through": _write_through(components.get_xy),
}

_MAT2: Table = {
    "a": lambda matrix: matrix[:, 0, 0],
    "b": lambda matrix: matrix[:, 0, 1],
    "c": lambda matrix: matrix[:, 1, 0],
    "d": lambda matrix: matrix[:, 1, 1],
    "inv_rotation": matrices.inverse_rotation,
}

_MAT3: Table = {
    "Rot": matrices.rotation,
    "t": matrices.translation,
    "set_Rot": receiver_after(matrices.set_rotation),
    "set_t": receiver_after(matrices.set_translation),
    "inv_transform": matrices.inverse_transform,
}

operations: Table = {
    "fx2d.FxPif": lambda: np.array([np.pi], np.float32),
    "fx2d.FxPid": lambda: np.array([np.pi], np.float64),
    "fx2d.FxInfinityf": lambda: np.array([np.inf], np.float32),
    "fx2d.FxInfinityd": lambda: np.array([np.inf], np.float64),
    "fx2d.FxAngleWrap": angles.wrap,
    **prefixed("fx2d.FxVec2f", _VEC2),
    **prefixed("fx2d.FxVec2d", _VEC2),
    **prefixed("fx2d.FxVec3f", _VEC3),
    **prefixed("fx2d.FxVec3d", _VEC3),
    **prefixed("fx2d.FxVec4f", _storage("xyza") | _ALGEBRA),
    **prefixed("fx2d.FxVec2ui", _storage("xy")),
    **prefixed("fx2d.FxVec4ui8", _storage("xyza")),
    **prefixed("fx2d.FxMat2f", _MAT2),
    **prefixed("fx2d.FxMat3f", _MAT3),
}
