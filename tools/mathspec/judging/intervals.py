"""Comparing columns of answers with columns of bounds."""

from typing import NamedTuple

import numpy as np

from ..cases.case import ANY_VALUE, CaseSet
from ..cases.leeway import NO_ALLOWANCE, Allowance
from ..values.answers import is_value, without_message
from ..values.floats import NON_FINITE_BITS
from ..values.table import Answers, Floats, Indices, Mask, spans, starts_of


class Comparison(NamedTuple):
    passed: Mask
    error_ratio: Floats
    """Each answer's error as a multiple of what is allowed: over 1 if it fails, infinite if nothing is allowed."""
    closest: Indices
    """The alternative that each answer is closest to, as a row of `CaseSet.expected`; -1 for an open case."""


def reduce_runs(function: np.ufunc, values: Floats, sizes: Indices, empty: float) -> Floats:
    result = np.full(len(sizes), empty)
    if len(values):
        result[sizes > 0] = function.reduceat(values, starts_of(sizes)[:-1][sizes > 0])
    return result


def error_ratios(numbers: Floats, value: Floats, low: Floats, high: Floats) -> Floats:
    """Each number's error as a multiple of the allowance on its side: at most 1 exactly when it is within bounds."""
    inside = (low <= numbers) & (numbers <= high)
    with np.errstate(all="ignore"):
        ratio = (numbers - value) / np.where(numbers > value, high - value, low - value)
    if inside.all():
        return np.where(numbers == value, 0.0, np.fmin(np.abs(ratio), 1.0))
    inside |= np.isinf(value) & (numbers.view(np.uint64) == NON_FINITE_BITS)
    failing = np.where(np.isnan(ratio), np.inf, np.maximum(np.abs(ratio), np.nextafter(1.0, 2.0)))
    return np.where(inside, np.where(numbers == value, 0.0, np.fmin(np.abs(ratio), 1.0)), failing)


class Pairing(NamedTuple):
    """Each alternative beside its case's answer."""

    case_of: Indices
    fits: Mask
    """Whether the answer has the alternative's form. Only then are their numbers paired."""
    widths: Indices
    ours: Indices | slice
    theirs: Indices | slice


def pair_up(cases: CaseSet, answers: Answers) -> Pairing:
    expected, counts = cases.expected, cases.alternative_counts
    case_of = np.repeat(np.arange(len(cases)), counts)
    known = {layout: place for place, layout in enumerate(expected.layouts)}
    same = np.array([known.get(without_message(kind), -1) for kind in answers.layouts], np.intp)
    fits = same[answers.layout_of][case_of] == expected.layout_of
    widths = expected.sizes * fits
    if len(expected) == len(cases) and fits.all() and counts.all():
        return Pairing(case_of, fits, widths, slice(None), slice(None))
    ours, theirs = spans(expected.starts[:-1], widths), spans(answers.starts[case_of], widths)
    return Pairing(case_of, fits, widths, ours, theirs)


def compare(cases: CaseSet, answers: Answers, allowance: Allowance = NO_ALLOWANCE) -> Comparison:
    expected, counts = cases.expected, cases.alternative_counts
    case_of, fits, widths, ours, theirs = pair_up(cases, answers)
    numbers = cases.unwound(answers.numbers[theirs], ours)
    each = error_ratios(numbers, expected.numbers[ours], *cases.bounds(allowance, ours))
    per_option = np.where(fits, reduce_runs(np.maximum, each, widths, 0.0), np.inf)
    if ANY_VALUE in expected.layouts:
        per_option[expected.where(lambda layout: layout == ANY_VALUE) & answers.where(is_value)[case_of]] = (
            0.0
        )

    ratio = reduce_runs(np.minimum, per_option, counts, 0.0)
    closest = np.full(len(cases), -1, np.intp)
    best = np.flatnonzero(per_option == ratio[case_of])[::-1]
    closest[case_of[best]] = best
    return Comparison(ratio <= 1, ratio, closest)
