"""tecs: 2D vectors, passed as separate coordinates."""

import numpy as np

from ..gamemath import blending, plane, vectors
from ..gamemath.components import vector
from ..gamemath.floats import Array
from .table import Operation, prefixed


def _from_coordinates(function: Operation) -> Operation:
    """Pair the arguments into vectors. An odd one at the end is a number."""

    def operation(*args: Array) -> object:
        paired = len(args) // 2 * 2
        return function(*map(vector, args[0:paired:2], args[1:paired:2]), *args[paired:])

    return operation


_VEC2: dict[str, Operation] = {
    "add": np.add,
    "angle": plane.heading,
    "angleBetween": plane.angle_between,
    "cross": plane.cross,
    "distance": vectors.distance,
    "distanceSquared": vectors.distance_squared,
    "dot": vectors.dot,
    "length": vectors.length,
    "lengthSquared": vectors.length_squared,
    "lerp": blending.lerp,
    "moveTowards": vectors.move_towards,
    "normalize": vectors.normalize,
    "project": vectors.project,
    "reflect": vectors.reflect,
    "rotate": plane.rotate,
    "scale": vectors.scale,
    "signedAngleBetween": plane.signed_angle_between,
    "subtract": np.subtract,
}

operations = prefixed("tecs.vec2", {name: _from_coordinates(function) for name, function in _VEC2.items()})
