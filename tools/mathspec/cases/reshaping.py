"""Finding and changing the parts of a call, held as a layout and its numbers."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice

from ..values.layouts import (
    Layout,
    ListLayout,
    RecordLayout,
    Row,
    TupleLayout,
    children,
    leaf_kinds,
    parts,
    vectors,
)
from .variations import is_nearly_unit


@lru_cache(maxsize=256)
def list_lengths(layout: Layout) -> list[int]:
    return [part.length for part, _ in parts(layout) if isinstance(part, ListLayout)]


def unit_vectors(row: Row) -> list[slice]:
    return [span for span in vectors(row.layout) if is_nearly_unit(row.numbers[span])]


def normalized(numbers: list[float]) -> list[float]:
    length = math.hypot(*numbers) or 1.0
    return [number / length for number in numbers]


def with_numbers(row: Row, start: int, numbers: Sequence[float]) -> Row:
    return Row(row.layout, [*row.numbers[:start], *numbers, *row.numbers[start + len(numbers) :]])


def with_items(row: Row, length: int, picks: Sequence[int], only: int | None = None) -> Row:
    """Each list of this length, or only the one that is so many lists in, remade from the picked items."""
    rest, seen = iter(row.numbers), count()
    numbers: list[float] = []

    def remake(layout: Layout) -> Layout:
        match layout:
            case TupleLayout(items):
                return TupleLayout(tuple(map(remake, items)))
            case RecordLayout(names, items):
                return RecordLayout(names, tuple(map(remake, items)))
            case ListLayout(found, item) if only in (next(seen), None) and found == length:
                old = [list(islice(rest, len(leaf_kinds(item)))) for _ in range(length)]
                numbers.extend(number for pick in picks for number in old[pick])
                return ListLayout(len(picks), item)
        numbers.extend(islice(rest, len(leaf_kinds(layout))))
        return layout

    return Row(remake(row.layout), numbers)


def with_a_part_left_out(row: Row) -> Iterator[Row]:
    """The call less its last arguments, or less a field of one. The signature decides which of these are calls."""
    arguments, numbers, start = children(row.layout), row.numbers, 0
    for place, argument in enumerate(arguments):
        yield Row(TupleLayout(arguments[:place]), numbers[:start])
        if isinstance(argument, RecordLayout):
            (names, items), first = argument, start
            for field, item in enumerate(items):
                smaller = RecordLayout(names[:field] + names[field + 1 :], items[:field] + items[field + 1 :])
                layout = TupleLayout((*arguments[:place], smaller, *arguments[place + 1 :]))
                yield Row(layout, numbers[:first] + numbers[(first := first + len(leaf_kinds(item))) :])
        start += len(leaf_kinds(argument))
