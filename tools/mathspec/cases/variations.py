"""Calls with the coincidences that real programs have and independent draws never do.

Shortcuts hide behind them: equal arguments, a unit length, a zero component, a closed path, a call like the last.
Like the draws, these use no C library function, so they give the same bits everywhere.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from ..arithmetic.draws import Dice
from ..arithmetic.functions import length, unit
from ..spec.model import Operation
from ..values.floats import to_f32
from ..values.layouts import (
    FLOAT_LEAVES,
    NIL,
    Layout,
    Row,
    TupleLayout,
    children,
    leaf_kinds,
    parts,
    vectors,
)
from ..values.structures import Vec

Places = range
"""Where the numbers of an argument, or of a part of one, are among a call's numbers."""

_Item = TypeVar("_Item")
NEARLY_UNIT = 1e-5
_CHANCE_NUDGED = 0.45


class Anatomy:
    """The parts of the calls that have one layout."""

    def __init__(self, layout: Layout) -> None:
        self.kinds = leaf_kinds(layout)
        self.floats = [place for place, kind in enumerate(self.kinds) if kind in FLOAT_LEAVES]
        self.vectors = vectors(layout)
        alike: dict[Layout, list[Places]] = defaultdict(list)
        for part, start in parts(layout):
            if places := range(start, start + len(leaf_kinds(part))):
                alike[part].append(places)
        self.alike = list(alike.values())
        self.exchangeable = [group for group in self.alike if len(group) > 1]


_anatomy = lru_cache(maxsize=256)(Anatomy)


def is_nearly_unit(vector: Sequence[float]) -> bool:
    return abs(length(Vec(vector)) - 1) < NEARLY_UNIT


class Varier:
    """`dice` decide what to change, and `values` draw the new numbers, which may be columns."""

    _unit = staticmethod(unit)

    def __init__(self, operation: Operation, dice: Dice) -> None:
        self._params = operation.params
        self._dice = self._values = dice

    def coincident(self, call: Row) -> Row:
        """The call with a coincidence, exact or narrowly missed. It may have left the domain."""
        anatomy, numbers = self._anatomy(call.layout), list(call.numbers)
        self._coincide(anatomy, numbers)
        return self._finished(anatomy, call, numbers)

    def _coincide(self, anatomy: Anatomy, numbers: list[float]) -> None:
        dice = self._dice
        changes = [self._echo] if anatomy.exchangeable else []
        changes += [self._on_a_grid, self._special] if anatomy.floats else []
        if not changes:
            return
        changed = dice.choice(*changes)(anatomy, numbers)
        if dice.chance(0.25):
            changed = dice.choice(*changes)(anatomy, numbers)
        if dice.chance(_CHANCE_NUDGED):
            self._nudge(anatomy, numbers, changed)

    def sequel(self, previous: Row, fresh: Row) -> Row:
        """The previous call with one part changed, which a cache keyed on too little takes for the same."""
        anatomy, numbers = self._anatomy(previous.layout), list(previous.numbers)
        if not numbers:
            return fresh
        places = self._part(anatomy.alike)
        if fresh.layout == previous.layout and self._dice.chance(0.4):
            numbers[places.start : places.stop] = fresh.numbers[places.start : places.stop]
        else:
            self._nudge(anatomy, numbers, places)
        return self._finished(anatomy, previous, numbers)

    def _anatomy(self, layout: Layout) -> Anatomy:
        """Components that are passed separately count as the vector that they make up."""
        rest = iter(children(layout))
        gathered = [
            TupleLayout(tuple(islice(rest, len(param.spread)))) if param.spread else next(rest, NIL)
            for param in self._params
        ]
        return _anatomy(TupleLayout(tuple(gathered)))

    def _member(self, group: Sequence[_Item]) -> _Item:
        """Any member, but most often the first or the last."""
        index: int = self._dice.choice(0, -1, self._dice.integer(0, len(group) - 1))
        return group[index]

    def _part(self, groups: list[list[Places]]) -> Places:
        group: list[Places] = self._dice.choice(*groups)
        return self._member(group)

    def _echo(self, anatomy: Anatomy, numbers: list[float]) -> Places:
        """One part repeats another, perhaps negated. Its last number may differ, as in a pose or a conjugate."""
        dice = self._dice
        group: list[Places] = dice.choice(*anatomy.exchangeable)
        source = self._member(range(len(group)))
        distance: int = dice.choice(1, -1, dice.integer(1, len(group) - 1))
        target = group[(source + distance) % len(group)]
        negated, but_the_last = dice.chance(0.25), len(target) > 1 and dice.chance(0.3)
        for to, of in zip(target, group[source], strict=True):
            if but_the_last and to == target[-1]:
                numbers[to] = numbers[of] if negated else numbers[to]
            else:
                numbers[to] = -numbers[of] if negated and anatomy.kinds[of] in FLOAT_LEAVES else numbers[of]
        return target

    def _on_a_grid(self, anatomy: Anatomy, numbers: list[float]) -> Places:
        """Numbers from so few that sums, differences and sizes often agree."""
        dice = self._dice
        places = range(len(numbers)) if dice.chance(0.65) else self._part(anatomy.alike)
        step = dice.choice(1.0, 1.0, 1.0, 0.5, 0.5, 0.1, 2.0, 10.0)
        low, high = dice.choice((0, 1), (-1, 1), (0, 2), (-1, 2), (1, 2), (0, 3))
        for place in places:
            if anatomy.kinds[place] in FLOAT_LEAVES:
                numbers[place] = step * self._values.integer(low, high)
        return places

    def _special(self, anatomy: Anatomy, numbers: list[float]) -> Places:
        """Unit vectors, zero components, or a number that is 0 or 1."""
        dice = self._dice
        if anatomy.vectors and dice.chance(0.3):
            for part in anatomy.vectors:
                numbers[part] = self._unit(Vec(numbers[part]))
            return range(len(numbers))
        if anatomy.vectors and dice.chance(0.5):
            vector = range(len(numbers))[self._member(anatomy.vectors)]
            for place in dice.shuffled(Vec(vector))[: dice.integer(1, len(vector))]:
                numbers[place] = self._values.signed(0.0)
            return vector
        place = self._member(anatomy.floats)
        numbers[place] = self._values.choice(0.0, -0.0, 1.0, 1.0, 1.0, -1.0)
        return range(place, place + 1)

    def _nudge(self, anatomy: Anatomy, numbers: list[float], places: Places) -> None:
        """Move one or all of the numbers by a relative step that a hidden epsilon might swallow."""
        dice, values = self._dice, self._values
        step = values.tiny() if dice.chance(0.4) else values.magnitude(1e-10, 1e-3)
        floats = [place for place in places if anatomy.kinds[place] in FLOAT_LEAVES]
        together = values.signed(step) if dice.chance(0.3) else None
        for place in [dice.choice(*floats)] if floats and dice.chance(0.4) else floats:
            size = numbers[place] + (numbers[place] == 0)
            numbers[place] += (step * values.uniform(-1, 1) if together is None else together) * size

    def _finished(self, anatomy: Anatomy, before: Row, numbers: list[float]) -> Row:
        """A vector that had length 1, as a rotation must, has it again; and each number fits its format."""
        for part in anatomy.vectors:
            if numbers[part] != before.numbers[part] and is_nearly_unit(before.numbers[part]):
                numbers[part] = unit(Vec(numbers[part]))
        pairs = zip(numbers, anatomy.kinds, strict=True)
        return Row(before.layout, [to_f32(number) if kind == "f32" else number for number, kind in pairs])
