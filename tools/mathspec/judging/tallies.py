"""The tables in which draws are counted: each quantity alone, together, and from one draw to the next."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from ..values.table import Floats
from .statistics import Tally

Whole = NDArray[np.int64]

_MOST_STEPS = 512
_LONGEST_ORDER_BY_PLACE = 256
_QUANTILES = (0.001, 0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 0.999)
_LONGEST_LISTED_ORDER = 5


@dataclass(frozen=True)
class Quantity:
    """Something that should be uniform from 0 to 1, for each draw."""

    what: str
    fractions: Floats
    steps: int | None = None
    """How many values it has, if it is discrete and has as many in every draw."""

    def cells(self, most: int) -> tuple[Whole, int]:
        count = min(self.steps or most, most)
        return np.clip(self.fractions * count, 0, count - 1).astype(np.int64), count

    def says(self, cell: int, count: int) -> str:
        if count == self.steps:
            return f"{self.what} equal to {cell}"
        return f"{self.what} from {cell / count:.0%} to {(cell + 1) / count:.0%} of its range"


def _joint(parts: list[Quantity], most: int, subject: str = "draws have") -> Tally:
    cells, sizes = zip(*(part.cells(most) for part in parts), strict=True)
    size = math.prod(sizes)

    def says(cell: int) -> str:
        places = np.unravel_index(cell, sizes)
        return f"{subject} " + " and ".join(
            p.says(int(c), n) for p, c, n in zip(parts, places, sizes, strict=True)
        )

    counts = np.bincount(np.ravel_multi_index(cells, sizes), minlength=size)
    return Tally(counts, np.full(size, 1 / size), len(cells[0]), says, exhaustive=True)


def _quantiles(quantity: Quantity) -> Tally:
    counts = np.array([np.count_nonzero(quantity.fractions < fraction) for fraction in _QUANTILES])

    def says(cell: int) -> str:
        return f"draws have {quantity.what} in the first {100 * _QUANTILES[cell]:g}% of its range"

    return Tally(counts, np.array(_QUANTILES), len(quantity.fractions), says)


def successive(quantities: list[Quantity]) -> Iterator[Tally]:
    """Pairs of draws, which do not overlap so that they are independent of each other."""
    pairs = len(quantities[0].fractions) // 2 if quantities else 0
    for first in quantities if pairs else ():
        for second in quantities:
            before = Quantity(first.what, first.fractions[0 : 2 * pairs : 2], first.steps)
            after = Quantity(f"then {second.what}", second.fractions[1 : 2 * pairs : 2], second.steps)
            yield _joint([before, after], 6, "pairs of successive draws have")


def of_quantities(quantities: list[Quantity]) -> Iterator[Tally]:
    for quantity in quantities:
        if quantity.steps and quantity.steps <= _MOST_STEPS:
            yield _joint([quantity], _MOST_STEPS)
        yield from (_quantiles(quantity), _joint([quantity], 10), _joint([quantity], 100))
    for pair in combinations(quantities, 2):
        yield from (_joint(list(pair), 4), _joint(list(pair), 10))
    for three in combinations(quantities, 3):
        yield from (_joint(list(three), 2), _joint(list(three), 4))
    yield from successive(quantities)


def of_permutations(orders: Whole) -> Iterator[Tally]:
    """`orders` has a row for each draw, giving the original index of the entry in each place."""
    total, size = orders.shape
    if size < 2:
        return
    if size <= _LONGEST_LISTED_ORDER:
        every = np.array(list(permutations(range(size))))
        weights = size ** np.arange(size)
        counts = np.bincount(orders @ weights, minlength=size**size)[every @ weights]
        chances = np.full(len(every), 1 / len(every))
        yield Tally(
            counts,
            chances,
            total,
            lambda cell: f"shuffles give the entries in the order of indices {every[cell].tolist()}",
            True,
        )
    if size > _LONGEST_ORDER_BY_PLACE:
        for end, entries in (("first", orders[:, 0]), ("last", orders[:, -1])):
            yield from of_quantities(
                [Quantity(f"the original index of the {end} entry", (entries + 0.5) / size, size)]
            )
        return
    placed = np.bincount((np.arange(size) * size + orders).ravel(), minlength=size * size)
    yield Tally(
        *(placed, np.full(size * size, 1 / size), total),
        lambda cell: f"shuffles move the entry at index {cell % size} to index {cell // size}",
    )
    first, second = np.nonzero(~np.eye(size, dtype=bool))
    followed = np.bincount((orders[:, :-1] * size + orders[:, 1:]).ravel(), minlength=size * size)[
        first * size + second
    ]
    yield Tally(
        *(followed, np.full(len(followed), 1 / size), total),
        lambda cell: (
            f"shuffles put the entry from index {second[cell]} right after the one from index {first[cell]}"
        ),
    )
    inversions = sum(
        np.count_nonzero(orders[:, [place]] > orders[:, place + 1 :], axis=1) for place in range(size)
    )
    yield Tally(
        np.array([np.count_nonzero(inversions % 2)]),
        np.array([0.5]),
        total,
        lambda _: "shuffles are odd permutations",
    )
    yield from successive(
        [Quantity("the original index of the first entry", (orders[:, 0] + 0.5) / size, size)]
    )
