"""Whether every answer, passing and failing, is the one that some cause predicts."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ...values.answers import Answer, is_value
from ...values.structures import map_floats
from .evidence import Call, Evidence, roundoff_of, size_of

Prediction = Callable[[Call], Answer]

_ROUNDINGS = 16
_CLEAR = 16
_FIRM = 8
"""After so many failures are explained, calls may be set aside."""
_SMALL = 0.005
"""The size of a small second fault, as a fraction of the answer. Half of what is visible, and above a fast sqrt's."""
_EXPLAINED_PER_STRAY = 9


@dataclass(frozen=True)
class Fit:
    explained: frozenset[int]
    """The places of the failing calls whose error the cause accounts for."""
    set_aside: list[Call]
    """Calls with a choice or a special rule, which do not fit but do not count against the cause."""
    is_exact: bool
    """Every explained answer is predicted to the last bit."""
    strays: int = 0
    """Failing calls that the cause does not account for, and so show a second fault."""
    is_rough: bool = False
    """Some answers are only near the prediction, which shows a second fault too."""


def is_near(evidence: Evidence, call: Call, predicted: Answer) -> tuple[bool, bool]:
    """Whether the answer is within rounding of the prediction, and whether that accounts for its error."""
    gap = evidence.gap(call.answer, predicted)
    roundoff = roundoff_of(predicted.outcome)
    reach = 2 * call.radius + _ROUNDINGS * roundoff * size_of(predicted)
    if call.error < math.inf:
        # A wrong formula has a conditioning of its own, so it need match only half the digits of an error.
        reach += math.sqrt(roundoff) * call.error
    return gap <= reach, gap <= min(reach, call.error / 4)


def nudged(evidence: Evidence, call: Call, roundings: float, seed: int) -> list[Any]:
    """The call's arguments, each number moved by up to so many roundings."""
    step = roundings * roundoff_of(evidence.verdicts.cases.args.layout(call.place))
    source = random.Random(seed)
    return list(map_floats(call.values, lambda number: number * (1 + step * source.uniform(-1, 1))))


def _is_within_its_own_rounding(
    evidence: Evidence, call: Call, predict: Prediction, predicted: Answer
) -> bool:
    """A wrong formula can cancel where the right one does not. Nudging its arguments shows by how much."""
    gap = evidence.gap(call.answer, predicted)

    def moved(roundings: int, seed: int) -> float:
        return evidence.gap(predicted, predict(replace(call, values=nudged(evidence, call, roundings, seed))))

    # A change that does not grow with the nudge is a jump to another branch, and says nothing of rounding.
    return gap < math.inf and any(
        gap <= (little := moved(roundings, seed)) and 4 * little < moved(32 * roundings, seed)
        for roundings, seed in ((32, 0), (32, 1), (4, 0))
    )


def _is_unchecked(evidence: Evidence, call: Call, predicted: Answer) -> bool:
    """Whether an error was due, and both the port and the prediction went on without it."""
    went_on = (
        is_value(answer.outcome) or evidence.breaks_down(answer) for answer in (call.answer, predicted)
    )
    return not is_value(call.right.outcome) and all(went_on)


def fit(
    evidence: Evidence,
    predict: Prediction,
    *,
    any_value: bool = False,
    partly: bool = False,
    clearly: bool = False,
) -> Fit | None:
    """None unless the answers fit.

    With `partly`, some failures may have other causes. With `clearly`, one that only just fails explains
    nothing, because a cause with a number to adjust can be bent to fit any of those.
    """
    explained: set[int] = set()
    set_aside: list[Call] = []
    ordinary = unsure = 0
    is_exact = True
    for call in evidence.calls:
        if call.passed and len(explained) <= unsure:
            return None
        predicted = predict(call)
        near, accounted = is_near(evidence, call, predicted)
        accounted &= not clearly or call.error > _CLEAR * call.radius
        if not call.passed and (accounted or (any_value and _is_unchecked(evidence, call, predicted))):
            explained.add(call.place)
            ordinary += not call.is_special
            is_exact = is_exact and not evidence.gap(call.answer, predicted)
        elif near or (evidence.passes(call, predicted) if call.passed else partly):
            continue
        elif (call.has_choice and len(explained) >= _FIRM) or (call.is_special and ordinary >= _FIRM):
            set_aside.append(call)
        elif _is_within_its_own_rounding(evidence, call, predict, predicted):
            unsure += not call.passed
        else:
            return None
    return Fit(frozenset(explained), set_aside, is_exact) if len(explained) > unsure else None


def slack(call: Call) -> float:
    """How far a small second fault may move this call's answer. Where terms cancel, the tolerance shows their size."""
    terms = call.radius / (_ROUNDINGS * roundoff_of(call.right.outcome))
    sizes = size_of(call.right), size_of(call.answer)
    return _SMALL * max(*sizes, min(terms, _ROUNDINGS * max(sizes)))


def rough_fit(evidence: Evidence, predict: Prediction) -> Fit | None:
    """As `fit`, for a large fault beside a second one that moves the answers little, or spoils few of them."""
    large = {call.place for call in evidence.failing if call.error > 4 * slack(call)}
    if len(large) < _FIRM:
        return None
    explained: set[int] = set()
    set_aside: list[Call] = []
    ordinary = strays = 0
    is_rough = False
    for call in sorted(evidence.calls, key=lambda call: call.place not in large):
        predicted = predict(call)
        near = is_near(evidence, call, predicted)[0]
        gap = evidence.gap(call.answer, predicted)
        if near or gap <= slack(call):
            is_rough |= not near
            if call.place in large and gap <= call.error / 4:
                explained.add(call.place)
                ordinary += not call.is_special
        elif call.passed and evidence.passes(call, predicted):
            continue
        elif (call.has_choice and len(explained) >= _FIRM) or (call.is_special and ordinary >= _FIRM):
            set_aside.append(call)
        elif not call.passed:
            strays += 1
        # A fault cannot be there if a call that it would spoil passes.
        elif not _is_within_its_own_rounding(evidence, call, predict, predicted):
            return None
        if strays > 3 + len(explained) / 3:
            return None
    if len(explained) < max(_FIRM, _EXPLAINED_PER_STRAY * strays):
        return None
    return Fit(frozenset(explained), set_aside, False, strays, is_rough)


def in_words(evidence: Evidence, found: Fit) -> str:
    if not found.strays and not found.is_rough:
        return evidence.fit_apart_from(found.set_aside)
    count = len(evidence.calls)
    fitting = count - found.strays - len(found.set_aside)
    some = f"all {count}" if fitting == count else f"{fitting} of {count}"
    examined, closely = " examined" if evidence.is_sample else "", " nearly" if found.is_rough else ""
    return f"{some} answers{examined}{closely} fit, so there is a second, smaller fault"
