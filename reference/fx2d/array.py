from typing import Any

from mathspec import Vec


def divide(a: Any, b: Any) -> Any:
    """Element by element, with a number on either side. Integers truncate toward zero."""
    if isinstance(a, Vec):
        return Vec(map(divide, a, b if isinstance(b, Vec) else [b] * len(a)))
    if isinstance(b, Vec):
        return Vec(divide(a, element) for element in b)
    if isinstance(a, int):
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    return a / b
