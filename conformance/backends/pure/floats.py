"""The floating-point building blocks that the three libraries share."""

import math
from collections.abc import Iterable

# Halfway up the float range: a product of two such numbers cannot overflow, and a component
# hundreds of orders of magnitude below its neighbours still keeps its digits.
_WORKING_EXPONENT = 400
_SPLITTER = 2.0**27 + 1


def rescaled(vector: Iterable[float]) -> list[float]:
    """The same direction at a size that is safe to multiply. Scaling by a power of two is exact."""
    components = list(vector)
    _, exponent = math.frexp(max(map(abs, components)))
    return [math.ldexp(component, _WORKING_EXPONENT - exponent) for component in components]


def normalized(vector: Iterable[float]) -> list[float]:
    """The unit vector along a vector of any size. Zero stays zero."""
    components = rescaled(vector)
    length = math.hypot(*components)
    return [component / length for component in components] if length else components


def product_difference(a: float, b: float, c: float, d: float) -> float:
    """a b - c d with a single rounding, however much of it cancels."""
    return math.fsum(_partial_products(a, b) + _partial_products(-c, d))


def _partial_products(a: float, b: float) -> list[float]:
    """Four floats whose sum is exactly a b."""
    return [x * y for x in _halves(a) for y in _halves(b)]


def _halves(value: float) -> tuple[float, float]:
    """Veltkamp's split into two parts of 26 bits, which multiply without rounding."""
    spread = value * _SPLITTER
    high = spread - (spread - value)
    return high, value - high


def lerp(a: float, b: float, t: float) -> float:
    """Unclamped. Measured from the nearer end, so t = 0 and t = 1 give a and b bit for bit."""
    if t < 0.5:
        return a + (b - a) * t
    return b - (b - a) * (1 - t)


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
