"""Moud: vectors, frames, rotations, numbers, angles and random values."""

import inspect
from functools import cache, partial

import numpy as np

from ..gamemath import angles, blending, curves, frames, noise, quaternions, sampling, space, vectors
from ..gamemath.components import component, vector
from ..gamemath.floats import Array
from ..gamemath.frames import Frame
from .table import Operation, Table, prefixed


@cache
def _generator() -> "np.random.Generator":
    return np.random.default_rng()


def _drawn(sampler: Operation) -> Operation:
    return lambda *args: sampler(_generator(), *args)


def _nil_as_default(function: Operation) -> Operation:
    names = list(inspect.signature(function).parameters)
    return lambda *args: function(
        **{name: arg for name, arg in zip(names, args, strict=False) if arg is not None}
    )


def _with_frames(function: Operation) -> Operation:
    """Frames cross the boundary as dicts."""

    def operation(*args: Array | dict[str, Array]) -> object:
        answer = function(*(Frame(**arg) if isinstance(arg, dict) else arg for arg in args))
        return answer._asdict() if isinstance(answer, Frame) else answer

    return operation


def _type_name(value: Array | Frame) -> str:
    return "CFrame" if isinstance(value, Frame) else {3: "Vector3", 4: "Quat"}[value.shape[-1]]


_VEC3: Table = {
    "new": vector,
    **{name: partial(component, axis=axis) for axis, name in enumerate("xyz")},
    "magnitude": vectors.length,
    "unit": vectors.normalize,
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": vectors.scale,
    "neg": lambda v: -v,
    "distance": vectors.distance,
    "distanceSq": vectors.distance_squared,
    "dot": vectors.dot,
    "cross": space.cross,
    "lerp": blending.lerp,
    "angleTo": space.angle_between,
    "flat": space.flat,
    "clampMagnitude": vectors.clamp_length,
    "abs": lambda v: np.abs(v),
    "floor": lambda v: np.floor(v),
}

_CFRAME: Table = {
    "new.xyz": lambda x, y, z: frames.at(vector(x, y, z)),
    "new.position": frames.at,
    "new.lookAt": frames.look_at,
    "angles": frames.angles,
    "lookAt.static": frames.look_at,
    "lookAt.method": lambda frame, target: frames.look_at(frame.position, target),
    "identity": lambda: frames.identity(1),
    "position": lambda frame: frame.position,
    "rotation": lambda frame: frame.rotation,
    "lookVector": frames.look_vector,
    "rightVector": frames.right_vector,
    "upVector": frames.up_vector,
    "mul": frames.to_world,
    "inverse": frames.inverse,
    "lerp": frames.lerp,
    "toObjectSpace": frames.to_object,
    "toWorldSpace": frames.to_world,
    "pointToObjectSpace": frames.point_to_object,
    "pointToWorldSpace": frames.point_to_world,
    "vectorToObjectSpace": frames.vector_to_object,
    "vectorToWorldSpace": frames.vector_to_world,
}

_QUAT: Table = {
    "identity": lambda: quaternions.identity(1),
    "axisAngle": quaternions.axis_angle,
    "euler": quaternions.euler,
    "lookAt": _nil_as_default(quaternions.look_at),
    "fromTo": quaternions.from_to,
    "slerp": quaternions.slerp,
    "inverse": quaternions.inverse,
    "rotate": quaternions.rotate,
    "mul": quaternions.multiply,
}

_MATH: Table = {
    "remap": blending.remap,
    "lerp": blending.lerp,
    "inverseLerp": blending.inverse_lerp,
    "approach": blending.approach,
    "smoothDamp": blending.smooth_damp,
    "noise": _nil_as_default(noise.noise),
    "fbm": _nil_as_default(noise.fbm),
    "bezier.number": curves.bezier,
    "bezier.vec3": curves.bezier,
    "catmullRom.number": curves.catmull_rom,
    "catmullRom.vec3": curves.catmull_rom,
}

_RANDOM: Table = {
    "range": _drawn(sampling.between),
    "int": _drawn(sampling.integer),
    "chance": _drawn(sampling.chance),
    "pick": _drawn(sampling.pick),
    "shuffle": _drawn(sampling.shuffled),
    "unit": lambda *, count: sampling.direction(_generator(), count),
    "onSphere": _drawn(sampling.on_sphere),
    "inSphere": _drawn(sampling.in_sphere),
    "inCircle": _drawn(sampling.in_circle),
    "inBox": _drawn(sampling.in_box),
}

operations: Table = {
    **prefixed("moud.vec3", _VEC3),
    **prefixed("moud.cframe", {name: _with_frames(function) for name, function in _CFRAME.items()}),
    **prefixed("moud.quat", _QUAT),
    **prefixed("moud.math", _MATH),
    **prefixed("moud.angle", {"wrap": angles.wrap, "delta": angles.delta, "lerp": angles.lerp}),
    **prefixed("moud.random", _RANDOM),
    **prefixed("moud.typeof", dict.fromkeys(("vec3", "cframe", "quat"), _with_frames(_type_name))),
}
