"""The calls from which a cause is sought, and how far apart two answers to one of them are."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from ...backends.python import PythonBackend
from ...spec.model import Operation
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.answers import Answer, Declined, Outcome, Raised, is_unsent, is_value, without_message
from ...values.floats import FORMATS
from ...values.layouts import leaf_kinds
from ...values.table import Indices, Table
from ...values.types import Fields, Float, Nullable, Tuple, Type, dense_layout
from ..judge import Judge, Verdicts
from .catalogue import Formula
from .planting import Right

_MOST_CALLS = 750
_MOST_NUMBERS = 24_000
_MOST_CALLS_OF_A_REFERENCE = 240
_WORK = 300_000
"""For each way of seeking a cause, in calls of a short formula. A clock would give a busy machine other causes."""
_NUMBERS_PER_STEP = 16
_STEPS_PER_REFERENCE_CALL = 20
_LONGEST_CALL = 1200
"""Formulas are not tried on calls with more numbers than this, because some take quadratic time."""


class OutOfWork(Exception):
    """So many formulas were evaluated that this way of seeking a cause is given up."""


@dataclass
class Call:
    place: int
    values: list[Any]
    """One for each parameter."""
    answer: Answer
    passed: bool
    right: Answer
    radius: float
    """How far from the right answer a number may be."""
    radii: list[float]
    """The same for each number."""
    has_choice: bool
    """The spec accepts answers that are far apart, so a port and a formula may both be right and differ."""
    is_special: bool
    """A rule decides the answer, as for a zero vector. A port often has a second fault there."""
    error: float = 0.0


class Evidence:
    """The judged calls: all of them, or an even sample of the failing and the passing ones."""

    def __init__(self, suite: Suite, judge: Judge, verdicts: Verdicts) -> None:
        self.suite, self.judge, self.verdicts = suite, judge, verdicts
        self.operation = judge.operation
        self.work_left = _WORK
        self.right = self.right_of(self.operation)
        self.layouts = [
            dense_layout(param.domain.type.at(judge.precision)) for param in self.operation.params
        ]
        """Of each parameter, where it has a fixed count of numbers."""
        inner = list(_parts(judge.signature.returns))
        self.either_sign = [at for kind, at in inner if isinstance(kind, Tuple) and kind.either_sign]
        """Where, among an answer's numbers, q and -q are the same."""
        self.periodic = [at.start for kind, at in inner if isinstance(kind, Float) and kind.is_periodic]
        self._raises = any(rule.raises for rule in self.operation.rules.values())
        self._free = {name for name, rule in self.operation.rules.items() if rule.free}
        self._deciding = {name for name, rule in self.operation.rules.items() if rule.decides}
        judged = ~verdicts.answers.where(_is_no_evidence) & (verdicts.cases.alternative_counts > 0)
        short = judged & (verdicts.cases.args.sizes <= _LONGEST_CALL)
        self.is_short = bool((short & ~verdicts.passed).any())
        kept = short if self.is_short else judged
        failing, passing = (np.flatnonzero(kept & (verdicts.passed == side)) for side in (False, True))
        each = float(verdicts.cases.args.sizes.mean()) + 1
        most = _MOST_CALLS_OF_A_REFERENCE if self.right.is_reference else _MOST_CALLS
        self._steps = 1 + int(min(each, _LONGEST_CALL) / _NUMBERS_PER_STEP)
        room = max(16, min(most, int(_MOST_NUMBERS / each)))
        self.is_sample = min(room, len(failing) + len(passing)) < np.count_nonzero(judged)
        failing = _evenly(failing, max(room // 2, room - len(passing)))
        # Ordinary calls come first, because only they can rule a formula out at once.
        self.failing = sorted(self._calls(failing), key=lambda call: (call.has_choice, call.is_special))
        self.passing = list(self._calls(_evenly(passing, room - len(failing))))
        self.calls = self.failing + self.passing

    def _calls(self, places: Indices) -> Iterator[Call]:
        cases, verdicts = self.verdicts.cases, self.verdicts
        counts, expected = cases.alternative_counts, cases.expected
        with np.errstate(all="ignore"):
            radii = np.nan_to_num(np.maximum(cases.high - expected.numbers, expected.numbers - cases.low))
        for place in places.tolist():
            first = cases.first_alternative[place]
            is_free = not self._free.isdisjoint(cases.rules(place))
            reach = radii[expected.starts[first] : expected.starts[first + 1]].tolist()
            call = Call(
                place,
                self.right.gather(cases.args.value(place)),
                verdicts.answers.answer(place),
                bool(verdicts.passed[place]),
                expected.answer(first),
                0.0 if is_free else max(reach, default=0.0),
                reach,
                is_free or counts[place] > 2 ** len(self.either_sign),
                not self._deciding.isdisjoint(cases.rules(place)),
            )
            call.error = self.gap(call.answer, call.right)
            yield call

    def right_of(self, operation: Operation) -> Right:
        def spend() -> None:
            self.work_left -= self._steps * _STEPS_PER_REFERENCE_CALL

        return Right(self.suite, Signature(operation, self.judge.precision), self.judge.level, spend)

    def renew_work(self) -> None:
        self.work_left = _WORK

    @cached_property
    def _backend(self) -> PythonBackend:
        """Reads a formula's answers and errors just as a backend's are read."""
        owner = SimpleNamespace(operations={self.operation.id: lambda formula, values: formula(*values)})
        return PythonBackend(self.judge.spec, owner, "the catalogue")

    def answer(self, formula: Formula, values: list[Any]) -> Answer:
        self.work_left -= self._steps
        if self.work_left < 0:
            raise OutOfWork
        return self._backend.call_one(self.judge.signature, [formula, values])

    def passes(self, call: Call, answer: Answer) -> bool:
        case = self.verdicts.cases.take(np.array([call.place]))
        return bool(self.judge.judge(case, Table.of([answer])).passed[0])

    def breaks_down(self, answer: Answer) -> bool:
        """A division by zero is a NaN in one language and an exception in another."""
        layout, numbers = answer
        if isinstance(layout, Raised):
            return not self._raises or layout.kind == "ZeroDivisionError"
        return not all(map(math.isfinite, numbers))

    def gap(self, first: Answer, second: Answer) -> float:
        """The largest difference between two answers' numbers; infinite if they differ in kind."""
        if first == second:
            return 0.0
        if (broken := self.breaks_down(first)) | (also := self.breaks_down(second)):
            return 0.0 if broken and also else math.inf
        if not is_value(first.outcome) or first.outcome != second.outcome:
            return 0.0 if without_message(first.outcome) == without_message(second.outcome) else math.inf
        numbers = self.aligned(second.numbers, first.numbers)
        return max((abs(a - b) for a, b in zip(first.numbers, numbers, strict=True)), default=0.0)

    def aligned(self, numbers: list[float], towards: list[float]) -> list[float]:
        """The same answer, with q for -q and angles moved by whole turns, wherever that is nearer."""
        numbers = list(self.signed(numbers, towards))
        for place in self.periodic:
            if place < min(len(numbers), len(towards)) and math.isfinite(
                apart := numbers[place] - towards[place]
            ):
                numbers[place] -= math.tau * round(apart / math.tau)
        return numbers

    def signed(self, numbers: list[float], towards: list[float]) -> list[float]:
        for part in self.either_sign:
            if sum(a * b for a, b in zip(numbers[part], towards[part], strict=False)) < 0:
                numbers = [*numbers[: part.start], *(-n for n in numbers[part]), *numbers[part.stop :]]
        return numbers

    def distinct(self, calls: list[Call]) -> int:
        """One call made many times is one piece of evidence."""
        rows = (self.verdicts.cases.args.row(call.place) for call in calls)
        return len({(layout, *numbers) for layout, numbers in rows})

    def rules_of(self, calls: Iterable[Call]) -> str:
        return " or ".join(sorted({f"`{self.verdicts.cases.rules(call.place)[0]}`" for call in calls}))

    def fit_apart_from(self, set_aside: Sequence[Call]) -> str:
        count, examined = len(self.calls), " examined" if self.is_sample else ""
        if set_aside:
            rules = self.rules_of(set_aside)
            return f"{count - len(set_aside)} of {count} answers{examined} fit; the others come under {rules}"
        return f"all {count} answers{examined} fit" if count > 1 else "its one answer fits"


def _is_no_evidence(outcome: Outcome) -> bool:
    return is_unsent(outcome) or isinstance(outcome, Declined)


def roundoff_of(outcome: Outcome) -> float:
    return FORMATS["f32" if is_value(outcome) and "f32" in leaf_kinds(outcome) else "f64"].roundoff


def size_of(answer: Answer) -> float:
    return max((abs(number) for number in answer.numbers if math.isfinite(number)), default=0.0)


def _evenly(places: Indices, most: int) -> Indices:
    return places if len(places) <= most else places[np.linspace(0, len(places) - 1, most).astype(np.intp)]


def _parts(kind: Type, start: int = 0) -> Generator[tuple[Type, slice], None, int | None]:
    """A type and those inside it, with where their numbers are, up to the first whose count of numbers varies."""
    if isinstance(kind, Nullable):
        yield from _parts(kind.inner, start)
        return None
    end: int | None = start
    if isinstance(kind, Fields | Tuple):
        for item in kind.fields.values() if isinstance(kind, Fields) else kind.items:
            if end is not None:
                end = yield from _parts(item, end)
    else:
        end = start + 1 if dense_layout(kind) else None
    if end is not None:
        yield kind, slice(start, end)
    return end
