"""Where a search gets its calls: the spec's draws, a probe's aim, mutations, and the worst calls so far."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import cycle
from random import Random

from ...cases.inputs import Drawer
from ...judging.judge import Judge
from ...values.floats import Level
from ...values.layouts import Row
from .mutations import Mutator
from .probes import CELLS, Probe
from .trials import Outcome

_PLAIN = 0  # The turn that draws from the domains, with no situation.
_WORST_KEPT = 12
_SHARE_IN_CELL = 0.8


class Calls:
    def __init__(self, judge: Judge, random: Random) -> None:
        self.aimed = False
        """Whether the probe aimed the latest call of the stream."""
        self._random = random
        self._mutator = Mutator(random, judge.level, judge.precision)
        self._cells: Iterator[int] = iter(())
        self._worst: list[Outcome] = []
        levels: list[Level] = ["core", "strict"] if judge.level == "strict" else ["core"]
        self._drawers = [
            Drawer(judge.spec, judge.operation, level, judge.precision, self._source) for level in levels
        ]

    def _source(self) -> float:
        cell, within = next(self._cells, None), self._random.random()
        # Leaving the cell now and then lets a draw that rejects some values come to an end.
        return within if cell is None or self._random.random() > _SHARE_IN_CELL else (cell + within) / CELLS

    def _drawn(self, turn: int | None = None, cells: Iterable[int] = ()) -> Row:
        drawer = self._random.choice(self._drawers)
        turn = self._random.randrange(len(drawer.schedule)) if turn is None else turn
        self._cells = iter(cells)
        return drawer.call(drawer.schedule[turn % len(drawer.schedule)])

    def stream(self, probe: Probe) -> Iterator[Row]:
        mutator = self._mutator
        while True:
            self.aimed = False
            yield self._drawn()
            yield mutator.mutated(self._drawn())
            yield mutator.mutated(self._drawn(_PLAIN))
            yield mutator.mutated(self._drawn(_PLAIN))
            if self._worst:
                yield mutator.nudged(self._random.choice(self._worst).case.args)
            self.aimed = True
            yield self._drawn(probe.turn, probe.cells)
            yield mutator.in_band(self._drawn(_PLAIN), probe.place, probe.exponent)

    def learn(self, outcomes: Iterable[Outcome]) -> None:
        self._worst = heapq.nlargest(
            _WORST_KEPT, [*outcomes, *self._worst], key=lambda outcome: outcome.error_ratio
        )

    def around(self, failing: list[Row]) -> Iterator[Row]:
        """Calls that keep only some of a failing call's numbers, which shows the ones that matter."""
        for row in cycle(failing):
            yield (drawn := self._drawn())
            yield self._mutator.crossed(row, drawn)
            yield self._mutator.crossed(self._mutator.nudged(row), self._drawn())
