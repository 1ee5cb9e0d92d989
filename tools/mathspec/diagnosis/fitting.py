"""Whether every answer, passing and failing, is the one that some cause predicts."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..values.layouts import is_value
from ..values.table import Row
from .evidence import Call, Evidence, roundoff_of, size_of

Prediction = Callable[[Call], Row]

_ROUNDINGS = 16
_FIRM = 8
"""After so many failures are explained, a call with a choice no longer counts against a cause."""


@dataclass(frozen=True)
class Fit:
    explained: frozenset[int]
    """The places of the failing calls whose error the cause accounts for."""
    fitting: int


def is_near(evidence: Evidence, call: Call, predicted: Row) -> tuple[bool, bool]:
    """Whether the answer is within rounding of the prediction, and whether that accounts for its error."""
    gap = evidence.gap(call.answer, predicted)
    roundoff = roundoff_of(predicted)
    reach = 2 * call.radius + _ROUNDINGS * roundoff * size_of(predicted)
    if call.error < math.inf:
        # A wrong formula has a conditioning of its own, so it need match only half the digits of an error.
        reach += math.sqrt(roundoff) * call.error
    return gap <= reach, gap <= min(reach, call.error / 4)


def fit(
    evidence: Evidence, predict: Prediction, *, any_value: bool = False, partly: bool = False
) -> Fit | None:
    """None unless the answers fit. With `partly`, some failures may have other causes."""
    explained: set[int] = set()
    excused = 0
    for call in evidence.calls:
        predicted = predict(call)
        near, accounted = is_near(evidence, call, predicted)
        if any_value and not is_value(call.right[0]) and is_value(call.answer[0]) and is_value(predicted[0]):
            near = accounted = True
        if call.passed and not explained:
            return None
        if not call.passed and accounted:
            explained.add(call.place)
        elif not near and not (evidence.passes(call, predicted) if call.passed else partly):
            if not call.has_choice or len(explained) < _FIRM:
                return None
            excused += 1
    return Fit(frozenset(explained), len(evidence.calls) - excused) if explained else None
