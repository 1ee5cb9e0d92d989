"""What a user may grant an approximate or fixed-point port: wider errors, and fewer sizes of input."""

import math
from typing import Any, NamedTuple

import numpy as np

from ..values.table import Mask, Rows


class Allowance(NamedTuple):
    relative: float = 0.0
    """A fraction of the operation's scale. It leaves an exact answer exact."""
    absolute: float = 0.0
    """A distance that any float of an answer may be off by."""

    def __bool__(self) -> bool:
        return any(self)

    def __str__(self) -> str:
        terms = zip(self, ("of its scale", "absolute"), strict=True)
        return " or ".join(f"{size:g} {unit}" for size, unit in terms if size)


NO_ALLOWANCE = Allowance()


class InputLimits(NamedTuple):
    """The sizes that each float of a call may have, unless it is zero."""

    least: float = 0.0
    most: float = math.inf

    def __bool__(self) -> bool:
        return self != ANY_INPUT

    def __str__(self) -> str:
        ends = (f"from {self.least:g}" * bool(self.least), f"up to {self.most:g}" * (self.most < math.inf))
        return f"inputs {' '.join(filter(None, ends))} in size"

    @property
    def facts(self) -> dict[str, Any]:
        named = {"min_input": self.least, "max_input": self.most}
        return {name: size for name, size in named.items() if 0 < size < math.inf}

    def admit(self, args: Rows) -> Mask:
        if not self:
            return np.ones(len(args), bool)
        sizes = np.abs(args.numbers)
        outside = args.is_float & (sizes > 0) & ((sizes < self.least) | (sizes > self.most))
        return np.bincount(np.repeat(np.arange(len(args)), args.sizes), outside, len(args)) == 0  # type: ignore[no-any-return]


ANY_INPUT = InputLimits()
