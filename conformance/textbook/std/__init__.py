"""The textbook formulas for `std`."""

from . import cameras, color, curves, geometry, matrices, numbers, rotations, vectors

_TOPICS = (matrices, cameras, numbers, vectors, curves, color, geometry, rotations)

FORMULAS = {known: formulas for topic in _TOPICS for known, formulas in topic.FORMULAS.items()}
