"""Making and judging one operation's calls, against the live reference."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...cases import oracle_for
from ...cases.case import Case, CaseSet
from ...judging.failures import record
from ...judging.judge import Verdicts
from ...judging.results import OperationResult
from ...spec.model import Operation
from ...support.errors import MathspecError
from ...values.answers import Answer, is_unanswered, is_unsent
from ...values.layouts import Row, to_json
from ...values.table import Table
from ..basis import within_basis
from ..check import Checker
from .budget import Meter


class Outcome(NamedTuple):
    case: Case
    answer: Answer
    error_ratio: float
    rule: str | None
    """The rule that it fails, or None if it passes."""

    @property
    def broke_down(self) -> bool:
        """Whether no answer came, as after a crash or a hang."""
        return is_unanswered(self.answer.outcome)


class Trials:
    def __init__(self, checker: Checker, operation: Operation, known: Collection[str], meter: Meter) -> None:
        self.judge = checker.judge(operation)
        self.result = OperationResult(operation.id, allowance=self.judge.allowance)
        self.given_up = False
        """Whether the backend broke so often that it is asked no more."""
        self.spec_fault: str | None = None
        self._checker = checker
        self._oracle = oracle_for(checker.suite, operation.id, self.judge.level, self.judge.precision)
        self._known = known
        self._meter = meter

    def readable(self, row: Row) -> Row | None:
        """The call with each number rounded to its type, or None if it does not fit the signature."""
        try:
            return self.judge.signature.read_arguments(to_json(*row))
        except ValueError:
            return None

    def case(self, row: Row) -> Case | None:
        """None for a call that must not be made: one that is open, or outside the domain."""
        try:
            case = (args := self.readable(row)) and self._oracle.case(args)
        except (MathspecError, ArithmeticError) as error:
            self.spec_fault = self.spec_fault or str(error)
            return None
        return case if case and case.alternatives else None

    def run(self, cases: Sequence[Case]) -> list[Outcome]:
        """Make the calls and count them. Known failures and calls outside the basis are left out."""
        if not cases:
            return []
        together = CaseSet.of(cases)
        kept = within_basis(self.judge.operation, together, self._checker.settings.basis)
        self._meter.calls += len(cases)
        if not len(kept):
            return []
        verdicts = self._checker.verdicts(self.judge, together.take(kept))
        outcomes = []
        for index, (place, ratio) in enumerate(
            zip(kept.tolist(), verdicts.error_ratio.tolist(), strict=True)
        ):
            answer, rule = (
                verdicts.answers.answer(index),
                None if verdicts.passed[index] else verdicts.rule(index),
            )
            if is_unsent(answer.outcome):
                self.given_up = True
            elif rule not in self._known:
                outcomes.append(Outcome(cases[place], answer, ratio, rule))
        if outcomes:
            record(
                self.judge, verdicts if len(outcomes) == len(kept) else self.verdicts(outcomes), self.result
            )
        return outcomes

    def verdicts(self, outcomes: Sequence[Outcome]) -> Verdicts:
        cases, answers = CaseSet.of([o.case for o in outcomes]), Table.of(o.answer for o in outcomes)
        return self.judge.judge(cases, answers)
