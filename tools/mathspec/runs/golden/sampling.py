"""Choosing a function's golden calls, and making each to see whether it passes today."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from ...backends.libraries.backend import alias_members, with_constants_as_numbers
from ...backends.libraries.binding import AnswerReader, Binding, Request, joined, request_for
from ...backends.libraries.driver import Seen
from ...backends.libraries.model import Slot
from ...cases.case import ANY_VALUE, Case, CaseSet
from ...cases.generator import kinds_of_draw
from ...cases.screened import made_exact
from ...judging.grades import assess
from ...judging.results import Grade
from ...judging.visibility import unseen_errors, widened
from ...spec.aliasing import Alias, aliases_of
from ...spec.model import ALIASING
from ...values.answers import Malformed, Raised, Unanswered, is_error, is_value
from ...values.layouts import NIL
from ...values.table import Floats
from ..basis import counted_cases
from ..library import BoundLibrary
from .bounds import Expected, pinned, spelt

ORDINARY_CALLS = 3
_LONGEST_CALL = 80
"""In numbers. A test file has no room for a long list."""

Result = Expected | Literal["miss", "error"]


class GoldenCall(NamedTuple):
    values: list[Floats]
    """Each slot's numbers."""
    passing: list[Result]
    """The right answer, and then any others that pass."""
    marks: tuple[str, ...]
    remark: str


class Reading(NamedTuple):
    """The form of a value after the call, and how each of its numbers is reached."""

    seen: Seen
    paths: list[str]


@dataclass
class CallGroup:
    """Calls that one piece of code can make."""

    slots: tuple[Slot, ...]
    alias: Alias | None
    readings: dict[int, Reading]
    """By argument, and for RETURNED."""
    calls: list[GoldenCall] = field(default_factory=list)


@dataclass
class FunctionTests:
    binding: Binding
    groups: list[CallGroup]
    notes: list[str]


class _Trial(NamedTuple):
    """One call, as it went today."""

    case: Case
    alias: Alias | None
    request: Request
    answer: list[float] | Literal["miss", "error", "no answer"]
    readings: dict[int, Reading] | None
    rule: str
    grade: Grade | None
    judged: list[float] | None = None
    """The answer that the judge saw. That of an aliased call is the one on separate objects."""


class Sampler:
    def __init__(
        self, library: BoundLibrary, binding: Binding, cases: CaseSet, known: dict[str, str]
    ) -> None:
        """`cases` are the operation's stored ones, and `known` has the reason for each rule that is known to fail."""
        self._library, self._binding, self._known = library, binding, known
        self._operation, self._settings = binding.operation, library.settings
        self._checker = library.checker(binding)
        self._judge = self._checker.judge(self._operation)
        self._kinds = kinds_of_draw(
            library.suite, self._operation.id, self._checker.selection(self._operation), len(cases)
        )
        kept = counted_cases(self._operation, cases, self._settings)
        self._kinds, self._cases = [self._kinds[place] for place in kept], cases.take(kept)
        self._is_typed = library.model.source.language in ("c", "dotnet")

    def tests(self, size: int) -> FunctionTests:
        notes = [f"Known to fail `{rule}`: {reason}" for rule, reason in self._known.items()]
        if self._operation.random or not len(self._cases):
            why = "its answers are random" if self._operation.random else "the settings leave it no calls"
            return FunctionTests(self._binding, [], [why])
        trials = list(self._trials(size))
        answered = [trial for trial in trials if trial.readings]
        if not answered:
            return FunctionTests(self._binding, [], ["known failure: it gave no answer that could be read"])
        groups: dict[tuple[object, ...], CallGroup] = {}
        for trial in trials:
            slots = trial.request.slots
            model = trial if trial.readings else next((t for t in answered if t.request.slots == slots), None)
            if model and model.readings and (call := self._golden(trial, len(model.answer))):
                key = slots, trial.alias, *(len(own.paths) for own in model.readings.values())
                groups.setdefault(key, CallGroup(slots, trial.alias, model.readings)).calls.append(call)
        why = "it fails only in ways that fail-on leaves out"
        return FunctionTests(self._binding, list(groups.values()), notes if groups else [why])

    def _trials(self, size: int) -> Iterator[_Trial]:
        checker, judge, operation = self._checker, self._judge, self._operation
        verdicts = checker.confirmed(judge, checker.verdicts(judge, self._cases))
        found = assess(judge, verdicts, lambda: np.array([kind == "" for kind in self._kinds]))
        failing = dict(zip(found.places.tolist(), zip(found.rules, found.grades, strict=True), strict=True))
        places = self._chosen(size, failing)
        cases = self._with_bounds(verdicts.cases.take(np.array(places, np.intp)))
        aliases = [
            alias
            for alias in aliases_of(operation)
            if len(alias.arguments) == 1 and alias_members(self._binding, alias)
        ]
        for at, place in enumerate(places):
            case, outcome = cases.case(at), verdicts.answers.layout(place)
            if not case.alternatives or (isinstance(outcome, Unanswered) and not outcome.sent):
                continue
            rule, grade = failing.get(place, (case.rules[0], None))
            trial = self._trial(case, None, rule, grade, is_made=not isinstance(outcome, Unanswered))
            yield trial
            if self._kinds[place] == "" and is_value(outcome) and outcome != NIL and place not in failing:
                for alias in aliases:
                    yield self._trial(case, alias, ALIASING, None)._replace(judged=trial.judged)
                aliases = []

    def _chosen(self, size: int, failing: dict[int, tuple[str, Grade]]) -> list[int]:
        """Some ordinary calls, and the first of each situation, each rule, each form of answer and each failure."""
        cases, chosen, shown, ordinary = self._cases, [], set[object](), 0
        policies = {name for name, rule in self._operation.rules.items() if rule.is_policy and rule.decides}
        # Ordinary calls come first, so that they show what they can.
        for place in sorted(range(len(cases)), key=lambda place: self._kinds[place] != ""):
            failure, rules, kind = failing.get(place), cases.rules(place), self._kinds[place]
            is_left_out = "differs" not in self._settings.fail_on and not policies.isdisjoint(rules)
            if is_left_out or cases.args.sizes[place] > _LONGEST_CALL:
                continue
            first = int(cases.first_alternative[place])
            outcome = cases.expected.layout(first)
            form = (
                bool(cases.expected.numbers[cases.expected.starts[first]])
                if outcome == "bool"
                else outcome == NIL
            )
            traits: set[object] = {("kind", kind), ("form", form), *rules}
            if failure and failure[1] in self._settings.fail_on:
                traits = {failure}
            elif kind == "" and ordinary < size:
                ordinary += 1
                traits.add(place)
            if traits - shown:
                shown |= traits
                chosen.append(place)
        return chosen

    def _with_bounds(self, cases: CaseSet) -> CaseSet:
        """The oracle's own bounds, with the allowances, and any room that `fail-on` gives to imprecision."""
        selection, judge = self._checker.stored(self._operation), self._judge
        if selection.screened and len(cases):
            cases = made_exact(
                self._library.suite, self._operation.id, selection, cases, np.arange(len(cases))
            )
        low, high = cases.bounds(judge.allowance)
        if "imprecise" not in self._settings.fail_on:
            extents = widened(widened({}, self._cases.expected), cases.expected)
            room, value = unseen_errors(cases, judge.signature.returns, extents), cases.expected.numbers
            low, high = np.fmin(low, value - room), np.fmax(high, value + room)
        return replace(cases, low=low, high=high)

    def _trial(
        self, case: Case, alias: Alias | None, rule: str, grade: Grade | None, *, is_made: bool = True
    ) -> _Trial:
        binding, model = self._binding, self._library.model
        request = request_for(binding, model.shapes, case.args.layout, np.array([case.args.numbers], float))
        request = with_constants_as_numbers(request, binding, model)
        if alias and (members := alias_members(binding, alias)):
            request = joined(request, members, members[0])
        trial = _Trial(case, alias, request, "no answer", None, rule, grade)
        if not is_made:
            return trial
        [replies] = self._library.driver.call(binding.function.key, request.slots, request.rows)
        if replies.failure:
            # In C an error may be an abort, which a test cannot catch.
            is_caught = isinstance(replies.failure, Raised) and model.source.language != "c"
            return trial._replace(answer="error") if is_caught else trial
        reader = AnswerReader(binding, model, request, replies)
        [(_, outcome, _)] = reader.blocks(self._judge.signature.returns)
        if outcome == NIL:
            return trial._replace(answer="miss")
        numbers = np.hstack([reader.numbers(place) for place in binding.result])[0].tolist()
        if isinstance(outcome, Malformed) and outcome.text != "(not judged)":
            return trial
        places = [*binding.result, *([binding.miss.place] if binding.miss else [])]
        readings = {at: Reading(reader.seen(at), reader.paths(at)) for at, _ in places}
        return trial._replace(answer=numbers, readings=readings, judged=numbers)

    def _golden(self, trial: _Trial, width: int) -> GoldenCall | None:
        case, answer, grade = trial.case, trial.answer, trial.grade
        is_free = any(self._operation.rule(name).free for name in case.rules) or any(
            option.outcome == ANY_VALUE for option in case.alternatives
        )
        rounds = self._binding.precision == "f32" and not self._is_typed
        options: list[Result] = [
            "miss"
            if option.outcome == NIL
            else "error"
            if is_error(option.outcome)
            else spelt(self._binding, option, width, rounds_answers=rounds)
            for option in case.alternatives
            if option.outcome != ANY_VALUE
        ]
        marks, fails = [], grade in self._settings.fail_on
        if is_free and trial.judged and not fails:
            if grade not in (None, "imprecise"):
                return None
            options, marks = [pinned(trial.judged)], ["pinned"]
        passes = any(
            own.admits(answer) if isinstance(own, Expected) and isinstance(answer, list) else own == answer
            for own in options
        )
        remark = "" if trial.rule in ("definition", ALIASING) else trial.rule
        if fails or not passes:
            if not fails and (grade or (answer == "no answer" and "error" in options)):
                return None
            reason = self._known.get(trial.rule)
            remark = ": ".join(filter(None, [trial.rule, grade or "breaks", reason]))
            if answer == "no answer":
                marks, remark = ["skip"], f"{remark}; it crashes, hangs or gives nothing to read"
            elif passes or (is_free and not marks):
                marks, remark = ["skip"], f"{remark}; comparing numbers cannot show this failure"
            else:
                marks = ["known"]
            if is_free and marks == ["skip"]:
                options = []
        values = [own[0] for own in trial.request.values]
        return GoldenCall(values, list(dict.fromkeys(options)), tuple(marks), remark)


def sample_library(
    library: BoundLibrary, known: dict[str, dict[str, str]], size: int = ORDINARY_CALLS
) -> Iterator[FunctionTests]:
    """`known` has the reasons of the known-failures file, by function and rule."""
    for binding, cases in library.with_cases():
        yield Sampler(library, binding, cases, known.get(binding.key, {})).tests(size)
