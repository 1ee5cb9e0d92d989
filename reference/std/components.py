"""Functions of numbers that also take vectors, a component at a time."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from mpmath import mp

from mathspec import Vec

from ..vectors import Real


def by_component(function: Callable[..., Real]) -> Callable[..., Any]:
    """Beside a vector, a number stands for each of its components."""

    @wraps(function)
    def mapped(*args: Any) -> Any:
        if not isinstance(args[0], Vec):
            return function(*args)
        columns = [arg if isinstance(arg, Vec) else [arg] * len(args[0]) for arg in args]
        return Vec(map(function, *columns))

    return mapped


@by_component
def lesser(a: Real, b: Real) -> Real:
    return min(a, b)


@by_component
def greater(a: Real, b: Real) -> Real:
    return max(a, b)


@by_component
def clamp(x: Real, low: Real, high: Real) -> Real:
    return low if x < low else min(x, high)


def saturate(x: Any) -> Any:
    return clamp(x, mp.zero, mp.one)


@by_component
def sign(x: Real) -> Real:
    return mp.sign(x)


@by_component
def floor(x: Real) -> Real:
    return mp.floor(x)


def ceil(x: Any) -> Any:
    return -floor(-x)


def nearest_whole(x: Any) -> Any:
    return floor(x + 0.5)


@by_component
def truncate(x: Real) -> Real:
    return mp.ceil(x) if x < 0 else mp.floor(x)


def fract(x: Any) -> Any:
    return x - floor(x)


def signed_fract(x: Any) -> Any:
    return x - truncate(x)


def mod(x: Any, divisor: Any) -> Any:
    return x - floor(x / divisor) * divisor


def rem(x: Any, divisor: Any) -> Any:
    return x - truncate(x / divisor) * divisor


@by_component
def step(edge: Real, x: Real) -> Real:
    return mp.zero if x < edge else mp.one


def smoothstep(edge0: Any, edge1: Any, x: Any) -> Any:
    t = saturate((x - edge0) / (edge1 - edge0))
    return t * t * (3 - 2 * t)


@by_component
def sqrt(x: Real) -> Real:
    return mp.sqrt(x)


def inverse_sqrt(x: Any) -> Any:
    return 1 / sqrt(x)
