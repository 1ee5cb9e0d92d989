"""The answers to many calls, laid out so that each component can be compared on its own."""

import math
from collections import Counter

import numpy as np

from ...values.answers import is_value
from ...values.layouts import Layout, ListLayout, is_vector, leaf_kinds, leaf_paths, parts, vectors
from ...values.table import Floats
from .evidence import Call, Evidence, roundoff_of
from .fitting import slack

_MOST_NUMBERS = 64
FEWEST_WRONG = 8
"""Each wrong component has many candidates, so it takes more calls to choose among them than to name a formula."""
NEARLY_ALL = 0.9
MOST_CLAUSES = 6
_FIRM_ANCHOR = 0.05
"""A component that is a smaller fraction of its vector than this cannot settle the vector's sign or length."""


class Columns:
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
            if (abs(self.answers[:, k] - turns - self.right[:, k]) <= self.reach[:, k]).mean() >= NEARLY_ALL:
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
                np.mean(abs(np.linalg.norm(m[:, part], axis=1) - 1) < 0.01) > NEARLY_ALL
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


def columns_of(evidence: Evidence, *, roughly: bool = False) -> Columns | None:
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
    return Columns(evidence, layout, calls, roughly=roughly)


def grouped(paths: list[str], found: dict[int, tuple[str, str]]) -> dict[str, list[str]]:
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
