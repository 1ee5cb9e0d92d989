"""The ids under `moud.`"""

import operator
from operator import attrgetter

from ..floats import lerp
from ..moud import angles, curves, noise, scalars, typeof
from ..moud.cframe import CFrame
from ..moud.quat import IDENTITY, Quat
from ..moud.sampling import Sampler
from ..moud.vec3 import Vec3
from .calls import bind, nil_is_default, prefixed


def _numbers(values: list[float]) -> list[float]:
    return [float(value) for value in values]


def _vec3(components: list[float]) -> Vec3:
    return Vec3(*_numbers(components))


def _vec3s(points: list[list[float]]) -> list[Vec3]:
    return [_vec3(point) for point in points]


def _quat(components: list[float]) -> Quat:
    return Quat(*_numbers(components))


def _frame(parts: dict[str, list[float]]) -> CFrame:
    return CFrame(_vec3(parts["position"]), _quat(parts["rotation"]))


_VEC3 = {
    "new": bind(Vec3, float, float, float),
    **{name: bind(attrgetter(name), _vec3) for name in ("x", "y", "z", "magnitude", "unit")},
    "add": bind(operator.add, _vec3, _vec3),
    "sub": bind(operator.sub, _vec3, _vec3),
    "mul": bind(operator.mul, _vec3, float),
    "neg": bind(operator.neg, _vec3),
    "distance": bind(Vec3.distance, _vec3, _vec3),
    "distanceSq": bind(Vec3.distance_sq, _vec3, _vec3),
    "dot": bind(Vec3.dot, _vec3, _vec3),
    "cross": bind(Vec3.cross, _vec3, _vec3),
    "lerp": bind(Vec3.lerp, _vec3, _vec3, float),
    "angleTo": bind(Vec3.angle_to, _vec3, _vec3),
    "flat": bind(Vec3.flat, _vec3),
    "clampMagnitude": bind(Vec3.clamp_magnitude, _vec3, float),
    "abs": bind(abs, _vec3),
    "floor": bind(Vec3.floor, _vec3),
}

_look_from = bind(lambda position, target: CFrame(position).look_at(target), _vec3, _vec3)

_CFRAME = {
    "new.xyz": bind(lambda *xyz: CFrame(Vec3(*xyz)), float, float, float),
    "new.position": bind(CFrame, _vec3),
    "new.lookAt": _look_from,
    "angles": bind(CFrame.angles, float, float, float),
    "lookAt.static": _look_from,
    "lookAt.method": bind(CFrame.look_at, _frame, _vec3),
    "identity": bind(CFrame),
    "position": bind(attrgetter("position"), _frame),
    "rotation": bind(attrgetter("rotation"), _frame),
    "lookVector": bind(attrgetter("look_vector"), _frame),
    "rightVector": bind(attrgetter("right_vector"), _frame),
    "upVector": bind(attrgetter("up_vector"), _frame),
    "mul": bind(operator.mul, _frame, _frame),
    "inverse": bind(CFrame.inverse, _frame),
    "lerp": bind(CFrame.lerp, _frame, _frame, float),
    "toObjectSpace": bind(CFrame.to_object_space, _frame, _frame),
    "toWorldSpace": bind(CFrame.to_world_space, _frame, _frame),
    "pointToObjectSpace": bind(CFrame.point_to_object_space, _frame, _vec3),
    "pointToWorldSpace": bind(CFrame.point_to_world_space, _frame, _vec3),
    "vectorToObjectSpace": bind(CFrame.vector_to_object_space, _frame, _vec3),
    "vectorToWorldSpace": bind(CFrame.vector_to_world_space, _frame, _vec3),
}

_QUAT = {
    "identity": bind(lambda: IDENTITY),
    "axisAngle": bind(Quat.axis_angle, _vec3, float),
    "euler": bind(Quat.euler, float, float, float),
    "lookAt": bind(nil_is_default(Quat.look_at), _vec3, _vec3),
    "fromTo": bind(Quat.from_to, _vec3, _vec3),
    "slerp": bind(Quat.slerp, _quat, _quat, float),
    "inverse": bind(Quat.inverse, _quat),
    "rotate": bind(Quat.rotate, _quat, _vec3),
    "mul": bind(operator.mul, _quat, _quat),
}

_TYPEOF = {"vec3": bind(typeof, _vec3), "cframe": bind(typeof, _frame), "quat": bind(typeof, _quat)}

_MATH = {
    "remap": bind(scalars.remap, float, float, float, float, float),
    "lerp": bind(lerp, float, float, float),
    "inverseLerp": bind(scalars.inverse_lerp, float, float, float),
    "approach": bind(scalars.approach, float, float, float),
    "smoothDamp": bind(nil_is_default(scalars.smooth_damp), float, float, float, float, float, float),
    "noise": bind(nil_is_default(noise.noise), float, float, float),
    "fbm": bind(nil_is_default(noise.fbm), float, float, float, int, float, float),
    "bezier.number": bind(curves.bezier, _numbers, float),
    "bezier.vec3": bind(curves.bezier, _vec3s, float),
    "catmullRom.number": bind(curves.catmull_rom, _numbers, float),
    "catmullRom.vec3": bind(curves.catmull_rom, _vec3s, float),
}

_ANGLE = {
    "wrap": bind(angles.wrap, float),
    "delta": bind(angles.delta, float, float),
    "lerp": bind(angles.lerp, float, float, float),
}

_sampler = Sampler(seed="pure")  # seeded, so that a run can be repeated

_RANDOM = {
    "range": bind(_sampler.range, float, float),
    "int": bind(_sampler.integer, int, int),
    "chance": bind(_sampler.chance, float),
    "pick": bind(_sampler.pick, list),
    "shuffle": bind(_sampler.shuffle, list),
    "unit": bind(_sampler.unit),
    "onSphere": bind(_sampler.on_sphere, float),
    "inSphere": bind(_sampler.in_sphere, float),
    "inCircle": bind(_sampler.in_circle, float),
    "inBox": bind(_sampler.in_box, _vec3),
}

operations = {
    **prefixed("moud.vec3", _VEC3),
    **prefixed("moud.cframe", _CFRAME),
    **prefixed("moud.quat", _QUAT),
    **prefixed("moud.typeof", _TYPEOF),
    **prefixed("moud.math", _MATH),
    **prefixed("moud.angle", _ANGLE),
    **prefixed("moud.random", _RANDOM),
}
