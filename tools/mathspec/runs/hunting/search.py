"""The hunt for one operation's failures, which goes on over several turns."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from time import monotonic

from ...cases.case import Case
from ...cases.shrinking import cost
from ...judging.diagnosis import diagnose
from ...judging.failures import explain, note_that_it_passes_alone
from ...judging.results import OperationResult
from ...support.errors import MathspecError
from ...values.layouts import Row
from ...values.structures import show
from ..check import Checker
from ..settings import Settings
from .budget import Budget
from .calls import Calls
from .probes import Probe, explore
from .shrinking import Finding
from .timed import TimedBackend
from .trials import Outcome, Trials

_TRIES_A_CALL = 10
_NUMBERS_A_BATCH = 4000
_SECONDS_TO_DIAGNOSE = 2.0
_EMPTY_BATCHES = 20
"""So many batches in a row with nothing to judge end the search."""


class Search:
    def __init__(self, checker: Checker, backend: TimedBackend, trials: Trials) -> None:
        self.trials = trials
        self.findings: dict[str, Finding] = {}
        self._checker = checker
        self._backend = backend
        self._operation = trials.judge.operation
        self._random = Random(f"{self._operation.id} {checker.settings.seed}")
        self._calls = Calls(trials.judge, self._random)
        self._found_at = 0
        self._undiagnosed: list[Outcome] = []
        self._evidence: list[Outcome] = []
        self._hangs = False
        self._empty_batches = 0

    @property
    def is_over(self) -> bool:
        has_one_call = not self._operation.params and not self._operation.random
        return bool(
            self.findings
            or self.trials.given_up
            or self._empty_batches >= _EMPTY_BATCHES
            or (has_one_call and self.trials.result.cases)
        )

    @property
    def unshrunk(self) -> Finding | None:
        return next((finding for finding in self.findings.values() if not finding.finished), None)

    @property
    def has_loose_ends(self) -> bool:
        return bool(self.unshrunk or self._undiagnosed)

    def take_turn(self, batches: int, budget: Budget) -> None:
        def attempt(probe: Probe) -> float | None:
            score = self._attempt(probe, budget)
            return None if budget.spent or self.is_over else score

        if batches == 1:
            attempt(Probe())
        else:
            explore(attempt, self._random.getrandbits(64), batches)

    def follow_up(self, budget: Budget) -> None:
        """Diagnose and shrink what was found. A diagnosis cannot be cut short, so in a hurry it comes last."""
        while self.has_loose_ends and not budget.spent:
            finding = self.unshrunk
            if not finding or (self._undiagnosed and budget.seconds_left > _SECONDS_TO_DIAGNOSE):
                self._diagnose(budget.part(0.3))
            elif self._can_ask():
                finding.step(self._backend.batch_length(self._operation.id, budget.seconds_left))
            else:
                finding.finished = True

    def _can_ask(self) -> bool:
        if self.trials.given_up and not self._hangs:
            with suppress(MathspecError):
                self._backend.reopen(self._operation.id)
                self.trials.given_up = False
        return not self.trials.given_up

    def _batch(self, rows: Iterator[Row], budget: Budget) -> Iterator[Case]:
        """At least one case if one can be found, and no more than the budget and the backend's pace allow."""
        wanted = min(self._backend.batch_length(self._operation.id, budget.seconds_left), budget.calls_left)
        wanted = max(1, int(wanted)) if self._operation.params or self._operation.random else 1
        numbers = 0
        for case in islice(filter(None, map(self.trials.case, islice(rows, _TRIES_A_CALL * wanted))), wanted):
            yield case
            if (numbers := numbers + len(case.args.numbers)) > _NUMBERS_A_BATCH or budget.spent:
                return

    def _attempt(self, probe: Probe, budget: Budget) -> float:
        """Judge one batch, and give the largest error among the calls that the probe aimed."""
        cases, aimed = [], set()
        for case in self._batch(self._calls.stream(probe), budget):
            cases.append(case)
            if self._calls.aimed:
                aimed.add(id(case))
        outcomes = self._run(cases)
        self._empty_batches = 0 if outcomes else self._empty_batches + 1
        if self.findings:
            self._found_at = self.trials.result.cases
            self._undiagnosed = outcomes
            return 0.0
        self._calls.learn(outcomes)
        return max((outcome.error_ratio for outcome in outcomes if id(outcome.case) in aimed), default=0.0)

    def _run(self, cases: Sequence[Case]) -> list[Outcome]:
        started = monotonic()
        outcomes = self.trials.run(cases)
        if len(cases) == 1 and outcomes and outcomes[0].broke_down:
            # After a hang, each further try would cost the other operations a whole timeout.
            self._hangs = monotonic() - started > self._checker.settings.timeout
            self.trials.given_up |= self._hangs
        new = [outcome for outcome in outcomes if outcome.rule and outcome.rule not in self.findings]
        for outcome in sorted(new, key=lambda outcome: cost(outcome.case.args)):
            self.findings.setdefault(str(outcome.rule), Finding(outcome, self.trials, self._run))
        return outcomes

    def _diagnose(self, budget: Budget) -> None:
        """One failing call fits any cause, so more are sought first."""
        outcomes, self._undiagnosed = self._undiagnosed, []
        if self.trials.given_up or any(outcome.broke_down for outcome in outcomes):
            return
        failing = [outcome.case.args for outcome in outcomes if outcome.rule]
        self._evidence = outcomes + self._run(list(self._batch(self._calls.around(failing), budget)))
        self._name_cause(self._evidence)

    def _name_cause(self, outcomes: list[Outcome]) -> None:
        self.trials.result.diagnosis = diagnose(
            self._checker.suite, self.trials.judge, self.trials.verdicts(outcomes)
        )

    def conclude(self, settings: Settings) -> OperationResult:
        """The result, with each rule's simplest call as its only failure."""
        result = self.trials.result
        if result.diagnosis and not result.diagnosis.cause:
            # What the failing calls share must hold for the shrunk ones too, which are the ones shown.
            self._name_cause([*self._evidence, *(finding.best for finding in self.findings.values())])
        result.failures = []
        result.draws = result.cases if self._operation.random else 0
        if self.findings:
            result.notes.append(f"the hunt met a failure by call {self._found_at:,}")
        for rule, finding in self.findings.items():
            failure = explain(self.trials.judge, self.trials.verdicts([finding.best]), 0)
            if not finding.fails_alone:
                note_that_it_passes_alone(failure)
            if failure.repeatable:
                failure.command = settings.command_line("check", result.id, "--call", show(failure.args))
            else:
                failure.command = settings.command_line("hunt", result.id, f"--seed={settings.seed}")
            if finding.fails_alone and not finding.finished:
                result.notes.append(
                    f"the call that fails `{rule}` is not fully shrunk; hunt this operation alone"
                )
            result.failures.append(failure)
        return result
