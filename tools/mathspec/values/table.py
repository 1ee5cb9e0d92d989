"""Many values held as columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .answers import Answer, Outcome, is_value
from .layouts import FLOAT_LEAVES, Layout, Row, leaf_kinds

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Form = TypeVar("Form", bound=Outcome, covariant=True)
Other = TypeVar("Other", bound=Outcome)
Block: TypeAlias = tuple[Indices, Form, Floats]
"""The places of some rows that share a layout, that layout, and their numbers as a matrix."""


def starts_of(sizes: Any) -> Indices:
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.intp)


def spans(starts: Indices, sizes: Indices) -> Indices:
    """The indices of `sizes[i]` consecutive items from each `starts[i]`, joined."""
    joined = starts_of(sizes)
    return np.repeat(starts - joined[:-1], sizes) + np.arange(joined[-1])


@dataclass(frozen=True)
class Table(Generic[Form]):
    layouts: Sequence[Form]
    layout_of: Indices
    starts: Indices
    numbers: Floats

    @staticmethod
    def of(rows: Iterable[tuple[Other, list[float]]]) -> "Table[Other]":
        rows = list(rows)
        known: dict[Other, int] = {}
        layout_of = np.array([known.setdefault(layout, len(known)) for layout, _ in rows], np.intp)
        starts = starts_of([len(numbers) for _, numbers in rows])
        numbers = np.fromiter(chain.from_iterable([row[1] for row in rows]), np.float64, int(starts[-1]))
        return Table(list(known), layout_of, starts, numbers)

    @staticmethod
    def of_matrix(layout: Other, matrix: Floats) -> "Table[Other]":
        """A row for each row of the matrix."""
        count, width = matrix.shape
        return Table([layout], np.zeros(count, np.intp), np.arange(count + 1) * width, matrix.ravel())

    @staticmethod
    def of_blocks(count: int, blocks: Sequence[Block[Other]]) -> "Table[Other]":
        known: dict[Other, int] = {}
        layout_of, sizes = np.zeros(count, np.intp), np.zeros(count, np.intp)
        for places, layout, matrix in blocks:
            layout_of[places] = known.setdefault(layout, len(known))
            sizes[places] = matrix.shape[1]
        starts = starts_of(sizes)
        numbers = np.empty(starts[-1])
        for places, _, matrix in blocks:
            if len(places) and (np.diff(places) == 1).all():
                numbers[starts[places[0]] : starts[places[-1] + 1]] = matrix.ravel()
            else:
                numbers[starts[places, None] + np.arange(matrix.shape[1])] = matrix
        return Table(list(known), layout_of, starts, numbers)

    @staticmethod
    def join(tables: Sequence["Table[Other]"]) -> "Table[Other]":
        known: dict[Other, int] = {}
        layout_of = [
            np.array([known.setdefault(layout, len(known)) for layout in table.layouts], np.intp)[
                table.layout_of
            ]
            for table in tables
        ]
        starts = starts_of(np.concatenate([table.sizes for table in tables]))
        return Table(
            list(known), np.concatenate(layout_of), starts, np.concatenate([t.numbers for t in tables])
        )

    def __len__(self) -> int:
        return len(self.layout_of)

    @property
    def sizes(self) -> Indices:
        return np.diff(self.starts)

    @cached_property
    def is_float(self) -> Mask:
        """Which of the numbers are floats, and not integers or booleans."""
        found = np.zeros(len(self.numbers), bool)
        for places, layout, _ in self.blocks():
            floats = [kind in FLOAT_LEAVES for kind in leaf_kinds(layout)] if is_value(layout) else []
            found[self.starts[places, None] + np.flatnonzero(floats)] = True
        return found

    def layout(self, index: int) -> Form:
        return self.layouts[int(self.layout_of[index])]

    def _numbers(self, index: int) -> list[float]:
        return self.numbers[self.starts[index] : self.starts[index + 1]].tolist()  # type: ignore[no-any-return]

    def row(self: "Rows", index: int) -> Row:
        return Row(self.layout(index), self._numbers(index))

    def answer(self, index: int) -> Answer:
        return Answer(self.layout(index), self._numbers(index))

    def value(self, index: int) -> Any:
        return self.answer(index).value

    def where(self, holds: Callable[[Form], bool]) -> Mask:
        """Which rows have a layout of which this holds."""
        return np.array([holds(layout) for layout in self.layouts], bool)[self.layout_of]

    def number_indices(self, places: Indices) -> Indices:
        return spans(self.starts[places], self.sizes[places])

    def take(self, places: Indices) -> "Table[Form]":
        if len(self.layouts) == 1 and len(self):
            return Table.of_matrix(
                self.layouts[0], self.numbers.reshape(len(self), int(self.starts[1])).take(places, axis=0)
            )
        numbers = self.numbers[self.number_indices(places)]
        return Table(self.layouts, self.layout_of[places], starts_of(self.sizes[places]), numbers)

    def blocks(self) -> Iterator[Block[Form]]:
        for places in groups(self.layout_of):
            first = places[0]
            width = self.starts[first + 1] - self.starts[first]
            if len(places) == len(self):
                matrix = self.numbers.reshape(len(self), width)
            else:
                matrix = self.numbers[self.starts[places, None] + np.arange(width)]
            yield places, self.layout(first), matrix


Rows: TypeAlias = Table[Layout]
Answers: TypeAlias = Table[Outcome]


def groups(keys: NDArray[Any]) -> list[Indices]:
    """The places of each distinct key, in order."""
    if not len(keys):
        return []
    if (keys == keys[0]).all():
        return [np.arange(len(keys))]
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)
