"""The maths of the Moud engine: right-handed, with +x right, +y up and -z forward. Angles are radians."""

from .cframe import CFrame
from .quat import Quat
from .vec3 import Vec3

_TYPE_NAMES = {Vec3: "Vector3", Quat: "Quat", CFrame: "CFrame"}


def typeof(value: Vec3 | Quat | CFrame) -> str:
    """The name that scripts know the value's type by."""
    return _TYPE_NAMES[type(value)]
