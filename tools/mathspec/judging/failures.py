"""Counting verdicts into a result, and putting the simplest failures into words."""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import compress

import numpy as np

from ..spec.model import NO_ANSWER
from ..support.wording import counted, shortened
from ..values.answers import Malformed, Outcome, Unanswered, is_error, is_unsent, is_value, to_answer
from ..values.floats import FORMATS
from ..values.layouts import Constant, ListLayout, leaf_kinds, leaf_paths, to_json
from ..values.structures import show
from ..values.table import Floats, Indices, Mask, Rows
from ..values.types import angle_places
from .grades import Assessment, assess, given_up
from .intervals import error_ratios
from .judge import Judge, Verdicts
from .results import FAILURES_LISTED, SHARE_EDGES, Failure, OperationResult, Severity, digits_right
from .visibility import accuracy_at, accuracy_of, error_of_claim

_GAVE_UP = "the backend broke down so often that the remaining calls were not made"
# An answer further off than this is no angle at all.
_MOST_RADIANS = 1e6
_FEW_ROUNDINGS = 4


def complexity(args: Rows) -> Floats:
    """How hard each call is to read: many numbers, many digits, and sizes far from 1."""
    mantissa, exponent = np.frexp(np.nan_to_num(args.numbers))
    bits = np.abs(mantissa * 2.0**53).astype(np.int64)
    digits = np.where(bits > 0, 53 - np.log2(np.maximum(bits & -bits, 1)), 0)
    each = 2 + digits + np.abs(exponent) / 2 + np.signbit(args.numbers) / 2
    return np.bincount(np.repeat(np.arange(len(args)), args.sizes), each, len(args)).astype(float)


def record(
    judge: Judge,
    verdicts: Verdicts,
    result: OperationResult,
    place_of: Callable[[int], str] | None = None,
    plainly_drawn: Callable[[], Mask] | None = None,
) -> list[tuple[Failure, int]]:
    """Add the verdicts to the result. Gives those that it lists as failures, each with its case's index."""
    _count(verdicts, result)
    measure_accuracy(judge, verdicts, result)
    found = assess(judge, verdicts, plainly_drawn)
    judge.history = found.history
    return list_failures(judge, verdicts, found, result, place_of)


def measure_accuracy(judge: Judge, verdicts: Verdicts, result: OperationResult) -> None:
    result.raised += int(np.count_nonzero(verdicts.answers.where(is_error)))
    if judge.operation.random:
        return
    result.measure(accuracy_of(verdicts.cases, verdicts.answers, judge.signature.returns, judge.precision))
    if errors := [error_of_claim(claim, judge.precision)[0] for _, claim in verdicts.broken_claims.values()]:
        result.measure(accuracy_at(max(errors), judge.precision))


def list_failures(
    judge: Judge,
    verdicts: Verdicts,
    found: Assessment,
    result: OperationResult,
    place_of: Callable[[int], str] | None,
) -> list[tuple[Failure, int]]:
    if not len(found.places):
        return []
    explained: list[tuple[Failure, int]] = []
    hardness = complexity(verdicts.cases.args.take(found.places))
    alike = defaultdict(list)
    for at in np.argsort(hardness, kind="stable").tolist():
        alike[found.rules[at], found.grades[at]].append(at)
    for (name, grade), members in sorted(alike.items()):
        first_rules = list({found.first_rules[at] for at in members})
        result.count_failures(
            name, len(members), Severity([grade], float(found.errors[members].max()), first_rules)
        )
        listed: list[Failure] = []
        for at in members[: 2 * FAILURES_LISTED]:
            failure, index = _described(judge, verdicts, found, at), int(found.places[at])
            failure.complexity = float(hardness[at])
            failure.place = place_of(index) if place_of else None
            if place_of or all(failure.args != known.args for known in listed):
                listed.append(failure)
                explained.append((failure, index))
        result.add_failures(listed)
    return [pair for shown in result.failures for pair in explained if pair[0] is shown]


def _count(verdicts: Verdicts, result: OperationResult) -> None:
    cases, unmade, declined = verdicts.cases, given_up(verdicts), verdicts.declined
    if verdicts.answers.where(is_unsent).any() and _GAVE_UP not in result.notes:
        result.notes.append(_GAVE_UP)
    if declined.any() and not result.declined:
        index = int(np.argmax(declined))
        call, why = (
            show(to_json(*cases.args.row(index), short=True)),
            to_answer(*verdicts.answers.answer(index)),
        )
        said = f"the first declined call is ({shortened(call[1:-1], 80)}): {why['unsupported'] or 'no reason given'}"
        result.notes.append(shortened(said, 300))
    judged = ~unmade & ~declined
    result.cases += int(np.count_nonzero(judged))
    result.open_calls += int(np.count_nonzero(judged & (cases.alternative_counts == 0)))
    result.declined += int(np.count_nonzero(declined))
    result.rules_judged.update(*compress(cases.rule_lists, np.bincount(cases.rules_of[judged])))
    result.rules_judged.update([NO_ANSWER] if judged.any() else [])
    worst = verdicts.error_ratio.max(where=verdicts.passed, initial=0.0)
    result.worst_share = max(result.worst_share, float(worst))
    bins = np.searchsorted(SHARE_EDGES, verdicts.error_ratio[judged])
    result.share_counts = (
        np.bincount(bins, minlength=len(result.share_counts)) + result.share_counts
    ).tolist()


def explain(judge: Judge, verdicts: Verdicts, index: int) -> Failure:
    """One failing call in words."""
    found = assess(judge, verdicts)
    return _described(judge, verdicts, found, found.places.tolist().index(index))


def _described(judge: Judge, verdicts: Verdicts, found: Assessment, at: int) -> Failure:
    cases, index, grade = verdicts.cases, int(found.places[at]), found.grades[at]
    rule = judge.operation.rule(found.rules[at])
    layout, numbers = verdicts.answers.answer(index)
    # Beyond a rule's range, the nearest alternative would hide which answer the rule asks for.
    is_near_miss = (
        math.isfinite(verdicts.error_ratio[index]) and not judge.operation.rule(found.first_rules[at]).within
    )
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
        *(rule.name, rule.says, rule.basis, message, args, answer, expected, rule.source),
        repeatable=repeatable,
        grade=grade,
        digits=digits_right(found.errors[at]) if grade == "imprecise" else None,
        manual=None if rule.name == NO_ANSWER else judge.manual,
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
    unwound = cases.unwound(np.array(numbers), part)
    place = int(np.argmax(error_ratios(unwound, value, lows, highs)))
    kind, path = leaf_kinds(layout)[place], leaf_paths(layout)[place]
    got, right, low, high = (
        float(unwound[place]),
        float(value[place]),
        float(lows[place]),
        float(highs[place]),
    )

    def shown(number: float) -> str:
        return show(to_json(kind, [number], short=True)).strip('"')

    start = f"{f'result{path}' if path else 'the result'} is {shown(numbers[place])}"
    turns = round((got - right) / math.tau) if abs(got - right) < _MOST_RADIANS else 0
    if turns and place in angle_places(judge.signature.returns, layout):
        apart = abs(math.remainder(got - right, math.tau))
        same = apart <= max(high - low, _FEW_ROUNDINGS * FORMATS[kind].roundoff * abs(got - right))
        direction = "the same direction" if same else f"a direction {apart:.2g} away"
        side = "higher" if turns > 0 else "lower"
        return f"{start}; it should be {shown(right)}: that is {direction}, but {counted(abs(turns), 'turn')} {side}"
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
