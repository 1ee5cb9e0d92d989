"""Tolerances so wide that an answer of all zeros passes."""

import random
from contextlib import suppress

import numpy as np

from ...cases.case import Case, CaseSet
from ...cases.oracle import Oracle
from ...judging.visibility import UNIT_SIZES
from ...support.errors import MathspecError
from ...values.answers import is_value
from ...values.floats import FORMATS
from ...values.layouts import Row, leaf_kinds
from .reference import formula_answer, show_answer, show_call

# An answer this far below the median, or below 1 for a fraction, may well be lost beside a term of ordinary size.
_SMALL = 0.01
_JITTER = 0.01
_CANCELLED = 16


def too_wide(oracle: Oracle, cases: CaseSet) -> str | None:
    """Words for the calls on which zero passes for an answer that is not small, if there are any."""
    each = map(cases.case, range(len(cases)))
    bounded = [
        case for case in each if _size(case) and not any(oracle.operation.rule(n).free for n in case.rules)
    ]
    sizes = list(map(_size, bounded)) or [0.0]
    least = _SMALL * (1 if UNIT_SIZES[0] <= max(sizes) <= UNIT_SIZES[1] else np.median(sizes))
    found = [
        case for case in bounded if _size(case) >= least and _passes(case, 0) and not _cancels(oracle, case)
    ]
    if not found:
        return None
    shown = min(found, key=lambda case: (not _passes(case, -1), len(str(case.args.numbers))))
    return (
        f"the tolerance is so wide that zero passes in {len(found)} of {len(cases)} cases"
        f"{', and even the negated answer' if _passes(shown, -1) else ''}, as for "
        f"{show_call(oracle.operation, shown.args)}, which gives {show_answer(shown.alternatives[0].answer)}; "
        "narrow it, or keep ill-conditioned calls out of the domain"
    )


def _floats(case: Case) -> list[tuple[float, float, float]]:
    if not case.alternatives or not is_value(outcome := (own := case.alternatives[0]).outcome):
        return []
    numbers = zip(leaf_kinds(outcome), zip(own.low, own.value, own.high, strict=True), strict=True)
    return [ends for kind, ends in numbers if kind in FORMATS]


def _size(case: Case) -> float:
    return max((abs(value) for _, value, _ in _floats(case)), default=0.0)


def _passes(case: Case, factor: int) -> bool:
    return all(low <= factor * value <= high for low, value, high in _floats(case))


def _cancels(oracle: Oracle, case: Case) -> bool:
    """Whether the answer is what is left of much larger terms, so that a sound formula may well give zero."""
    source, kinds = random.Random(0).random, leaf_kinds(case.args.layout)
    for _ in range(4):
        pairs = zip(case.args.numbers, kinds, strict=True)
        moved = [x * (1 + _JITTER * (source() - 0.5)) if kind in FORMATS else x for x, kind in pairs]
        with suppress(MathspecError, ArithmeticError, ValueError, TypeError, LookupError):
            numbers = formula_answer(oracle, Row(case.args.layout, moved)).numbers
            if max(map(abs, numbers), default=0) > _CANCELLED * _size(case):
                return True
    return False
