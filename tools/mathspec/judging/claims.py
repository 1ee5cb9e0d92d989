"""Claims that plain bounds cannot express, such as "the answer has length 1".

They are worked out in f64, so their tolerances leave room for the few roundings of the claim itself.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..arithmetic.evaluator import Compiled, Scope
from ..arithmetic.syntax import Expression
from ..cases.leeway import NO_ALLOWANCE, Allowance
from ..cases.tolerances import claim_allowance
from ..spec.model import Claim
from ..values.floats import Precision
from ..values.structures import leaves, show

_WORDING = {"equals": "", "at_most": "at most ", "at_least": "at least "}


@dataclass(frozen=True)
class Measure:
    """A claim for one answer, or for columns of answers."""

    claim: Claim
    value: Any
    bound: Any
    allowed: Any

    @property
    def excesses(self) -> list[Any]:
        values, bounds = leaves(self.value), leaves(self.bound)
        if len(bounds) == 1:
            bounds *= len(values)
        if len(bounds) != len(values) or (not values and self.value != self.bound):
            return [math.inf]
        gaps = [value - bound for value, bound in zip(values, map(_number, bounds), strict=True)]
        relation = self.claim.relation
        return [abs(gap) if relation == "equals" else gap if relation == "at_most" else -gap for gap in gaps]

    @property
    def excess(self) -> float:
        """How far the value is past its bound, in the worst of its numbers."""
        return float(max((each if each == each else math.inf for each in self.excesses), default=0.0))

    @property
    def error_ratio(self) -> float:
        """The error as a multiple of what is allowed: over 1 if the claim is broken."""
        worst = self.excess
        return 0.0 if worst <= 0 else float(worst / self.allowed) if self.allowed else math.inf

    def __str__(self) -> str:
        within = f", to within {self.allowed:.2g}" if self.allowed else ""
        wanted = f"{_WORDING[self.claim.relation]}{show(self.bound)}{within}"
        return f"{self.claim.what} is {show(self.value)}; it should be {wanted}"


def _number(value: Any) -> Any:
    return int(value) if isinstance(value, bool) else value


def measure(
    claim: Claim,
    scope: Scope,
    compile: Callable[[Expression], Compiled],
    precision: Precision,
    allowance: Allowance = NO_ALLOWANCE,
) -> Measure:
    allowed = claim_allowance(claim, scope, compile, precision, allowance)
    return Measure(claim, compile(claim.value)(scope), compile(claim.bound)(scope), allowed)
