"""The functions that draw inputs.

They use `Random.random` and correctly rounded arithmetic alone, with no C library function and no NumPy
generator, so a seed gives the same bits on every platform and in every version.
"""

import math
from collections.abc import Callable
from typing import Any

from ..values.floats import FORMATS, Precision, neighbour, to_f32
from ..values.structures import Vec, map_floats
from .functions import Functions, dot, for_floats, length, unit


def _sine_and_cosine(angle: float) -> tuple[float, float]:
    quarters = round(angle / (math.pi / 2))
    rest = angle - quarters * (math.pi / 2)
    sine = cosine = 1.0
    for order in range(18, 0, -2):
        sine = 1 - sine * rest * rest / (order * (order + 1))
        cosine = 1 - cosine * rest * rest / (order * (order - 1))
    sine *= rest
    return [(sine, cosine), (cosine, -sine), (-sine, -cosine), (-cosine, sine)][quarters % 4]


class Dice:
    """Its public methods are functions of the expression language."""

    def __init__(self, precision: Precision, source: Callable[[], float]) -> None:
        self._precision = precision
        self._random = source

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def integer(self, low: int, high: int) -> int:
        return int(low) + int(self._random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def choice(self, *options: Any) -> Any:
        return options[int(self._random() * len(options))]

    def signed(self, value: Any) -> Any:
        return value if self._random() < 0.5 else -value

    def shuffled(self, items: Vec) -> Vec:
        return Vec(sorted(items, key=lambda _: self._random()))

    def magnitude(self, low: float, high: float) -> float:
        """A positive number, each power of two between the limits being as likely as another."""
        exponent = self.integer(math.frexp(low)[1], math.frexp(high)[1])
        floor = math.ldexp(0.5, exponent)
        return self.uniform(max(low, floor), min(high, floor * 2))

    def tiny(self) -> float:
        """A positive number from below one rounding up to a tenth."""
        return self.magnitude(FORMATS[self._precision].roundoff / 8, 0.1)

    def rounded(self, value: Any) -> Any:
        return map_floats(value, to_f32) if self._precision == "f32" else value

    def near(self, number: float) -> float:
        """The number itself, one of its neighbours, or a number a tiny relative step away, on either side."""
        number, how = float(self.rounded(float(number))), self._random()
        if how < 0.2:
            return number
        if how < 0.45 and number:
            return neighbour(number, self.signed(self.choice(1, 1, 2, 5)), self._precision)
        return number + float(self.signed(self.tiny())) * (abs(number) or 1.0)

    def direction(self, dimensions: int) -> Vec:
        if not 0 < dimensions <= 8:
            raise ValueError("a direction has from 1 to 8 dimensions")
        while True:
            point = Vec([2 * self._random() - 1 for _ in range(dimensions)])
            if 0.01 < (squared := dot(point, point)) <= 1:
                return point / math.sqrt(squared)

    def turned(self, vector: Vec, angle: float) -> Vec:
        """The vector turned by the angle, toward a random side."""
        along = unit(vector)
        for _ in range(100):
            side = self.direction(len(vector))
            if length(side := side - along * dot(side, along)) > 0.3:
                break
        sine, cosine = _sine_and_cosine(angle)
        return vector * cosine + unit(side) * (sine * length(vector))

    def sin(self, angle: float) -> float:
        return _sine_and_cosine(angle)[0]

    def cos(self, angle: float) -> float:
        return _sine_and_cosine(angle)[1]


_METHODS = [name for name in vars(Dice) if not name.startswith("_")]
NAMES = frozenset([*_METHODS, "draw"])


def for_draws(precision: Precision, source: Callable[[], float], draw: Callable[[str], Any]) -> Functions:
    dice = Dice(precision, source)
    return for_floats(precision) | {name: getattr(dice, name) for name in _METHODS} | {"draw": draw}
