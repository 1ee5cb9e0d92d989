"""A conformance suite for game maths."""

from .errors import MathspecError
from .values.structures import Record, Vec

__all__ = ["MathspecError", "Record", "Vec"]
