"""The usual faults in the operations of `std`."""

from . import cameras, curves, geometry, matrices, numbers, rotations, vectors

_TOPICS = (matrices, cameras, numbers, vectors, curves, geometry, rotations)

faults = [fault for topic in _TOPICS for fault in topic.faults]
