"""Calls that are new each time, made in columns. Unlike the fixed cases, they may differ between platforms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ...spec.model import Operation, Spec
from ...values.floats import LEVELS, Level, Precision
from ...values.layouts import Layout, Row, leaf_kinds
from ...values.table import Floats
from ...values.types import INTEGER_RANGES
from .inputs import ColumnDrawer, Group
from .variations import ColumnVarier

MOST_NUMBERS = 1_000_000
"""A batch stops growing here, which bounds its memory."""
_VARIED_GROUPS = 16
_ONE_IN_NEARBY = 16


def _typed(layout: Layout, columns: Floats) -> Floats:
    """Each number rounded to its type, without the calls that then hold one that does not fit."""
    kinds = np.array(leaf_kinds(layout))
    for kind in set(leaf_kinds(layout)) - {"f64", "number"}:
        numbers = columns[places := kinds == kind]
        if kind == "f32":
            columns[places] = numbers.astype(np.float32)
        else:
            (low, high), whole = INTEGER_RANGES.get(kind, (0, 1)), np.rint(numbers) + 0.0
            columns[places] = np.where((low <= whole) & (whole <= high), whole, np.nan)
    fits = np.isfinite(columns).all(0)
    return columns if fits.all() else columns.compress(fits, axis=1)


class FreshCalls:
    """The same generator gives the same calls, whatever was drawn before. They may lie outside the domain."""

    def __init__(self, spec: Spec, operation: Operation, level: Level, precision: Precision) -> None:
        levels = LEVELS[: LEVELS.index(level) + 1]
        self._drawers = [ColumnDrawer(spec, operation, each, precision) for each in levels]
        self._varier = ColumnVarier(operation, level, precision)

    def batch(self, generator: np.random.Generator, count: int, leads: Sequence[Row] = ()) -> list[Group]:
        """About `count` calls: half as the spec draws them, half varied, and a few near one of the `leads`."""
        return self._gathered(self._mixture(generator, count, leads))

    def around(self, generator: np.random.Generator, count: int, failing: Sequence[Row]) -> list[Group]:
        """Calls that keep only some of a failing call's numbers, which shows the ones that matter."""

        def groups() -> Iterator[Group]:
            for turn, drawn in enumerate(self._drawn(generator, count // 3)):
                call = failing[turn % len(failing)]
                yield from (drawn, self._varier.crossed(call, drawn), self._varier.nearby(call, drawn.rows))

        return self._gathered(groups())

    def _gathered(self, groups: Iterable[Group]) -> list[Group]:
        """One group for each layout."""
        by_layout: dict[Layout, list[Floats]] = defaultdict(list)
        with np.errstate(all="ignore"):
            for layout, columns in groups:
                by_layout[layout].append(columns)
            self._varier.release()
            return [
                Group(each, _typed(each, np.concatenate(parts, axis=1))) for each, parts in by_layout.items()
            ]

    def _drawn(self, generator: np.random.Generator, count: int) -> Iterator[Group]:
        self._varier.start(generator, count // 5)
        parts = len(self._drawers)
        for drawer, rows in zip(
            self._drawers, generator.multinomial(count, [1 / parts] * parts), strict=True
        ):
            yield from drawer.groups(generator, int(rows), MOST_NUMBERS // parts)

    def _mixture(self, generator: np.random.Generator, count: int, leads: Sequence[Row]) -> Iterator[Group]:
        nearby, step = count // _ONE_IN_NEARBY if leads else 0, max(4, count // (2 * _VARIED_GROUPS))
        for layout, columns in self._drawn(generator, count - nearby):
            varied = int(generator.binomial(columns.shape[1], 0.5))
            yield Group(layout, columns[:, varied:])
            for start in range(0, varied, step):
                yield self._varier.varied(Group(layout, columns[:, start : min(start + step, varied)]))
        for place in generator.integers(len(leads), size=2) if nearby > 1 else ():
            most = MOST_NUMBERS // _ONE_IN_NEARBY // (len(leads[place].numbers) + 1)
            yield self._varier.nearby(leads[place], min(nearby, most + 2) // 2)
