"""A position with a rotation: Moud's cframe. The second variant works in matrices."""

from . import rotations
from .rotations import from_matrix, rotate, times, to_matrix
from .style import Real, Style, Vector, under

Frame = dict[str, Vector]


def frame(s: Style, position: Vector = None, rotation: Vector = None) -> Frame:
    return {
        "position": s.vector(0, 0, 0) if position is None else position,
        "rotation": rotations.identity(s) if rotation is None else rotation,
    }


def look_at(s: Style, eye: Vector, target: Vector) -> Frame:
    return frame(s, eye, rotations.look_at(s, target - eye))


def vector_to_world(s: Style, f: Frame, v: Vector) -> Vector:
    return rotate(s, f["rotation"], v)


def vector_to_object(s: Style, f: Frame, v: Vector) -> Vector:
    return rotate(s, rotations.conjugate(s, f["rotation"]), v)


def point_to_world(s: Style, f: Frame, p: Vector) -> Vector:
    return f["position"] + vector_to_world(s, f, p)


def mul(s: Style, f: Frame, g: Frame) -> Frame:
    q, r = f["rotation"], g["rotation"]
    turn = (
        from_matrix(s, times(s, to_matrix(s, q), to_matrix(s, r)))
        if s.variant == 1
        else rotations.mul(s, q, r)
    )
    return frame(s, point_to_world(s, f, g["position"]), turn)


def inverse(s: Style, f: Frame) -> Frame:
    q = f["rotation"]
    turn = from_matrix(s, to_matrix(s, q).T) if s.variant == 1 else rotations.inverse(s, q)
    return frame(s, -vector_to_object(s, f, f["position"]), turn)


def to_object_by_offset(s: Style, f: Frame, g: Frame) -> Frame:
    turn = rotations.mul(s, rotations.conjugate(s, f["rotation"]), g["rotation"])
    return frame(s, vector_to_object(s, f, g["position"] - f["position"]), turn)


def lerp(s: Style, f: Frame, g: Frame, t: Real) -> Frame:
    return frame(
        s, s.lerp(f["position"], g["position"], t), rotations.slerp(s, f["rotation"], g["rotation"], t)
    )


FORMULAS = under(
    "moud.cframe",
    {
        "new.xyz": [lambda s, x, y, z: frame(s, s.vector(x, y, z))],
        "new.position": [frame],
        "new.lookAt": [look_at],
        "lookAt.static": [look_at],
        "lookAt.method": [lambda s, f, target: look_at(s, f["position"], target)],
        "angles": [lambda s, *angles: frame(s, rotation=rotations.euler(s, *angles))],
        "identity": [frame],
        "position": [lambda s, f: f["position"]],
        "rotation": [lambda s, f: f["rotation"]],
        "lookVector": [lambda s, f: vector_to_world(s, f, s.vector(0, 0, -1))],
        "rightVector": [lambda s, f: vector_to_world(s, f, s.vector(1, 0, 0))],
        "upVector": [lambda s, f: vector_to_world(s, f, s.vector(0, 1, 0))],
        "mul": [mul],
        "toWorldSpace": [mul],
        "toObjectSpace": [to_object_by_offset, lambda s, f, g: mul(s, inverse(s, f), g)],
        "inverse": [inverse],
        "lerp": [lerp],
        "pointToWorldSpace": [point_to_world],
        "pointToObjectSpace": [
            lambda s, f, p: vector_to_object(s, f, p - f["position"]),
            lambda s, f, p: point_to_world(s, inverse(s, f), p),
        ],
        "vectorToWorldSpace": [vector_to_world],
        "vectorToObjectSpace": [vector_to_object],
    },
)
