"""The ids of Fx2D's arrays."""

import operator
from typing import Any

from ..fx2d import arrays
from ..fx2d.arrays import FxArray, FxVec2fArray, NumberArray
from ..fx2d.scalars import f32
from ..fx2d.vectors import FxVec2f
from .calls import Table, afterwards, bind, prefixed
from .fx2d_vectors import ARITHMETIC, with_scalars

_IN_PLACE: Table = {
    "add": afterwards(operator.iadd),
    "sub": afterwards(operator.isub),
    "mul": afterwards(operator.imul),
    "div": afterwards(operator.itruediv),
}
_AGGREGATES = ("min", "max", "argmin", "argmax", "mean", "meanf", "stddev")
_NUMBER_ARRAYS = {"f32": arrays.FxArrayF32, "f64": arrays.FxArrayF64, "i32": arrays.FxArrayI32}


def _array(kind: type[FxArray[Any]]) -> Table:
    return {
        "new.size": bind(lambda size: len(kind.zeros(size)), int),
        "new.list": bind(kind, tuple),
        "new.vector": bind(kind, list),
        "size": bind(len, kind),
        "empty": bind(kind.empty, kind),
        "index": bind(operator.getitem, kind, int),
        "at": bind(kind.at, kind, int),
        "iterate": bind(iter, kind),
        "neg": bind(operator.neg, kind),
        "add.receiver": bind(afterwards(operator.add), kind, kind),
        **{name: bind(function, kind, kind) for name, function in ARITHMETIC.items()},
        **{f"{name}_inplace": bind(function, kind, kind) for name, function in _IN_PLACE.items()},
        **{f"{name}_scalar_inplace": bind(function, kind, float) for name, function in _IN_PLACE.items()},
        **with_scalars(kind),
    }


def _number_array(kind: type[NumberArray]) -> Table:
    return {
        **_array(kind),
        **{name: bind(getattr(kind, name), kind) for name in _AGGREGATES},
        **{f"as.{name}": bind(target, kind) for name, target in _NUMBER_ARRAYS.items()},
    }


_POINTS = {
    "rotate_inplace": bind(afterwards(FxVec2fArray.rotate_inplace), FxVec2fArray, f32),
    "rotate_inplace_rad": bind(afterwards(FxVec2fArray.rotate_inplace_rad), FxVec2fArray, f32),
    "rotate_rad": bind(FxVec2fArray.rotate_rad, FxVec2fArray, f32),
    "rotate_rad.receiver": bind(afterwards(FxVec2fArray.rotate_rad), FxVec2fArray, f32),
    "perp": bind(FxVec2fArray.perp, FxVec2fArray),
    "perp.receiver": bind(afterwards(FxVec2fArray.perp), FxVec2fArray),
    "perp_inplace": bind(afterwards(FxVec2fArray.perp_inplace), FxVec2fArray),
    "dot.vector": bind(FxVec2fArray.dot, FxVec2fArray, FxVec2f),
    "dot.array": bind(FxVec2fArray.dot, FxVec2fArray, FxVec2fArray),
}

operations = {
    **prefixed("fx2d.FxArray.f32", _number_array(arrays.FxArrayF32)),
    **prefixed("fx2d.FxArray.f64", _number_array(arrays.FxArrayF64)),
    **prefixed("fx2d.FxArray.i32", _number_array(arrays.FxArrayI32)),
    **prefixed("fx2d.FxArray.vec2f", _array(FxVec2fArray)),
    **prefixed("fx2d.FxArray.vec3f", _array(arrays.FxVec3fArray)),
    **prefixed("fx2d.FxArray.vec4f", _array(arrays.FxVec4fArray)),
    **prefixed("fx2d.FxVec2fArray", _POINTS),
}
