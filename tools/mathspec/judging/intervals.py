"""Comparing columns of answers with columns of bounds."""

from typing import NamedTuple

import numpy as np

from ..cases.case import ANY_VALUE, CaseSet
from ..values.floats import NON_FINITE_BITS
from ..values.layouts import is_value
from ..values.table import Floats, Indices, Mask, Table, spans, starts_of


class Comparison(NamedTuple):
    passed: Mask
    share: Floats
    """Each answer's error as a share of what is allowed: over 1 if it fails, infinite if nothing is allowed."""
    closest: Indices
    """The alternative that each answer is closest to, as a row of `CaseSet.expected`; -1 for an open case."""


def _reduce(function: np.ufunc, values: Floats, sizes: Indices, empty: float) -> Floats:
    result = np.full(len(sizes), empty)
    if len(values):
        result[sizes > 0] = function.reduceat(values, starts_of(sizes)[:-1][sizes > 0])
    return result


def shares(numbers: Floats, value: Floats, low: Floats, high: Floats) -> Floats:
    """Each number's error as a share of the allowance on its side: at most 1 exactly when it is within bounds."""
    inside = (low <= numbers) & (numbers <= high)
    with np.errstate(all="ignore"):
        share = (numbers - value) / np.where(numbers > value, high - value, low - value)
    if inside.all():
        return np.where(numbers == value, 0.0, np.fmin(np.abs(share), 1.0))
    inside |= np.isinf(value) & (numbers.view(np.uint64) == NON_FINITE_BITS)
    failing = np.where(np.isnan(share), np.inf, np.maximum(np.abs(share), np.nextafter(1.0, 2.0)))
    return np.where(inside, np.where(numbers == value, 0.0, np.fmin(np.abs(share), 1.0)), failing)


def compare(cases: CaseSet, answers: Table, allowance: float = 0.0) -> Comparison:
    expected, counts = cases.expected, cases.alternative_counts
    case_of = np.repeat(np.arange(len(cases)), counts)
    known = {layout: place for place, layout in enumerate(expected.layouts)}
    same = np.array(
        [known.get(kind[:2] if kind[0] == "error" else kind, -1) for kind in answers.layouts], np.intp
    )
    fits = same[answers.layout_of][case_of] == expected.layout_of

    value, (low, high) = expected.numbers, cases.bounds(allowance)
    sizes = expected.sizes * fits
    if len(expected) == len(cases) and fits.all() and counts.all():
        each = shares(answers.numbers, value, low, high)
    else:
        ours, theirs = spans(expected.starts[:-1], sizes), spans(answers.starts[case_of], sizes)
        each = shares(answers.numbers[theirs], value[ours], low[ours], high[ours])
    per_option = np.where(fits, _reduce(np.maximum, each, sizes, 0.0), np.inf)
    if ANY_VALUE in known:
        values = np.array([is_value(layout) for layout in answers.layouts])[answers.layout_of]
        per_option[(expected.layout_of == known[ANY_VALUE]) & values[case_of]] = 0.0

    share = _reduce(np.minimum, per_option, counts, 0.0)
    closest = np.full(len(cases), -1, np.intp)
    best = np.flatnonzero(per_option == share[case_of])[::-1]
    closest[case_of[best]] = best
    return Comparison(share <= 1, share, closest)
