"""The small choices that run through a whole library: order of summation, division and blending."""

from collections.abc import Callable
from functools import cached_property, reduce
from operator import add
from typing import Any, TypeAlias, TypeVar

import numpy as np

Real: TypeAlias = Any
"""A NumPy scalar. Arithmetic with a Python constant keeps its precision."""
Vector: TypeAlias = Any
"""A NumPy array of them."""
Formula = Callable[..., Any]
"""Takes the style, then the operation's arguments."""
Formulas = dict[str, list[Formula]]
"""The usual ways to compute each operation. Variant n takes the nth, counting round."""

Option = TypeVar("Option")


def _forwards(terms: Vector) -> Real:
    return reduce(add, terms)


def _backwards(terms: Vector) -> Real:
    return reduce(add, terms[::-1])


def _in_two_lanes(terms: Vector) -> Real:
    return terms[0] if len(terms) == 1 else _forwards(terms[::2]) + _forwards(terms[1::2])


def under(prefix: str, formulas: Formulas) -> Formulas:
    return {f"{prefix}.{name}": variants for name, variants in formulas.items()}


class Style:
    def __init__(self, number: Any, variant: int) -> None:
        self.number = number
        self.variant = variant
        self.single = number is np.float32
        self.pi = number(np.pi)
        self.total = self.choose(_forwards, _backwards, _in_two_lanes)

    @cached_property
    def random(self) -> np.random.Generator:
        return np.random.default_rng(self.variant)

    def choose(self, *options: Option) -> Option:
        return options[self.variant % len(options)]

    def vector(self, *components: Real) -> Vector:
        return np.array(components, self.number)

    def dot(self, a: Vector, b: Vector) -> Real:
        return self.total(a * b)

    def length(self, v: Vector) -> Real:
        return np.sqrt(self.dot(v, v))

    def over(self, v: Vector, divisor: Real) -> Vector:
        return v * (1 / divisor) if self.variant == 1 else v / divisor

    def unit(self, v: Vector) -> Vector:
        length = self.length(v)
        return self.over(v, length) if length else v

    def lerp(self, a: Vector, b: Vector, t: Real) -> Vector:
        return a * (1 - t) + b * t if self.variant == 1 else a + (b - a) * t
