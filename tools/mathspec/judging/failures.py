"""Counting verdicts into a result, and putting the simplest failures into words."""

import math
from collections.abc import Callable
from itertools import compress

import numpy as np

from ..spec.model import NO_ANSWER
from ..values.answers import Malformed, Outcome, Unanswered, is_error, is_unsent, is_value, to_answer
from ..values.floats import FORMATS
from ..values.layouts import Constant, ListLayout, leaf_kinds, leaf_paths, to_json
from ..values.structures import show
from ..values.table import Floats, Indices, Rows, groups
from .intervals import error_ratios
from .judge import Judge, Verdicts
from .results import FAILURES_LISTED, SHARE_EDGES, Failure, OperationResult

_GAVE_UP = "the backend broke down so often that the remaining calls were not made"


def complexity(args: Rows) -> Floats:
    """How hard each call is to read: many numbers, many digits, and sizes far from 1."""
    mantissa, exponent = np.frexp(np.nan_to_num(args.numbers))
    bits = np.abs(mantissa * 2.0**53).astype(np.int64)
    digits = np.where(bits > 0, 53 - np.log2(np.maximum(bits & -bits, 1)), 0)
    each = 2 + digits + np.abs(exponent) / 2 + np.signbit(args.numbers) / 2
    return np.bincount(np.repeat(np.arange(len(args)), args.sizes), each, len(args)).astype(float)


def record(
    judge: Judge, verdicts: Verdicts, result: OperationResult, place_of: Callable[[int], str] | None = None
) -> list[tuple[Failure, int]]:
    """Add the verdicts to the result. Gives those that it lists as failures, each with its case's index."""
    cases, passed, answers = verdicts.cases, verdicts.passed, verdicts.answers
    unsent = answers.where(is_unsent)
    if unsent.any():
        result.notes += [] if _GAVE_UP in result.notes else [_GAVE_UP]
        # A call that was never made is not judged, but an operation that could not be asked at all must fail.
        unsent[np.argmax(unsent)] = not (passed | unsent).all()
    result.cases += int(np.count_nonzero(~unsent))
    result.rules_judged.update([NO_ANSWER], *compress(cases.rule_lists, np.bincount(cases.rules_of[~unsent])))
    result.worst_share = max(result.worst_share, float(verdicts.error_ratio.max(where=passed, initial=0.0)))
    bins = np.searchsorted(SHARE_EDGES, verdicts.error_ratio[~unsent])
    result.share_counts = (
        np.bincount(bins, minlength=len(result.share_counts)) + result.share_counts
    ).tolist()
    if passed.all():
        return []
    explained: list[tuple[Failure, int]] = []
    failing = np.flatnonzero(~passed & ~unsent)
    hardness = complexity(cases.args.take(failing))
    names, rule_of = np.unique([verdicts.rule(place) for place in failing.tolist()], return_inverse=True)
    for name, members in zip(names.tolist(), groups(rule_of), strict=True):
        result.failed_by_rule[name] += len(members)
        listed: list[Failure] = []
        for member in members[np.argsort(hardness[members], kind="stable")][: 2 * FAILURES_LISTED].tolist():
            failure = explain(judge, verdicts, int(failing[member]))
            failure.complexity = float(hardness[member])
            failure.place = place_of(int(failing[member])) if place_of else None
            if place_of or all(failure.args != known.args for known in listed):
                listed.append(failure)
                explained.append((failure, int(failing[member])))
        result.add_failures(listed)
    return [pair for shown in result.failures for pair in explained if pair[0] is shown]


def explain(judge: Judge, verdicts: Verdicts, index: int) -> Failure:
    cases = verdicts.cases
    rule = judge.operation.rule(verdicts.rule(index))
    layout, numbers = verdicts.answers.answer(index)
    # Beyond a rule's range, the nearest alternative would hide which answer the rule asks for.
    is_near_miss = math.isfinite(verdicts.error_ratio[index]) and not rule.within
    closest = int(verdicts.closest[index] if is_near_miss else cases.first_alternative[index])
    expected = to_answer(*cases.expected.answer(closest), short=True)
    if index in verdicts.broken_claims:
        message = str(verdicts.broken_claims[index][1])
    else:
        message = _wrong_form(layout, cases.expected.layout(closest), expected) or _wrong_number(
            judge, verdicts, index, closest
        )
    args = to_json(*cases.args.row(index), short=True)
    answer = to_answer(layout, numbers, short=True)
    repeatable = not judge.operation.random and (not isinstance(layout, Unanswered) or layout.alone)
    return Failure(
        rule.name, rule.says, rule.basis, message, args, answer, expected, rule.source, repeatable=repeatable
    )


def note_that_it_passes_alone(failure: Failure) -> None:
    failure.repeatable = False
    failure.message += (
        ". The call passed when repeated alone, so the answer depends on chance, on earlier calls "
        "or on its place in a batch"
    )


def _wrong_form(got: Outcome, wanted: Outcome, expected: dict[str, object]) -> str | None:
    if got == wanted:
        return None
    if isinstance(got, Malformed | Unanswered):
        return got.why
    right = f"raise {expected['error']}" if is_error(wanted) else f"answer {show(expected['result'])}"
    if is_error(got):
        return f"it raised {got}; it should {right}"
    if isinstance(got, ListLayout) and isinstance(wanted, ListLayout):
        return f"the answer has {got.length} items; it should have {wanted.length}"
    answer = show(got.value) if isinstance(got, Constant) else "with a value"
    return f"it answered {answer}; it should {right}"


def _wrong_number(judge: Judge, verdicts: Verdicts, index: int, option: int) -> str:
    cases = verdicts.cases
    layout, numbers = verdicts.answers.answer(index)
    assert is_value(layout)
    part: Indices = cases.expected.number_indices(np.array([option]))
    value, (lows, highs) = cases.expected.numbers[part], cases.bounds(judge.allowance, part)
    place = int(np.argmax(error_ratios(np.array(numbers), value, lows, highs)))
    kind, path = leaf_kinds(layout)[place], leaf_paths(layout)[place]
    got, right, low, high = numbers[place], float(value[place]), float(lows[place]), float(highs[place])

    def shown(number: float) -> str:
        return show(to_json(kind, [number], short=True)).strip('"')

    start = f"{f'result{path}' if path else 'the result'} is {shown(got)}"
    if low == high:
        return f"{start}; it should be {'exactly ' if kind in FORMATS else ''}{shown(right)}"
    if high - low >= FORMATS.get(kind, FORMATS["f64"]).largest:
        return f"{start}; it should be a finite number"
    allowed = high - right if got > right else right - low
    if not math.isfinite(got) or not allowed or not cases.scale[part][place]:
        return f"{start}; it should be from {shown(low)} to {shown(high)}"
    error = abs(got - right)
    excess = f"off by {error:.2g}, which is {error / allowed:.3g} times the {allowed:.2g} allowed"
    return f"{start}; it should be {shown(right)}: {excess}"
