"""Random numbers, choices and points, all uniform by length, area or volume."""

import math
import random
from collections.abc import Sequence
from typing import TypeVar

from ..floats import lerp
from .vec3 import Vec3

Item = TypeVar("Item")


class Sampler:
    """A stream of random values. The same seed replays the same stream."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._source = random.Random(seed)

    def range(self, low: float, high: float) -> float:
        return lerp(low, high, self._source.random())

    def integer(self, low: int, high: int) -> int:
        """Both ends are included."""
        return self._source.randint(low, high)

    def chance(self, probability: float) -> bool:
        return self._source.random() < probability

    def pick(self, items: Sequence[Item]) -> Item | None:
        return self._source.choice(items) if items else None

    def shuffle(self, items: list[Item]) -> list[Item]:
        """Reorders the list in place, and returns it."""
        self._source.shuffle(items)
        return items

    def unit(self) -> Vec3:
        # Bands of equal height have equal area on a sphere.
        height = self.range(-1, 1)
        x, z = self._on_circle(math.sqrt((1 - height) * (1 + height)))
        return Vec3(x, height, z)

    def on_sphere(self, radius: float) -> Vec3:
        return self.unit() * radius

    def in_sphere(self, radius: float) -> Vec3:
        return self.on_sphere(radius * math.cbrt(self._source.random()))

    def in_circle(self, radius: float) -> Vec3:
        """On the ground, where y is 0."""
        x, z = self._on_circle(radius * math.sqrt(self._source.random()))
        return Vec3(x, 0.0, z)

    def in_box(self, size: Vec3) -> Vec3:
        """The box is centred on the origin."""
        return Vec3(*(self.range(-side / 2, side / 2) for side in size))

    def _on_circle(self, radius: float) -> tuple[float, float]:
        heading = math.tau * self._source.random()
        return radius * math.cos(heading), radius * math.sin(heading)
