"""Properties: claims that tie several calls of an implementation together."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from ..arithmetic.evaluator import Scope
from ..cases.case import CaseSet
from ..cases.domains import Membership
from ..cases.inputs import Drawer
from ..spec.model import Call, Claim, Property
from ..spec.signature import Signature
from ..support.errors import MathspecError
from ..values.answers import Answer, Declined, Malformed, Raised, Unanswered, is_value, to_answer
from ..values.layouts import Row, rebuild, to_json
from ..values.structures import show
from ..values.table import Answers, Rows, Table
from .failures import complexity
from .grades import grade_of
from .judge import Judge
from .results import Failure, Grade, OperationResult, Severity, digits_right
from .visibility import accuracy_at, error_of_claim

TRIALS = 32
LOOP_TRIALS = 12
_ORDINARY_FRACTION = 0.25
Ask = Callable[[Signature, Rows], Answers]


@dataclass
class _Trial:
    scope: Scope
    calls: list[tuple[Signature, Row, Answer]] = field(default_factory=list)
    fault: str | None = None
    error: float = math.inf
    visible: bool = True
    declined: bool = False


class PropertyCheck:
    def __init__(self, judge: Judge, claimed: Property, ask: Ask, declared: str | None) -> None:
        self._judge = judge
        self._property = claimed
        self._ask = ask
        self._declared = declared

    def run(self, cases: CaseSet, seed: int, result: OperationResult) -> None:
        claimed = self._property
        trials = self._trials(cases, seed)
        for name, call in claimed.steps.items():
            self._step(trials, call, name)
        if loop := claimed.loop:
            for trial in _sound(trials):
                for name, expression in loop.start.items():
                    trial.scope[name] = self._judge.compile(expression)(trial.scope)
            for _ in range(loop.times):
                self._step(trials, loop.call, "answer")
                self._hold(trials, loop.holds)
                for trial in _sound(trials):
                    trial.scope.update(
                        {name: self._judge.compile(e)(trial.scope) for name, e in loop.next.items()}
                    )
        self._hold(trials, claimed.holds)
        trials = [trial for trial in trials if not trial.declined]
        result.cases += len(trials)
        result.trials += len(trials)
        result.rules_judged.update([claimed.name] if trials else [])
        failing = [trial for trial in trials if trial.fault]
        # Trials start from special calls too. A fault of the maths itself shows in a good part of them.
        ordinary = sum(trial.visible for trial in failing) >= _ORDINARY_FRACTION * len(trials)
        for trial in failing:
            grade = grade_of(is_policy=claimed.is_policy, visible=trial.visible, ordinary=ordinary)
            result.count_failures(claimed.name, 1, Severity([grade], trial.error, [claimed.name]))
            result.add_failures([self._failure(trial, grade)])
            if not self._judge.operation.random and math.isfinite(trial.error):
                result.measure(accuracy_at(trial.error, self._judge.precision))

    def _trials(self, cases: CaseSet, seed: int) -> list[_Trial]:
        """Starting points: the operation's own calls from the core domain, and what `given` draws beside them."""
        judge, claimed = self._judge, self._property
        source = random.Random(f"{judge.operation.id} {claimed.name} {seed}").random
        drawer = Drawer(judge.spec, judge.operation, "core", judge.precision, source)
        in_core = Membership(judge.spec, judge.operation, "core", judge.precision)
        trials: list[_Trial] = []
        for index in range(len(cases)):
            options = range(cases.first_alternative[index], cases.first_alternative[index + 1])
            scope = judge.scope(cases.args.value(index))
            if (
                not options
                or not all(is_value(cases.expected.layout(o)) for o in options)
                or not in_core.holds(scope)
            ):
                continue
            for name, expression in claimed.given.items():
                scope[name] = drawer.rounded(drawer.compile(expression)(scope))
            if not claimed.when or judge.compile(claimed.when)(scope):
                trials.append(_Trial(scope))
            if len(trials) == (LOOP_TRIALS if claimed.loop else TRIALS):
                break
        return trials

    def _step(self, trials: list[_Trial], call: Call, name: str) -> None:
        operation = self._judge.spec.operations[call.operation]
        signature = Signature(operation, operation.precision_for(self._declared))
        sound, values = _sound(trials), self._judge.compile(call.args)
        if not sound:
            return
        try:
            rows = [signature.read_arguments(signature.spread(values(trial.scope))) for trial in sound]
        except (ValueError, TypeError) as error:
            raise call.args.error(f"not a call of {operation.id}: {error}") from None
        answers = self._ask(signature, Table.of(rows))
        for place, (trial, row) in enumerate(zip(sound, rows, strict=True)):
            layout, numbers = answer = answers.answer(place)
            trial.calls.append((signature, row, answer))
            if isinstance(layout, Raised):
                trial.fault = f"it raised {layout}"
            elif isinstance(layout, Declined):
                trial.declined = True
            elif isinstance(layout, Malformed | Unanswered):
                trial.fault = layout.why
            elif not all(abs(number) < float("inf") for number in numbers):
                trial.fault = "an answer is not finite"
            else:
                trial.scope[name] = rebuild(layout, numbers)

    def _hold(self, trials: list[_Trial], claims: tuple[Claim, ...]) -> None:
        for trial in _sound(trials):
            try:
                measures = (self._judge.measure(claim, trial.scope) for claim in claims)
                if broken := next((found for found in measures if found.error_ratio > 1), None):
                    trial.fault = str(broken)
                    trial.error, trial.visible = error_of_claim(broken, self._judge.precision)
            except MathspecError as error:
                # A wrong answer, such as a list that is too short, can leave a claim without a value.
                trial.fault = f"the claim cannot be worked out from the answers ({error})"

    def _failure(self, trial: _Trial, grade: Grade) -> Failure:
        told = [
            f"{signature.operation.name}({show(to_json(*row, short=True))[1:-1]}) gave "
            f"{show(next(iter(to_answer(*answer, short=True).values())))}"
            for signature, row, answer in trial.calls
        ]
        if len(told) > 4:
            told = [told[0], f"{len(told) - 2} more steps", told[-1]]
        own = (call for call in trial.calls if call[0].operation.id == self._judge.operation.id)
        _, row, answer = next(own, trial.calls[0])
        claimed = self._property
        return Failure(
            *(claimed.name, claimed.says, claimed.basis, f"{trial.fault}, after {'; then '.join(told)}"),
            *(to_json(*row, short=True), to_answer(*answer, short=True)),
            repeatable=False,
            complexity=1e6 + float(complexity(Table.of([row]))[0]),
            grade=grade,
            digits=digits_right(trial.error) if grade == "imprecise" else None,
            manual=self._judge.manual,
        )


def _sound(trials: list[_Trial]) -> list[_Trial]:
    return [trial for trial in trials if trial.fault is None and not trial.declined]
