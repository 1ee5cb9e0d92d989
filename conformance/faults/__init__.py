"""The usual ways to get these operations wrong. Diagnosis names a port's fault from this catalogue, and
`mathspec selftest` scores the suite against it. docs/diagnosis.md says how to add one.
"""

from ..backends import pure
from . import (
    aggregates,
    angles,
    arrays,
    blending,
    curves,
    frames,
    lengths,
    looking,
    noise,
    placement,
    products,
    quaternions,
    samplers,
    shapes,
    std,
    stepping,
    storage,
    turning,
    validation,
)

_VECTORS = (lengths, products, turning, angles, storage, arrays, aggregates, shapes, placement, validation)
_MOTION = (blending, stepping, curves, noise, quaternions, looking, frames, samplers)

sound = pure.operations
faults = [fault for topic in (*_VECTORS, *_MOTION, std) for fault in topic.faults]
