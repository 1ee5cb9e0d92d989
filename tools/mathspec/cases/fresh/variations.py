"""The variations of the fixed cases, made on columns, and those that only a long search has room for."""

import math
from typing import Any

import numpy as np

from ...arithmetic.column_draws import Column, ColumnDice, Draw, unit
from ...arithmetic.draws import Dice
from ...spec.model import Operation
from ...values.floats import FORMATS, Level, Precision
from ...values.layouts import Row
from ...values.table import Floats
from ..reshaping import list_lengths, with_items
from ..variations import NEARLY_UNIT, Anatomy, Varier
from .inputs import Group

_LONGEST_LIST = 1100
_MOST_NUMBERS_RESIZED = 20_000
_FAMILIAR = (
    *(0.0, 1.0, 2.0, 0.5, 1 / 3, math.e, math.sqrt(2), math.sqrt(0.5)),
    *(1 / 30, 1 / 60, 9.81, 45.0, 90.0, 180.0, 360.0, 100.0, 255.0),
)
_RANGES = (1, 2, 4, 10, 30, 100, 400, 1000, 1e4, 1e6)
_ANGLES = (math.pi, math.pi / 2, math.pi / 12, math.pi / 180, 15.0)


def _free_value(dice: ColumnDice, bits: int, widest_exponent: int) -> Draw:
    """Numbers that programs pass and that shortcuts test for, whatever the domain draws."""
    integer, choice = dice.integer, dice.choice

    def decimal() -> Any:
        digits, exponent = integer(1, choice(1, 9, 99, 999)), integer(-7, 4)
        return np.where(exponent < 0, digits / 10.0**-exponent, digits * 10.0**exponent)

    sizes: dict[Draw, float] = {
        lambda: integer(0, choice(*_RANGES)): 1,
        decimal: 1,
        lambda: 2.0 ** integer(0, 32) + choice(0, 0, 0, -1, 1, -0.5, 0.5): 1,
        lambda: 2.0 ** integer(-bits, 20): 1,
        lambda: integer(1, choice(8, 48, 3000)) * choice(*_ANGLES): 1,
        lambda: choice(*_FAMILIAR): 1,
        lambda: dice.uniform(1, 2) * 2.0 ** (integer(-1000, 1000) * choice(20, widest_exponent) // 1000): 1,
        lambda: dice.uniform(0, choice(*_RANGES)): 3,
    }

    def draw() -> Any:
        miss = dice.chance(0.15) * dice.signed(2.0 ** -dice.uniform(4, bits))
        return dice.mixed("free sizes", sizes) * (1 + miss) * choice(1.0, 1.0, -1.0)

    return draw


class ColumnVarier(Varier):
    """What to change is decided for a group of calls, and each call gets numbers of its own."""

    _unit = staticmethod(unit)
    _values: ColumnDice

    def __init__(self, operation: Operation, level: Level, precision: Precision) -> None:
        super().__init__(operation, Dice(precision, lambda: self._generator.random()))
        self._values = ColumnDice(precision)
        form = FORMATS[precision]
        widest_exponent = form.max_exponent - 2 if level == "strict" else 32
        self._free = {_free_value(self._values, form.bits, widest_exponent): 1.0}

    def start(self, generator: np.random.Generator, pool_length: int) -> None:
        self._generator = generator
        self._values.start(generator, pool_length)

    def release(self) -> None:
        self._values.release()

    def varied(self, calls: Group) -> Group:
        """The calls with a coincidence, a free value or a list of another length. They may leave the domain."""
        dice = self._dice
        if any(list_lengths(calls.layout)) and dice.chance(0.2):
            calls = self._resized(calls)
            if dice.chance(0.7):
                return calls
        anatomy, columns = self._anatomy(calls.layout), calls.columns.copy()
        self._values.count = calls.rows
        for _ in range(dice.choice(1, 1, 1, 2, 3) if len(columns) else 0):
            if dice.chance(0.4):
                self._coincide(anatomy, columns)  # type: ignore[arg-type]
            else:
                columns[self._places(calls)] = self._values.mixed("free", self._free)
        return self._keeping_units(anatomy, calls, columns)

    def nearby(self, call: Row, count: int) -> Group:
        """Calls a step away from this one, for climbing toward a larger error."""
        calls = Group(call.layout, np.repeat(np.array([call.numbers]).T, count, axis=1))
        columns, values = calls.columns.copy(), self._values
        values.count = count
        reach = 2.0 ** -values.choice(-1, 0, 1, 2, 4, 6, 10, 16)
        for chance in (1, 0.5, 0.25, 0.25) if call.numbers else ():
            old = columns[places := self._places(calls)]
            # Moving from another number, rather than from zero, narrows or widens the gap between the two.
            others = columns[self._places(calls)].view(Column)
            origin = values.choice(0.0, 0.0, 0.0, np.copysign(1, old).view(Column), others, others)
            new = origin + (old - origin) * 2 ** values.uniform(-reach, reach)
            columns[places] = np.where(values.chance(chance), new, old)
        return self._keeping_units(self._anatomy(call.layout), calls, columns)

    def crossed(self, call: Row, others: Group) -> Group:
        """The call with about half of its numbers taken from each of the others."""
        calls = Group(call.layout, np.repeat(np.array([call.numbers]).T, others.rows, axis=1))
        if not others.columns.size:
            return calls
        theirs = others.columns[np.arange(len(call.numbers)) % len(others.columns)]
        columns = np.where(self._generator.random(theirs.shape) < 0.5, theirs, calls.columns)
        return self._keeping_units(self._anatomy(call.layout), calls, columns)

    def _places(self, calls: Group) -> tuple[Any, Any]:
        """One number of each call."""
        return self._generator.integers(len(calls.columns), size=calls.rows), np.arange(calls.rows)

    def _keeping_units(self, anatomy: Anatomy, before: Group, columns: Floats) -> Group:
        """A vector that had length 1, as a rotation must, has it again."""
        for part in anatomy.vectors:
            old, new = before.columns[part], columns[part]
            was_unit = abs((old * old).sum(0) - 1) < 2 * NEARLY_UNIT
            rows = np.flatnonzero(was_unit & (old != new).any(0))
            new[:, rows] /= np.sqrt((new[:, rows] ** 2).sum(0))
        return Group(before.layout, columns)

    def _resized(self, calls: Group) -> Group:
        dice, generator = self._dice, self._generator
        old = dice.choice(*filter(None, list_lengths(calls.layout)))
        beside_a_power = 2 ** dice.integer(2, 10) + dice.integer(-1, 1)
        new = dice.choice(*[dice.integer(0, 70)] * 20, *[beside_a_power] * 4, dice.integer(0, _LONGEST_LIST))
        picks = np.sort(generator.permutation(old)[:new]) if new <= old else generator.integers(old, size=new)
        layout, places = with_items(Row(calls.layout, list(range(len(calls.columns)))), old, picks.tolist())
        columns = calls.columns[np.array(places, np.intp), : 1 + _MOST_NUMBERS_RESIZED // (len(places) + 1)]
        # Without a little spread every long list would be made of ties.
        spread = dice.choice(0.0, 0.1, 0.5) if new > old else 0.0
        return Group(layout, columns * (1 - spread * generator.random(columns.shape)))
