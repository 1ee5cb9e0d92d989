from mathspec import Record, Vec

from .. import vectors
from ..vectors import Real, vec
from . import quat


def _frame(position: Vec, rotation: Vec) -> Record:
    return Record(position=position, rotation=rotation)


def angles(pitch: Real, yaw: Real, roll: Real) -> Record:
    return _frame(vec(0, 0, 0), quat.euler(pitch, yaw, roll))


def look_at(eye: Vec, target: Vec) -> Record:
    return _frame(eye, quat.look_at(target - eye, quat.Y))


def turned_toward(f: Record, target: Vec) -> Record:
    return look_at(f.position, target)


def vector_to_world_space(f: Record, v: Vec) -> Vec:
    return quat.rotate(f.rotation, v)


def vector_to_object_space(f: Record, v: Vec) -> Vec:
    """Negating w gives minus the conjugate, which is the inverse rotation."""
    return quat.rotate(f.rotation * vec(1, 1, 1, -1), v)


def point_to_world_space(f: Record, p: Vec) -> Vec:
    return f.position + vector_to_world_space(f, p)


def point_to_object_space(f: Record, p: Vec) -> Vec:
    return vector_to_object_space(f, p - f.position)


def look_vector(f: Record) -> Vec:
    return vector_to_world_space(f, -quat.Z)


def right_vector(f: Record) -> Vec:
    return vector_to_world_space(f, quat.X)


def up_vector(f: Record) -> Vec:
    return vector_to_world_space(f, quat.Y)


def mul(f: Record, g: Record) -> Record:
    return _frame(point_to_world_space(f, g.position), quat.mul(f.rotation, g.rotation))


def inverse(f: Record) -> Record:
    return _frame(vector_to_object_space(f, -f.position), quat.inverse(f.rotation))


def to_object_space(f: Record, g: Record) -> Record:
    return _frame(point_to_object_space(f, g.position), quat.mul(f.rotation * vec(-1, -1, -1, 1), g.rotation))


def lerp(f: Record, g: Record, t: Real) -> Record:
    return _frame(vectors.lerp(f.position, g.position, t), quat.slerp(f.rotation, g.rotation, t))
