"""Drawing calls from an operation's domains and situations, a group at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, NamedTuple, NoReturn

import numpy as np

from ...arithmetic.column_draws import ColumnDice, ColumnEvaluator, Draw, for_column_draws, zip_numbers
from ...arithmetic.evaluator import Evaluator
from ...arithmetic.functions import constants
from ...spec.model import Operation, Situation, Spec
from ...support.errors import MathspecError
from ...values.floats import Level, Precision
from ...values.layouts import Layout, RecordLayout, Row, children
from ...values.table import Floats, Table
from ..inputs import CHANCE_WIDE, Drawer

# Below this many rows, drawing one call at a time is quicker.
_FEWEST_ROWS = 16
_MOST_ROWS_ONE_BY_ONE = 100
_GROUPS_A_BATCH = 64
_MOST_ROWS_ALIKE = 256
_FAULTS = (MathspecError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Group(NamedTuple):
    """Calls of one layout."""

    layout: Layout
    columns: Floats
    """columns[i] holds the i-th number of every call."""

    @property
    def rows(self) -> int:
        return int(self.columns.shape[1])

    def row(self, index: int) -> Row:
        return Row(self.layout, self.columns[:, index].tolist())


def _in_order(layout: Layout, value: Any) -> Iterator[Any]:
    if isinstance(layout, str):
        yield value
    elif items := children(layout):
        values = [value.get(name) for name in layout.names] if isinstance(layout, RecordLayout) else value
        for item, part in zip(items, values, strict=True):
            yield from _in_order(item, part)


def _not_on_columns(*args: Any) -> NoReturn:
    raise TypeError("a suite's reference function takes one call at a time, so this draw is made that way")


class ColumnDrawer(Drawer):
    _dice: ColumnDice

    def __init__(self, spec: Spec, operation: Operation, level: Level, precision: Precision) -> None:
        self._generator = np.random.default_rng(0)
        super().__init__(spec, operation, level, precision, lambda: self._generator.random())
        self._one_by_one = Drawer(spec, operation, level, precision, lambda: self._generator.random())
        self._weights = cache(self._weigh)
        turns = [self.situation(turn) for turn in range(self.period)]
        self._situations = list({id(situation): situation for situation in turns}.values())
        counts = Counter(map(id, turns))
        self._chances = [counts[id(situation)] / len(turns) for situation in self._situations]

    def _tools(self, level: Level, precision: Precision, source: Any) -> tuple[ColumnDice, Evaluator]:
        dice = ColumnDice(precision)
        functions = for_column_draws(precision, dice, self._from_domain)
        usable = functions | dict.fromkeys(self._spec.reference_functions, _not_on_columns)
        named = constants(level, precision, float)
        return dice, ColumnEvaluator(float, usable.__getitem__, named, self._spec.functions)

    def _weigh(self, name: str) -> dict[Draw, float]:
        ordinary, wide = self._draws(name)
        chance = CHANCE_WIDE if self._wide and wide else 0.0
        return {
            partial(draw, self._empty): weight * times / len(draws)
            for draws, weight in ((ordinary, 1 - chance), (wide, chance))
            for draw, times in Counter(draws).items()
            if weight
        }

    def _from_domain(self, name: str) -> Any:
        return self._dice.rounded(self._dice.mixed(name, self._weights(name)))

    def groups(self, generator: np.random.Generator, count: int, most_numbers: int) -> Iterator[Group]:
        """About `count` calls, or fewer if they hold too many numbers. They may lie outside the domain."""
        self._generator = generator
        self._dice.start(generator, count // 2)
        plan: list[tuple[Situation | None, int]] = []
        counts = generator.multinomial(count, self._chances).tolist()
        for situation, rows in zip(self._situations, counts, strict=True):
            step = max(rows, 1)
            if rows > 2 * _FEWEST_ROWS and self._decides_by_group(situation):
                step = int(np.clip(count // _GROUPS_A_BATCH, 2 * _FEWEST_ROWS, _MOST_ROWS_ALIKE))
            plan += [(situation, min(step, rows - start)) for start in range(0, rows, step)]
        for place in generator.permutation(len(plan)):
            for group in self._drawn(*plan[place]):
                yield group
                most_numbers -= group.columns.size
            if most_numbers <= 0:
                break
        self._dice.release()

    def _decides_by_group(self, situation: Situation | None) -> bool:
        try:
            return self._dice.decides_by_group(id(situation), [partial(self.values, situation)])
        except _FAULTS:
            return True

    def _drawn(self, situation: Situation | None, rows: int) -> list[Group]:
        if rows >= _FEWEST_ROWS:
            try:
                return [self._in_columns(situation, rows)]
            except _FAULTS:
                pass  # If the spec is at fault, and not the columns, the plain drawer says so.
        calls = Table.of(self._one_by_one.call(situation) for _ in range(min(rows, _MOST_ROWS_ONE_BY_ONE)))
        return [Group(layout, matrix.T.copy()) for _, layout, matrix in calls.blocks()]

    def _in_columns(self, situation: Situation | None, rows: int) -> Group:
        self._dice.count = rows
        args = self._signature.spread(self.values(situation))
        first = zip_numbers(lambda number: np.asarray(number).item(0), args)
        layout, numbers = self._signature.read_arguments(first)
        columns = np.empty((len(numbers), rows))
        for place, column in enumerate(_in_order(layout, args)):
            columns[place] = column
        return Group(layout, columns)
