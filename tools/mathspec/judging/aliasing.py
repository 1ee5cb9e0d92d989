"""Charging to aliasing the failures that need it."""

from collections.abc import Callable

import numpy as np

from ..spec.aliasing import Alias
from ..spec.model import ALIASING
from .failures import list_failures, measure_accuracy
from .grades import Assessment, assess
from .judge import Judge, Verdicts
from .results import Grade, OperationResult


def record_aliased(
    judge: Judge,
    alias: Alias,
    aliased: Verdicts,
    result: OperationResult,
    on_separate_objects: Callable[[], Verdicts] | None = None,
    place_of: Callable[[int], str] | None = None,
) -> None:
    """Add aliased calls to the result. One that fails as badly on separate objects is not aliasing's fault."""
    if not (made := int(np.count_nonzero(~aliased.declined))):
        return
    result.cases += made
    open_calls = int(np.count_nonzero(~aliased.declined & (aliased.cases.alternative_counts == 0)))
    result.open_calls += open_calls
    result.aliased += made - open_calls
    result.rules_judged.add(ALIASING)
    measure_accuracy(judge, aliased, result)
    if aliased.passed.all():
        return
    found = assess(judge, aliased)
    apart = _visibility(assess(judge, on_separate_objects())) if on_separate_objects else {}
    visible = _visibility(found)
    kept = [at for at, place in enumerate(visible) if visible[place] > apart.get(place, -1)]
    grade: Grade = "breaks" if any(found.grades[at] != "imprecise" for at in kept) else "imprecise"
    # Of a fault that shows, the calls on which it hardly does say nothing more.
    kept = [at for at in kept if grade == "imprecise" or found.grades[at] != "imprecise"]
    names = [ALIASING] * len(kept)
    charged = Assessment(
        found.places[kept], names, names, [grade] * len(kept), found.errors[kept], found.history
    )
    where = alias.in_words(judge.operation)
    remark = f"It fails only when {where}" if on_separate_objects else f"In this call {where}"
    for failure, _ in list_failures(judge, aliased, charged, result, place_of):
        failure.alias = alias.to_json()
        failure.message += f". {remark}"


def _visibility(found: Assessment) -> dict[int, bool]:
    """Whether each failing call is visibly off."""
    return {
        place: grade != "imprecise" for place, grade in zip(found.places.tolist(), found.grades, strict=True)
    }
