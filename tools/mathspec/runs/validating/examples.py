"""Holding one example against the reference."""

from typing import Any

from ...cases.case import Case, CaseSet
from ...judging.failures import explain
from ...judging.judge import Judge
from ...spec.model import Example, Operation
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.answers import Answer, Malformed
from ...values.floats import Level, Precision
from ...values.table import Table
from .reference import sharp_oracle, show_answer, show_call


class ExampleCheck:
    def __init__(self, suite: Suite, operation: Operation, level: Level, precision: Precision) -> None:
        self._operation = operation
        self._oracle = sharp_oracle(suite, operation, level, precision)
        self._judge = Judge(suite.spec, operation, level, precision)

    def case(self, args: Any) -> Case | None:
        """What passes for a call, or None outside the level's domain."""
        return self._oracle.case(self._judge.signature.read_arguments(args))

    def contradiction(self, example: Example, case: Case) -> str | None:
        """How the reference contradicts the example's answer, if it does. The case is not open."""
        assert example.answer
        stated = self._judge.signature.read_answer(example.answer)
        verdicts = self._judge.judge(CaseSet.of([case]), Table.of([stated]))
        passes, rules = bool(verdicts.passed[0]), map(self._operation.rule, case.rules)
        if isinstance(stated.outcome, Malformed):
            return f"the example of {show_call(self._operation, case.args)} is no answer to it: {stated.outcome.why}"
        said = f"the example says that {show_call(self._operation, case.args)} gives {show_answer(stated)}"
        if self._operation.random or any(rule.free for rule in rules) or verdicts.broken_claims:
            return None if passes else f"{said}, but {explain(self._judge, verdicts, 0).message}"
        gap = _gap(stated, case)
        if example.exact:
            agrees, hint = gap == 0, "; `exact` asks for the very bits" if passes else ""
        elif example.within is not None:
            # The manual's own distance was meant for the operation's own precision.
            agrees = gap <= example.within or (passes and self._judge.precision != self._operation.precision)
            hint = f", which is not within {example.within:g}"
        else:
            agrees, hint = passes, ""
        source = "spec" if self._operation.draft else "reference"
        right = show_answer(case.alternatives[0].answer)
        return None if agrees else f"{said}, but the {source} gives {right}{hint}"

    def is_rounded(self, example: Example) -> bool:
        """Whether this precision changes the example's arguments, and so makes it another call."""
        own = Signature(self._operation, self._operation.precision)
        return own.read_arguments(example.args)[1] != self._judge.signature.read_arguments(example.args)[1]


def _gap(stated: Answer, case: Case) -> float:
    """The distance to the reference's answer, or to its negative where that is the same answer."""
    gaps = [
        max((abs(a - b) for a, b in zip(stated.numbers, option.value, strict=True) if a != b), default=0.0)
        for option in case.alternatives
        if option.outcome == stated.outcome
    ]
    return min(gaps, default=float("inf"))
