"""One operation's calls as mpmath judges them. Nothing else may accuse a backend."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...cases import oracle_for
from ...cases.case import Case, CaseSet
from ...judging.judge import Verdicts
from ...judging.results import Grade
from ...spec.model import Operation
from ...support.errors import MathspecError
from ...values.answers import Answer, is_unanswered, is_unsent
from ...values.layouts import Row, to_json
from ...values.table import Table
from ..basis import is_counted
from ..check import Checker


class Trial(NamedTuple):
    """A call that was made, and its verdict."""

    case: Case
    answer: Answer
    error_ratio: float
    rule: str | None
    """The rule that it fails, or None if it passes."""
    grade: Grade | None = None

    @property
    def broke_down(self) -> bool:
        """Whether no answer came, as after a crash or a hang."""
        return is_unanswered(self.answer.outcome)


class ExactJudge:
    def __init__(self, checker: Checker, operation: Operation, known: Collection[str]) -> None:
        self.judge = checker.judge(operation)
        self.spec_fault: str | None = None
        """Why the suite could not judge some call."""
        self._suite = checker.suite
        self._known = known
        basis = checker.settings.basis
        self._left_out = {name for name, rule in operation.rules.items() if not is_counted(rule, basis)}

    def readable(self, row: Row) -> Row | None:
        """The call with each number rounded to its type, or None if it does not fit the signature."""
        try:
            return self.judge.signature.read_arguments(to_json(*row))
        except ValueError:
            return None

    def case(self, row: Row) -> Case | None:
        """None for a call that must not be made: one that is open, or outside the domain or the basis."""
        oracle = oracle_for(self._suite, self.judge.operation.id, self.judge.level, self.judge.precision)
        try:
            case = (args := self.readable(row)) and oracle.case(args)
        except (MathspecError, ArithmeticError) as error:
            self.spec_fault = self.spec_fault or str(error)
            return None
        return case if case and case.alternatives and self._left_out.isdisjoint(case.rules) else None

    def cases(self, rows: Iterable[Row]) -> Iterator[Case]:
        return filter(None, map(self.case, rows))

    def trials(self, cases: Sequence[Case], verdicts: Verdicts) -> list[Trial]:
        """Known failures, and calls that were never sent, are left out."""
        found = []
        for index, (case, ratio) in enumerate(zip(cases, verdicts.error_ratio.tolist(), strict=True)):
            answer, rule = (
                verdicts.answers.answer(index),
                None if verdicts.passed[index] else verdicts.rule(index),
            )
            if not is_unsent(answer.outcome) and rule not in self._known:
                found.append(Trial(case, answer, ratio, rule))
        return found

    def verdicts(self, answered: Sequence[Trial] | Sequence[tuple[Case, Answer]]) -> Verdicts:
        cases, answers = CaseSet.of([each[0] for each in answered]), Table.of(each[1] for each in answered)
        return self.judge.judge(cases, answers)
