"""Making a failing call small, a step at a time so that the hunt can stop between steps."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice

from ...cases.case import Case
from ...cases.shrinking import Move, cost, moves
from ...judging.results import Grade
from ...values.layouts import Row
from .trials import ExactJudge, Trial

_TRIES_AT_ONCE = 8
_DRAWS_A_TRY = 40
# Shrinking stops short of the edge of the allowance, where a failure would look like rounding.
_CLEAR_RATIO = 2.0


class Finding:
    """The simplest call so far that fails one rule."""

    def __init__(
        self,
        first: Trial,
        exact: ExactJudge,
        run: Callable[[Sequence[Case]], list[Trial]],
        fail_on: Collection[Grade],
    ) -> None:
        self.first = self.best = first
        self.fails_alone = True
        self.finished = False
        self._exact = exact
        self._run = run
        # A visible failure must not shrink to one that only loses digits.
        self._grades = set(fail_on) - ({"imprecise"} - {first.grade})
        self._repeats = _DRAWS_A_TRY if exact.judge.operation.random else 1
        self._tries_at_once = 1
        self._tried: set[int] = set()
        self._steps = self._shrink()

    def step(self, most_calls: float) -> None:
        self._tries_at_once = 1 if self.best.broke_down else int(min(most_calls, _TRIES_AT_ONCE))
        self.finished = not next(self._steps, False)

    def _failing(self, cases: Sequence[Case], least_ratio: float) -> Iterator[Trial]:
        trials = self._run([case for case in cases for _ in range(self._repeats)])
        return (
            found
            for found in trials
            if found.rule == self.best.rule
            and found.grade in self._grades
            and not found.error_ratio < least_ratio
        )

    def _shrink(self) -> Iterator[bool]:
        again = self._run([self.best.case] * self._repeats)
        # With no answer at all, the backend has been given up, which does not clear the call.
        self.fails_alone = not again or any(trial.rule == self.best.rule for trial in again)
        yield True
        before = None
        while self.fails_alone and self.best is not before:
            before = self.best
            for move in moves(lambda: self.best.case.args):
                yield from self._repeat(move)

    def _repeat(self, move: Move) -> Iterator[bool]:
        """Make the move until it simplifies no further."""
        tries = self._untried(move)
        while some := list(islice(tries, self._tries_at_once)):
            cases = [case for row in some if (case := self._exact.case(row))]
            least = min(self.best.error_ratio, _CLEAR_RATIO)
            simplest = min(self._failing(cases, least), key=lambda found: cost(found.case.args), default=None)
            # The call is reported on its own, so it must fail on its own and not only in this batch.
            if simplest and len(cases) > 1:
                simplest = next(self._failing([simplest.case], least), None)
            if simplest:
                self.best = simplest
                tries = self._untried(move)
            yield True

    def _untried(self, move: Move) -> Iterator[Row]:
        limit = cost(self.best.case.args)
        for row in map(self._exact.readable, move(self.best.case.args)):
            if row and (key := hash(repr(row))) not in self._tried:
                self._tried.add(key)
                if all(abs(number) < float("inf") for number in row.numbers) and cost(row) < limit:
                    yield row
