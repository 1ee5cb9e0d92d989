"""Guesses at what the wrong components of an answer equal instead."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ...values.answers import Answer
from ...values.table import Floats, Mask
from .columns import FEWEST_WRONG, MOST_CLAUSES, NEARLY_ALL, Columns, columns_of, grouped
from .evidence import Call, Evidence, roundoff_of
from .guessing import Guess, listed, typical


class _Source(NamedTuple):
    """Something that a component may equal."""

    words: str
    """With `{}` for the path."""
    path: str
    of: Callable[[Floats, Floats], Floats]
    """From the right answers and the arguments, a row for each call."""

    def times(self, factor: float, words: str) -> "_Source":
        return _Source(f"{words} {self.words}", self.path, lambda right, args: factor * self.of(right, args))


def _argument_at(columns: Columns, k: int) -> _Source:
    return _Source("`{}`", columns.argument_paths[k], lambda _, args: args[:, k])


def _candidates(columns: Columns, own: int, given: Floats, wrong: Mask) -> Iterator[_Source]:
    """What a wrong component may equal, the plainest first."""

    def right_at(k: int) -> _Source:
        return _Source("the right `{}`", columns.paths[k], lambda right, _: right[:, k])

    def of_own(words: str, change: Callable[[Floats], Floats]) -> _Source:
        return _Source(words, "", lambda right, _: change(right[:, own]))

    if np.isfinite(given[wrong]).all():
        constant, words = typical(given[wrong].tolist())
        yield of_own(f"always {words}", lambda right: np.full_like(right, constant))
    itself = of_own("the right value", lambda right: right)
    others = [right_at(k) for k in range(len(columns.paths)) if k != own]
    others += (_argument_at(columns, k) for k in range(len(columns.argument_paths)))
    yield itself.times(-1, "minus")
    yield from others
    yield from (other.times(-1, "minus") for other in others)
    yield of_own("the absolute value of the right one", np.abs)
    yield of_own("the square of the right value", np.square)
    yield of_own("the square root of the right value", np.sqrt)
    yield of_own("the reciprocal of the right value", np.reciprocal)
    for source in [itself, *others]:
        ratios = (given / source.of(columns.right, columns.arguments))[wrong]
        if len(ratios := ratios[np.isfinite(ratios)]) >= FEWEST_WRONG:
            factor, words = typical(ratios.tolist(), near=1)
            yield source.times(factor, f"{words} times")


def component_guesses(evidence: Evidence, *, roughly: bool = False) -> Iterator[Guess]:
    """A guess for which every component that is often wrong has a source. It has yet to be fitted to the calls."""
    if columns := columns_of(evidence, roughly=roughly):
        for part in evidence.either_sign:
            for start in range(len(columns.argument_paths) - (width := part.stop - part.start) + 1):
                # A copy keeps the argument's sign, which no component of the right answer can settle.
                if (
                    columns.answers[:, part] == columns.arguments[:, start : start + width]
                ).mean() >= NEARLY_ALL:
                    copied = {part.start + k: _argument_at(columns, start + k) for k in range(width)}
                    yield Guess(
                        "components", _in_words(columns, copied), partial(_predict, columns, copied, [])
                    )
        units = columns.unit_vectors()
        for rescaled in [[], units] if units else [[]]:
            sources = _sources(columns, rescaled)
            if sources and (not rescaled or any(p.start <= k < p.stop for p in rescaled for k in sources)):
                says = _in_words(columns, sources) + (", and it were then normalised" if rescaled else "")
                yield Guess("components", says, partial(_predict, columns, sources, rescaled))


def _sources(columns: Columns, rescaled: list[slice]) -> dict[int, _Source] | None:
    answers, reach = columns.anchored(rescaled)
    wrong, found = ~(abs(answers - columns.right) <= reach), {}
    widest = reach.max(axis=1) + 16 * roundoff_of(columns.layout) * abs(answers).max(axis=1)
    for own in np.flatnonzero(wrong.sum(axis=0) >= max(FEWEST_WRONG, wrong.sum(axis=0).max() / 10)).tolist():
        given, rows = answers[:, own], wrong[:, own]
        # A loose tolerance would let any source fit, so a source has to account for most of the error too.
        room = np.where(rows, np.minimum(widest, abs(given - columns.right[:, own]) / 4), widest)
        for source in _candidates(columns, own, given, rows):
            agrees = abs(given - source.of(columns.right, columns.arguments)) <= room
            if min(agrees.mean(), agrees[rows].mean()) >= NEARLY_ALL:
                found[own] = source
                break
        else:
            return None
    return found


def _predict(columns: Columns, sources: dict[int, _Source], rescaled: list[slice], call: Call) -> Answer:
    if call.right.outcome != columns.layout:
        return call.right
    right, args = np.array([call.right.numbers]), np.array([columns.arguments_of(call)])
    numbers = right[0].copy()
    for own, source in sources.items():
        numbers[own] = source.of(right, args)[0]
    for part in rescaled:
        numbers[part] /= np.linalg.norm(numbers[part]) or 1
    return Answer(columns.layout, numbers.tolist())


def _in_words(columns: Columns, sources: dict[int, _Source]) -> str:
    groups = grouped(columns.paths, {k: (source.words, source.path) for k, source in sources.items()})
    clauses = [f"{listed(names)} were {said}" for said, names in groups.items()]
    if len(clauses) > MOST_CLAUSES:
        clauses[MOST_CLAUSES - 1 :] = [f"so on for {len(clauses) - MOST_CLAUSES + 1} more components"]
    return listed(clauses)
