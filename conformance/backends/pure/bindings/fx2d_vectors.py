"""The ids of Fx2D's constants, vectors and matrices."""

import math
import operator
from operator import attrgetter

from ..fx2d import scalars, vectors
from ..fx2d.matrices import FxMat2f, FxMat3f
from ..fx2d.vectors import Vector, Vector2, Vector3
from .calls import Function, Table, afterwards, bind, prefixed, setter

ARITHMETIC: Table = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv}


def with_scalars(kind: Function) -> Table:
    """Arithmetic between a vector or array and a number, on either side."""
    return {
        **{f"{name}_scalar": bind(function, kind, float) for name, function in ARITHMETIC.items()},
        **{f"scalar_{name}": bind(function, float, kind) for name, function in ARITHMETIC.items()},
    }


def _storage(kind: type[Vector], *components: str) -> Table:
    return {
        "new": bind(lambda *values: kind(values), *[float] * kind.size),
        "fill": bind(kind, float),
        **{name: bind(attrgetter(name), kind) for name in components},
        **{f"set_{name}": bind(setter(name), kind, float) for name in components},
    }


def _algebra(kind: type[Vector]) -> Table:
    return {
        "add": bind(operator.add, kind, kind),
        "sub": bind(operator.sub, kind, kind),
        "dot": bind(kind.dot, kind, kind),
        "norm": bind(kind.norm, kind),
        "normalized": bind(kind.normalized, kind),
    }


def _vector2(kind: type[Vector2]) -> Table:
    return {
        **_storage(kind, "x", "y"),
        **_algebra(kind),
        **with_scalars(kind),
        "cross": bind(kind.cross, kind, kind),
        "perp": bind(kind.perp, kind),
        "perpCW": bind(kind.perp_cw, kind),
        "rotate": bind(kind.rotate, kind, kind.scalar),
        "rotate_rad": bind(kind.rotate_rad, kind, kind.scalar),
        "rotate.receiver": bind(afterwards(kind.rotate), kind, kind.scalar),
        "rotate_rad.receiver": bind(afterwards(kind.rotate_rad), kind, kind.scalar),
        "rotate_inplace": bind(afterwards(kind.rotate_inplace), kind, kind.scalar),
        "rotate_inplace_rad": bind(afterwards(kind.rotate_inplace_rad), kind, kind.scalar),
    }


def _vector3(kind: type[Vector3]) -> Table:
    return {
        **_storage(kind, "x", "y", "z", "theta"),
        **_algebra(kind),
        "xy": bind(kind.xy, kind),
        "get_xy": bind(kind.get_xy, kind),
        "set_xy": bind(afterwards(kind.set_xy), kind, kind.planar),
        "xy.write_through": bind(afterwards(lambda pose, xy: pose.xy().assign(xy)), kind, kind.planar),
        "get_xy.write_through": bind(
            afterwards(lambda pose, xy: pose.get_xy().assign(xy)), kind, kind.planar
        ),
    }


_MAT2 = {
    **{name: bind(attrgetter(name), FxMat2f) for name in ("a", "b", "c", "d")},
    "inv_rotation": bind(FxMat2f.inv_rotation, FxMat2f),
}

_MAT3 = {
    "Rot": bind(attrgetter("rotation"), FxMat3f),
    "t": bind(attrgetter("translation"), FxMat3f),
    "set_Rot": bind(setter("rotation"), FxMat3f, FxMat2f),
    "set_t": bind(setter("translation"), FxMat3f, vectors.FxVec2f),
    "inv_transform": bind(FxMat3f.inv_transform, FxMat3f),
}

operations = {
    "fx2d.FxPif": bind(lambda: scalars.PI_F32),
    "fx2d.FxPid": bind(lambda: math.pi),
    "fx2d.FxInfinityf": bind(lambda: math.inf),
    "fx2d.FxInfinityd": bind(lambda: math.inf),
    "fx2d.FxAngleWrap": bind(scalars.angle_wrap, float),
    **prefixed("fx2d.FxVec2f", _vector2(vectors.FxVec2f)),
    **prefixed("fx2d.FxVec2d", _vector2(vectors.FxVec2d)),
    **prefixed("fx2d.FxVec3f", _vector3(vectors.FxVec3f)),
    **prefixed("fx2d.FxVec3d", _vector3(vectors.FxVec3d)),
    **prefixed("fx2d.FxVec4f", _storage(vectors.FxVec4f, "x", "y", "z", "a") | _algebra(vectors.FxVec4f)),
    **prefixed("fx2d.FxVec2ui", _storage(vectors.FxVec2ui, "x", "y")),
    **prefixed("fx2d.FxVec4ui8", _storage(vectors.FxVec4ui8, "x", "y", "z", "a")),
    **prefixed("fx2d.FxMat2f", _MAT2),
    **prefixed("fx2d.FxMat3f", _MAT3),
}
