"""The verdict on each answer: its bounds first, then the claims of its rules."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from ..arithmetic.evaluator import Compiled, Evaluator, Scope
from ..arithmetic.functions import constants, for_columns
from ..cases.case import CaseSet
from ..cases.domains import float_evaluator
from ..cases.leeway import NO_ALLOWANCE, Allowance
from ..spec.model import DEFINITION, NO_ANSWER, Claim, Operation, Rule, Spec
from ..spec.signature import Signature
from ..values.answers import Declined, Outcome, is_unanswered, is_value
from ..values.floats import Level, Precision
from ..values.layouts import assemble
from ..values.table import Answers, Floats, Indices, Mask, groups
from ..values.types import dense_layout
from .claims import Measure, measure
from .intervals import compare
from .repeats import distinct_values
from .visibility import Extent

# For fewer, loading what runs claims on columns costs a check more than it saves.
_MANY_CALLS = 1000


class History(NamedTuple):
    """What a judge's recorded calls show, from which failures are charged and graded. Counts are by rules."""

    calls: Counter[tuple[str, ...]]
    visible: Counter[tuple[str, ...]]
    slight: Counter[tuple[str, ...]]
    """The failures that are not visible."""
    extents: dict[Outcome, Extent]


@dataclass(frozen=True)
class Verdicts:
    cases: CaseSet
    answers: Answers
    passed: Mask
    error_ratio: Floats
    """Each answer's error as a multiple of what is allowed."""
    closest: Indices
    refusals: frozenset[str]
    """The rules that ask for an error."""
    broken_claims: dict[int, tuple[Rule, Measure]] = field(default_factory=dict)

    @property
    def declined(self) -> Mask:
        """The calls that the implementation does not support. They count as passed, so that none is accused."""
        return self.answers.where(lambda outcome: isinstance(outcome, Declined))

    def rule(self, index: int) -> str:
        """The first rule that singles this call out. `grades.assess` decides whether it is charged."""
        if is_unanswered(self.answers.layout(index)):
            return NO_ANSWER
        if index in self.broken_claims:
            return self.broken_claims[index][0].name
        first = self.cases.rules(index)[0]
        # Near a limit either a value or an error passes, so a wrong value does not break that limit's rule.
        if first in self.refusals and is_value(self.answers.layout(index)):
            right = self.cases.expected.layout(int(self.cases.first_alternative[index]))
            return DEFINITION if is_value(right) else first
        return first


class Judge:
    def __init__(
        self,
        spec: Spec,
        operation: Operation,
        level: Level,
        precision: Precision,
        allowance: Allowance = NO_ALLOWANCE,
    ) -> None:
        self.spec = spec
        self.operation = operation
        self.level = level
        self.precision = precision
        self.allowance = allowance
        self.signature = Signature(operation, precision)
        self.compile = cache(float_evaluator(spec, level, precision).compile)
        self.history = History(Counter(), Counter(), Counter(), {})
        self._refusals = frozenset(name for name, rule in operation.rules.items() if rule.raises)
        self._lazy: dict[str, Compiled] = {name: self._let(name) for name in operation.let}

    def _let(self, name: str) -> Compiled:
        return lambda scope: self.compile(self.operation.let[name])(scope)

    @cached_property
    def compile_for_columns(self) -> Any:
        functions, named = for_columns(self.precision), constants(self.level, self.precision, float)
        return cache(Evaluator(float, functions.__getitem__, named, self.spec.functions).compile)

    def scope(self, args: Any, **more: Any) -> Scope:
        """The variables of the operation's float expressions."""
        return Scope(self.signature.bind(args) | more, self._lazy)

    def columns(self, args: Any, answers: Answers) -> Scope | None:
        """A scope whose `answer` is made of columns, if the answers are plain numbers of one layout."""
        layout = dense_layout(self.signature.returns)
        if layout is None or set(compress(answers.layouts, np.bincount(answers.layout_of))) != {layout}:
            return None
        columns = iter(answers.numbers.reshape(len(answers), -1).T)
        return self.scope(args, answer=assemble(layout, lambda _: next(columns)))

    def judge(self, cases: CaseSet, answers: Answers, *, repeated: bool = False) -> Verdicts:
        """`repeated` says that every case is the same call, which lets claims be judged as columns."""
        compared = compare(cases, answers, self.allowance)
        verdicts = Verdicts(
            cases, answers, compared.passed, compared.error_ratio, compared.closest, self._refusals
        )
        declined = verdicts.declined
        verdicts.passed[declined], verdicts.error_ratio[declined] = True, 0.0
        if not any(rule.holds for rule in self.operation.rules.values()):
            return verdicts
        is_answer = answers.where(is_value)
        for places in groups(cases.rules_of):
            rules = [rule for name in cases.rules(places[0]) if (rule := self.operation.rule(name)).holds]
            places = places[verdicts.passed[places] & is_answer[places]]
            if rules and len(places):
                if repeated and not dense_layout(self.signature.returns):
                    places = self._suspects(verdicts, rules, places)
                self._judge_claims(verdicts, rules, places, repeated or len(places) >= _MANY_CALLS)
        return verdicts

    def without_declined(self, verdicts: Verdicts) -> Verdicts:
        """For what learns from answers, such as a diagnosis."""
        kept = np.flatnonzero(~verdicts.declined)
        if len(kept) == len(verdicts.cases):
            return verdicts
        return self.judge(verdicts.cases.take(kept), verdicts.answers.take(kept))

    @property
    def manual(self) -> str | None:
        """Whose manual the operation's rules come from."""
        return next((page.manual for page in self.spec.pages if self.operation.id in page.operations), None)

    def _suspects(self, verdicts: Verdicts, rules: list[Rule], places: Indices) -> Indices:
        """The draws that break a claim, found by judging each different answer once."""
        args, answers = verdicts.cases.args.value(0), verdicts.answers.take(places)
        claims = [claim for rule in rules for claim in rule.holds]
        scope, (values, which) = self.scope(args), distinct_values(answers)
        broken = np.zeros(len(values), bool)
        for index, answer in enumerate(values):
            scope["answer"] = answer
            broken[index] = any(self.measure(claim, scope).error_ratio > 1 for claim in claims)
        return places[broken[which]]

    def _judge_claims(self, verdicts: Verdicts, rules: list[Rule], places: Indices, on_columns: bool) -> None:
        claims = [(rule, claim) for rule in rules for claim in rule.holds]
        if on_columns and len(places):
            from .claims_on_columns import sure_ratios

            args, answers = verdicts.cases.args.take(places), verdicts.answers.take(places)
            ratios = sure_ratios(self, [claim for _, claim in claims], args, answers)
            verdicts.error_ratio[places] = np.fmax(verdicts.error_ratio[places], ratios)
            places = places[np.isnan(ratios)]
        for place in places.tolist():
            scope = self.scope(verdicts.cases.args.value(place), answer=verdicts.answers.value(place))
            for rule, claim in claims:
                found = self.measure(claim, scope)
                verdicts.error_ratio[place] = max(verdicts.error_ratio[place], ratio := found.error_ratio)
                if ratio > 1:
                    verdicts.passed[place] = False
                    verdicts.broken_claims[place] = rule, found
                    break

    def measure(self, claim: Claim, scope: Scope) -> Measure:
        return measure(claim, scope, self.compile, self.precision, self.allowance)
