"""Numbers as a diagnosis words them."""

import math


def roundest(low: float, high: float) -> float:
    """The number from low to high that has the fewest digits."""
    if low <= 0 <= high:
        return 0.0
    if high < 0:
        return -roundest(-high, -low)
    top = math.floor(math.log10(high))
    for exponent in range(top, max(top - 17, -308), -1):
        if low <= (candidate := float(f"{math.ceil(low / 10.0**exponent)}e{exponent}")) <= high:
            return candidate
    return low


def written(number: float) -> str:
    return repr(number).removesuffix(".0").replace("e-0", "e-").replace("e+", "e")
