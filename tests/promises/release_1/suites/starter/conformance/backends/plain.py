"""An implementation in ordinary floats. Each function is named after its operation."""

import math
from collections.abc import Sequence


def clamp(x: float, low: float, high: float) -> float:
    if low > high:
        raise ValueError("the range is reversed")
    return min(max(x, low), high)


def direction_to(start: Sequence[float], target: Sequence[float]) -> tuple[float, float]:
    x, y = target[0] - start[0], target[1] - start[1]
    length = math.hypot(x, y)
    return (x / length, y / length) if length else (0.0, 0.0)
