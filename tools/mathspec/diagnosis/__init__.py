"""Naming the cause of an operation's failures."""

import numpy as np

from ..judging.judge import Judge, Verdicts
from ..results import Diagnosis
from ..spec.model import DEFINITION
from ..suite import Suite


def diagnose(suite: Suite, judge: Judge, verdicts: Verdicts) -> Diagnosis | None:
    rules = {verdicts.rule(place) for place in np.flatnonzero(~verdicts.passed).tolist()}
    if len(rules) == 1 and DEFINITION not in rules:
        return Diagnosis(f"every failing call is one to which the rule `{min(rules)}` applies")
    return None
