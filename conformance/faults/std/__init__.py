"""The usual faults in the operations of `std`."""

from . import curves, numbers, vectors

_TOPICS = (numbers, vectors, curves)

faults = [fault for topic in _TOPICS for fault in topic.faults]
