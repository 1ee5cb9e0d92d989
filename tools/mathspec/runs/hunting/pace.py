"""Cutting an operation's part of a round into batches, going by how its earlier batches went."""

import math
from dataclasses import dataclass

from ...cases.fresh import MOST_NUMBERS
from .batches import FEWEST_BATCHES_LEFT, Batch, BatchResult

_MOST_DRAWS = 100_000
_FEWEST_DRAWS = 8
_FIRST_ROUND, _GROWTH = 24, 4
_UNIFORM_ROUND = 2000
"""So many calls of one layout cost the screen little more than the first round cost mpmath."""
# Climbing takes a step with each round, so rounds stay short.
_MOST_BATCHES = 64


@dataclass
class Pace:
    """The sums over the batches of one round."""

    draws: int = 0
    calls: int = 0
    usable: int = 0
    numbers: int = 0
    seconds: float = 0.0
    backend_seconds: float = 0.0
    is_uniform: bool = True

    def add(self, batch: Batch, result: BatchResult) -> None:
        self.draws += batch.draws
        self.is_uniform &= result.is_uniform
        for name in ("calls", "usable", "numbers", "seconds", "backend_seconds"):
            setattr(self, name, getattr(self, name) + getattr(result, name))

    @property
    def _small_round(self) -> int:
        return _UNIFORM_ROUND if self.is_uniform else _FIRST_ROUND

    def calls_in(self, seconds: float) -> float:
        """How many calls the backend should answer in this time."""
        return max(1.0, seconds * self.calls / self.backend_seconds if self.backend_seconds else 1.0)

    def next_round(self, most_calls: float, seconds: float, seconds_left: float) -> list[tuple[int, int]]:
        """The draws and the most calls of each batch. Without a time limit, no clock has a say in them."""
        if not self.calls:
            # Where no draw was usable, more are tried.
            calls = min(most_calls, _FIRST_ROUND)
            return [(min(max(_FEWEST_DRAWS + int(calls), 2 * self.draws), _MOST_DRAWS), int(calls))]
        calls = min(most_calls, max(self._small_round, _GROWTH * self.calls))
        draws_a_call = self.draws / self.usable
        longest = min(_MOST_DRAWS, MOST_NUMBERS * self.draws / max(self.numbers, 1)) / draws_a_call
        if math.isfinite(seconds_left):
            calls = min(calls, self._calls_worked_through(seconds))
            longest = min(longest, self._calls_worked_through(seconds_left / FEWEST_BATCHES_LEFT))
        count = math.ceil(calls / max(longest, 1))
        each = max(1, int(calls / count))
        return [(max(_FEWEST_DRAWS, math.ceil(each * draws_a_call)), each)] * min(count, _MOST_BATCHES)

    def _calls_worked_through(self, seconds: float) -> float:
        """Most of a small batch's time goes into starting it, so there only the backend's time counts."""
        return max(
            seconds * self.calls / max(self.seconds, 1e-9), min(self._small_round, self.calls_in(seconds))
        )
