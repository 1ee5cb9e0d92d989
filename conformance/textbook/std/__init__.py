"""The textbook formulas for `std`."""

from . import color, curves, numbers, vectors

_TOPICS = (numbers, vectors, curves, color)

FORMULAS = {known: formulas for topic in _TOPICS for known, formulas in topic.FORMULAS.items()}
