"""pygame-ce's Vector2, Vector3 and pygame.math."""

import math
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from typing import Any

from mathspec.kit import require

require("adapters", "pygame")
pygame_math: Any = import_module("pygame.math")
Vector2, Vector3 = pygame_math.Vector2, pygame_math.Vector3

Table = dict[str, Callable[..., Any]]


def prefixed(prefix: str, table: Table) -> Table:
    return {f"{prefix}.{name}": function for name, function in table.items()}


def afterwards(method: Callable[..., Any]) -> Callable[..., Any]:
    """Answers with the vector as the method leaves it."""

    def call(parts: list[float], angle: float) -> Any:
        method(vector := Vector2(parts), angle)
        return vector

    return call


def fx2d_vector(vec: Any) -> Table:
    return {
        "new": vec,
        "fill": lambda s: vec(s),
        "x": lambda v: vec(v).x,
        "y": lambda v: vec(v).y,
        "add": lambda a, b: vec(a) + vec(b),
        "sub": lambda a, b: vec(a) - vec(b),
        "dot": lambda a, b: vec(a).dot(b),
        "norm": lambda v: vec(v).length(),
        "normalized": lambda v: vec(v).normalize(),
    }


TECS: Table = {
    "add": lambda ax, ay, bx, by: Vector2(ax, ay) + Vector2(bx, by),
    "subtract": lambda ax, ay, bx, by: Vector2(ax, ay) - Vector2(bx, by),
    "scale": lambda x, y, factor: Vector2(x, y) * factor,
    "dot": lambda ax, ay, bx, by: Vector2(ax, ay).dot((bx, by)),
    "cross": lambda ax, ay, bx, by: Vector2(ax, ay).cross((bx, by)),
    "length": lambda x, y: Vector2(x, y).length(),
    "lengthSquared": lambda x, y: Vector2(x, y).length_squared(),
    "distance": lambda ax, ay, bx, by: Vector2(ax, ay).distance_to((bx, by)),
    "distanceSquared": lambda ax, ay, bx, by: Vector2(ax, ay).distance_squared_to((bx, by)),
    "normalize": lambda x, y: Vector2(x, y).normalize(),
    "angle": lambda x, y: Vector2(x, y).angle_rad,
    "signedAngleBetween": lambda ax, ay, bx, by: math.radians(Vector2(ax, ay).angle_to((bx, by))),
    "rotate": lambda x, y, angle: Vector2(x, y).rotate_rad(angle),
    "project": lambda x, y, *onto: Vector2(x, y).project(onto),
    "reflect": lambda x, y, *normal: Vector2(x, y).reflect(normal),
    "lerp": lambda ax, ay, bx, by, t: Vector2(ax, ay).lerp((bx, by), t),
    "moveTowards": lambda x, y, tx, ty, step: Vector2(x, y).move_towards((tx, ty), step),
}

MOUD_VEC3: Table = {
    "new": lambda x, y, z: Vector3(x, y, z),
    "x": lambda v: Vector3(v).x,
    "y": lambda v: Vector3(v).y,
    "z": lambda v: Vector3(v).z,
    "magnitude": lambda v: Vector3(v).magnitude(),
    "unit": lambda v: Vector3(v).normalize(),
    "add": lambda a, b: Vector3(a) + Vector3(b),
    "sub": lambda a, b: Vector3(a) - Vector3(b),
    "mul": lambda v, factor: Vector3(v) * factor,
    "neg": lambda v: -Vector3(v),
    "distance": lambda a, b: Vector3(a).distance_to(b),
    "distanceSq": lambda a, b: Vector3(a).distance_squared_to(b),
    "dot": lambda a, b: Vector3(a).dot(b),
    "cross": lambda a, b: Vector3(a).cross(b),
    "lerp": lambda a, b, t: Vector3(a).lerp(b, t),
    "angleTo": lambda a, b: math.radians(Vector3(a).angle_to(b)),
    "clampMagnitude": lambda v, limit: Vector3(v).clamp_magnitude(limit),
    "abs": lambda v: abs(Vector3(v).elementwise()),
    "floor": lambda v: Vector3(v) // 1,
}

MOUD_MATH: Table = {
    "lerp": lambda a, b, t: pygame_math.lerp(a, b, t, False),  # False turns the clamp off.
    "inverseLerp": lambda a, b, value: pygame_math.invlerp(a, b, value),
    "remap": lambda value, *ranges: pygame_math.remap(*ranges, value),
}

FX2D_VEC2: Table = {
    **fx2d_vector(Vector2),
    "cross": lambda a, b: Vector2(a).cross(b),
    "perp": lambda v: Vector2(v).rotate(90),
    "perpCW": lambda v: Vector2(v).rotate(-90),
    "rotate": lambda v, degrees: Vector2(v).rotate(degrees),
    "rotate_rad": lambda v, angle: Vector2(v).rotate_rad(angle),
    "rotate.receiver": afterwards(Vector2.rotate),
    "rotate_rad.receiver": afterwards(Vector2.rotate_rad),
    "rotate_inplace": afterwards(Vector2.rotate_ip),
    "rotate_inplace_rad": afterwards(Vector2.rotate_rad_ip),
    "add_scalar": lambda v, s: Vector2(v).elementwise() + s,
    "sub_scalar": lambda v, s: Vector2(v).elementwise() - s,
    "mul_scalar": lambda v, s: Vector2(v) * s,
    "div_scalar": lambda v, s: Vector2(v) / s,
    "scalar_add": lambda s, v: s + Vector2(v).elementwise(),
    "scalar_sub": lambda s, v: s - Vector2(v).elementwise(),
    "scalar_mul": lambda s, v: s * Vector2(v),
    "scalar_div": lambda s, v: s / Vector2(v).elementwise(),
}

name = f"pygame-ce {version('pygame-ce')}"
operations = {
    **prefixed("tecs.vec2", TECS),
    **prefixed("moud.vec3", MOUD_VEC3),
    **prefixed("moud.math", MOUD_MATH),
    **prefixed("fx2d.FxVec2d", FX2D_VEC2),
    **prefixed("fx2d.FxVec3d", fx2d_vector(Vector3)),
}
