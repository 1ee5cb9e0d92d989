"""A whole hunt: dividing the budget between the operations, and saying what it found and what it left out."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from random import Random

from ...backends.base import Backend
from ...judging.results import OperationResult, Report
from ...spec.model import Operation
from ...spec.suite import Suite
from ..check import Checker
from ..known_failures import KnownFailures
from ..settings import Settings
from .batches import Batch
from .budget import Budget, CallCounter
from .lanes import Lanes, OutOfTime
from .search import Search
from .sweep import Shard, sweepable

_KEPT_FOR_SHRINKING = 0.08, 1.5, 5000
"""For what is found last: a fraction of the budget, up to so many seconds and calls."""
_ROUNDS_LEFT = 3
"""A round is planned to take this part of the time left, so that failures are shrunk as they come."""
_SHORTEST_TURN = 0.1
_SHORTEST_STALL, _STALL_FACTOR = 1.0, 6
_IDS_NAMED = 5


def _named(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _IDS_NAMED} more" if len(ids) > _IDS_NAMED else ""
    return ", ".join(ids[:_IDS_NAMED]) + more


class Hunter:
    """It opens and ends the backend, unless it is lent one. Given a shard, it sweeps instead of drawing."""

    def __init__(
        self,
        suite: Suite,
        settings: Settings,
        known: KnownFailures | None = None,
        shard: Shard | None = None,
        backend: Backend | None = None,
    ) -> None:
        swept = {op.id for op in sweepable(suite.spec, settings.ops)} if shard else None
        listed = suite.spec.select(settings.ops, known.operations if known else ())
        self._known = {op.id: known.listed(op.id) for op in listed} if known else {}
        self._shard = shard
        self._lanes = Lanes(suite, settings, self._known, backend)
        self._checker = Checker(suite, self._lanes, settings)
        self._selected = [op for op in self._checker.selected() if swept is None or op.id in swept]
        self._searches: dict[str, Search] = {}
        self._counter = CallCounter()
        self._stall: OutOfTime | None = None
        self._bad_exit: str | None = None

    def __enter__(self) -> "Hunter":
        return self

    def __exit__(self, *exception: object) -> None:
        self._lanes.close()

    def run(self, budget: Budget, advance: Callable[[int], None] = lambda _: None) -> None:
        """Hunt until the budget is spent or every operation has failed. `advance` gets counts of calls."""
        self._lanes.deadline, self._counter = budget.deadline, budget.counter
        waiting = [op for op in self._selected if op.id in self._lanes.operations and not op.draft]
        Random(self._checker.settings.seed).shuffle(waiting)
        searching = budget.less(*_KEPT_FOR_SHRINKING)
        try:
            if shard := self._shard:
                for search in map(self._search_of, waiting):
                    self._run_batches(search.sweep(shard), searching, advance)
            else:
                self._search(waiting, budget, searching, advance)
            self._follow_up(budget)
            self._bad_exit = self._lanes.finish()
        except OutOfTime as cut_off:
            usual = _STALL_FACTOR * self._searches[cut_off.operation_id].latest_seconds
            self._stall = cut_off if cut_off.waited > max(_SHORTEST_STALL, usual) else None

    def _search(
        self, waiting: list[Operation], whole: Budget, budget: Budget, advance: Callable[[int], None]
    ) -> None:
        """Rounds grow, so that every operation has a turn early. A round is planned before any of it runs."""
        while waiting and not budget.spent:
            waiting = waiting[: int(min(len(waiting), budget.calls_left))]
            left, calls = budget.seconds_left, budget.calls_left / len(waiting)
            seconds = max(left * self._lanes.count / (_ROUNDS_LEFT * len(waiting)), min(left, _SHORTEST_TURN))
            turns = (self._search_of(op).next_round(calls, seconds, left) for op in waiting)
            self._run_batches(chain.from_iterable(turns), budget, advance)
            waiting = [
                op for op in waiting if op.id not in self._searches or not self._searches[op.id].is_over
            ]
            self._follow_up(whole.part(0.5 if waiting else 1))

    def _run_batches(self, batches: Iterable[Batch], budget: Budget, advance: Callable[[int], None]) -> None:
        """A batch that was started ahead is dropped if its search has ended, as if it had never run."""

        def wanted() -> Iterable[Batch]:
            for batch in batches:
                if budget.spent:
                    return
                if not self._searches[batch.operation].is_over:
                    yield batch

        for batch, found in self._lanes.run(iter(wanted()), budget.deadline):
            if not (search := self._searches[batch.operation]).is_over and budget.calls_left >= 1:
                search.take(batch, found)
                advance(found.calls)

    def _follow_up(self, budget: Budget) -> None:
        while not budget.spent and (waiting := [s for s in self._searches.values() if s.has_loose_ends]):
            for done, search in enumerate(waiting):
                search.follow_up(budget.part(1 / (len(waiting) - done)))

    def _search_of(self, operation: Operation) -> Search:
        if (known := operation.id) not in self._searches:
            listed = self._known.get(known, {})
            self._searches[known] = Search(self._checker, self._lanes, operation, listed, self._counter)
        return self._searches[known]

    def conclude(self) -> Report:
        """What was found so far. A supported operation with no call judged is left out, with a warning."""
        report = self._checker.new_report()
        report.backend_errors += filter(None, [self._bad_exit])
        for operation in self._selected:
            search = self._searches.get(operation.id)
            if operation.id not in self._lanes.operations:
                report.operations[operation.id] = OperationResult(operation.id, supported=False)
            elif search and (search.result.cases or search.result.declined or self._is_swept(search)):
                result = report.operations[operation.id] = search.conclude()
                if listed := self._known.get(operation.id):
                    result.notes.append(f"known failures were passed over: {', '.join(listed)}")
                if self._is_swept(search):
                    result.notes.append(f"shard {self._shard} of every f32 in the domain was swept")
        self._tell_gaps(report)
        return report

    def _is_swept(self, search: Search) -> bool:
        return bool(self._shard and search.chunks_swept == len(self._shard.chunks) and not search.spec_fault)

    def _tell_gaps(self, report: Report) -> None:
        left_out = [operation for operation in self._selected if operation.id not in report.operations]
        over = {known for known, search in self._searches.items() if search.is_over}
        faults = {known: search.spec_fault for known, search in self._searches.items() if search.spec_fault}
        gaps = {
            "drafts have no reference to hunt against": [op.id for op in left_out if op.draft],
            "no call could be judged": [op.id for op in left_out if op.id in over],
            "the hunt ended before these got a turn; give it longer, or narrow --op": [
                op.id for op in left_out if not op.draft and op.id not in over
            ],
        }
        report.warnings += [f"{why}: {_named(ids)}" for why, ids in gaps.items() if ids]
        report.warnings += [
            f"{known}: the suite could not judge some calls, so they were not made: {fault}"
            for known, fault in list(faults.items())[:_IDS_NAMED]
        ]
        # No call is accused of either. But a hunt that stalled, or a sweep with a gap, has not passed.
        told = report.warnings if any(s.findings for s in self._searches.values()) else report.input_errors
        if self._stall:
            told.append(f"{self._stall}. If it hangs, a shorter --timeout finds the call")
        unswept = [known for known, s in self._searches.items() if not s.findings and not self._is_swept(s)]
        if self._shard and unswept:
            told.append(f"the sweep did not reach every float of {_named(unswept)}")
