"""How far off answers are, and whether anyone would see it."""

import math
from typing import NamedTuple

import numpy as np

from ..cases.case import ANY_VALUE, CaseSet
from ..values.answers import Malformed, Outcome, is_value
from ..values.floats import FORMATS, NON_FINITE_BITS, VISIBLE, Precision
from ..values.layouts import Layout, TupleLayout, leaf_kinds, vectors
from ..values.structures import leaves
from ..values.table import Answers, Floats, Mask
from ..values.types import Type, angle_places
from .claims import Measure
from .intervals import pair_up, reduce_runs
from .results import Accuracy

ENOUGH_CALLS = 30
"""Fewer calls than this do not show what is usual for an operation."""
UNIT_SIZES = (0.5, 2 * math.pi * 1.001)
"""Answers that reach the first size and never pass the second are angles, directions or fractions."""

# An ill-conditioned call's tolerance can itself be over 1% of the answer.
_FEW_TOLERANCES = 4
# A claim's tolerance is all that is known of its conditioning, so it gets more room.
_FEW_TOLERANCES_OF_A_CLAIM = 16
# An answer that should be exact may be left with the roundings of its arguments.
_FEW_ROUNDINGS = 16


class Errors(NamedTuple):
    relative: Floats
    """Each answer's error as a fraction of its part's size. Infinite if it is no number, or of another form."""
    visible: Mask


class Extent(NamedTuple):
    """How large each number's part has been, over so many right answers of one layout."""

    answers: int
    largest: Floats


def _part_sizes(layout: Layout, matrix: Floats) -> Floats:
    """The size of each number, or the length of the vector that it is in."""
    sizes = np.where(np.isfinite(matrix), np.abs(matrix), 0.0)
    for part in vectors(TupleLayout((layout,))):
        sizes[:, part] = np.hypot.reduce(sizes[:, part], axis=1, keepdims=True)
    return sizes


def widened(extents: dict[Outcome, Extent], expected: Answers) -> dict[Outcome, Extent]:
    extents = dict(extents)
    for places, layout, matrix in expected.blocks():
        if is_value(layout):
            largest = _part_sizes(layout, matrix).max(axis=0)
            count, before = extents.get(layout, (0, largest))
            extents[layout] = Extent(count + len(places), np.maximum(before, largest))
    return extents


def _sizes(cases: CaseSet, returns: Type, extents: dict[Outcome, Extent]) -> tuple[Floats, Floats]:
    """For each expected number, its part's size, and its unit roundoff, which is 0 for a whole number."""
    sizes, roundoffs = np.zeros(len(cases.scale)), np.zeros(len(cases.scale))
    for places, layout, matrix in cases.expected.blocks():
        if not is_value(layout):
            continue
        numbers = cases.expected.starts[places, None] + np.arange(matrix.shape[1])
        own = _part_sizes(layout, matrix)
        count, largest = extents.get(layout) or (len(places), own.max(axis=0))
        # Where terms cancel, S is the size that the answer might have had. Where the call is ill-conditioned,
        # S is beyond any answer that the operation gives.
        scale = np.minimum(cases.scale[numbers], largest if count >= ENOUGH_CALLS else np.inf)
        is_unit = (count >= ENOUGH_CALLS) & (UNIT_SIZES[0] <= largest) & (largest <= UNIT_SIZES[1])
        is_unit[angle_places(returns, layout)] = True
        sizes[numbers] = np.where(is_unit, 1.0, np.maximum(own, scale))
        roundoffs[numbers] = [FORMATS[kind].roundoff if kind in FORMATS else 0 for kind in leaf_kinds(layout)]
    return sizes, roundoffs


def _is_range(low: Floats, high: Floats, scale: Floats) -> Mask:
    """With no scale there is no tolerance: the bounds are one exact number, or the range of a free answer."""
    found: Mask = (scale == 0) & (high - low > FORMATS["f32"].smallest * 4)
    return found


def _unseen(size: Floats, scale: Floats, tolerance: Floats, roundoff: Floats, args: Floats) -> Floats:
    # Losing half the digits, as a textbook formula may, leaves an error of about sqrt(u) S.
    lost = np.where(
        scale > 0,
        np.maximum(2 * np.sqrt(roundoff) * scale, _FEW_TOLERANCES * tolerance),
        _FEW_ROUNDINGS * roundoff * np.where(args > 0, args, 1.0),
    )
    return np.where(roundoff > 0, np.maximum(VISIBLE * size, lost), 0.0)


@np.errstate(all="ignore")
def unseen_errors(cases: CaseSet, returns: Type, extents: dict[Outcome, Extent]) -> Floats:
    """For each expected number, the largest error that is not visible."""
    value, (size, roundoff) = cases.expected.numbers, _sizes(cases, returns, extents)
    args = reduce_runs(np.maximum, np.abs(cases.args.numbers), cases.args.sizes, 0.0)
    args = np.repeat(np.repeat(args, cases.alternative_counts), cases.expected.sizes)
    return _unseen(size, cases.scale, np.maximum(cases.high - value, value - cases.low), roundoff, args)


@np.errstate(all="ignore")
def errors_of(cases: CaseSet, answers: Answers, returns: Type, extents: dict[Outcome, Extent]) -> Errors:
    """Each answer is measured against the alternative that it is least far from."""
    case_of, fits, widths, ours, theirs = pair_up(cases, answers)
    got, value = cases.unwound(answers.numbers[theirs], ours), cases.expected.numbers[ours]
    low, high, scale = cases.low[ours], cases.high[ours], cases.scale[ours]
    size, roundoff = (column[ours] for column in _sizes(cases, returns, extents))
    args = reduce_runs(np.maximum, np.abs(cases.args.numbers), cases.args.sizes, 0.0)
    args = np.repeat(args[case_of], widths)

    is_range = _is_range(low, high, scale)
    size = np.where(is_range & np.isfinite(high - low), high - low, size)
    error = np.where(is_range, np.maximum(low - got, got - high), np.abs(got - value))
    error = np.where((low <= got) & (got <= high), 0.0, np.where(np.isnan(error), np.inf, error))
    unseen = _unseen(size, scale, np.maximum(high - value, value - low), roundoff, args)
    visible = (error > unseen) | np.isinf(error)
    relative = error / np.where(size > 0, size, np.where(args > 0, args, 1.0))

    def least(each: Floats) -> Floats:
        per_option = np.where(fits, reduce_runs(np.maximum, each, widths, 0.0), np.inf)
        return reduce_runs(np.minimum, per_option, cases.alternative_counts, np.inf)

    return Errors(least(np.where(np.isnan(relative), np.inf, relative)), least(visible.astype(float)) > 0)


@np.errstate(all="ignore")
def accuracy_of(cases: CaseSet, answers: Answers, returns: Type, precision: Precision) -> Accuracy | None:
    """The worst error of the answers that are values where a value is right, each at its nearest alternative."""
    expected, counts = cases.expected, cases.alternative_counts
    case_of, fits, widths, ours, theirs = pair_up(cases, answers)
    is_measured = np.zeros(len(cases), bool)
    is_measured[case_of[expected.where(is_value)]] = True
    is_measured[case_of[expected.where(lambda layout: layout == ANY_VALUE)]] = False
    is_measured &= answers.where(lambda outcome: is_value(outcome) or isinstance(outcome, Malformed))
    if not is_measured.any():
        return None
    got, value = cases.unwound(answers.numbers[theirs], ours), expected.numbers[ours]
    low, high = cases.low[ours], cases.high[ours]
    is_range = _is_range(low, high, cases.scale[ours])
    error = np.where(is_range, np.maximum(np.maximum(low - got, got - high), 0.0), np.abs(got - value))
    error[(got == value) | (np.isinf(value) & (got.view(np.uint64) == NON_FINITE_BITS))] = 0.0
    epsilon = 0.0
    if error.any():
        size, roundoff = (column[ours] for column in _sizes(cases, returns, {}))
        size = np.where(is_range & np.isfinite(high - low), high - low, size)
        if not size[error > 0].all():
            args = reduce_runs(np.maximum, np.abs(cases.args.numbers), cases.args.sizes, 0.0)
            size = np.where(size > 0, size, np.repeat(np.where(args > 0, args, 1.0)[case_of], widths))
        # Underflow is no loss of digits, and no inexact answer has more of them than its format.
        least = FORMATS[precision].smallest / FORMATS[precision].roundoff
        relative = np.maximum(error / np.maximum(size, least), roundoff)
        error = np.where(error == 0, 0.0, np.where(np.isnan(relative), np.inf, relative))
        epsilon = 2 * float(roundoff.max())
    if not (isinstance(ours, slice) and is_measured.all()):
        per_option = np.where(fits, reduce_runs(np.maximum, error, widths, 0.0), np.inf)
        error = reduce_runs(np.minimum, per_option, counts, 0.0)[is_measured]
    worst = float(error.max(initial=0.0))
    return Accuracy(worst, worst / epsilon if epsilon else worst and math.inf)


def accuracy_at(error: float, precision: Precision) -> Accuracy:
    return Accuracy(error, error / (2 * FORMATS[precision].roundoff))


def error_of_claim(broken: Measure, precision: Precision) -> tuple[float, bool]:
    """The relative error of a broken claim, and whether it is visible. A bound of 0 has size 1."""
    bounds = [number for number in leaves(broken.bound) if math.isfinite(number)]
    size, tolerance, unseen = math.hypot(*bounds), broken.claim.tolerance, float(_FEW_TOLERANCES_OF_A_CLAIM)
    if tolerance and tolerance.roundings and not UNIT_SIZES[0] <= size <= UNIT_SIZES[1]:
        # The bound may be tiny beside its scale. This many tolerances are half of the digits.
        unseen = max(unseen, 2 / (tolerance.roundings * math.sqrt(FORMATS[precision].roundoff)))
    relative = broken.excess / (size or 1.0)
    is_whole = not tolerance and all(float(n).is_integer() for n in [*leaves(broken.value), *bounds])
    return relative, is_whole or (relative > VISIBLE and broken.error_ratio > unseen)
