"""Calling a function as if it were an operation, and measuring how well its answers fit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from ...backends.libraries.backend import read_answers, with_constants_as_numbers
from ...backends.libraries.binding import (
    RETURNED,
    AnswerReader,
    Binding,
    Miss,
    Place,
    Request,
    answer_type,
    request_for,
)
from ...backends.libraries.driver import Driver, Replies
from ...backends.libraries.model import VOID, Slot
from ...backends.libraries.spelling import decode, encode
from ...cases import store
from ...cases.case import CaseSet, Selection
from ...cases.leeway import Allowance
from ...judging.judge import Judge
from ...spec.model import Operation
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...values.answers import Outcome, Raised, Unanswered, is_value
from ...values.layouts import NIL, Row
from ...values.table import Answers, Block, Floats, Table
from ...values.types import Boolean, Float, Nullable, Type
from .readings import Readings

_PROBES = 40
# Wide enough for a fast approximation, and far below any slip in a formula.
_ALLOWANCE = 0.004
# A glance only chooses what to probe, so it is more lenient still.
_ALIKE = 0.01
_SMALLEST_SCALE = 0.01
# Enough for every order of four results.
_MOST_READINGS = 24
# A function that the screen passes less often than this is not worth exact answers.
_WORTH_EXACT_ANSWERS = 0.4
# Claims are slow to judge, so every eighth call goes first, and the rest only if enough of those pass.
_CLAIM_STRIDE = 8
_WORTH_EVERY_CLAIM = 0.3


class Sample(NamedTuple):
    """An ordinary call of an operation, and its answer."""

    args: Row
    answer: Floats
    others_pass: bool


class Glance(NamedTuple):
    """What one call showed."""

    binding: Binding
    fits: bool
    error: str = ""


@dataclass(frozen=True)
class Fit:
    """Fractions of the probes, or of their numbers."""

    passed: float
    close: float
    """The numbers that are right, of those that vary from call to call."""
    answered: float
    """The calls that gave a value of the right form."""
    finite: float
    changes_inputs: bool
    unwritten: int
    """How many numbers of its output it never changed."""
    beyond_f32: bool
    is_constant: bool


def _selection(operation: Operation) -> Selection:
    is_derived = bool(operation.tolerance and operation.tolerance.auto)
    return Selection(precision="f32", count=_PROBES, screened=is_derived)


class Prober:
    def __init__(self, suite: Suite, driver: Driver, jobs: int) -> None:
        self._suite, self._driver, self._jobs = suite, driver, jobs
        self._library = driver.library
        self._cases: dict[str, CaseSet] = {}
        self._called: set[str] = set()
        self._judge = cache(
            lambda known: Judge(
                suite.spec, suite.spec.operations[known], "core", "f32", Allowance(_ALLOWANCE)
            )
        )
        self._sample = cache(self._make_sample)
        self.breakdowns: dict[str, str] = {}
        """How each function crashed or hung, if it did."""

    def prepare(self, operations: Iterable[Operation]) -> Iterator[None]:
        """Make these operations' probes on every core, and yield after each."""
        wanted = list({own.id: own for own in operations if own.id not in self._cases}.values())
        for own, cases in zip(
            wanted,
            store.load_all(self._suite, [(own, _selection(own)) for own in wanted], self._jobs),
            strict=True,
        ):
            self._cases[own.id] = cases
            yield

    def _probes(self, operation: Operation) -> CaseSet:
        if operation.id not in self._cases:
            self._cases[operation.id] = store.load(self._suite, operation, _selection(operation))
        return self._cases[operation.id]

    def _make_sample(self, operation_id: str) -> Sample:
        judge = self._judge(operation_id)
        operation, signature = judge.operation, judge.signature
        has_others = any((rule.free or rule.also) and not rule.when for rule in operation.rules.values())
        for example in operation.examples:
            if (result := (example.answer or {}).get("result")) is not None:
                answer = np.array(signature.read_result(result).numbers)
                return Sample(signature.read_arguments(example.args), answer, has_others)
        cases = self._probes(operation)
        firsts = [cases.expected.answer(int(first)) for first in cases.first_alternative[:-1]]
        index = next((at for at, first in enumerate(firsts) if first.outcome != NIL), 0)
        return Sample(cases.args.row(index), np.array(firsts[index].numbers), has_others)

    def only_copies(self, operation: Operation) -> bool:
        """Whether its answer is some of its arguments, as that of any setter or constructor is."""
        args, answer, _ = self._sample(operation.id)
        return not isinstance(operation.returns, Boolean) and set(answer.tolist()) <= {0, 1, *args.numbers}

    def _request(self, binding: Binding, layout: object, matrix: Floats) -> Request:
        request = request_for(binding, self._library.shapes, layout, matrix)  # type: ignore[arg-type]
        return with_constants_as_numbers(request, binding, self._library)

    def _call(self, key: str, slots: Sequence[Slot], rows: Floats) -> list[Replies]:
        if key in self.breakdowns:
            return [
                Replies(np.arange(len(rows)), (), np.empty((len(rows), 0)), Unanswered(self.breakdowns[key]))
            ]
        found = self._driver.call(key, slots, rows)
        for replies in found:
            if isinstance(replies.failure, Unanswered):
                if replies.failure.why.startswith("not asked, because"):
                    raise MathspecError(f"{self._library.name}: {replies.failure.why}")
                self.breakdowns.setdefault(
                    key, replies.failure.why.removeprefix("the backend ").split("\n")[0]
                )
        return found

    @np.errstate(all="ignore")
    def glance(self, drafts: Sequence[Binding], *, only_fitting: bool = False) -> list[Glance]:
        """Call one function once for each draft, and complete the draft with each place where its answer may be."""
        by_slots = defaultdict(list)
        for draft in drafts:
            args = self._sample(draft.operation.id).args
            request = self._request(draft, args.layout, np.array([args.numbers], float))
            by_slots[request.slots].append((draft, request))
        found: list[Glance] = []
        for slots, alike in by_slots.items():
            key, rows = alike[0][0].function.key, np.vstack([request.rows for _, request in alike])
            # A function that hangs costs a wait for each call, so the first goes alone.
            alone = int(key not in self._called)
            self._called.add(key)
            first = self._call(key, slots, rows[:1]) if alone else []
            rest = self._call(key, slots, rows[alone:]) if len(rows) > alone else []
            for replies, shift in [*((own, 0) for own in first), *((own, alone) for own in rest)]:
                for at, place in enumerate(replies.places.tolist()):
                    one = replace(replies, places=np.zeros(1, np.intp), numbers=replies.numbers[at : at + 1])
                    draft, request = alike[place + shift]
                    if not only_fitting or self._may_fit(draft, one):
                        found += self._completed(draft, request, one)
        if only_fitting or any(own.fits for own in found):
            return found
        # Where other answers pass too, only the judge can tell.
        return [
            own._replace(fits=not own.error and self._sample(own.binding.operation.id).others_pass)
            for own in found
        ]

    def _may_fit(self, draft: Binding, replies: Replies) -> bool:
        """Whether the answer's numbers are anywhere in the reply."""
        expected, kind = self._sample(draft.operation.id).answer, answer_type(draft.operation.returns)
        if replies.failure or isinstance(kind, Boolean):
            return not replies.failure
        wanted = np.abs(encode(kind, expected[None], draft.spelling)).T
        gaps = np.abs(np.abs(replies.numbers) - wanted)
        return bool((gaps <= _ALIKE * max(wanted.max(), _SMALLEST_SCALE)).any(axis=1).all())

    def _completed(self, draft: Binding, request: Request, replies: Replies) -> Iterator[Glance]:
        returns, kind = draft.operation.returns, answer_type(draft.operation.returns)
        may_miss = isinstance(returns, Nullable)
        outputs = [at for at, own in enumerate(draft.arguments) if own.is_output]
        if failure := replies.failure:
            place = Place(outputs[0] if outputs else 0 if draft.function.returns == VOID else RETURNED)
            error = str(failure.message) if isinstance(failure, Raised) else failure.why
            yield Glance(
                replace(draft, result=(place,), miss=Miss("null") if may_miss else None), False, error
            )
            return
        reader = AnswerReader(draft, self._library, request, replies)
        readings = Readings(draft, reader, self._library.source.is_statically_typed)
        results = list(dict.fromkeys(readings.results(kind, may_miss)))[:_MOST_READINGS]
        if (
            may_miss
            and not results
            and reader.seen(RETURNED).kind == "nothing"
            and draft.function.returns != VOID
        ):
            yield Glance(
                replace(draft, result=(Place(outputs[0] if outputs else RETURNED),), miss=Miss("null")), False
            )
        expected = self._sample(draft.operation.id).answer
        for result in results:
            if not readings.is_in_order(kind, result):
                continue
            numbers = decode(kind, np.hstack([reader.numbers(place) for place in result]), draft.spelling)[0]
            fits = _is_like(numbers, expected, kind)
            for miss in readings.misses(result) if may_miss else [None]:
                yield Glance(replace(draft, result=result, miss=miss), fits)

    def fit(self, binding: Binding) -> Fit:
        operation = binding.operation
        found = self._fit(binding, self._probes(operation))
        if _WORTH_EXACT_ANSWERS < found.passed < 1 and (selection := _selection(operation)).screened:
            # The screen's bounds only clear an answer. Beside a jump they refuse right ones.
            return self._fit(binding, store.load(self._suite, operation, replace(selection, screened=False)))
        return found

    @np.errstate(all="ignore")
    def _fit(self, binding: Binding, cases: CaseSet) -> Fit:
        judge = self._judge(binding.operation.id)
        lenient = replace(binding, changes_inputs=True)
        outputs = {place.argument for place in binding.result}
        blocks: list[Block[Outcome]] = []
        changes = beyond_f32 = False
        unwritten = []
        for places, layout, matrix in cases.args.blocks():
            request = self._request(binding, layout, matrix)
            for replies in self._call(binding.function.key, request.slots, request.rows):
                read = read_answers(lenient, self._library, request, replies, judge.signature)
                blocks += [(places[own], outcome, numbers) for own, outcome, numbers in read]
                if replies.failure:
                    continue
                reader = AnswerReader(binding, self._library, request, replies)
                inputs = [at for at, own in enumerate(binding.arguments) if own.pieces and at not in outputs]
                changes |= any(reader.is_changed(at).any() for at in inputs)
                raw = reader.numbers(binding.result[0])
                beyond_f32 |= bool((np.isfinite(raw) & (raw.astype(np.float32) != raw)).any())
                if (at := binding.result[0].argument) != RETURNED and binding.arguments[at].is_output:
                    before = request.values[at][replies.places]
                    unwritten.append(
                        int((raw == before).all(axis=0).sum()) if raw.shape == before.shape else 0
                    )
        answers: Answers = Table.of_blocks(len(cases), blocks)
        try:
            passed = _fraction_passed(judge, cases, answers)
        except MathspecError:  # A claim may have no value for an answer that is far off.
            passed = 0.0
        return Fit(
            passed=passed,
            close=max(passed, _closeness(cases, answers)),
            answered=float(answers.where(is_value).mean()),
            finite=float(np.isfinite(answers.numbers).mean()) if len(answers.numbers) else 0.0,
            changes_inputs=changes,
            unwritten=min(unwritten, default=0),
            beyond_f32=beyond_f32,
            is_constant=len(set(answers.numbers.tolist())) == 1,
        )


def _fraction_passed(judge: Judge, cases: CaseSet, answers: Answers) -> float:
    if any(rule.holds for rule in judge.operation.rules.values()):
        few = np.arange(0, len(cases), _CLAIM_STRIDE)
        if (
            first := float(judge.judge(cases.take(few), answers.take(few)).passed.mean())
        ) < _WORTH_EVERY_CLAIM:
            return first
    return float(judge.judge(cases, answers).passed.mean())


def _is_like(numbers: Floats, expected: Floats, kind: Type) -> bool:
    if isinstance(kind, Boolean):
        return bool(numbers[0]) == bool(expected[0])
    if numbers.shape != expected.shape:
        return False
    limit = _ALIKE * max(np.abs(expected).max(initial=0), _SMALLEST_SCALE)
    gaps = [numbers - expected, *([numbers + expected] if kind.name in ("quat", "plane") else [])]
    if isinstance(kind, Float) and kind.is_angle:
        gaps.append(np.sin((numbers - expected) / 2))
    return any((np.abs(gap) <= limit).all() for gap in gaps)


def _closeness(cases: CaseSet, answers: Answers) -> float:
    expected = cases.expected.take(cases.first_alternative[:-1])
    width = int(expected.sizes.max())
    both = np.flatnonzero((expected.sizes == width) & (answers.sizes == width))
    if not len(both) or not width:
        return 0.0
    right, got = (table.take(both).numbers.reshape(len(both), width) for table in (expected, answers))
    telling = (np.ptp(right, axis=0) > 0) & (right != 0) if len(both) > 1 else np.ones_like(right, bool)
    near = np.abs(got - right) <= _ALLOWANCE * np.abs(right)
    return float(near[telling].mean()) if telling.any() else 0.0
