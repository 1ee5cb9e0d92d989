"""The hunt for one operation's failures, which goes on over several rounds."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice, takewhile
from time import monotonic

from ...cases.case import Case, CaseSet
from ...cases.fresh import FreshCalls
from ...cases.shrinking import cost
from ...judging.diagnosis import diagnose
from ...judging.failures import explain, note_that_it_passes_alone, record
from ...judging.grades import assess
from ...judging.results import OperationResult, rank
from ...spec.model import Operation
from ...support.errors import MathspecError
from ...values.answers import is_unsent
from ...values.structures import show
from ..check import Checker
from .batches import Batch, BatchResult, Lead, generator_for
from .budget import Budget, CallCounter
from .findings import Finding
from .lanes import Lanes
from .pace import Pace
from .sweep import CHUNK_LENGTH, Shard
from .trials import ExactJudge, Trial

_LEADS_KEPT = 12
_CALLS_TO_DIAGNOSE, _NUMBERS_TO_DIAGNOSE = 180, 6000
_SECONDS_TO_DIAGNOSE = 2.0
_EMPTY_ROUNDS = 10
"""So many rounds in a row with nothing to judge end the search."""


class Search:
    def __init__(
        self,
        checker: Checker,
        lanes: Lanes,
        operation: Operation,
        known: Collection[str],
        counter: CallCounter,
    ) -> None:
        self.operation = operation
        self.findings: dict[str, Finding] = {}
        self.pace = Pace()
        self.chunks_swept = 0
        self.latest_seconds = 0.0
        """How long the latest batch took."""
        self._checker = checker
        self._lanes = lanes
        self._counter = counter
        self._exact = ExactJudge(checker, operation, known)
        self.result = checker.new_result(operation)
        self._numbers = count()
        self._leads: list[Lead] = []
        self._found_at = self._empty_rounds = 0
        self._undiagnosed: list[Trial] = []
        self._evidence: list[Trial] = []
        self._given_up = self._hangs = False

    @property
    def spec_fault(self) -> str | None:
        return self._exact.spec_fault

    @property
    def is_over(self) -> bool:
        has_one_call = not self.operation.params and not self.operation.random
        return bool(
            self.findings
            or self._given_up
            or self._empty_rounds > _EMPTY_ROUNDS
            or (has_one_call and self.pace.calls)
        )

    @property
    def _unshrunk(self) -> Finding | None:
        return next((finding for finding in self.findings.values() if not finding.finished), None)

    @property
    def has_loose_ends(self) -> bool:
        return bool(self._unshrunk or self._undiagnosed)

    def next_round(self, most_calls: float, seconds: float, seconds_left: float) -> list[Batch]:
        sizes, leads = (
            self.pace.next_round(most_calls, seconds, seconds_left),
            [row for _, row in self._leads],
        )
        sizes = sizes if self.operation.params or self.operation.random else [(1, 1)]
        self._empty_rounds = 0 if self.pace.calls else self._empty_rounds + 1
        self.pace = Pace()
        return [Batch(self.operation.id, next(self._numbers), *size, leads) for size in sizes]

    def sweep(self, shard: Shard) -> Iterator[Batch]:
        return (
            Batch(self.operation.id, chunk, CHUNK_LENGTH, CHUNK_LENGTH, sweeps=True) for chunk in shard.chunks
        )

    def take(self, batch: Batch, found: BatchResult) -> None:
        self.pace.add(batch, found)
        self.latest_seconds = found.seconds
        self.chunks_swept += batch.sweeps and not found.is_partial
        self._counter.calls += found.calls
        self._given_up |= found.given_up
        self._exact.spec_fault = self._exact.spec_fault or found.spec_fault
        self._leads = heapq.nlargest(_LEADS_KEPT, [*found.leads, *self._leads], key=lambda lead: lead[0])
        # Each batch names its first declined call, and one is enough.
        found.passed.notes = [] if self.result.declined else found.passed.notes
        self.result.add(found.passed)
        trials = self._note(found.trials)
        if self.findings:
            self._found_at, self._undiagnosed = self.result.cases, trials

    def _fails_the_run(self, trial: Trial) -> bool:
        return trial.grade in self.result.fail_on

    def _note(self, trials: list[Trial]) -> list[Trial]:
        """Count and grade the trials, and start a finding for each rule that fails the run for the first time."""
        if not trials:
            return []
        graded, verdicts = list(trials), self._exact.verdicts(trials)
        found = assess(self._exact.judge, verdicts)
        for place, grade in zip(found.places.tolist(), found.grades, strict=True):
            graded[place] = trials[place]._replace(grade=grade)
        record(self._exact.judge, verdicts, self.result)
        new = [trial for trial in graded if self._fails_the_run(trial) and trial.rule not in self.findings]
        for trial in sorted(new, key=lambda trial: (rank(trial.grade), cost(trial.case.args))):
            finding = Finding(trial, self._exact, self._run, self.result.fail_on)
            self.findings.setdefault(str(trial.rule), finding)
        return graded

    def _run(self, cases: Sequence[Case]) -> list[Trial]:
        if not cases:
            return []
        started = monotonic()
        verdicts = self._checker.verdicts(self._exact.judge, CaseSet.of(cases))
        self._counter.calls += len(cases)
        self._given_up |= bool(verdicts.answers.where(is_unsent).any())
        trials = self._exact.trials(cases, verdicts)
        if len(cases) == 1 and trials and trials[0].broke_down:
            # After a hang, each further try would cost the other operations a whole timeout.
            self._hangs = monotonic() - started > self._checker.settings.timeout
            self._given_up |= self._hangs
        return self._note(trials)

    def follow_up(self, budget: Budget) -> None:
        """Diagnose and shrink what was found. A diagnosis cannot be cut short, so in a hurry it comes last."""
        while self.has_loose_ends and not budget.spent:
            finding = self._unshrunk
            if not finding or (self._undiagnosed and budget.seconds_left > _SECONDS_TO_DIAGNOSE):
                self._diagnose(budget.part(0.3))
            elif self._can_ask():
                finding.step(self.pace.calls_in(budget.seconds_left / 8))
            else:
                finding.finished = True

    def _can_ask(self) -> bool:
        # The copy of the backend that gave up may not be the one that is asked here, which costs only a start.
        if self._given_up and not self._hangs:
            with suppress(MathspecError):
                self._lanes.reopen(self.operation.id)
                self._given_up = False
        return not self._given_up

    def _diagnose(self, budget: Budget) -> None:
        """One failing call fits any cause, so more are sought first."""
        trials, self._undiagnosed = self._undiagnosed, []
        if self._given_up or any(trial.broke_down for trial in trials):
            return
        judge, generator = self._exact.judge, generator_for(self._checker.settings.seed, self.operation.id)
        failing = [trial.case.args for trial in trials if self._fails_the_run(trial)]
        wanted = min(
            _CALLS_TO_DIAGNOSE,
            _NUMBERS_TO_DIAGNOSE / max(1, *(len(row.numbers) for row in failing)),
            self.pace.calls_in(budget.seconds_left),
            budget.calls_left,
        )
        fresh = FreshCalls(judge.spec, self.operation, judge.level, judge.precision)
        drawn = fresh.around(generator, 2 * _CALLS_TO_DIAGNOSE, failing)
        rows = [group.row(index) for group in drawn for index in range(group.rows)]
        in_time = takewhile(
            lambda _: budget.seconds_left, (rows[i] for i in generator.permutation(len(rows)))
        )
        self._evidence = trials + self._run(list(islice(self._exact.cases(in_time), int(wanted))))
        self._name_cause(self._evidence)

    def _name_cause(self, trials: list[Trial]) -> None:
        verdicts = self._exact.judge.without_declined(self._exact.verdicts(trials))
        self.result.diagnosis = diagnose(self._checker.suite, self._exact.judge, verdicts)

    def conclude(self) -> OperationResult:
        """The result, with each rule's simplest call as its only failure that fails the run."""
        result, settings = self.result, self._checker.settings
        if result.diagnosis and not result.diagnosis.cause:
            # What the failing calls share must hold for the shrunk ones too, which are the ones shown.
            self._name_cause([*self._evidence, *(finding.best for finding in self.findings.values())])
        failures, result.failures = result.tolerated, []
        result.draws = result.cases if self.operation.random else 0
        if self.findings:
            result.notes.append(f"the hunt met a failure by call {self._found_at:,}")
        for rule, finding in self.findings.items():
            # Round numbers make a call special, so it takes its grade from the calls that led to it.
            failure = explain(self._exact.judge, self._exact.verdicts([finding.best, finding.first]), 0)
            failure.grade = failure.grade if failure.grade in result.fail_on else finding.best.grade
            if not finding.fails_alone:
                note_that_it_passes_alone(failure)
            if finding.fails_alone and not finding.finished:
                result.notes.append(
                    f"the call that fails `{rule}` is not fully shrunk; hunt this operation alone"
                )
            failures.append(failure)
        for failure in failures:
            if failure.repeatable:
                failure.command = settings.command_line("check", result.id, "--call", show(failure.args))
            else:
                failure.command = settings.command_line("hunt", result.id, f"--seed={settings.seed}")
        result.add_failures(failures)
        return result
