"""Functions of floats that give the same bits on every platform, because mpmath computes them and no C library."""

import math
from collections.abc import Callable
from typing import Any

from ..values.structures import leaves, map_floats, map_numbers, structured


def on_floats(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of mpmath's numbers as one of floats, whose results are rounded to the nearest f64."""

    def call(*args: Any) -> Any:
        from . import exact  # a warm check seldom needs mpmath, which is slow to import

        def rounded(number: Any) -> Any:
            return number if isinstance(number, int) else exact.nearest(exact.real(number), "f64")

        with exact.mp.workprec(exact.working_bits(list(filter(math.isfinite, leaves(args))))):
            return map_numbers(structured(function(*(map_floats(arg, exact.lift) for arg in args))), rounded)

    return call


def correctly_rounded(name: str) -> Callable[..., float]:
    """The function that mpmath knows by this name."""

    def call(*args: Any) -> Any:
        from mpmath import mp

        return getattr(mp, name)(*args)

    return on_floats(call)
