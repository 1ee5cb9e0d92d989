"""Whether a random function's draws have the distribution that its spec states."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..arithmetic.syntax import Expression
from ..spec.model import DISTRIBUTION, DRAWS_PER_SAMPLE, Coordinate
from ..values.answers import Answer, to_answer
from ..values.layouts import Row, rebuild, to_json
from ..values.table import Answers, Floats, groups
from . import tallies
from .judge import Judge, Verdicts
from .repeats import distinct_values
from .results import Failure, OperationResult, Severity
from .statistics import Tally

FALSE_ALARM_RATE = 1e-6
"""The chance that right code fails any statistical test of a whole run is at most this."""

FEWEST_DRAWS = 100
"""Calls repeated this often are tested alone; the rest are pooled."""

_MOST_CALLS_APART = 200
_MOST_PIECES = 1000
_ZERO, _ONE = Expression("0", ""), Expression("1", "")


@dataclass
class _Sample:
    """A matrix with a row for each draw: each quantity and its steps, each event and its chance, then the order."""

    args: Row
    first_answer: Answer
    pieces: list[Floats] = field(default_factory=list)

    def add(self, piece: Floats) -> None:
        self.pieces.append(piece)
        if len(self.pieces) > _MOST_PIECES:
            self.pieces = [self.matrix]

    @property
    def matrix(self) -> Floats:
        return np.concatenate(self.pieces)


class DistributionCheck:
    def __init__(self, judge: Judge) -> None:
        assert judge.operation.random
        self._judge = judge
        self._stated = judge.operation.random
        self._samples: dict[Any, _Sample] = {}
        self._untestable = 0

    def add_calls(self, verdicts: Verdicts) -> None:
        """Count the answers that are within the support, whatever their arguments."""
        args, places = verdicts.cases.args, defaultdict(list)
        for place in np.flatnonzero(
            verdicts.passed & ~verdicts.declined & (verdicts.cases.alternative_counts > 0)
        ).tolist():
            layout, numbers = args.row(place)
            places[layout, *numbers].append(place)
        for same in places.values():
            self.add(args.row(same[0]), verdicts.answers.take(np.array(same)))

    def add(self, args: Row, answers: Answers) -> None:
        """Count answers to one call. Each is known to be within the support."""
        judge, stated, values = self._judge, self._stated, rebuild(*args)
        scope = judge.scope(values)
        if not len(answers) or (stated.when and not judge.compile(stated.when)(scope)):
            self._untestable += len(answers)
            return
        # A quantity that this call lacks counts as having one value, which tells nothing either way.
        uniform = [
            c if not c.when or judge.compile(c.when)(scope) else c._replace(value=_ZERO, steps=_ONE)
            for c in stated.uniform
        ]
        measured = self._measure(uniform, values, answers)
        given = [judge.compile(c.steps)(scope) if c.steps else 0 for c in uniform]
        given += [judge.compile(event.chance)(scope) for event in stated.events]
        piece = np.hstack([np.tile(np.array(given, float), (len(answers), 1)), measured])
        key: Any = (args.layout, *args.numbers)
        if key not in self._samples and len(self._samples) >= _MOST_CALLS_APART:
            key = piece.shape[1]
        self._samples.setdefault(key, _Sample(args, answers.answer(0))).add(piece)

    def _measure(self, uniform: list[Coordinate], values: Any, answers: Answers) -> Floats:
        judge, stated = self._judge, self._stated
        wanted = [*(c.value for c in uniform), *(event.when for event in stated.events)]
        if len(answers) > 4 and not stated.permutation and (scope := judge.columns(values, answers)):
            with np.errstate(all="ignore"):
                columns = [judge.compile_for_columns(each)(scope) for each in wanted]
            return np.column_stack([np.broadcast_to(column, len(answers)) for column in columns]).astype(
                float
            )
        scope, (distinct, which) = judge.scope(values), distinct_values(answers)
        measures, order = (
            list(map(judge.compile, wanted)),
            stated.permutation and judge.compile(stated.permutation),
        )
        rows = []
        for answer in distinct:
            scope["answer"] = answer
            rows.append([*(measure(scope) for measure in measures), *(order(scope) if order else ())])
        return np.array(rows, float)[which]

    def conclude(self, result: OperationResult) -> None:
        """Test all that was added. Every test of every random operation draws on one false-alarm budget."""
        parts, draws = list(self._parts()), 0
        found = []
        for sample, matrix, pooled in parts:
            draws += len(matrix)
            found += [(*tally.evidence(), sample, len(matrix), pooled) for tally in self._tallies(matrix)]
        random_operations = sum(
            bool(operation.random) for operation in self._judge.spec.select(having=[self._judge.operation.id])
        )
        threshold = FALSE_ALARM_RATE / random_operations / max(1, len(found))
        if draws >= FEWEST_DRAWS:
            result.rules_judged.add(DISTRIBUTION)
        if skewed := [entry for entry in found if entry[0] < threshold]:
            # Tallies come simplest first, so the first that fails is the easiest to act on.
            _, says, sample, count, pooled = skewed[0]
            over = f"{count:,} draws" + (" with various arguments" if pooled else "")
            answer = to_answer(*sample.first_answer, short=True)
            failure = Failure(
                DISTRIBUTION, self._stated.says, self._stated.basis, f"{says} (of {over})", [], answer
            )
            failure.args, failure.repeatable, failure.complexity = (
                to_json(*sample.args, short=True),
                False,
                1e6,
            )
            # The tests only find a skew of a few points in 100, which is visible.
            failure.grade, failure.manual = "wrong", self._judge.manual
            result.count_failures(DISTRIBUTION, 1, Severity(["wrong"], math.inf, [DISTRIBUTION]))
            result.add_failures([failure])
        elif self._stated.when and draws < FEWEST_DRAWS <= self._untestable:
            result.notes.append(
                f"only the support of {self._untestable:,} draws was judged, because the distribution is "
                f"tested where `{self._stated.when.source}`"
            )
        elif (most := max((len(matrix) for _, matrix, _ in parts), default=0)) < DRAWS_PER_SAMPLE:
            result.notes.append(_too_few(most, threshold))

    def _parts(self) -> Iterator[tuple[_Sample, Floats, bool]]:
        pools: dict[int, list[_Sample]] = defaultdict(list)
        for key, sample in self._samples.items():
            if isinstance(key, int) or len(sample.matrix) < FEWEST_DRAWS:
                pools[sample.pieces[0].shape[1]].append(sample)
            else:
                yield sample, sample.matrix, False
        for samples in pools.values():
            yield samples[0], np.concatenate([sample.matrix for sample in samples]), len(samples) > 1

    def _tallies(self, matrix: Floats) -> Iterator[Tally]:
        stated, total = self._stated, len(matrix)
        count, width = len(stated.uniform), len(stated.uniform) + len(stated.events)
        given, measured, orders = matrix[:, :width], matrix[:, width : 2 * width], matrix[:, 2 * width :]
        for place, event in enumerate(stated.events, count):
            chances, happened = given[:, place], measured[:, place]
            # In a pool, too many at low chances could hide too few at high ones, so like chances go together.
            for alike in groups(np.floor(chances * 4)):
                yield _event(event.says, happened[alike], chances[alike])
            if pairs := total // 2:
                first, second = slice(0, 2 * pairs, 2), slice(1, 2 * pairs, 2)
                says = f"pairs of successive {event.says.replace(' ', ' both ', 1)}"
                yield _event(says, happened[first] * happened[second], chances[first] * chances[second])
        # Spreading each whole number over its own step makes it uniform from 0 to 1, whatever the arguments.
        # A common seed such as 0 could be the implementation's own, and the two streams would then be one.
        spreading = np.random.default_rng(list(b"mathspec spreads whole numbers"))
        quantities = []
        for coordinate, steps, values in zip(stated.uniform, given.T, measured.T, strict=False):
            fractions = (values + spreading.random(total) * (steps > 0)) / np.maximum(steps, 1)
            same = int(steps[0]) if steps[0] and np.all(steps == steps[0]) else None
            quantities.append(tallies.Quantity(coordinate.what, np.nan_to_num(fractions), same))
        yield from tallies.of_quantities(quantities)
        yield from tallies.of_permutations(orders.astype(np.int64))


def _event(says: str, happened: Floats, chances: Floats) -> Tally:
    # With unequal chances the count varies less than a binomial one does (Hoeffding), so the test is safe.
    chance = np.clip(chances.mean(keepdims=True), 0, 1)
    return Tally(np.array([int(happened.sum())]), chance, len(happened), lambda _: says)


def _too_few(draws: int, threshold: float) -> str:
    if draws < FEWEST_DRAWS:
        return f"{draws} draws are too few to tell whether the distribution is right; only the support was judged"
    # By Hoeffding's inequality, a proportion that is off by this much is certain to fail the test.
    margin = math.sqrt(math.log(2 / threshold) / (2 * draws))
    return (
        f"{draws:,} draws are too few to tell a skew of less than about {100 * margin:.0f} points in 100; "
        f"`check` makes {DRAWS_PER_SAMPLE:,} of each call"
    )
