"""The usual faults in the operations of `std`."""

from . import cameras, curves, geometry, matrices, numbers, vectors

_TOPICS = (matrices, cameras, numbers, vectors, curves, geometry)

faults = [fault for topic in _TOPICS for fault in topic.faults]
