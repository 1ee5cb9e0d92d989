"""Checking a backend: its answers to the cases, its properties, and the distribution of its draws."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal

import numpy as np

from ..backends.base import Backend
from ..cases import oracle_for, store
from ..cases.case import CaseSet, Selection
from ..judging.aliasing import record_aliased
from ..judging.diagnosis import diagnose
from ..judging.failures import note_that_it_passes_alone, record
from ..judging.judge import Judge, Verdicts
from ..judging.properties import PropertyCheck
from ..judging.results import Failure, OperationResult, Report
from ..judging.visibility import ENOUGH_CALLS
from ..spec.aliasing import Alias, aliases_of
from ..spec.model import NO_ANSWER, Operation, Property
from ..spec.suite import Suite
from ..support.errors import MathspecError
from ..values.answers import is_error
from ..values.structures import show
from ..values.table import Mask
from .basis import counted_cases, is_counted
from .settings import Settings

Kind = Literal["cases", "properties", "distribution"]

# A property needs only a few of the cases to start from, however large the count.
_STARTS_FOR_PROPERTIES = 1000
# Enough for each situation to come up, and so for each branch of an implementation to be taken.
_ALIASED_CALLS = 200


def kinds_of(operation: Operation) -> list[Kind]:
    """The kinds of check that an operation has."""
    has: dict[Kind, object] = {
        "cases": True,
        "properties": operation.properties,
        "distribution": operation.random,
    }
    return [kind for kind, present in has.items() if present]


def cut_allowances(settings: Settings, owner: str, declared: dict[str, float]) -> list[str]:
    """A warning for each declared allowance that the settings cap or refuse."""
    cap = settings.max_declared_allowance
    return [
        f"{owner} allows itself {asked:g} for `{glob}`, which --max-declared-allowance "
        + (f"cuts to {cap:g}" if cap else "refuses")
        for glob, asked in declared.items()
        if cap is not None and asked > cap
    ]


def _raising(cases: CaseSet) -> Mask | None:
    if not any(map(is_error, cases.expected.layouts)):
        return None
    case_of = np.repeat(np.arange(len(cases)), cases.alternative_counts)
    return np.bincount(case_of, cases.expected.where(is_error), len(cases)) > 0


class Checker:
    def __init__(self, suite: Suite, backend: Backend, settings: Settings, *, screens: bool = True) -> None:
        """Unless it `screens`, every error is measured against mpmath's own acceptance interval."""
        self._screens = screens
        self.suite = suite
        self.backend = backend
        self.settings = settings
        for glob in backend.allow | settings.allow | settings.allow_absolute:
            suite.spec.select([glob], backend.operations)
        self._regressions = {}
        if settings.regressions and settings.regressions.exists():
            from .recordings import calls_by_operation

            self._regressions = calls_by_operation(settings.regressions, suite.spec)
        self._passes_alone = cache(self._check_alone)

    def selected(self) -> list[Operation]:
        return self.suite.spec.select(self.settings.ops, self.backend.operations)

    def selection(self, operation: Operation) -> Selection:
        settings = self.settings
        return Selection(
            settings.level, operation.precision_for(self.backend.precision), settings.seed, settings.count
        )

    def stored(self, operation: Operation) -> Selection:
        """The cases that a check starts from. A derived tolerance is slow in mpmath, so it is screened."""
        is_derived = bool(operation.tolerance and operation.tolerance.auto and not operation.random)
        return replace(
            self.selection(operation), screened=self._screens and is_derived and not operation.draft
        )

    def judge(self, operation: Operation) -> Judge:
        allowance = self.settings.allowance(operation.id, self.backend.allow)
        return Judge(
            self.suite.spec, operation, self.settings.level, self.selection(operation).precision, allowance
        )

    def new_report(self) -> Report:
        settings, backend = self.settings, self.backend
        report = Report(
            backend.name, settings.level, backend.precision, settings.basis, require_all=settings.require_all
        )
        report.fail_on, report.input_limits = settings.fail_on, settings.input_limits.facts
        report.warnings += [*backend.warnings, *cut_allowances(settings, backend.name, backend.allow)]
        return report

    def new_result(self, operation: Operation) -> OperationResult:
        relative, absolute = self.settings.allowance(operation.id, self.backend.allow)
        return OperationResult(
            operation.id, allowance=relative, absolute_allowance=absolute, fail_on=self.settings.fail_on
        )

    def finish(self, report: Report) -> None:
        """End the backend, and report it if it ends badly."""
        if complaint := self.backend.finish():
            report.backend_errors.append(complaint)

    def run(self, advance: Callable[[Operation], None] = lambda _: None) -> Report:
        """Check every selected operation, calling `advance` after each."""
        report, operations = self.new_report(), self.selected()
        supported = [(op, self.stored(op)) for op in operations if op.id in self.backend.operations]
        case_sets = store.load_all(self.suite, supported, self.settings.jobs)
        for operation in operations:
            cases = next(case_sets) if operation.id in self.backend.operations else None
            report.operations[operation.id] = self.check(operation, cases=cases)
            advance(operation)
        self.finish(report)
        return report

    def check(
        self, operation: Operation, kinds: Collection[Kind] | None = None, cases: CaseSet | None = None
    ) -> OperationResult:
        if operation.id not in self.backend.operations:
            return OperationResult(operation.id, supported=False)
        judge, kinds = self.judge(operation), kinds_of(operation) if kinds is None else kinds
        result = self.new_result(operation)
        cases = store.load(self.suite, operation, self.stored(operation)) if cases is None else cases
        if "cases" in kinds:
            replayed = self._regressions.get(operation.id)
            self._answer(
                judge,
                CaseSet.join([cases, self._cases_for(judge, replayed, result)]) if replayed else cases,
                result,
                drawn=len(cases),
            )
            for alias in aliases_of(operation):
                self._check_aliased(judge, alias, cases, result)
        if "properties" in kinds:
            for claimed in operation.properties.values():
                self._check_property(judge, claimed, cases, result)
        if "distribution" in kinds:
            self._check_distribution(judge, result)
        return self._with_commands(result)

    def check_calls(
        self, operation: Operation, calls: Sequence[Any], alias: Alias | None = None
    ) -> OperationResult:
        """Judge these calls alone, each a list of arguments."""
        if operation.id not in self.backend.operations:
            return OperationResult(operation.id, supported=False)
        judge = self.judge(operation)
        result = self.new_result(operation)
        cases = self._cases_for(judge, calls, result)
        if not alias:
            self._answer(judge, cases, result)
        elif self.backend.can_alias(operation.id, alias):
            self._answer_aliased(judge, alias, cases, result)
        else:
            raise MathspecError(f"{self.backend.name} makes no call in which {alias.in_words(operation)}")
        return self._with_commands(result)

    def verdicts(self, judge: Judge, cases: CaseSet, *, repeated: bool = False) -> Verdicts:
        return judge.judge(
            cases, self.backend.call(judge.signature, cases.args, _raising(cases)), repeated=repeated
        )

    def confirmed(self, judge: Judge, verdicts: Verdicts) -> Verdicts:
        """mpmath alone accuses, so it judges again each answer that the screen's intervals refuse."""
        operation, failing = judge.operation, np.flatnonzero(~verdicts.passed)
        if not (len(failing) and (selection := self.stored(operation)).screened):
            return verdicts
        from ..cases.screened import made_exact

        return judge.judge(
            made_exact(self.suite, operation.id, selection, verdicts.cases, failing), verdicts.answers
        )

    def _cases_for(self, judge: Judge, calls: Sequence[Any], result: OperationResult) -> CaseSet:
        oracle = oracle_for(self.suite, judge.operation.id, judge.level, judge.precision)
        try:
            found = [oracle.case(judge.signature.read_arguments(args)) for args in calls]
        except ValueError as error:
            raise MathspecError(f"{judge.operation.id}: {error}") from None
        cases = [case for case in found if case and case.alternatives]
        result.skipped += len(found) - len(cases)
        return CaseSet.of(cases)

    def _answer(self, judge: Judge, cases: CaseSet, result: OperationResult, drawn: int = 0) -> None:
        """The first `drawn` of the cases are the operation's numbered ones."""
        kept = counted_cases(judge.operation, cases, self.settings, result)

        def plainly_drawn() -> Mask:
            from ..cases.generator import plain_draws  # mpmath loads only for a visible failure

            plain = plain_draws(self.suite, judge.operation.id, self.selection(judge.operation), drawn)
            return np.array(plain + [True] * (len(cases) - drawn))[kept]

        if len(kept):
            verdicts = self.verdicts(judge, cases if len(kept) == len(cases) else cases.take(kept))
            verdicts = self.confirmed(judge, verdicts)
            # A few cases are mostly examples, and leave no plain draw to tell by.
            listed = record(judge, verdicts, result, None, plainly_drawn if drawn >= ENOUGH_CALLS else None)
            if listed:
                result.diagnosis = diagnose(self.suite, judge, judge.without_declined(verdicts))
            if len(kept) > 1 and not (result.diagnosis and result.diagnosis.cause):
                self._repeat_alone(judge, verdicts, listed)

    def _check_aliased(self, judge: Judge, alias: Alias, cases: CaseSet, result: OperationResult) -> None:
        operation = judge.operation
        if not self.backend.can_alias(operation.id, alias) or NO_ANSWER in result.failed_by_rule:
            return
        if len(alias.arguments) > 1:
            selection = self.selection(operation)
            cases = store.load_with_equal_arguments(self.suite, operation, selection, alias.arguments)
        kept = counted_cases(operation, cases, self.settings)[:_ALIASED_CALLS]
        self._answer_aliased(judge, alias, cases.take(kept), result)

    def _answer_aliased(self, judge: Judge, alias: Alias, cases: CaseSet, result: OperationResult) -> None:
        if len(cases):
            aliased = judge.judge(cases, self.backend.call_aliased(judge.signature, cases.args, alias))
            aliased = self.confirmed(judge, aliased)
            record_aliased(judge, alias, aliased, result, lambda: self.verdicts(judge, aliased.cases))

    def _repeat_alone(self, judge: Judge, verdicts: Verdicts, listed: list[tuple[Failure, int]]) -> None:
        """Make the listed calls as `--call` would, so that the report promises no repeat that passes."""
        answered = [pair for pair in listed if pair[0].repeatable and pair[0].rule != NO_ANSWER]
        if answered:
            self.backend.start_afresh()
        for failure, index in answered:
            if self.verdicts(judge, verdicts.cases.take(np.array([index]))).passed.all():
                note_that_it_passes_alone(failure)

    def _check_alone(self, operation_id: str) -> bool:
        operation = self.suite.spec.operations[operation_id]
        cases = store.load(self.suite, operation, self.stored(operation))
        judge = self.judge(operation)
        return bool(self.confirmed(judge, self.verdicts(judge, cases)).passed.all())

    def _check_property(
        self, judge: Judge, claimed: Property, cases: CaseSet, result: OperationResult
    ) -> None:
        involved = sorted(claimed.operations)
        if not is_counted(claimed, self.settings.basis):
            return
        if not self.backend.operations.issuperset(involved):
            return
        if widened := [op for op in involved if self.settings.allowance(op, self.backend.allow)]:
            if not result.widening:
                result.notes.append(
                    f"the property `{claimed.name}` was not judged, because {widened[0]} has a wider allowance"
                )
            return
        cases = cases.take(counted_cases(judge.operation, cases, self.settings)[:_STARTS_FOR_PROPERTIES])
        found = OperationResult(result.id)
        PropertyCheck(judge, claimed, self.backend.call, self.backend.precision).run(
            cases, self.settings.seed, found
        )
        # An operation that fails alone breaks every property that calls it, and is reported once, by its own cases.
        if found.failed and (culprits := [op for op in involved if not self._passes_alone(op)]):
            if result.id not in culprits:
                result.notes.append(
                    f"the property `{claimed.name}` was not judged, because {culprits[0]} fails on its own"
                )
            return
        result.add(found)

    def _check_distribution(self, judge: Judge, result: OperationResult) -> None:
        stated = judge.operation.random
        if not stated or not is_counted(stated, self.settings.basis):
            return
        from ..judging.distribution import DistributionCheck

        distribution = DistributionCheck(judge)
        for args, draws in stated.repeats:
            if len(sample := self._cases_for(judge, [args], result)):
                verdicts = self.verdicts(judge, sample.take(np.zeros(draws, np.intp)), repeated=True)
                record(judge, verdicts, result)
                result.draws += int(np.count_nonzero(answered := ~verdicts.declined))
                kept = np.flatnonzero(verdicts.passed & answered)
                distribution.add(sample.args.row(0), verdicts.answers.take(kept))
        distribution.conclude(result)

    def _with_commands(self, result: OperationResult) -> OperationResult:
        settings = self.settings
        whole = [
            f"--{name}={value}"
            for name, value in (("seed", settings.seed), ("count", settings.count))
            if value
        ]
        for failure in result.failures if settings.backend or settings.command else ():
            more = ["--call", show(failure.args)] if failure.repeatable else whole
            if failure.alias and failure.repeatable:
                more = [*more, "--alias", ",".join(map(str, failure.alias))]
            failure.command = settings.command_line("check", result.id, *more)
        return result
