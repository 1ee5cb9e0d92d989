"""A case is a call and what passes; a set of cases holds many as columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..values.answers import Answer, Outcome
from ..values.floats import FORMATS, Level, Precision
from ..values.layouts import Constant, Row, leaf_kinds
from ..values.table import Answers, Floats, Indices, Rows, Table, spans, starts_of
from .leeway import Allowance

ANY_VALUE = Constant("any value")
"""The layout of an alternative that leaves the whole judgement to a rule's claims."""
_EVERY = slice(None)
TURN_ROUNDINGS = 4
"""An angle that is whole turns away may be off by so many more roundings at its own size..."""
MAX_TURN_ERROR = 0.01
"""...up to this many radians, or any huge number would pass."""


class Alternative(NamedTuple):
    """An answer passes if it has this outcome and each of its numbers is from `low` to `high`."""

    outcome: Outcome
    value: list[float]
    low: list[float]
    high: list[float]
    scale: list[float]
    """S of k x u x S, from which a declared allowance is measured. Zero where the answer is exact."""
    periodic: tuple[int, ...] = ()
    """Which of the numbers are angles that pass whole turns away too."""

    @property
    def answer(self) -> Answer:
        return Answer(self.outcome, self.value)


class Case(NamedTuple):
    args: Row
    rules: tuple[str, ...]
    """Every rule that applies, the one that a failure is charged to first."""
    alternatives: list[Alternative]
    """The first is the reference's answer. An open case has none."""


@dataclass(frozen=True)
class Selection:
    """Which cases. The same selection gives the same cases everywhere."""

    level: Level = "core"
    precision: Precision = "f64"
    seed: int = 0
    count: int | None = None
    screened: bool = False
    """The same calls with the screen's narrower intervals, which may pass an answer but not fail one."""


@dataclass(frozen=True)
class CaseSet:
    args: Rows
    rule_lists: list[tuple[str, ...]]
    rules_of: Indices
    first_alternative: Indices
    """Case i has the alternatives from first_alternative[i] up to first_alternative[i + 1]."""
    expected: Answers
    low: Floats
    high: Floats
    scale: Floats
    turn_roundoff: Floats | None = None
    """For each number, u if it is a periodic angle, and otherwise 0. None where there is no such angle."""

    @staticmethod
    def of(cases: Sequence[Case]) -> "CaseSet":
        known: dict[tuple[str, ...], int] = {}
        rules_of = np.array([known.setdefault(case.rules, len(known)) for case in cases], np.intp)
        options = [option for case in cases for option in case.alternatives]
        low, high, scale = (
            np.fromiter(chain.from_iterable([getattr(option, name) for option in options]), np.float64)
            for name in ("low", "high", "scale")
        )
        args, expected = Table.of(case.args for case in cases), Table.of(option[:2] for option in options)
        first = starts_of([len(case.alternatives) for case in cases])
        turns = np.zeros(len(low)) if any(option.periodic for option in options) else None
        if turns is not None:
            for option, start in zip(options, expected.starts, strict=False):
                for place in option.periodic:
                    turns[start + place] = FORMATS[leaf_kinds(option.outcome)[place]].roundoff
        return CaseSet(args, list(known), rules_of, first, expected, low, high, scale, turns)

    @staticmethod
    def join(parts: Sequence["CaseSet"]) -> "CaseSet":
        known: dict[tuple[str, ...], int] = {}
        rules_of = [
            np.array([known.setdefault(rules, len(known)) for rules in part.rule_lists], np.intp)[
                part.rules_of
            ]
            for part in parts
        ]
        low, high, scale = (
            np.concatenate([getattr(p, name) for p in parts]) for name in ("low", "high", "scale")
        )
        args, expected = Table.join([p.args for p in parts]), Table.join([p.expected for p in parts])
        first = starts_of(np.concatenate([part.alternative_counts for part in parts]))
        turns = None
        if any(part.turn_roundoff is not None for part in parts):
            turns = np.concatenate(
                [np.zeros_like(p.low) if p.turn_roundoff is None else p.turn_roundoff for p in parts]
            )
        return CaseSet(args, list(known), np.concatenate(rules_of), first, expected, low, high, scale, turns)

    def __len__(self) -> int:
        return len(self.args)

    @property
    def alternative_counts(self) -> Indices:
        return np.diff(self.first_alternative)

    def bounds(self, allowance: Allowance, part: Indices | slice = _EVERY) -> tuple[Floats, Floats]:
        """The low and high bounds, each at least as far from its value as the allowance says."""
        low, high = self.low[part], self.high[part]
        if not allowance:
            return low, high
        value, widened = self.expected.numbers[part], allowance.relative * self.scale[part]
        if allowance.absolute:
            widened = np.maximum(widened, allowance.absolute * self.expected.is_float[part])
        return np.minimum(low, value - widened), np.maximum(high, value + widened)

    def unwound(self, numbers: Floats, part: Indices | slice = _EVERY) -> Floats:
        """Answers for these expected numbers, with each periodic angle moved by whole turns to the nearest."""
        if self.turn_roundoff is None:
            return numbers
        value, roundoff = self.expected.numbers[part], self.turn_roundoff[part]
        with np.errstate(all="ignore"):
            turns = np.rint((numbers - value) / math.tau)
            gap = numbers - value - turns * math.tau
            rounding = TURN_ROUNDINGS * roundoff * (np.abs(numbers) + np.abs(value))
            moved = value + np.copysign(np.maximum(np.abs(gap) - rounding, 0), gap)
            return np.where((roundoff > 0) & (turns != 0) & (rounding <= MAX_TURN_ERROR), moved, numbers)

    def rules(self, index: int) -> tuple[str, ...]:
        return self.rule_lists[self.rules_of[index]]  # type: ignore[no-any-return]

    def case(self, index: int) -> Case:
        options = []
        for place in range(self.first_alternative[index], self.first_alternative[index + 1]):
            part = slice(self.expected.starts[place], self.expected.starts[place + 1])
            bounds = self.low[part].tolist(), self.high[part].tolist(), self.scale[part].tolist()
            periodic = () if self.turn_roundoff is None else np.flatnonzero(self.turn_roundoff[part]).tolist()
            options.append(Alternative(*self.expected.answer(place), *bounds, tuple(periodic)))
        return Case(self.args.row(index), self.rules(index), options)

    def take(self, places: Indices) -> "CaseSet":
        counts = self.alternative_counts[places]
        options = spans(self.first_alternative[places], counts)
        numbers = self.expected.number_indices(options)
        args, expected = self.args.take(places), self.expected.take(options)
        bounds = self.low[numbers], self.high[numbers], self.scale[numbers]
        turns = None if self.turn_roundoff is None else self.turn_roundoff[numbers]
        return CaseSet(
            args, self.rule_lists, self.rules_of[places], starts_of(counts), expected, *bounds, turns
        )
