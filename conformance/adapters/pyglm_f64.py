"""PyGLM with its double-precision types. Where GLM asks for a unit vector, it gets one from `glm.normalize`."""

import operator
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from typing import Any

from mathspec.kit import require

require("adapters", "pyglm")
glm: Any = import_module("pyglm.glm")
glm.silence(2)  # The warning about division by zero.

Table = dict[str, Callable[..., Any]]


def prefixed(prefix: str, table: Table) -> Table:
    return {f"{prefix}.{name}": function for name, function in table.items()}


def xyzw(q: Any) -> list[float]:
    return [q.x, q.y, q.z, q.w]


def exactly(kind: Any) -> Callable[..., Any]:
    """The constructor, with a list spread out: given a list, even `dvec3` rounds its items to f32."""
    return lambda first, *rest: kind(*first) if isinstance(first, list) else kind(first, *rest)


def with_numbers(kind: Any) -> Table:
    """Arithmetic between a number and each entry of a vector or an array."""
    return {
        "add_scalar": lambda v, s: kind(v) + s,
        "sub_scalar": lambda v, s: kind(v) - s,
        "mul_scalar": lambda v, s: kind(v) * s,
        "div_scalar": lambda v, s: kind(v) / s,
        "scalar_add": lambda s, v: s + kind(v),
        "scalar_sub": lambda s, v: s - kind(v),
        "scalar_mul": lambda s, v: s * kind(v),
        "scalar_div": lambda s, v: s / kind(v),
    }


def fx2d_vector(vec: Any) -> Table:
    return {
        "new": vec,
        "fill": lambda s: vec(s),
        "x": lambda v: vec(v).x,
        "y": lambda v: vec(v).y,
        "add": lambda a, b: vec(a) + vec(b),
        "sub": lambda a, b: vec(a) - vec(b),
        "dot": lambda a, b: glm.dot(vec(a), vec(b)),
        "norm": lambda v: glm.length(vec(v)),
        "normalized": lambda v: glm.normalize(vec(v)),
    }


def fx2d_array(number: Any) -> Table:
    def array(items: list[float]) -> Any:
        return glm.array.from_numbers(number, *items)

    def in_place(update: Callable[..., Any]) -> Callable[..., Any]:
        return lambda a, b: update(array(a), array(b))

    return {
        **with_numbers(array),
        "iterate": array,
        "size": lambda a: len(array(a)),
        "neg": lambda a: -array(a),
        "add": lambda a, b: array(a) + array(b),
        "sub": lambda a, b: array(a) - array(b),
        "mul": lambda a, b: array(a) * array(b),
        "div": lambda a, b: array(a) / array(b),
        "add_inplace": in_place(operator.iadd),
        "sub_inplace": in_place(operator.isub),
        "mul_inplace": in_place(operator.imul),
        "div_inplace": in_place(operator.itruediv),
        "at": lambda a, i: array(a)[i],
    }


def fx2d_floats() -> Table:
    """What Fx2D has in single precision alone. GLM lists a matrix by columns, and the spec by rows."""

    def inv_transform(rows: list[list[float]]) -> Any:
        return glm.transpose(glm.affineInverse(glm.transpose(glm.mat3(*rows)))).to_list()

    return prefixed("fx2d.FxVec4f", fx2d_vector(glm.vec4)) | {
        "fx2d.FxMat2f.inv_rotation": lambda rows: glm.transpose(glm.mat2(*rows)).to_list(),
        "fx2d.FxMat3f.inv_transform": inv_transform,
    }


class Adapter:
    def __init__(self, precision: str) -> None:
        single = precision == "f32"
        self.name = f"PyGLM {version('pyglm')} {precision}"
        self.precision = precision if single else None
        letter = "" if single else "d"
        self.vec2, self.vec3, self.vec4 = (exactly(getattr(glm, f"{letter}vec{n}")) for n in (2, 3, 4))
        self.quat, self.mat4 = getattr(glm, f"{letter}quat"), getattr(glm, f"{letter}mat4")
        self.operations = {
            **prefixed("tecs.vec2", self.tecs()),
            **prefixed("moud.vec3", self.moud_vec3()),
            **prefixed("moud.quat", self.moud_quat()),
            **prefixed("moud.cframe", self.moud_cframe()),
            **prefixed("moud.random", self.moud_random()),
            "moud.math.lerp": lambda a, b, t: glm.mix(self.vec2(a), self.vec2(b), t).x,
            **prefixed("fx2d.FxVec2f" if single else "fx2d.FxVec2d", self.fx2d_vec2()),
            **prefixed("fx2d.FxVec3f" if single else "fx2d.FxVec3d", fx2d_vector(self.vec3)),
            **prefixed(f"fx2d.FxArray.{precision}", fx2d_array(glm.float32 if single else glm.float64)),
            **(fx2d_floats() if single else {}),
        }

    def rotation(self, q: list[float]) -> Any:
        """GLM puts w first."""
        return self.quat(q[3], *q[:3])

    def euler(self, pitch: float, yaw: float, roll: float) -> Any:
        """GLM's own constructor from three angles has the order ZYX."""
        x, y, z = self.vec3(1, 0, 0), self.vec3(0, 1, 0), self.vec3(0, 0, 1)
        return glm.angleAxis(yaw, y) * glm.angleAxis(pitch, x) * glm.angleAxis(roll, z)

    def matrix(self, frame: dict[str, list[float]]) -> Any:
        return glm.translate(self.vec3(frame["position"])) * glm.mat4_cast(self.rotation(frame["rotation"]))

    def tecs(self) -> Table:
        vec = self.vec2
        return {
            "add": lambda ax, ay, bx, by: vec(ax, ay) + vec(bx, by),
            "subtract": lambda ax, ay, bx, by: vec(ax, ay) - vec(bx, by),
            "scale": lambda x, y, factor: vec(x, y) * factor,
            "dot": lambda ax, ay, bx, by: glm.dot(vec(ax, ay), vec(bx, by)),
            "length": lambda x, y: glm.length(vec(x, y)),
            "lengthSquared": lambda x, y: glm.length2(vec(x, y)),
            "distance": lambda ax, ay, bx, by: glm.distance(vec(ax, ay), vec(bx, by)),
            "distanceSquared": lambda ax, ay, bx, by: glm.distance2(vec(ax, ay), vec(bx, by)),
            "normalize": lambda x, y: glm.normalize(vec(x, y)),
            "rotate": lambda x, y, angle: glm.rotate(vec(x, y), angle),
            "reflect": lambda x, y, nx, ny: glm.reflect(vec(x, y), glm.normalize(vec(nx, ny))),
            "lerp": lambda ax, ay, bx, by, t: glm.mix(vec(ax, ay), vec(bx, by), t),
        }

    def fx2d_vec2(self) -> Table:
        vec = self.vec2
        return {
            **fx2d_vector(vec),
            **with_numbers(vec),
            "rotate": lambda v, degrees: glm.rotate(vec(v), glm.radians(degrees)),
            "rotate_rad": lambda v, angle: glm.rotate(vec(v), angle),
        }

    def moud_vec3(self) -> Table:
        vec = self.vec3
        return {
            "new": lambda x, y, z: vec(x, y, z),
            "x": lambda v: vec(v).x,
            "y": lambda v: vec(v).y,
            "z": lambda v: vec(v).z,
            "magnitude": lambda v: glm.length(vec(v)),
            "unit": lambda v: glm.normalize(vec(v)),
            "add": lambda a, b: vec(a) + vec(b),
            "sub": lambda a, b: vec(a) - vec(b),
            "mul": lambda v, factor: vec(v) * factor,
            "neg": lambda v: -vec(v),
            "distance": lambda a, b: glm.distance(vec(a), vec(b)),
            "distanceSq": lambda a, b: glm.distance2(vec(a), vec(b)),
            "dot": lambda a, b: glm.dot(vec(a), vec(b)),
            "cross": lambda a, b: glm.cross(vec(a), vec(b)),
            "lerp": lambda a, b, t: glm.mix(vec(a), vec(b), t),
            "abs": lambda v: glm.abs(vec(v)),
            "floor": lambda v: glm.floor(vec(v)),
        }

    def moud_quat(self) -> Table:
        vec, rotation = self.vec3, self.rotation
        return {
            "identity": lambda: xyzw(self.quat()),
            "axisAngle": lambda axis, angle: xyzw(glm.angleAxis(angle, glm.normalize(vec(axis)))),
            "euler": lambda *angles: xyzw(self.euler(*angles)),
            "lookAt": lambda to, up=None: xyzw(glm.quatLookAt(glm.normalize(vec(to)), vec(up or [0, 1, 0]))),
            "fromTo": lambda a, b: xyzw(self.quat(vec(a), vec(b))),
            "slerp": lambda q, r, t: xyzw(glm.slerp(rotation(q), rotation(r), t)),
            "inverse": lambda q: xyzw(glm.inverse(rotation(q))),
            "rotate": lambda q, v: rotation(q) * vec(v),
            "mul": lambda q, r: xyzw(rotation(q) * rotation(r)),
        }

    def moud_cframe(self) -> Table:
        """A frame is a 4 x 4 matrix, whose columns are right, up, back and the position."""
        vec, matrix = self.vec3, self.matrix

        def frame(m: Any) -> dict[str, Any]:
            return {"position": vec(m[3]), "rotation": xyzw(glm.quat_cast(m))}

        def look_at(eye: list[float], target: list[float]) -> dict[str, Any]:
            # glm.lookAt gives the view matrix, which is the frame's inverse and has its position rounded.
            view = glm.lookAt(vec(eye), vec(target), vec(0, 1, 0))
            return {"position": eye, "rotation": xyzw(glm.conjugate(glm.quat_cast(view)))}

        return {
            "identity": lambda: frame(self.mat4()),
            "new.xyz": lambda x, y, z: frame(glm.translate(vec(x, y, z))),
            "new.position": lambda position: frame(glm.translate(vec(position))),
            "angles": lambda *angles: frame(glm.mat4_cast(self.euler(*angles))),
            "new.lookAt": look_at,
            "lookAt.static": look_at,
            "lookAt.method": lambda f, target: look_at(f["position"], target),
            "rotation": lambda f: xyzw(glm.quat_cast(matrix(f))),
            "position": lambda f: vec(matrix(f)[3]),
            "rightVector": lambda f: vec(matrix(f)[0]),
            "upVector": lambda f: vec(matrix(f)[1]),
            "lookVector": lambda f: -vec(matrix(f)[2]),
            "mul": lambda f, g: frame(matrix(f) * matrix(g)),
            "toWorldSpace": lambda f, g: frame(matrix(f) * matrix(g)),
            "toObjectSpace": lambda f, g: frame(glm.affineInverse(matrix(f)) * matrix(g)),
            "inverse": lambda f: frame(glm.affineInverse(matrix(f))),
            "pointToWorldSpace": lambda f, p: vec(matrix(f) * self.vec4(*p, 1)),
            "pointToObjectSpace": lambda f, p: vec(glm.affineInverse(matrix(f)) * self.vec4(*p, 1)),
            "vectorToWorldSpace": lambda f, v: vec(matrix(f) * self.vec4(*v, 0)),
            "vectorToObjectSpace": lambda f, v: vec(glm.affineInverse(matrix(f)) * self.vec4(*v, 0)),
        }

    def moud_random(self) -> Table:
        def on_the_ground(disc: Any) -> list[float]:
            return [disc.x, 0, disc.y]

        anywhere: Table = {
            "range": lambda low, high: glm.linearRand(self.vec2(low), self.vec2(high)).x,
            "int": lambda low, high: glm.linearRand(glm.ivec1(low), glm.ivec1(high)).x,
            "inBox": lambda size: glm.linearRand(self.vec3(size) / -2, self.vec3(size) / 2),
        }
        # PyGLM has these in single precision alone.
        round_shapes: Table = {
            "unit": lambda: glm.sphericalRand(1),
            "onSphere": lambda radius: glm.sphericalRand(radius),
            "inSphere": lambda radius: glm.ballRand(radius),
            "inCircle": lambda radius: on_the_ground(glm.diskRand(radius)),
        }
        return anywhere | (round_shapes if self.precision else {})


_adapter = Adapter("f64")
name, operations = _adapter.name, _adapter.operations
