"""Acceptance intervals on columns. Each lies within the one that `bounds.py` gives for the same call."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from ..arithmetic.columns import current_path
from ..arithmetic.columns_dual import DualColumn
from ..arithmetic.double_double import DoubleDouble
from ..values.answers import Outcome
from ..values.floats import FORMATS
from ..values.layouts import Layout
from ..values.table import Indices, Rows, Table
from ..values.types import INTEGER_RANGES, Integer, Type
from .bounds import Flat, spread
from .case import Alternative, Case, CaseSet

# mpmath's own bounds are worked out on a grid of 2**-64 of the radius, and ours take a few roundings.
_MARGIN = 1 - 2.0**-40
# Derivatives are worked out in plain floats, where terms may cancel.
_TRUSTED = 0.9
_NEAR_OVERFLOW = 1 - 2.0**-15


class Interval(NamedTuple):
    """One number of an answer, in each row."""

    value: Any
    low: Any
    high: Any
    scale: Any = 0.0

    def __neg__(self) -> "Interval":
        return Interval(0.0 - self.value, -self.high, -self.low, self.scale)


class Option(NamedTuple):
    outcome: Outcome
    intervals: Sequence[Interval] = ()
    periodic: tuple[int, ...] = ()


class ColumnFlat(Flat):
    """A column of integers stays one, where `int` would take a path for each of its values."""

    def _walk(self, kind: Type, value: Any) -> Layout:
        if isinstance(kind, Integer) and isinstance(value, DoubleDouble):
            low, high = INTEGER_RANGES[kind.kind]
            if low <= value <= high and value.floor() == value:
                self.numbers.append(value)
                self.kinds.append("whole")
                return kind.kind
        return super()._walk(kind, value)


def _exactly(number: Any, kind: str) -> Any:
    value, is_sure = DoubleDouble.of(number).rounded(kind)
    current_path().keep(is_sure & ~np.isnan(value))
    return value


def _first_float_from(value: Any, offset: Any) -> Any:
    """The least f64 that is not under value + offset."""
    found = np.atleast_1d(value + offset + 0.0)
    bits = found.view(np.int64)
    bits += (found - value < offset) * (bits >> 63 | 1)
    return found


def _least(number: Any) -> Any:
    number = DoubleDouble.of(number)
    return (number.value - number.error) * _MARGIN


def exactly(flat: Flat) -> Option:
    values = map(_exactly, flat.numbers, flat.kinds)
    return Option(flat.layout, [Interval(value, value, value) for value in values], flat.periodic)


def around(flat: Flat, radii: list[Any], scales: list[Any]) -> Option:
    intervals = []
    for exact, kind, radius, scale in zip(flat.numbers, flat.kinds, radii, scales, strict=True):
        number = DoubleDouble.of(exact)
        value, is_sure = number.rounded(kind)
        if kind not in FORMATS:
            intervals.append(Interval(value, value, value))
            continue
        reach = _least(radius) - number.error
        low = _first_float_from(number.value, number.tail - reach)
        high = -_first_float_from(-number.value, -number.tail - reach)
        if not (holds_value := (low <= value) & (value <= high)).all():
            # The nearest float always passes.
            low, high = np.where(holds_value, low, value), np.where(holds_value, high, value)
        current_path().keep((holds_value | is_sure) & ~np.isnan(reach))
        scale = np.fmax(_least(scale), 0) * (is_sure & (reach > 0))
        intervals.append(Interval(value, low, high, scale))
    return Option(flat.layout, intervals, flat.periodic)


def least_scales(flat: Flat, parts: Iterable[slice]) -> list[Any]:
    """For each of an answer's dual numbers, a little less than the S that `sensitivity.py` derives."""
    numbers = list(map(DualColumn.of, flat.numbers))
    sizes = [np.abs(number.value) - number.number.error for number in numbers]
    for place in flat.angles:
        sizes[place] = np.maximum(sizes[place], math.pi)
    scales = []
    for part in parts:
        move = reduce(np.maximum, (number.sensitivity for number in numbers[part]))
        scale = reduce(np.maximum, sizes[part]) + _TRUSTED * np.where(np.isfinite(move), move, 0.0)
        scales += [scale] * len(numbers[part])
    return scales


def unbounded(flat: Flat) -> Option:
    sizes = (FORMATS.get(kind, FORMATS["f64"]).largest for kind in flat.kinds)
    values = (DoubleDouble.of(number).value for number in flat.numbers)
    return Option(
        flat.layout, [Interval(value, -size, size) for value, size in zip(values, sizes, strict=True)]
    )


def keep_finite(flat: Flat) -> None:
    for number, kind in zip(map(DoubleDouble.of, flat.numbers), flat.kinds, strict=True):
        largest = FORMATS.get(kind, FORMATS["f64"]).largest
        current_path().keep(np.abs(number.value) + number.error < largest * _NEAR_OVERFLOW)


def clipped(option: Option, flat: Flat, limits: Any) -> Option:
    floors, ceilings = (map(_exactly, spread(end, flat.value), flat.kinds) for end in limits)
    intervals = [
        interval._replace(low=np.maximum(interval.low, floor), high=np.minimum(interval.high, ceiling))
        for interval, floor, ceiling in zip(option.intervals, floors, ceilings, strict=True)
    ]
    return Option(option.outcome, intervals)


def with_either_sign(option: Option, flat: Flat) -> list[Option]:
    options = [option]
    for part in flat.either_sign:
        for known in list(options):
            intervals = list(known.intervals)
            intervals[part] = [-interval for interval in intervals[part]]
            options.append(known._replace(intervals=intervals))
    return options


def case_set(
    calls: Rows,
    rule_lists: list[tuple[str, ...]],
    rules_of: Indices,
    options: list[Option],
    rows: Indices,
    size: int,
) -> CaseSet:
    """The cases of some rows, from options whose columns have `size` rows."""
    intervals = [interval for option in options for interval in option.intervals]
    columns = np.empty((len(Interval._fields), size, len(intervals)))
    for place, interval in enumerate(intervals):
        for field, column in enumerate(interval):
            columns[field, :, place] = column
    value, low, high, scale = (columns if len(rows) == size else columns.take(rows, axis=1)).reshape(4, -1)
    one = CaseSet.of([Case(calls.row(0), (), [_blank(option) for option in options])])
    starts = (np.arange(len(rows))[:, None] * len(intervals) + one.expected.starts[:-1]).ravel()
    expected = Table(
        one.expected.layouts, np.tile(one.expected.layout_of, len(rows)), np.append(starts, len(value)), value
    )
    turns = None if one.turn_roundoff is None else np.tile(one.turn_roundoff, len(rows))
    first = np.arange(len(rows) + 1) * len(options)
    return CaseSet(calls, rule_lists, rules_of, first, expected, low, high, scale, turns)


def _blank(option: Option) -> Alternative:
    zeros = [0.0] * len(option.intervals)
    return Alternative(option.outcome, zeros, zeros, zeros, zeros, option.periodic)
