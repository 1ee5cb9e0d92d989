"""The rule and the grade of each failing call."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..spec.model import EXAMPLE, NO_ANSWER, Rule
from ..values.answers import is_unsent
from ..values.floats import VISIBLE
from ..values.table import Floats, Indices, Mask
from ..values.types import Float
from .blame import Rules, charges
from .judge import History, Judge, Verdicts
from .results import Grade
from .special_calls import are_special
from .visibility import error_of_claim, errors_of, widened


class Assessment(NamedTuple):
    """All but `history` have an item for each failing call."""

    places: Indices
    first_rules: list[str]
    """The first rule that singles the call out, whatever the other calls show."""
    rules: list[str]
    grades: list[Grade]
    errors: Floats
    """As a fraction of the part's size."""
    history: History
    """The judge's, with these calls added."""


def grade_of(*, is_policy: bool, visible: bool, ordinary: bool) -> Grade:
    return "differs" if is_policy else "imprecise" if not visible else "wrong" if ordinary else "breaks"


def given_up(verdicts: Verdicts) -> Mask:
    """A call that was never made is not judged, but an operation that could not be asked at all must fail."""
    unsent = verdicts.answers.where(is_unsent)
    if unsent.any():
        unsent[np.argmax(unsent)] = not (verdicts.passed | unsent).all()
    return unsent


def _breaks_it_outright(judge: Judge, verdicts: Verdicts, place: int, name: str) -> bool:
    """Whether the rule itself says what this answer should be, so that no other call need point to it."""
    if name in (NO_ANSWER, EXAMPLE) or place in verdicts.broken_claims:
        return True
    cases, rule = verdicts.cases, judge.operation.rule(name)
    if not rule.decides:
        return rule.free
    return not cases.scale[cases.expected.number_indices(cases.first_alternative[[place]])].any()


def _charged(judge: Judge, history: History) -> dict[bool, dict[Rules, str]]:
    """For visible failures and for the others, which may have two causes."""
    operation, calls = judge.operation, history.calls
    visible = charges(operation, calls, history.visible)
    # Another policy gives another answer, so lost digits alone point to none, unless it sets a range.
    policies = {name for name, rule in operation.rules.items() if rule.is_policy and not rule.within}
    cleared = policies - set(visible.values())
    return {True: visible, False: charges(operation, calls - history.visible, history.slight, cleared)}


def _range_of_turn(judge: Judge, verdicts: Verdicts, place: int) -> tuple[Rule, bool] | None:
    """For an angle in the right direction but on another turn: the rule of its range, and whether it left that."""
    cases, (layout, numbers) = verdicts.cases, verdicts.answers.answer(place)
    right = cases.expected.answer(int(cases.first_alternative[place]))
    if layout != right.outcome or not math.isfinite(gap := numbers[0] - right.numbers[0]):
        return None
    if abs(math.remainder(gap, math.tau)) <= VISIBLE < abs(gap):
        for rule in map(judge.operation.rule, cases.rules(place)):
            if rule.within:
                low, high = judge.compile(rule.within)(judge.scope(cases.args.value(place)))
                return rule, not low <= numbers[0] <= high
    return None


def assess(judge: Judge, verdicts: Verdicts, plainly_drawn: Callable[[], Mask] | None = None) -> Assessment:
    """Weigh the failing calls against these passing ones, and against all that the judge has recorded.

    `plainly_drawn` gives the cases that were aimed at nothing, where that is known.
    """
    cases, unmade, before = verdicts.cases, given_up(verdicts), judge.history
    places = np.flatnonzero(~verdicts.passed & ~unmade)
    counts = np.bincount(cases.rules_of[~unmade & ~verdicts.declined & (cases.alternative_counts > 0)])
    history = before._replace(
        calls=before.calls + Counter(dict(zip(cases.rule_lists, counts.tolist(), strict=False)))
    )
    if not len(places):
        return Assessment(places, [], [], [], np.zeros(0), history)

    extents = widened(before.extents, cases.expected)
    errors, visible = errors_of(
        cases.take(places), verdicts.answers.take(places), judge.signature.returns, extents
    )
    returns = judge.signature.returns
    is_angle = isinstance(returns, Float) and returns.is_angle
    first_rules, undecided, on_another_turn = [], {}, {}
    for at, place in enumerate(places.tolist()):
        first_rules.append(name := verdicts.rule(place))
        if place in verdicts.broken_claims:
            errors[at], visible[at] = error_of_claim(verdicts.broken_claims[place][1], judge.precision)
        if _breaks_it_outright(judge, verdicts, place, name):
            continue
        if is_angle and (turned := _range_of_turn(judge, verdicts, place)):
            # Inside the range, it is at the other end of it, which is as much a policy as the range is.
            rule, is_outside = turned
            on_another_turn[at] = rule.name if is_outside else name, rule.is_policy
        else:
            undecided[at] = cases.rules(place)
    history = History(
        history.calls,
        before.visible + Counter(rules for at, rules in undecided.items() if visible[at]),
        before.slight + Counter(rules for at, rules in undecided.items() if not visible[at]),
        extents,
    )
    charged = _charged(judge, history)
    rules = list(first_rules)
    for at, names in undecided.items():
        # A wrong value near a limit that asks for an error has already been taken off that limit's rule.
        if first_rules[at] == names[0]:
            rules[at] = charged[bool(visible[at])][names]

    policies = {name for name in set(rules) if judge.operation.rule(name).is_policy}
    is_policy = np.array([name in policies for name in rules])
    for at, (name, is_matter_of_policy) in on_another_turn.items():
        rules[at], is_policy[at] = name, is_matter_of_policy
    ordinary = visible & ~is_policy
    if ordinary.any():
        ordinary &= ~are_special(judge.operation, cases, plainly_drawn() if plainly_drawn else None)[places]
    # A fault that shows on ordinary calls is the same fault on special ones.
    shown = {rules[at] for at in np.flatnonzero(ordinary).tolist()}
    grades = [
        grade_of(is_policy=policy, visible=seen, ordinary=name in shown)
        for name, policy, seen in zip(rules, is_policy.tolist(), visible.tolist(), strict=True)
    ]
    return Assessment(places, first_rules, rules, grades, errors, history)
