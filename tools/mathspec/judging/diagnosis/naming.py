"""Choosing what to say: a cause only where the answers single it out."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ...spec.suite import Suite
from ...values.answers import is_error, is_value
from ...values.layouts import FLOAT_LEAVES, leaf_kinds
from ..judge import Judge, Verdicts
from ..results import Diagnosis
from . import arguments
from .catalogue import Fault, load_catalogue
from .columns import FEWEST_WRONG
from .common_ground import common_ground
from .components import component_guesses
from .evidence import Call, Evidence, OutOfWork
from .fitting import in_words
from .general import fitting, general_guesses, idle_guesses
from .guessing import Guess
from .harness import errors_of_f32_size, harness_mistake
from .locating import where_wrong, wrong_in_a_constant
from .matching import Match, match, resembles, rough_match
from .single import in_f32

_FEWEST_EXPLAINED = 4
_FEWEST_DISCRETE = 24
"""A true or false fits a wrong guess half the time, so many more of them are needed."""
_MANY_ANSWERS = 100
"""A formula with nothing to adjust that picks the failing calls out of so many has explained enough."""
_MOST_LISTED = 3


def name_cause(suite: Suite, judge: Judge, verdicts: Verdicts) -> Diagnosis | None:
    if verdicts.passed.all() or not (evidence := Evidence(suite, judge, verdicts)).failing:
        return None
    with np.errstate(all="ignore"):
        ways = [lambda: harness_mistake(evidence), *([] if judge.operation.random else _ways(evidence))]
        for seek in ways if evidence.is_short else ():
            evidence.renew_work()
            with suppress(OutOfWork):
                if named := seek():
                    return named
        return _description(evidence)


def _ways(evidence: Evidence) -> list[Callable[[], Diagnosis | None]]:
    """The ways to seek a cause. The fewer the guesses and the less there is to adjust, the more a fit means."""
    faults = [
        fault
        for fault in load_catalogue(evidence.suite).faults_of(evidence.operation.id)
        if fault.level in ("core", evidence.judge.level)
    ]
    fixed = [fault for fault in faults if not fault.size]
    single = [replace(f, formula=in_f32(f.formula)) for f in fixed if evidence.judge.precision == "f32"]
    many = evidence.distinct(evidence.calls) >= _MANY_ANSWERS
    known = [
        lambda: _as_the_original(evidence, [fault for fault in fixed if fault.erratum]),
        lambda: _one_of(evidence, _matches(evidence, fixed), few_suffice=many),
    ]
    if not any(map(_has_numbers, evidence.calls)):
        # Every formula that breaks down fits errors alone. The original's are at least known to exist.
        return known[:1]
    if not evidence.operation.params:
        # Any one answer is a permutation or a multiple of something.
        return known

    def slips() -> Iterable[Guess]:
        return arguments.misread(evidence) if evidence.distinct(evidence.failing) >= FEWEST_WRONG else ()

    return [
        *known,
        lambda: _in_general(evidence, idle_guesses(evidence)),
        lambda: _in_general(evidence, general_guesses(evidence)),
        lambda: _one_of(evidence, _matches(evidence, [fault for fault in faults if fault.size])),
        lambda: _by_its_noise(evidence, [fault for fault in faults if fault.noisy]),
        lambda: _one_of(evidence, _matches(evidence, single), few_suffice=many),
        lambda: _in_general(evidence, component_guesses(evidence)),
        lambda: _in_general(evidence, arguments.overwritten(evidence)),
        lambda: _in_general(evidence, slips()),
        lambda: _equally(evidence, _matches(evidence, arguments.scaled_arguments(evidence))),
        lambda: _one_of(evidence, [found for fault in fixed if (found := rough_match(evidence, fault))]),
        lambda: _in_general(evidence, idle_guesses(evidence), roughly=True),
        lambda: _in_general(evidence, general_guesses(evidence), roughly=True),
        lambda: _in_general(evidence, component_guesses(evidence, roughly=True), roughly=True),
        lambda: _in_general(evidence, slips(), roughly=True),
        lambda: errors_of_f32_size(evidence),
    ]


def _has_numbers(call: Call) -> bool:
    return is_value(call.answer.outcome) and all(map(math.isfinite, call.answer.numbers))


def _description(evidence: Evidence) -> Diagnosis | None:
    """With no cause to name: where the answers are wrong, and on which calls."""
    shared = common_ground(evidence)
    where = (where_wrong if evidence.operation.params else wrong_in_a_constant)(evidence)
    says = "; ".join(filter(None, [shared.says if shared else None, where]))
    return Diagnosis(says) if says else None


def _matches(evidence: Evidence, faults: list[Fault], *, partly: bool = False) -> list[Match]:
    return [found for fault in faults if (found := match(evidence, fault, partly=partly))]


def _is_enough(evidence: Evidence, explained: frozenset[int]) -> bool:
    """An operation with no parameters has only one call to show."""
    calls = [call for call in evidence.failing if call.place in explained]
    if not evidence.operation.params:
        return True
    outcomes = [call.right.outcome for call in calls]
    is_discrete = all(is_value(each) and set(leaf_kinds(each)).isdisjoint(FLOAT_LEAVES) for each in outcomes)
    return evidence.distinct(calls) >= _FEWEST_EXPLAINED and (
        not is_discrete or evidence.distinct(evidence.calls) >= _FEWEST_DISCRETE
    )


def _as_the_original(evidence: Evidence, errata: list[Fault]) -> Diagnosis | None:
    """A faithful port has all of its original's errata at once, so each need explain only some failures."""
    found = sorted(_matches(evidence, errata, partly=True), key=lambda each: -len(each.fit.explained))
    needed, left = [], {call.place for call in evidence.failing}
    for each in found:
        if left & each.fit.explained:
            needed.append(each)
            left -= each.fit.explained
    if left:
        return None
    says = "; and as if ".join(each.says for each in needed)
    fits = evidence.fit_apart_from(max((each.fit.set_aside for each in needed), key=len))
    keys = ", ".join(dict.fromkeys(str(each.erratum) for each in needed))
    if evidence.distinct(evidence.calls) < _FEWEST_EXPLAINED:
        return Diagnosis(
            "too few answers to name a cause, but the original fails in the same way", None, keys
        )
    return Diagnosis(f"behaves as if {says} ({fits})", "+".join(sorted(e.cause for e in needed)), keys)


def _best(found: list[Match]) -> list[Match]:
    def distance(each: Match) -> tuple[int, bool, bool]:
        return len(each.fit.set_aside) + each.fit.strays, each.fit.is_rough, not each.fit.is_exact

    return [each for each in found if distance(each) == min(map(distance, found))]


def _one_of(evidence: Evidence, found: list[Match], *, few_suffice: bool = False) -> Diagnosis | None:
    found = _best([each for each in found if few_suffice or _is_enough(evidence, each.fit.explained)])
    if not found:
        return None
    first, *others = causes = list({each.cause: each for each in reversed(found)}.values())
    if others and not evidence.operation.params:
        return None
    if others:
        listed = "; or as if ".join(each.says for each in causes[:_MOST_LISTED])
        return Diagnosis(
            f"these answers cannot tell {len(causes)} known faults apart: it behaves as if {listed}"
        )
    fits = in_words(evidence, first.fit)
    return Diagnosis(f"behaves as if {first.says} ({fits})", first.cause, first.erratum)


def _in_general(evidence: Evidence, guesses: Iterable[Guess], *, roughly: bool = False) -> Diagnosis | None:
    return _equally(evidence, fitting(evidence, guesses, roughly=roughly))


def _equally(evidence: Evidence, found: list[Match]) -> Diagnosis | None:
    """General causes that all fit are mostly one function in other words, as b - a is -(a - b)."""
    # An error is no evidence for a guess whose formula breaks down too, as any does outside its domain.
    raised = {call.place for call in evidence.failing if is_error(call.answer.outcome)}
    found = _best([each for each in found if _is_enough(evidence, each.fit.explained - raised)])
    if not found:
        return None
    says = ", or equally as if ".join(each.says for each in found[:_MOST_LISTED])
    return Diagnosis(f"behaves as if {says} ({in_words(evidence, found[0].fit)})", found[0].cause)


def _by_its_noise(evidence: Evidence, faults: list[Fault]) -> Diagnosis | None:
    ordinary = [call for call in evidence.failing if not call.is_special]
    if evidence.distinct(ordinary) < _FEWEST_EXPLAINED:
        return None
    found = [fault for fault in faults if resembles(evidence, fault, ordinary)]
    if len({fault.key for fault in found}) != 1:
        return None
    rules = evidence.rules_of(call for call in evidence.failing if call.is_special)
    also = f"; calls under {rules} fail as well" if rules else ""
    says = f"behaves much as if {found[0].says} (that formula fails on such calls too, and by as much{also})"
    return Diagnosis(says, found[0].key, found[0].erratum)
