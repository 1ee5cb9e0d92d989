"""The usual faults in the operations of `std`."""

from . import curves, geometry, numbers, vectors

_TOPICS = (numbers, vectors, curves, geometry)

faults = [fault for topic in _TOPICS for fault in topic.faults]
