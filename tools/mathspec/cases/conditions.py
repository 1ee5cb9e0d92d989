"""Whether a port that computes a rule's condition in floats might decide it the other way."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np

from ..arithmetic.dual import FLOAT_LOSS, Trace
from ..values.layouts import Row
from .sensitivity import DUAL_FAULTS, UncertainInputs

_MAX_RUNS = 24


class _ConditionTrace(Trace):
    def decide(self, margin: Any, holds_above: bool | None, holds: bool) -> bool:
        gap = abs(margin.size)
        # A comparison of the arguments themselves rounds nothing on the way, so a port can decide it exactly.
        if margin.loss > gap and gap < self.error * max(self.norm(margin.gradient), FLOAT_LOSS * margin.loss):
            self.doubts.append(len(self.decisions))
            holds ^= len(self.decisions) in self.reversed_turns
        self.decisions.append(holds)
        return holds


def is_in_doubt(condition: Callable[[Any], Any], args: Row, error: float) -> bool:
    """`condition` takes a call's values. `error` is the relative error that `auto` allows."""
    inputs = UncertainInputs(args)
    outcomes: set[bool] = set()
    waiting: list[tuple[int, ...]] = [()]
    for turns in islice(waiting, _MAX_RUNS):
        trace = _ConditionTrace(error, error, wide=False, force_ties=False, reversed_turns=turns)
        try:
            with np.errstate(over="raise", invalid="raise", divide="raise", under="ignore"):
                outcomes.add(bool(condition(inputs.call_with(trace.variables(inputs.numbers)))))
        except DUAL_FAULTS:
            continue
        if len(outcomes) > 1:
            return True
        waiting += [(*turns, turn) for turn in trace.doubts if not turns or turn > turns[-1]]
    return False
