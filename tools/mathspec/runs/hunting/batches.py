"""A batch of a hunt: drawn, screened, sent and judged in whichever process has time for it."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, takewhile
from time import monotonic
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ...cases.case import Case, CaseSet
from ...cases.fresh import FreshCalls
from ...cases.fresh.inputs import Group
from ...cases.screen import screen_for
from ...judging.failures import record
from ...judging.judge import Verdicts
from ...judging.results import OperationResult
from ...judging.visibility import errors_of, widened
from ...spec.model import Operation
from ...values.answers import is_unsent
from ...values.layouts import Row
from ...values.table import Indices, Mask, Table, groups
from ...values.types import Type
from ..basis import counted_cases
from ..check import Checker
from .sweep import chunk_of_floats
from .trials import ExactJudge, Trial

_ROWS_SCREENED_AT_ONCE = 25_000
# A run of the screen costs as much as many calls cost mpmath, and more with each number that a call has.
_FEWEST_SCREENED, _FEWEST_A_NUMBER = 64, 16
FEWEST_BATCHES_LEFT = 8
"""A batch is to take a small part of the time left, so that a slow backend is told from a hanging one."""
# mpmath is a thousand times slower than the screen. Of the calls that need it, a batch takes the first few and
# a fraction of the rest, which gives them a small part of the time where they are rare, and all of it where not.
_FEWEST_EXACT, _EXACT_ONE_IN, _MOST_EXACT = 48, 48, 600
_NUMBERS_A_CALL = 24
"""A call with more numbers counts as several."""
_FAILURES_OF_A_KIND, _MOST_PASSES_OF_A_KIND = 8, 32


class Lead(NamedTuple):
    """A call that passed with a large error, which is worth climbing from."""

    error_ratio: float
    args: Row


class Batch(NamedTuple):
    """With the hunt's seed, this decides every call that is made."""

    operation: str
    number: int
    draws: int
    most_calls: int
    leads: Sequence[Row] = ()
    sweeps: bool = False
    """Whether the calls are the floats of chunk `number`, of which none may be skipped."""


@dataclass
class BatchResult:
    passed: OperationResult
    """The counts of the calls that passed, but for those among the trials."""
    trials: list[Trial] = field(default_factory=list)
    """The failing calls, with enough passing ones to show how often a rule fails, on which a grade depends."""
    leads: list[Lead] = field(default_factory=list)
    calls: int = 0
    usable: int = 0
    """How many calls could have been made, but for `most_calls`."""
    numbers: int = 0
    seconds: float = 0.0
    backend_seconds: float = 0.0
    given_up: bool = False
    """Whether the backend broke down so often that it was asked no more."""
    is_uniform: bool = False
    """Whether its calls had one layout."""
    is_partial: bool = False
    """Whether time ran out before all of its calls were made."""
    spec_fault: str | None = None


def generator_for(seed: int, operation_id: str, *more: int) -> np.random.Generator:
    return np.random.default_rng([abs(seed), seed < 0, crc32(operation_id.encode()), *more])


def _exact_allowance(waiting: int) -> int:
    return min(_FEWEST_EXACT + waiting // _EXACT_ONE_IN, _MOST_EXACT)


def _within(allowance: float, rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        yield row
        if (allowance := allowance - max(1, len(row.numbers) / _NUMBERS_A_CALL)) <= 0:
            return


def _only(verdicts: Verdicts, places: Indices) -> Verdicts:
    """The verdicts on some calls that passed."""
    columns = {name: getattr(verdicts, name)[places] for name in ("passed", "error_ratio", "closest")}
    cases, answers = verdicts.cases.take(places), verdicts.answers.take(places)
    return replace(verdicts, cases=cases, answers=answers, broken_claims={}, **columns)


class BatchRunner:
    def __init__(
        self,
        checker: Checker,
        operation: Operation,
        known: Collection[str],
        time_limit: Callable[[float], AbstractContextManager[None]],
    ) -> None:
        self._checker = checker
        self._operation = operation
        self._time_limit = time_limit
        self._exact = ExactJudge(checker, operation, known)
        self._judge = self._exact.judge

    @cached_property
    def _fresh(self) -> FreshCalls:
        return FreshCalls(self._judge.spec, self._operation, self._judge.level, self._judge.precision)

    def run(self, batch: Batch, soon: float, deadline: float) -> BatchResult:
        """It starts nothing slow after `soon`, and a backend that is busy at the `deadline` is interrupted."""
        started, result = monotonic(), BatchResult(OperationResult(batch.operation))
        generator = generator_for(self._checker.settings.seed, batch.operation, batch.number)
        if batch.sweeps:
            drawn = [Group(*chunk_of_floats(self._judge.signature, batch.number))]
        else:
            drawn = self._fresh.batch(generator, batch.draws, batch.leads)
        screened, undecided = self._screened(drawn, soon)
        allowance = (
            math.inf if batch.sweeps else _exact_allowance(sum(len(places) for _, places in undecided))
        )
        rows = takewhile(lambda _: monotonic() < soon, _within(allowance, _shuffled(undecided, generator)))
        exact = list(islice(self._exact.cases(rows), batch.most_calls))
        result.usable, result.numbers = (
            len(exact) + sum(map(len, screened)),
            sum(g.columns.size for g in drawn),
        )
        result.is_uniform = len(drawn) == 1
        if exact[1:] and batch.number == 0 and not batch.sweeps and math.isfinite(soon):
            # Nothing is known yet of how slow the backend is.
            self._take_exact(exact[:1], self._ask(CaseSet.of(exact[:1]), result, deadline), result)
            in_time = max(soon - monotonic(), 0) / FEWEST_BATCHES_LEFT / max(result.backend_seconds, 1e-9)
            exact = [] if result.trials else exact[1:][: int(in_time)]
        if exact:
            self._take_exact(exact, self._ask(CaseSet.of(exact), result, deadline), result)
        for cases in screened:
            if (room := batch.most_calls - result.calls) < 1 or result.given_up or monotonic() > soon:
                break
            if room < len(cases):
                cases = cases.take(generator.permutation(len(cases))[:room])
            self._take_screened(self._ask(cases, result, deadline), batch.sweeps, result)
        result.is_partial = result.given_up or monotonic() > soon
        result.seconds, result.spec_fault = monotonic() - started, self._exact.spec_fault
        return result

    def _screened(self, drawn: list[Group], soon: float) -> tuple[list[CaseSet], list[tuple[Group, Indices]]]:
        judge, found, undecided = self._judge, [], []
        for group in drawn:
            if not 0 < len(group.columns) <= group.rows // _FEWEST_A_NUMBER or group.rows < _FEWEST_SCREENED:
                undecided.append((group, np.arange(group.rows)))
                continue
            screen = screen_for(self._checker.suite, self._operation.id, judge.level, judge.precision)
            for columns in np.array_split(group.columns, -(-group.rows // _ROWS_SCREENED_AT_ONCE), axis=1):
                if monotonic() > soon:
                    break
                _, cases, places = screen.cases(Table.of_matrix(group.layout, columns.T))
                undecided.append((Group(group.layout, columns), places))
                if len(kept := counted_cases(self._operation, cases, self._checker.settings)):
                    found.append(cases if len(kept) == len(cases) else cases.take(kept))
        return found, undecided

    def _ask(self, cases: CaseSet, result: BatchResult, deadline: float) -> Verdicts:
        started = monotonic()
        with self._time_limit(deadline - started):
            verdicts = self._checker.verdicts(self._judge, cases)
        result.calls += len(cases)
        result.backend_seconds += monotonic() - started
        result.given_up |= bool(verdicts.answers.where(is_unsent).any())
        return verdicts

    def _count(self, verdicts: Verdicts, chosen: Mask, result: BatchResult) -> None:
        """Count these calls, which passed."""
        if not chosen.all():
            verdicts = _only(verdicts, np.flatnonzero(chosen))
        if len(verdicts.cases):
            record(self._judge, verdicts, result.passed)
            if ratio := float(verdicts.error_ratio[worst := int(verdicts.error_ratio.argmax())]):
                result.leads.append(Lead(ratio, verdicts.cases.args.row(worst)))

    def _take_exact(self, cases: Sequence[Case], verdicts: Verdicts, result: BatchResult) -> None:
        trials = [] if verdicts.passed.all() else self._exact.trials(cases, verdicts)
        if any(trial.rule for trial in trials):
            result.trials += trials
        else:
            self._count(verdicts, verdicts.passed, result)

    def _again(self, verdicts: Verdicts, places: Indices) -> tuple[list[Case], Verdicts]:
        """The same answers, as mpmath judges them."""
        answered = [
            (case, verdicts.answers.answer(place))
            for place in places.tolist()
            if (case := self._exact.case(verdicts.cases.args.row(place)))
        ]
        return [case for case, _ in answered], self._exact.verdicts(answered)

    def _take_screened(self, verdicts: Verdicts, every_one: bool, result: BatchResult) -> None:
        """An answer that the screen's bounds refuse is judged again by mpmath, or else not counted."""
        uncounted, rules_of = verdicts.passed.copy(), verdicts.cases.rules_of
        for suspects in _kinds_of_suspect(verdicts, self._judge.signature.returns):
            before, failures, looked_at = len(result.trials), 0, 0
            limit = len(suspects) if every_one else min(len(suspects), _exact_allowance(len(suspects)))
            while looked_at < limit and failures < _FAILURES_OF_A_KIND:
                cases, again = self._again(verdicts, some := suspects[looked_at:][:_FAILURES_OF_A_KIND])
                self._take_exact(cases, again, result)
                failures, looked_at = failures + int((~again.passed).sum()), looked_at + len(some)
            if len(result.trials) > before:
                passing = np.flatnonzero(uncounted & (rules_of == rules_of[suspects[0]]))
                some = passing[: min(len(passing) * looked_at // len(suspects), _MOST_PASSES_OF_A_KIND)]
                result.trials += self._exact.trials(*self._again(verdicts, some))
                uncounted[some] = False
        self._count(verdicts, uncounted, result)


def _shuffled(parts: list[tuple[Group, Indices]], generator: np.random.Generator) -> Iterator[Row]:
    owners = np.repeat(np.arange(len(parts)), [len(places) for _, places in parts])
    places = np.concatenate([np.empty(0, np.intp), *(places for _, places in parts)])
    return (parts[owners[index]][0].row(places[index]) for index in generator.permutation(len(places)))


def _kinds_of_suspect(verdicts: Verdicts, returns: Type) -> Iterator[Indices]:
    """The refused answers, by their rules and their form, so that a known or a mild failure hides no other.

    In each kind, the most visible errors take turns with the others in order.
    """
    if not len(places := np.flatnonzero(~verdicts.passed & ~verdicts.answers.where(is_unsent))):
        return
    forms: dict[object, int] = {}
    claims = np.zeros(len(verdicts.passed), np.intp)
    for place, (rule, _) in verdicts.broken_claims.items():
        claims[place] = forms.setdefault(rule.name, len(forms) + 1)
    # Errors that are worded differently are of one kind.
    form_of = np.array([forms.setdefault(type(each), len(forms) + 1) for each in verdicts.answers.layouts])
    form = np.where(claims, claims, form_of[verdicts.answers.layout_of])
    cases = verdicts.cases.take(places)
    errors, visible = errors_of(cases, verdicts.answers.take(places), returns, widened({}, cases.expected))
    for members in groups((verdicts.cases.rules_of * (len(forms) + 1) + form)[places]):
        suspects = places[members]
        worst = suspects[np.lexsort((-verdicts.error_ratio[suspects], -errors[members], ~visible[members]))]
        turns = np.column_stack([worst, suspects]).ravel()
        yield turns[np.sort(np.unique(turns, return_index=True)[1])]
