"""The textbook formulas for `std`."""

from . import color, curves, geometry, numbers, vectors

_TOPICS = (numbers, vectors, curves, color, geometry)

FORMULAS = {known: formulas for topic in _TOPICS for known, formulas in topic.FORMULAS.items()}
