"""Saying in what respect the answers are wrong, when no cause can be named."""

import numpy as np

from ...values.answers import is_value
from ...values.layouts import is_vector, leaf_paths
from ...values.table import Mask
from .columns import FEWEST_WRONG, MOST_CLAUSES, NEARLY_ALL, Columns, columns_of, grouped
from .evidence import Evidence
from .guessing import listed


def _compared(evidence: Evidence) -> tuple[Columns, Mask] | None:
    """The columns and their failing rows, if the answers have several components and nearly all failures are there."""
    columns = columns_of(evidence)
    if not columns or len(columns.paths) < 2:
        return None
    failing = np.array([not call.passed for call in columns.calls])
    ordinary = sum(not call.has_choice for call in evidence.failing)
    return (columns, failing) if failing.sum() >= NEARLY_ALL * ordinary else None


def wrong_components(evidence: Evidence) -> tuple[list[int], list[str]]:
    """The places and the names of the components that are ever wrong, if they are few and the others never are."""
    if compared := _compared(evidence):
        columns, _ = compared
        answers, reach = columns.anchored([])
        wrong = ~(abs(answers - columns.right) <= reach)
        places = np.flatnonzero(wrong.any(axis=0)).tolist()
        if len(places) < len(columns.paths) and wrong.any(axis=1).sum() >= FEWEST_WRONG:
            (names,) = grouped(columns.paths, dict.fromkeys(places, ("", ""))).values()
            if len(names) <= MOST_CLAUSES:
                return places, names
    return [], []


def where_wrong(evidence: Evidence) -> str | None:
    """Words that say in what respect the answers are wrong, when they are right in others."""
    if not (compared := _compared(evidence)):
        return None
    columns, failing = compared
    count = f"{failing.sum()} failing calls compared"
    if names := wrong_components(evidence)[1]:
        return f"only {listed(names)} {'are' if names[1:] else 'is'} wrong; the rest is right in all {count}"
    if is_vector(columns.layout):
        given, right = columns.answers[failing], columns.right[failing]
        length, due = (np.linalg.norm(m, axis=1, keepdims=True) for m in (given, right))
        room = 4 * columns.reach[failing].max(axis=1, keepdims=True)
        scaled = given * due / length
        apart = (
            np.minimum(abs(scaled - right), abs(scaled + right))
            if evidence.either_sign
            else abs(scaled - right)
        )
        # Small errors are near to both a right length and a right direction.
        if (apart <= room).all() and np.mean(abs(length - due) > 16 * room) > 0.5:
            return f"the answer has the right direction but the wrong length in all {count}"
    return None


def wrong_in_a_constant(evidence: Evidence) -> str | None:
    call = evidence.failing[0]
    if (
        call.answer.outcome != call.right.outcome
        or not is_value(layout := call.right.outcome)
        or len(call.radii) < 2
    ):
        return None
    numbers = zip(
        leaf_paths(layout),
        evidence.aligned(call.answer.numbers, call.right.numbers),
        call.right.numbers,
        call.radii,
        strict=True,
    )
    names = [f"`answer{path}`" for path, given, right, radius in numbers if not abs(given - right) <= radius]
    if not 0 < len(names) <= min(MOST_CLAUSES, len(call.radii) - 1):
        return None
    return f"one answer is too few to name a cause; only {listed(names)} {'are' if names[1:] else 'is'} wrong"
