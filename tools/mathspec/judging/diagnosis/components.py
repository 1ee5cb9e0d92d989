"""Which components of an answer are wrong, and what they equal instead."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ...values.answers import Answer, is_value
from ...values.layouts import Layout, ListLayout, is_vector, leaf_kinds, leaf_paths, parts, vectors
from ...values.table import Floats, Mask
from .evidence import Call, Evidence, roundoff_of
from .fitting import slack
from .guessing import Guess, listed, typical

_MOST_NUMBERS = 64
FEWEST_WRONG = 8
"""Each wrong component has many candidates, so it takes more calls to choose among them than to name a formula."""
_NEARLY_ALL = 0.9
_MOST_CLAUSES = 6
_FIRM_ANCHOR = 0.05
"""A component that is a smaller fraction of its vector than this cannot settle the vector's sign or length."""


class _Source(NamedTuple):
    """Something that a component may equal."""

    words: str
    """With `{}` for the path."""
    path: str
    of: Callable[[Floats, Floats], Floats]
    """From the right answers and the arguments, a row for each call."""

    def times(self, factor: float, words: str) -> "_Source":
        return _Source(f"{words} {self.words}", self.path, lambda right, args: factor * self.of(right, args))


class _Columns:
    """The calls that have the usual form of answer, as matrices with a row for each call."""

    def __init__(self, evidence: Evidence, layout: Layout, calls: list[Call], *, roughly: bool) -> None:
        self.evidence, self.layout, self.calls = evidence, layout, calls
        self.paths = [f"answer{path}" for path in leaf_paths(layout)]
        self.answers = np.array([call.answer.numbers for call in calls])
        self.right = np.array([call.right.numbers for call in calls])
        self.reach = 2 * np.array([call.radii for call in calls]) + 16 * roundoff_of(layout) * abs(self.right)
        if roughly:
            self.reach += np.array([[slack(call)] for call in calls])
        for k in (k for k in evidence.periodic if k < len(self.paths)):
            turns = math.tau * np.round((self.answers[:, k] - self.right[:, k]) / math.tau)
            if (abs(self.answers[:, k] - turns - self.right[:, k]) <= self.reach[:, k]).mean() >= _NEARLY_ALL:
                self.answers[:, k] -= turns
        self.argument_paths = list(self._named_arguments(calls[0]))[:_MOST_NUMBERS]
        self.arguments = np.array([self.arguments_of(call) for call in calls])

    def _named_arguments(self, call: Call) -> dict[str, float]:
        layout, numbers = self.evidence.verdicts.cases.args.row(call.place)
        names, steps = (
            self.evidence.operation.argument_names,
            (p[1:].partition("]") for p in leaf_paths(layout)),
        )
        return {names[int(place)] + rest: n for (place, _, rest), n in zip(steps, numbers, strict=True)}

    def arguments_of(self, call: Call) -> list[float]:
        named = self._named_arguments(call)
        return [named.get(path, math.nan) for path in self.argument_paths]

    def unit_vectors(self) -> list[slice]:
        """The vectors that have length 1 in the answers and in the right ones."""
        found = [slice(0, len(self.paths))] if is_vector(self.layout) else vectors(self.layout)
        return [
            part
            for part in found
            if all(
                np.mean(abs(np.linalg.norm(m[:, part], axis=1) - 1) < 0.01) > _NEARLY_ALL
                for m in (self.answers, self.right)
            )
        ]

    def anchored(self, rescaled: list[slice]) -> tuple[Floats, Floats]:
        """The answers and how far each number may be out, once a free sign or length is taken away.

        The vector is scaled so that one component is right: the one that leaves the fewest others wrong.
        Where that component is too small to tell, anything goes.
        """
        answers, reach = self.answers.copy(), self.reach.copy()
        for part in rescaled + [part for part in self.evidence.either_sign if part not in rescaled]:
            given, right, options = self.answers[:, part], self.right[:, part], []
            for k in reversed(range(given.shape[1])):
                firm = (
                    np.minimum(*(abs(m[:, k]) / np.linalg.norm(m, axis=1) for m in (given, right)))
                    > _FIRM_ANCHOR
                )
                ratio = np.where(firm, right[:, k] / given[:, k], 1.0)[:, None]
                scaled = given * (ratio if part in rescaled else np.sign(ratio))
                room = np.where(firm[:, None], self.reach[:, part], np.inf)
                if part in rescaled:
                    room = room.max(axis=1, keepdims=True) * (1 + abs(ratio)) / _FIRM_ANCHOR
                wrong = ~(abs(scaled - right) <= room)
                options.append((firm.mean() < 0.25, wrong.any(axis=0).sum(), wrong.sum(), scaled, room))
            answers[:, part], reach[:, part] = min(options, key=lambda option: option[:3])[3:]
        return answers, reach

    def argument_at(self, k: int) -> _Source:
        return _Source("`{}`", self.argument_paths[k], lambda _, args: args[:, k])

    def sources(self, own: int, given: Floats, wrong: Mask) -> Iterator[_Source]:
        """What a wrong component may equal, the plainest first."""

        def right_at(k: int) -> _Source:
            return _Source("the right `{}`", self.paths[k], lambda right, _: right[:, k])

        def of_own(words: str, change: Callable[[Floats], Floats]) -> _Source:
            return _Source(words, "", lambda right, _: change(right[:, own]))

        if np.isfinite(given[wrong]).all():
            constant, words = typical(given[wrong].tolist())
            yield of_own(f"always {words}", lambda right: np.full_like(right, constant))
        itself = of_own("the right value", lambda right: right)
        others = [right_at(k) for k in range(len(self.paths)) if k != own]
        others += map(self.argument_at, range(len(self.argument_paths)))
        yield itself.times(-1, "minus")
        yield from others
        yield from (other.times(-1, "minus") for other in others)
        yield of_own("the absolute value of the right one", np.abs)
        yield of_own("the square of the right value", np.square)
        yield of_own("the square root of the right value", np.sqrt)
        yield of_own("the reciprocal of the right value", np.reciprocal)
        for source in [itself, *others]:
            ratios = (given / source.of(self.right, self.arguments))[wrong]
            if len(ratios := ratios[np.isfinite(ratios)]) >= FEWEST_WRONG:
                factor, words = typical(ratios.tolist(), near=1)
                yield source.times(factor, f"{words} times")


def _columns(evidence: Evidence, *, roughly: bool = False) -> _Columns | None:
    ordinary = [call for call in evidence.calls if not call.has_choice]
    layouts = Counter(call.right.outcome for call in ordinary if call.right.numbers)
    if not layouts or not is_value(layout := layouts.most_common(1)[0][0]):
        return None
    # The fourth entry of one list has nothing to do with the fourth of another.
    if (
        any(isinstance(part, ListLayout) for part, _ in [(layout, 0), *parts(layout)])
        or len(leaf_kinds(layout)) > _MOST_NUMBERS
    ):
        return None
    calls = [call for call in ordinary if call.answer.outcome == call.right.outcome == layout]
    failing = [call for call in calls if not call.passed]
    if evidence.distinct(failing) < FEWEST_WRONG:
        return None
    return _Columns(evidence, layout, calls, roughly=roughly)


def component_guesses(evidence: Evidence, *, roughly: bool = False) -> Iterator[Guess]:
    """A guess for which every component that is often wrong has a source. It has yet to be fitted to the calls."""
    if columns := _columns(evidence, roughly=roughly):
        for part in evidence.either_sign:
            for start in range(len(columns.argument_paths) - (width := part.stop - part.start) + 1):
                # A copy keeps the argument's sign, which no component of the right answer can settle.
                if (
                    columns.answers[:, part] == columns.arguments[:, start : start + width]
                ).mean() >= _NEARLY_ALL:
                    copied = {part.start + k: columns.argument_at(start + k) for k in range(width)}
                    yield Guess(
                        "components", _in_words(columns, copied), partial(_predict, columns, copied, [])
                    )
        units = columns.unit_vectors()
        for rescaled in [[], units] if units else [[]]:
            sources = _sources(columns, rescaled)
            if sources and (not rescaled or any(p.start <= k < p.stop for p in rescaled for k in sources)):
                says = _in_words(columns, sources) + (", and it were then normalised" if rescaled else "")
                yield Guess("components", says, partial(_predict, columns, sources, rescaled))


def _sources(columns: _Columns, rescaled: list[slice]) -> dict[int, _Source] | None:
    answers, reach = columns.anchored(rescaled)
    wrong, found = ~(abs(answers - columns.right) <= reach), {}
    widest = reach.max(axis=1) + 16 * roundoff_of(columns.layout) * abs(answers).max(axis=1)
    for own in np.flatnonzero(wrong.sum(axis=0) >= max(FEWEST_WRONG, wrong.sum(axis=0).max() / 10)).tolist():
        given, rows = answers[:, own], wrong[:, own]
        # A loose tolerance would let any source fit, so a source has to account for most of the error too.
        room = np.where(rows, np.minimum(widest, abs(given - columns.right[:, own]) / 4), widest)
        for source in columns.sources(own, given, rows):
            agrees = abs(given - source.of(columns.right, columns.arguments)) <= room
            if min(agrees.mean(), agrees[rows].mean()) >= _NEARLY_ALL:
                found[own] = source
                break
        else:
            return None
    return found


def _predict(columns: _Columns, sources: dict[int, _Source], rescaled: list[slice], call: Call) -> Answer:
    if call.right.outcome != columns.layout:
        return call.right
    right, args = np.array([call.right.numbers]), np.array([columns.arguments_of(call)])
    numbers = right[0].copy()
    for own, source in sources.items():
        numbers[own] = source.of(right, args)[0]
    for part in rescaled:
        numbers[part] /= np.linalg.norm(numbers[part]) or 1
    return Answer(columns.layout, numbers.tolist())


def _grouped(paths: list[str], found: dict[int, tuple[str, str]]) -> dict[str, list[str]]:
    """The names of the components by what is said of them. A part stands for all of its own, where they agree."""
    groups: dict[str, list[str]] = {}
    left = dict(found)
    while left:
        path = paths[min(left)]
        for end in [*(at for at, mark in enumerate(path) if mark in ".["), len(path)]:
            inside = [
                k
                for k, other in enumerate(paths)
                if f"{other}."[: end + 1] in (f"{path[:end]}.", f"{path[:end]}[")
            ]
            tails = {k: paths[k][end:] for k in inside}
            if all(k in left and (not left[k][1] or left[k][1].endswith(tail)) for k, tail in tails.items()):
                said = {left[k][0].format(left[k][1].removesuffix(tail)) for k, tail in tails.items()}
                if len(said) == 1:
                    groups.setdefault(said.pop(), []).append(
                        f"`{path[:end]}`".replace("`answer`", "the answer")
                    )
                    left = {k: each for k, each in left.items() if k not in tails}
                    break
    return groups


def _in_words(columns: _Columns, sources: dict[int, _Source]) -> str:
    groups = _grouped(columns.paths, {k: (source.words, source.path) for k, source in sources.items()})
    clauses = [f"{listed(names)} were {said}" for said, names in groups.items()]
    if len(clauses) > _MOST_CLAUSES:
        clauses[_MOST_CLAUSES - 1 :] = [f"so on for {len(clauses) - _MOST_CLAUSES + 1} more components"]
    return listed(clauses)


def _compared(evidence: Evidence) -> tuple[_Columns, Mask] | None:
    """The columns and their failing rows, if the answers have several components and nearly all failures are there."""
    columns = _columns(evidence)
    if not columns or len(columns.paths) < 2:
        return None
    failing = np.array([not call.passed for call in columns.calls])
    ordinary = sum(not call.has_choice for call in evidence.failing)
    return (columns, failing) if failing.sum() >= _NEARLY_ALL * ordinary else None


def wrong_components(evidence: Evidence) -> tuple[list[int], list[str]]:
    """The places and the names of the components that are ever wrong, if they are few and the others never are."""
    if compared := _compared(evidence):
        columns, _ = compared
        answers, reach = columns.anchored([])
        wrong = ~(abs(answers - columns.right) <= reach)
        places = np.flatnonzero(wrong.any(axis=0)).tolist()
        if len(places) < len(columns.paths) and wrong.any(axis=1).sum() >= FEWEST_WRONG:
            (names,) = _grouped(columns.paths, dict.fromkeys(places, ("", ""))).values()
            if len(names) <= _MOST_CLAUSES:
                return places, names
    return [], []


def where_wrong(evidence: Evidence) -> str | None:
    """Words that say in what respect the answers are wrong, when they are right in others."""
    if not (compared := _compared(evidence)):
        return None
    columns, failing = compared
    count = f"{failing.sum()} failing calls compared"
    if names := wrong_components(evidence)[1]:
        return f"only {listed(names)} {'are' if names[1:] else 'is'} wrong; the rest is right in all {count}"
    if is_vector(columns.layout):
        given, right = columns.answers[failing], columns.right[failing]
        length, due = (np.linalg.norm(m, axis=1, keepdims=True) for m in (given, right))
        room = 4 * columns.reach[failing].max(axis=1, keepdims=True)
        scaled = given * due / length
        apart = (
            np.minimum(abs(scaled - right), abs(scaled + right))
            if evidence.either_sign
            else abs(scaled - right)
        )
        # Small errors are near to both a right length and a right direction.
        if (apart <= room).all() and np.mean(abs(length - due) > 16 * room) > 0.5:
            return f"the answer has the right direction but the wrong length in all {count}"
    return None


def wrong_in_a_constant(evidence: Evidence) -> str | None:
    call = evidence.failing[0]
    if (
        call.answer.outcome != call.right.outcome
        or not is_value(layout := call.right.outcome)
        or len(call.radii) < 2
    ):
        return None
    numbers = zip(
        leaf_paths(layout),
        evidence.aligned(call.answer.numbers, call.right.numbers),
        call.right.numbers,
        call.radii,
        strict=True,
    )
    names = [f"`answer{path}`" for path, given, right, radius in numbers if not abs(given - right) <= radius]
    if not 0 < len(names) <= min(_MOST_CLAUSES, len(call.radii) - 1):
        return None
    return f"one answer is too few to name a cause; only {listed(names)} {'are' if names[1:] else 'is'} wrong"
