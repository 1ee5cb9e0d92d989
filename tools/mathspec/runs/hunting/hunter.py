"""A whole hunt: sharing the budget between the operations, and saying what it found and what it left out."""

from collections.abc import Callable, Sequence
from random import Random

from ...judging.results import OperationResult, Report
from ...spec.model import Operation
from ...spec.suite import Suite
from ..check import Checker
from ..known_failures import KnownFailures
from ..settings import Settings
from .budget import Budget
from .search import Search
from .timed import OutOfTime, TimedBackend
from .trials import Trials

_SHARE_FOR_SEARCHING = 0.92
"""The rest is kept for shrinking what is found last."""
_FIRST_ROUND = 0.25
"""The first turns are cut to this share, since a turn can overrun and the last operation must get one too."""
_GROWTH = 5
_MOST_BATCHES = 200
_IDS_NAMED = 5


def _named(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _IDS_NAMED} more" if len(ids) > _IDS_NAMED else ""
    return ", ".join(ids[:_IDS_NAMED]) + more


class Hunter:
    def __init__(
        self, suite: Suite, backend: TimedBackend, settings: Settings, known: KnownFailures | None = None
    ) -> None:
        self._checker = Checker(suite, backend, settings)
        self._backend = backend
        self._settings = settings
        self._known = known
        self._selected = suite.spec.select(settings.ops)
        self._searches: dict[str, Search] = {}
        self._cut_off: OutOfTime | None = None

    def run(self, budget: Budget, advance: Callable[[int], None] = lambda _: None) -> None:
        """Hunt until the budget is spent or every operation has failed. `advance` gets counts of calls."""
        self._backend.deadline = budget.deadline
        try:
            self._search(budget, advance)
            self._follow_up(budget)
        except OutOfTime as cut_off:
            self._cut_off = cut_off

    def _follow_up(self, budget: Budget) -> None:
        while not budget.spent and (waiting := [s for s in self._searches.values() if s.has_loose_ends]):
            for done, search in enumerate(waiting):
                search.follow_up(budget.part(1 / (len(waiting) - done)))

    def _search(self, whole: Budget, advance: Callable[[int], None]) -> None:
        """Turns grow with each round, so that every operation has one early and the last round is even."""
        budget, batches, found = whole.part(_SHARE_FOR_SEARCHING), 1, 0
        waiting = [op for op in self._selected if op.id in self._backend.operations and not op.draft]
        Random(self._settings.seed).shuffle(waiting)
        while waiting:
            is_first_round = batches == 1
            for done, operation in enumerate(waiting):
                if budget.spent:
                    return
                search, before = self._search_of(operation, whole), whole.meter.calls
                share = (_FIRST_ROUND if is_first_round else 1) / (len(waiting) - done)
                search.take_turn(batches, budget.part(share))
                if search.findings and not is_first_round:
                    # Ever smaller shares leave half of the budget to the others, however many fail.
                    found += 1
                    search.follow_up(whole.part(1 / (3 + found**2)))
                advance(whole.meter.calls - before)
            if is_first_round:
                self._follow_up(whole.part(0.6))
            waiting = [operation for operation in waiting if not self._searches[operation.id].is_over]
            batches = min(batches * _GROWTH, _MOST_BATCHES)

    def _search_of(self, operation: Operation, budget: Budget) -> Search:
        if operation.id not in self._searches:
            trials = Trials(self._checker, operation, self._listed(operation.id), budget.meter)
            self._searches[operation.id] = Search(self._checker, self._backend, trials)
        return self._searches[operation.id]

    def _listed(self, operation_id: str) -> dict[str, str]:
        return self._known.listed(operation_id) if self._known else {}

    def conclude(self) -> Report:
        """What was found so far. A supported operation with no call judged is left out, with a warning."""
        report = self._checker.new_report()
        for operation in self._selected:
            search = self._searches.get(operation.id)
            if operation.id not in self._backend.operations:
                report.operations[operation.id] = OperationResult(operation.id, supported=False)
            elif search and search.trials.result.cases:
                result = report.operations[operation.id] = search.conclude(self._settings)
                if listed := self._listed(operation.id):
                    result.notes.append(f"known failures were passed over: {', '.join(listed)}")
        self._tell_gaps(report)
        return report

    def _tell_gaps(self, report: Report) -> None:
        left_out = [operation for operation in self._selected if operation.id not in report.operations]
        over = {known for known, search in self._searches.items() if search.is_over}
        faults = {known: s.trials.spec_fault for known, s in self._searches.items() if s.trials.spec_fault}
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
        if self._cut_off and self._cut_off.stalled:
            # It is not known which call hangs, so none is accused. But a hunt that stalled has not passed.
            told = report.warnings if report.with_status("fail") else report.input_errors
            told.append(f"{self._cut_off}. If it hangs, a shorter --timeout finds the call")
