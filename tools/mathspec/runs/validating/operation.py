"""Everything that is asked of one operation, at each level and precision."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from ...cases import store
from ...cases.case import CaseSet, Selection
from ...cases.oracle import answering_oracle
from ...cases.screen import why_not_on_columns
from ...judging.distribution import DistributionCheck
from ...judging.failures import complexity, explain
from ...judging.judge import Judge, Verdicts
from ...judging.properties import PropertyCheck
from ...judging.results import OperationResult
from ...spec.model import Example, Operation, Rule
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...values.floats import LEVELS, PRECISIONS, Level, Precision
from ...values.layouts import rebuild
from . import coverage
from .examples import ExampleCheck
from .findings import Problem, Validation
from .reference import ReferenceBackend, float_maths, formula_answer, sharp_oracle, show_answer, show_call
from .width import too_wide

# The reference is slow, so it draws less often than a backend does, and at one level and precision only.
_FEWER_DRAWS_BY = 6


def validate_operation(
    suite: Suite, operation_id: str, levels: Sequence[Level], precisions: Sequence[Precision]
) -> Validation:
    operation = suite.spec.operations[operation_id]
    if operation.draft:
        draft = Problem(operation.where, operation.id, "it is a draft, with no reference to validate", True)
        return Validation(operations=1, warnings=[draft])
    own = dict.fromkeys(map(operation.precision_for, precisions))
    return _Validator(suite, operation, [Selection(level, each) for each in own for level in levels]).run()


def _place(operation: Operation, rule: Rule) -> str:
    written = (rule.when, rule.exactly, rule.within, rule.also, *(claim.value for claim in rule.holds))
    return next((expression.where for expression in written if expression), operation.where)


class _Validator:
    def __init__(self, suite: Suite, operation: Operation, selections: list[Selection]) -> None:
        self._suite = suite
        self._operation = operation
        self._selections = selections
        self._selection = selections[0]
        self._found: dict[tuple[str, str], Problem] = {}
        self._exercised: set[str] = set()

    def run(self) -> Validation:
        operation, judged, all_generated = self._operation, 0, True
        for selection in self._selections:
            self._selection = selection
            judge = Judge(self._suite.spec, operation, selection.level, selection.precision)
            self._examples()
            cases = None
            with self._reporting("cases"):
                cases = store.load(self._suite, operation, selection)
            if cases is None:
                all_generated = False
                continue
            judged += len(cases)
            self._exercised |= coverage.rules_exercised(operation, cases)
            for check in (
                self._own_answers,
                self._exact_rules,
                self._properties,
                self._distribution,
                self._width,
            ):
                with self._reporting(check.__name__):
                    check(judge, cases)
            self._variety(cases)
        if operation.reference and (name := float_maths(self._suite, operation)):
            cause = (
                f"its reference's module imports `{name}`, which computes in floats; use mpmath's functions"
            )
            self._report("floats", operation.where, cause, warning=True)
        why_not = None
        if all_generated:
            self._unexercised_rules()
            why_not = None if operation.random else why_not_on_columns(self._suite, operation)
        found = self._found.values()
        return Validation(
            *(1, len(operation.examples), len(operation.rules), len(operation.properties), judged),
            problems=[problem for problem in found if not problem.warning],
            warnings=[problem for problem in found if problem.warning],
            off_columns=[(operation.id, why_not)] if why_not else [],
        )

    def _report(self, topic: str, where: str, cause: str, *, warning: bool = False) -> None:
        """A fault is told once, with the first level and precision that show it, unless those are the plainest."""
        level, precision = self._selection.level, self._selection.precision
        if (level, precision) != ("core", self._operation.precision):
            cause += f" (at {level}, in {precision})"
        self._found.setdefault((topic, where), Problem(where, self._operation.id, cause, warning))

    @contextmanager
    def _reporting(self, topic: str, where: str | None = None) -> Iterator[None]:
        try:
            yield
        except MathspecError as error:
            where = where or self._operation.where
            cause = str(error).removeprefix(f"{where}: ").removeprefix(f"{self._operation.id}: ")
            self._report(topic, where, cause)

    def _examples(self) -> None:
        check = ExampleCheck(self._suite, self._operation, self._selection.level, self._selection.precision)
        for example in self._operation.examples:
            with self._reporting("example", example.where):
                if not (example.inherited or check.is_rounded(example)) and (
                    cause := self._example(check, example)
                ):
                    self._report("example", example.where, cause)

    def _example(self, check: ExampleCheck, example: Example) -> str | None:
        operation, (level, precision) = self._operation, (self._selection.level, self._selection.precision)
        if (case := check.case(example.args)) is None:
            widest = (level, precision) == ("strict", operation.precision)
            return "the example is outside the domain, or its answer overflows" if widest else None
        if case.alternatives and example.answer:
            return check.contradiction(example, case)
        if not case.alternatives and not example.answer:
            self._exercised.update(case.rules)
            return None
        # A call may be open at one level or in one precision alone.
        other = ExampleCheck(self._suite, operation, LEVELS[level == "core"], precision).case(example.args)
        if precision != operation.precision or (other and bool(other.alternatives) == bool(example.answer)):
            return None
        call = show_call(operation, case.args)
        if example.answer:
            return f"the example states an answer, but `{case.rules[0]}` leaves {call} open"
        return (
            f"the example is marked `open`, but {call} must give {show_answer(case.alternatives[0].answer)}"
        )

    def _broken_rules(self, judge: Judge, verdicts: Verdicts) -> None:
        operation, failing = self._operation, np.flatnonzero(~verdicts.passed)
        for index in failing[np.argsort(complexity(verdicts.cases.args.take(failing)))].tolist():
            case, rules = verdicts.cases.case(index), [operation.rule(verdicts.rule(index))]
            wrong = explain(judge, verdicts, index).message if index in verdicts.broken_claims else None
            if not wrong:
                # Bounds are drawn around the reference, so only a `within` can leave it outside them.
                rules = [rule for rule in map(operation.rule, case.rules) if rule.within] or rules
                wrong = f"it gives {show_answer(verdicts.answers.answer(index))}, which is out of bounds"
            broken = " or ".join(f"`{rule.name}`" for rule in rules)
            cause = f"for {show_call(operation, case.args)}, the reference breaks the rule {broken}: {wrong}"
            self._report(f"breaks {broken}", _place(operation, rules[0]), cause)

    def _own_answers(self, judge: Judge, cases: CaseSet) -> None:
        self._broken_rules(judge, judge.judge(cases, cases.expected.take(cases.first_alternative[:-1])))

    def _exact_rules(self, judge: Judge, cases: CaseSet) -> None:
        operation = self._operation
        # A bundled formula knows nothing of the edge cases that another suite's own rules decide.
        exact = {name for name, rule in operation.rules.items() if rule.exactly and not operation.origin}
        places = np.array([index for index in range(len(cases)) if exact & {*cases.rules(index)}], np.intp)
        if not len(places):
            return
        oracle, broken = answering_oracle(self._suite, operation, judge.level, judge.precision), set[str]()
        for index in places[np.argsort(complexity(cases.args.take(places)))].tolist():
            args = cases.args.row(index)
            case = oracle.case_within_domain(args, rebuild(*args), index)
            if not case or (name := case.rules[0]) not in exact - broken:
                continue
            try:
                answer = formula_answer(oracle, args)
                if any(option[:2] == answer for option in case.alternatives):
                    continue
                instead = f"gives {show_answer(answer)}"
            except (MathspecError, ValueError, TypeError, LookupError, AttributeError) as error:
                fault = error.__cause__ or error
                instead = f"fails there with {type(fault).__name__}{f' ({fault})' if str(fault) else ''}"
            broken.add(name)
            self._report(
                f"disagrees with {name}",
                _place(operation, operation.rules[name]),
                f"the rule `{name}` says that {show_call(operation, args)} gives exactly "
                f"{show_answer(case.alternatives[0].answer)}, but the reference {instead}",
            )

    def _properties(self, judge: Judge, cases: CaseSet) -> None:
        backend = ReferenceBackend(self._suite, judge.level)
        declared = None if judge.precision == self._operation.precision else judge.precision
        for name, claimed in self._operation.properties.items():
            where, result = claimed.holds[0].value.where, OperationResult(self._operation.id)
            with self._reporting(name, where):
                PropertyCheck(judge, claimed, backend.call, declared).run(cases, 0, result)
                if not result.cases:
                    self._report(
                        name, where, f"the property `{name}` is never tried: no default case fits it"
                    )
                elif result.failures:
                    count = f"in {result.failed} of {result.cases} trials"
                    cause = (
                        f"the reference breaks the property `{name}` {count}: {result.failures[0].message}"
                    )
                    self._report(name, where, cause)

    def _distribution(self, judge: Judge, _: CaseSet) -> None:
        operation = self._operation
        if not operation.random or self._selection != self._selections[0]:
            return
        oracle = sharp_oracle(self._suite, operation, judge.level, judge.precision)
        backend, distribution = ReferenceBackend(self._suite, judge.level), DistributionCheck(judge)
        for written, draws in operation.random.repeats:
            args = judge.signature.read_arguments(written)
            if not (case := oracle.case(args)) or not case.alternatives:
                call = show_call(operation, args)
                self._report(call, operation.where, f"the sample {call} is open or outside the domain")
                continue
            repeated = CaseSet.of([case]).take(np.zeros(draws // _FEWER_DRAWS_BY, np.intp))
            verdicts = judge.judge(repeated, backend.call(judge.signature, repeated.args), repeated=True)
            self._broken_rules(judge, verdicts)
            distribution.add(args, verdicts.answers.take(np.flatnonzero(verdicts.passed)))
        distribution.conclude(result := OperationResult(operation.id))
        if result.failures:
            cause = f"the reference lacks the stated distribution: {result.failures[0].message}"
            self._report("distribution", operation.where, cause)
        elif not result.rules_judged:
            self._report("distribution", operation.where, "no sample tests the distribution")

    def _width(self, judge: Judge, cases: CaseSet) -> None:
        operation = self._operation
        # Strict's domain reaches sizes at which no digit is left, such as the sine of 1e30.
        if judge.level == "core" and not operation.random:
            oracle = answering_oracle(self._suite, operation, judge.level, judge.precision)
            if cause := too_wide(oracle, cases):
                self._report("width", operation.where, cause, warning=True)

    def _variety(self, cases: CaseSet) -> None:
        distinct, wanted = coverage.distinct_calls(cases), coverage.FEWEST_DISTINCT_CASES
        if distinct < wanted and coverage.has_real_input_space(cases):
            cause = (
                f"only {distinct} of {len(cases)} default cases differ, and {wanted} should; vary the draws"
            )
            self._report("variety", self._operation.where, cause, warning=not self._suite.is_bundled)

    def _unexercised_rules(self) -> None:
        operation, levels = self._operation, {selection.level for selection in self._selections}
        # A narrowed run may have left out the very level or precision that reaches a rule.
        whole = len(self._selections) == len(LEVELS) * len(set(map(operation.precision_for, PRECISIONS)))
        for name, rule in operation.rules.items():
            if name in self._exercised or rule.inherited or rule.level not in (None, *levels):
                continue
            if rule.basis == "open":
                cause = f"no example shows the open rule `{name}`; add one with `open: true`"
            else:
                cause = (
                    f"no default case exercises the rule `{name}`; add a situation to `inputs`, or an example"
                )
                if rule.near:
                    cause += ". A call counts only where `near` is false, so see that it does not cover all of `when`"
            where = _place(operation, rule)
            self._found[f"unexercised {name}", where] = Problem(where, operation.id, cause, not whole)
