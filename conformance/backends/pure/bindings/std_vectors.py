"""The ids of `std` for numbers, angles, vectors, curves, easings and colour."""

import math
import operator
from dataclasses import asdict
from functools import partial
from typing import Any

from .. import floats
from ..std import color, curves, easings, numbers, vec2, vec3, vectors
from .calls import Function, Table, prefixed


def _named(module: object, names: str) -> Table:
    return {name: getattr(module, name) for name in names.split()}


def _by_component(function: Function) -> Function:
    """Beside a vector, a number stands for each of its components."""

    def operation(*args: Any) -> Any:
        size = max(0 if isinstance(arg, float | int) else len(arg) for arg in args)
        columns = [[arg] * size if isinstance(arg, float | int) else arg for arg in args]
        return list(map(function, *columns))

    return operation


def _whole(rounding: Function) -> Function:
    return lambda x: float(rounding(x))


_COMPONENTS: Table = {
    "min": min,
    "max": max,
    "abs": abs,
    "floor": _whole(math.floor),
    "ceil": _whole(math.ceil),
    "round": _whole(round),
    "truncate": _whole(math.trunc),
    "mod": operator.mod,
    "rem": math.fmod,
    "sqrt": math.sqrt,
    **_named(floats, "clamp lerp"),
    **_named(
        numbers,
        "saturate sign fract signed_fract step smoothstep smooth_lerp multiply_add reciprocal inverse_sqrt",
    ),
    **_named(curves, "quadratic_bezier cubic_bezier hermite catmull_rom"),
}
_NUMBER = {
    **_COMPONENTS,
    **_named(numbers, "smootherstep smooth smoother inverse_lerp remap wrap ping_pong move_toward"),
    **_named(math, "sin cos tan asin acos atan atan2 exp log"),
}
_ANGLE: Table = {
    "to_degrees": math.degrees,
    "to_radians": math.radians,
    "wrap.signed": numbers.wrap_angle,
    "wrap.positive": numbers.wrap_angle_positive,
    "delta": numbers.angle_delta,
    "distance": numbers.angle_distance,
    "lerp": numbers.lerp_angle,
    "move_toward": numbers.move_toward_angle,
}
_MIXED: Table = {
    "multiply": operator.mul,
    "add_scalar": operator.add,
    **dict.fromkeys(("subtract_scalar", "scalar_subtract"), operator.sub),
    **dict.fromkeys(("divide", "divide_scalar", "scalar_divide"), operator.truediv),
    "clamp_scalar": floats.clamp,
    "lerp_components": floats.lerp,
}
_VECTOR: Table = {
    **{name: _by_component(function) for name, function in (_COMPONENTS | _MIXED).items()},
    "min_component": min,
    "max_component": max,
    "component_sum": math.fsum,
    "unit_angle": vectors.angle,
    **_named(
        vectors,
        """add subtract scale negate scale_and_add dot length length_squared manhattan_length chebyshev_length distance
        distance_squared manhattan_distance normalize direction set_length limit_length clamp_length lerp midpoint
        shorter longer
        angle slerp move_toward barycentric project_on_unit slide reflect reflect_about project reject
        reflect_any_normal refract face_forward""",
    ),
}


def _axes(size: int) -> dict[str, list[float]]:
    return {name: [float(i == at) for i in range(size)] for at, name in enumerate("xyzw"[:size])}


def _constants(size: int) -> Table:
    values = {"zero": [0.0] * size, "one": [1.0] * size} | {
        f"unit_{name}": v for name, v in _axes(size).items()
    }
    return {name: value.copy for name, value in values.items()}


def _turns_about(name: str, axis: list[float]) -> Table:
    return {
        f"rotate_{name}": lambda v, angle: vec3.rotate(v, axis, angle),
        f"rotate_{name}_around": lambda v, pivot, angle: vec3.rotate_around(v, pivot, axis, angle),
    }


_PLANE = _named(
    vec2,
    """cross perpendicular_left perpendicular_right heading heading_to signed_angle from_angle from_polar rotate
    rotate_around""",
)
_SPACE: Table = {
    **_named(vec3, "cross signed_angle rotate any_perpendicular orthonormal_to"),
    "any_unit_perpendicular": vec3.any_perpendicular,
    "orthonormalize": lambda normal, tangent: asdict(vec3.orthonormalize(normal, tangent)),
    **{known: turn for name, axis in _axes(3).items() for known, turn in _turns_about(name, axis).items()},
}

_EASE: Table = {}
for _name, _curve in _named(easings, "quad cubic quart quint sine circ expo back elastic bounce").items():
    _EASE[f"{_name}_in"] = _curve
    _EASE[f"{_name}_out"] = partial(easings.ease_out, _curve)
    _EASE[f"{_name}_in_out"] = partial(easings.ease_in_out, getattr(easings, f"{_name}_for_in_out", _curve))
_EASE["circ_out"] = easings.circ_out


def _on_channels(curve: Function) -> Function:
    return lambda channels: [*map(curve, channels[:3]), *channels[3:]]


_COLOR: Table = {}
for _name, _curve in _named(color, "srgb_to_linear linear_to_srgb").items():
    _COLOR |= {_name: _curve, f"{_name}_rgb": _on_channels(_curve), f"{_name}_rgba": _on_channels(_curve)}
for _name, _convert in _named(color, "rgb_to_hsv rgb_to_hsl hsv_to_rgb hsl_to_rgb").items():
    for _unit, _turn in {"fraction": 1, "degrees": 360, "sextants": 6}.items():
        _COLOR[f"{_name}.{_unit}"] = partial(_convert, turn=_turn)

operations = {
    **prefixed("std.number", _NUMBER),
    **prefixed("std.angle", _ANGLE),
    **prefixed("std.vec2", _VECTOR | _constants(2) | _PLANE),
    **prefixed("std.vec3", _VECTOR | _constants(3) | _SPACE),
    **prefixed("std.vec4", _VECTOR | _constants(4)),
    **prefixed("std.ease", _EASE),
    **prefixed("std.color", _COLOR),
}
