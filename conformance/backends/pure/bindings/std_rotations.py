"""The ids of `std` for quaternions, for the other forms of a rotation, and for rotations in the plane."""

from functools import partial
from itertools import permutations
from typing import Any

from ..moud.quat import IDENTITY, Quat
from ..moud.vec3 import Vec3
from ..std import conversions, quaternions
from ..std.rot2 import Rot2, Transform2
from .calls import Function, Table, bind, prefixed

_ORDERS = ["".join(order) for order in permutations("xyz")]


def _quat(parts: list[float]) -> Quat:
    return Quat(*parts)


def _vec3(parts: list[float]) -> Vec3:
    return Vec3(*parts)


def _rot2(parts: list[float]) -> Rot2:
    return Rot2(*parts)


def _transform2(fields: dict[str, Any]) -> Transform2:
    return Transform2(tuple(fields["position"]), _rot2(fields["rotation"]))


def _named(owner: object, names: str, *readers: Function) -> Table:
    return {name: bind(getattr(owner, name), *readers) for name in names.split()}


def _conversions(read: Function, write: Function) -> Table:
    """Of the form of a rotation that `read` makes a quaternion of, and that `write` makes from one."""
    table = {
        **_named(conversions, "to_axis_angle to_rotation_vector", read),
        "from_axis_angle": bind(lambda axis, angle: write(Quat.axis_angle(axis, angle)), _vec3, float),
        "from_rotation_vector": bind(lambda vector: write(conversions.from_rotation_vector(vector)), _vec3),
    }
    for order in _ORDERS:
        table[f"from_euler.{order}"] = bind(lambda v, o=order: write(conversions.from_euler(v, o)), _vec3)
        table[f"to_euler.{order}"] = bind(partial(conversions.to_euler, order=order), read)
    return table


def _about(name: str, axis: Vec3) -> Table:
    return {
        f"rotation_{name}": bind(partial(Quat.axis_angle, axis), float),
        f"rotate_{name}.local": bind(lambda q, angle: quaternions.rotate_local(q, axis, angle), _quat, float),
        f"rotate_{name}.world": bind(lambda q, angle: quaternions.rotate_world(q, axis, angle), _quat, float),
        **{
            f"euler_{name}.{order}": bind(lambda q, o=order: getattr(conversions.to_euler(q, o), name), _quat)
            for order in _ORDERS
        },
    }


def _looking(variant: str) -> Table:
    look = partial(quaternions.look_rotation, left_handed="lh" in variant, view="view" in variant)
    return {
        f"look_rotation.{variant}": bind(look, _vec3, _vec3),
        f"look_at.{variant}": bind(lambda eye, target, up: look(target - eye, up), _vec3, _vec3, _vec3),
    }


_ALGEBRA = {
    **_named(quaternions, "length length_squared normalize conjugate inverse exp log", _quat),
    **_named(quaternions, "add subtract dot divide divide_components", _quat, _quat),
    **_named(quaternions, "scale divide_scalar", _quat, float),
    "negate": bind(Quat.__neg__, _quat),
    "multiply": bind(Quat.__mul__, _quat, _quat),
    "lerp": bind(quaternions.lerp, _quat, _quat, float),
}

_ROTATIONS = {
    **_conversions(_quat, lambda q: q),
    **_named(conversions, "to_mat3 to_mat4", _quat),
    **_named(quaternions, "inverse_multiply angle_between arc_between", _quat, _quat),
    **_named(quaternions, "unrotate_vector twist", _quat, _vec3),
    "identity": bind(lambda: IDENTITY),
    "multiply": _ALGEBRA["multiply"],
    "inverse": _ALGEBRA["conjugate"],
    "rotate_vector": bind(Quat.rotate, _quat, _vec3),
    "rotate.local": bind(quaternions.rotate_local, _quat, _vec3, float),
    "rotate.world": bind(quaternions.rotate_world, _quat, _vec3, float),
    "from_mat3": bind(conversions.from_matrix, list),
    "from_mat4": bind(conversions.from_matrix, list),
    "from_to": bind(Quat.from_to, _vec3, _vec3),
    "angle": bind(lambda q: conversions.to_axis_angle(q).angle, _quat),
    "axis": bind(lambda q: conversions.to_axis_angle(q).axis, _quat),
    "slerp.short": bind(quaternions.slerp, _quat, _quat, float),
    "slerp.as_given": bind(quaternions.slerp_as_given, _quat, _quat, float),
    "nlerp.short": bind(quaternions.nlerp, _quat, _quat, float),
    "nlerp.as_given": bind(quaternions.nlerp_as_given, _quat, _quat, float),
    "rotate_toward": bind(quaternions.rotate_toward, _quat, _quat, float),
    "exp.half_angle": _ALGEBRA["exp"],
    "exp.full_angle": bind(lambda q: quaternions.exp(quaternions.scale(q, 0.5)), _quat),
    "log.half_angle": _ALGEBRA["log"],
    "log.full_angle": bind(lambda q: quaternions.scale(quaternions.log(q), 2), _quat),
    "power": bind(quaternions.power, _quat, float),
    "swing_twist.twist_first": bind(quaternions.split_twist_first, _quat, _vec3),
    "swing_twist.swing_first": bind(quaternions.split_swing_first, _quat, _vec3),
}
for _name, _axis in conversions.AXES.items():
    _ROTATIONS |= _about(_name, _axis)
for _variant in ("rh", "lh", "rh_view", "lh_view"):
    _ROTATIONS |= _looking(_variant)

_ROT2 = {
    **_named(Rot2, "to_angle normalize inverse x_axis y_axis", _rot2),
    **_named(Rot2, "multiply inverse_multiply relative_angle", _rot2, _rot2),
    **_named(Rot2, "rotate_vector unrotate_vector", _rot2, tuple),
    "identity": bind(Rot2),
    "from_angle": bind(Rot2.from_angle, float),
    "from_to": bind(Rot2.inverse_multiply, _rot2, _rot2),
    "nlerp": bind(Rot2.nlerp, _rot2, _rot2, float),
}

_TRANSFORM2 = {
    **_named(Transform2, "transform_point inverse_transform_point", _transform2, tuple),
    **_named(Transform2, "multiply inverse_multiply", _transform2, _transform2),
    "inverse": bind(Transform2.inverse, _transform2),
}

operations = {
    **prefixed("std.quaternion", _ALGEBRA),
    **prefixed("std.quat", _ROTATIONS),
    **prefixed("std.mat3", _conversions(conversions.from_matrix, conversions.to_mat3)),
    **prefixed("std.mat4", _conversions(conversions.from_matrix, conversions.to_mat4)),
    **prefixed("std.rot2", _ROT2),
    **prefixed("std.transform2", _TRANSFORM2),
}
