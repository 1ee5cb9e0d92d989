"""Choosing what to say: a cause only where the answers single it out."""

from contextlib import suppress

from ...spec.suite import Suite
from ..judge import Judge, Verdicts
from ..results import Diagnosis
from .catalogue import Fault, load_catalogue
from .common_ground import common_ground
from .evidence import Evidence, OutOfTime
from .general import general_matches
from .harness import errors_of_f32_size, harness_mistake
from .matching import Match, match, resembles

_FEWEST_EXPLAINED = 4
_MANY_ANSWERS = 100
"""A formula with nothing to adjust that picks the failing calls out of so many has explained enough."""
_MOST_LISTED = 3


def name_cause(suite: Suite, judge: Judge, verdicts: Verdicts) -> Diagnosis | None:
    if verdicts.passed.all() or not (evidence := Evidence(suite, judge, verdicts)).failing:
        return None
    named = None
    with suppress(OutOfTime):
        if evidence.is_short:
            named = harness_mistake(evidence) or (None if judge.operation.random else _by_formula(evidence))
    return named or common_ground(evidence)


def _by_formula(evidence: Evidence) -> Diagnosis | None:
    faults = [
        fault
        for fault in load_catalogue(evidence.suite).faults_of(evidence.operation.id)
        if fault.level in ("core", evidence.judge.level)
    ]
    fixed = [fault for fault in faults if not fault.size]
    return (
        _as_the_original(evidence, [fault for fault in fixed if fault.erratum])
        or _one_of(
            evidence,
            _matches(evidence, fixed),
            few_suffice=evidence.distinct(evidence.calls) >= _MANY_ANSWERS,
        )
        or _in_general(evidence)
        or _one_of(evidence, _matches(evidence, [fault for fault in faults if fault.size]))
        or _by_its_noise(evidence, [fault for fault in faults if fault.noisy])
        or errors_of_f32_size(evidence)
    )


def _matches(evidence: Evidence, faults: list[Fault], *, partly: bool = False) -> list[Match]:
    return [found for fault in faults if (found := match(evidence, fault, partly=partly))]


def _is_enough(evidence: Evidence, explained: frozenset[int]) -> bool:
    """An operation with no parameters has only one call to show."""
    calls = [call for call in evidence.failing if call.place in explained]
    return evidence.distinct(calls) >= _FEWEST_EXPLAINED or not evidence.operation.params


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
    def distance(each: Match) -> tuple[int, bool]:
        return len(each.fit.set_aside), not each.fit.is_exact

    return [each for each in found if distance(each) == min(map(distance, found))]


def _one_of(evidence: Evidence, found: list[Match], *, few_suffice: bool = False) -> Diagnosis | None:
    found = _best([each for each in found if few_suffice or _is_enough(evidence, each.fit.explained)])
    if not found:
        return None
    first, *others = causes = list({each.cause: each for each in reversed(found)}.values())
    if others:
        listed = "; or as if ".join(each.says for each in causes[:_MOST_LISTED])
        return Diagnosis(
            f"these answers cannot tell {len(causes)} known faults apart: it behaves as if {listed}"
        )
    fits = evidence.fit_apart_from(first.fit.set_aside)
    return Diagnosis(f"behaves as if {first.says} ({fits})", first.cause, first.erratum)


def _in_general(evidence: Evidence) -> Diagnosis | None:
    """General causes that all fit are mostly one function in other words, as b - a is -(a - b)."""
    found = _best([each for each in general_matches(evidence) if _is_enough(evidence, each.fit.explained)])
    if not found:
        return None
    says = ", or equally as if ".join(each.says for each in found[:_MOST_LISTED])
    return Diagnosis(
        f"behaves as if {says} ({evidence.fit_apart_from(found[0].fit.set_aside)})", found[0].cause
    )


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
