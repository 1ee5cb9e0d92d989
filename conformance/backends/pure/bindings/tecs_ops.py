"""The ids under `tecs.`"""

from ..tecs import vec2
from .calls import bind, prefixed

_VECTOR = (float, float)

operations = prefixed(
    "tecs.vec2",
    {
        "add": bind(vec2.add, *_VECTOR, *_VECTOR),
        "angle": bind(vec2.angle, *_VECTOR),
        "angleBetween": bind(vec2.angle_between, *_VECTOR, *_VECTOR),
        "cross": bind(vec2.cross, *_VECTOR, *_VECTOR),
        "distance": bind(vec2.distance, *_VECTOR, *_VECTOR),
        "distanceSquared": bind(vec2.distance_squared, *_VECTOR, *_VECTOR),
        "dot": bind(vec2.dot, *_VECTOR, *_VECTOR),
        "length": bind(vec2.length, *_VECTOR),
        "lengthSquared": bind(vec2.length_squared, *_VECTOR),
        "lerp": bind(vec2.lerp, *_VECTOR, *_VECTOR, float),
        "moveTowards": bind(vec2.move_towards, *_VECTOR, *_VECTOR, float),
        "normalize": bind(vec2.normalize, *_VECTOR),
        "project": bind(vec2.project, *_VECTOR, *_VECTOR),
        "reflect": bind(vec2.reflect, *_VECTOR, *_VECTOR),
        "rotate": bind(vec2.rotate, *_VECTOR, float),
        "scale": bind(vec2.scale, *_VECTOR, float),
        "signedAngleBetween": bind(vec2.signed_angle_between, *_VECTOR, *_VECTOR),
        "subtract": bind(vec2.subtract, *_VECTOR, *_VECTOR),
    },
)
