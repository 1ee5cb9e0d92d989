"""Matching a catalogued fault, whose size and whose rounding in a real port are not known."""

import math
from dataclasses import dataclass
from statistics import median

from .catalogue import Fault, Formula, Size
from .evidence import Call, Evidence
from .fitting import Fit, fit, is_near, nudged, rough_fit
from .numbers import roundest, written
from .planting import wrongly
from .single import in_f32

_FEWEST_OUTSIDE = 8
_SECANT_STEPS = 8
_NOISY_CALLS = 40
_NUDGES = 32
_MOST_MISSED = 0.3


@dataclass(frozen=True)
class Match:
    says: str
    cause: str
    fit: Fit
    erratum: str | None = None


def match(evidence: Evidence, fault: Fault, *, partly: bool = False) -> Match | None:
    if fault.size:
        found = _of_zone(evidence, fault, fault.size) if fault.zone else _of_size(evidence, fault, fault.size)
        return found and Match(fault.says.replace("{size}", found[1]), fault.key, found[0], fault.erratum)
    formula = wrongly(fault, evidence.right)
    fitted = fit(
        evidence, lambda call: evidence.answer(formula, call.values), any_value=fault.any_value, partly=partly
    )
    return Match(fault.says, fault.key, fitted, fault.erratum) if fitted else None


def rough_match(evidence: Evidence, fault: Fault) -> Match | None:
    formula = wrongly(fault, evidence.right)
    fitted = rough_fit(evidence, lambda call: evidence.answer(formula, call.values))
    return Match(fault.says, fault.key, fitted, fault.erratum) if fitted else None


def _of_zone(evidence: Evidence, fault: Fault, size: Size) -> tuple[Fit, str] | None:
    """The zone is as wide as the failing calls reach."""

    def measure(call: Call) -> float:
        assert fault.zone
        try:
            return fault.zone(*call.values)
        except (ArithmeticError, ValueError, LookupError):
            return math.inf

    inside = wrongly(fault, evidence.right, math.inf)
    first = evidence.failing[0]
    if not is_near(evidence, first, evidence.answer(inside, first.values))[0]:
        return None
    edge = max(map(measure, evidence.failing))
    beyond = sorted((call for call in evidence.passing if measure(call) > edge), key=measure)
    if not size.least < edge <= size.most or len(beyond) < _FEWEST_OUTSIDE:
        return None
    # A port may measure its zone a little differently, such as by component, so the rim proves nothing.
    found = fit(
        evidence,
        lambda call: (
            call.answer if call.passed and measure(call) > edge / 2 else evidence.answer(inside, call.values)
        ),
    )
    if not found:
        return None
    differing = (c for c in beyond if not is_near(evidence, c, evidence.answer(inside, c.values))[0])
    if (outside := next(map(measure, differing), math.inf)) == math.inf:
        return None
    if outside > 4 * edge:
        return found, f"some size from {edge:.2g} to {outside:.2g}"
    return found, f"about {written(roundest(edge * 0.99, outside * 1.01))}"


def _of_size(evidence: Evidence, fault: Fault, size: Size) -> tuple[Fit, str] | None:
    """The size is solved for from one failing call, and then has to fit them all."""
    measurable = sorted(
        (call for call in evidence.failing if 0 < call.error < math.inf and call.radius),
        key=_excess,
    )
    # The very worst call may have taken another branch, where the answer says nothing of the size.
    for call in [measurable[int(rank * (len(measurable) - 1))] for rank in (0.9, 0.6, 1) if measurable]:
        solved = _solve(evidence, fault, size, call)
        for short in dict.fromkeys(float(f"{solved:.{digits}g}") for digits in range(1, 13)):
            if size.least < short <= size.most and (found := _fit_at(evidence, fault, short)):
                return found, written(short)
    return None


def _fit_at(evidence: Evidence, fault: Fault, size: float) -> Fit | None:
    formula = wrongly(fault, evidence.right, size)
    return fit(evidence, lambda call: evidence.answer(formula, call.values), clearly=True)


def _solve(evidence: Evidence, fault: Fault, size: Size, call: Call) -> float:
    """The size at which the fault gives this call's worst number, by the secant method. NaN if there is none."""
    layout, numbers = call.answer
    right = evidence.aligned(call.right.numbers, numbers)
    worst = max(range(len(numbers)), key=lambda place: abs(numbers[place] - right[place]))

    def miss(trial: float) -> float:
        found = evidence.answer(wrongly(fault, evidence.right, trial), call.values)
        return (
            evidence.aligned(found.numbers, numbers)[worst] - numbers[worst]
            if found.outcome == layout
            else math.nan
        )

    before, now = size.typical, size.typical + (size.most - size.typical) * 1e-4
    missed, misses = miss(before), miss(now)
    for _ in range(_SECANT_STEPS):
        if misses == missed or not math.isfinite(misses - missed):
            break
        before, now, missed = now, now - misses * (now - before) / (misses - missed), misses
        misses = miss(now)
    return now if math.isfinite(misses) else math.nan


def resembles(evidence: Evidence, fault: Fault, failing: list[Call]) -> bool:
    """Whether the port fails where a noisy formula does, and by as much.

    Nudging a call's arguments by a few roundings shows how far the formula's noise can reach there.
    """
    formula = wrongly(fault, evidence.right)
    if evidence.judge.precision == "f32":
        formula = in_f32(formula)
    calls = failing[:: math.ceil(len(failing) / _NOISY_CALLS)]
    reached: list[tuple[Call, float]] = []
    missed: list[Call] = []
    for call in calls:
        if (ratio := _ratio_to_noise(evidence, formula, call)) is not None:
            reached.append((call, ratio))
        elif len(missed := [*missed, call]) > _MOST_MISSED * len(calls):
            return False
    # One way of writing a formula is exact on a few calls where another is not, but errs no more there.
    worst = max(_excess(call) for call, _ in reached)
    if median(ratio for _, ratio in reached) < 0.05 or any(_excess(call) > 8 * worst for call in missed):
        return False
    answers = [(evidence.answer(formula, call.values), call) for call in evidence.calls]
    # A formula that gives NaN on some calls is not that of a port that never does.
    if any(evidence.breaks_down(answer) for answer, _ in answers) and not any(
        evidence.breaks_down(call.answer) for call in failing
    ):
        return False
    would_fail = sum(
        call.passed and not call.has_choice and evidence.gap(answer, call.right) > 2 * call.radius
        for answer, call in answers
    )
    return would_fail <= 4 * len(failing)


def _excess(call: Call) -> float:
    return call.error / call.radius if call.radius else math.inf


def _ratio_to_noise(evidence: Evidence, formula: Formula, call: Call) -> float | None:
    """The call's error over the formula's; None if the formula never comes near it."""
    for seed in range(_NUDGES):
        values = nudged(evidence, call, 8, seed) if seed else call.values
        noise = evidence.gap(evidence.answer(formula, values), evidence.answer(evidence.right, values))
        if noise == call.error == math.inf:
            return 1.0
        if call.error <= 8 * noise < math.inf:
            return call.error / noise if noise else 1.0
    return None
