"""Finding and changing the parts of a call, held as a layout and its numbers."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice

from ..values.layouts import FLOAT_LEAVES, Layout, Row, leaf_kinds, parts

_NEARLY_UNIT = 1e-5


@lru_cache(maxsize=256)
def list_lengths(layout: Layout) -> list[int]:
    return [part[1] for part, _ in parts(layout) if part[0] == "list"]


@lru_cache(maxsize=256)
def vectors(layout: Layout) -> list[slice]:
    """Where the numbers of each vector or quaternion are."""
    return [
        slice(start, start + len(part[1]))
        for part, start in parts(layout)
        if part[0] == "tuple" and len(part[1]) > 1 and all(item in FLOAT_LEAVES for item in part[1])
    ]


def unit_vectors(row: Row) -> list[slice]:
    return [span for span in vectors(row[0]) if abs(math.hypot(*row[1][span]) - 1) < _NEARLY_UNIT]


def normalized(numbers: list[float]) -> list[float]:
    length = math.hypot(*numbers) or 1.0
    return [number / length for number in numbers]


def with_numbers(row: Row, start: int, numbers: Sequence[float]) -> Row:
    return row[0], [*row[1][:start], *numbers, *row[1][start + len(numbers) :]]


def with_items(row: Row, length: int, picks: Sequence[int], only: int | None = None) -> Row:
    """Each list of this length, or only the one that is so many lists in, remade from the picked items."""
    rest, seen = iter(row[1]), count()
    numbers: list[float] = []

    def remake(layout: Layout) -> Layout:
        match layout:
            case ("tuple", items):
                return "tuple", tuple(map(remake, items))
            case ("record", fields):
                return "record", tuple((name, remake(item)) for name, item in fields)
            case ("list", found, item) if only in (next(seen), None) and found == length:
                old = [list(islice(rest, len(leaf_kinds(item)))) for _ in range(length)]
                numbers.extend(number for pick in picks for number in old[pick])
                return "list", len(picks), item
        numbers.extend(islice(rest, len(leaf_kinds(layout))))
        return layout

    return remake(row[0]), numbers


def with_a_part_left_out(row: Row) -> Iterator[Row]:
    """The call less its last arguments, or less a field of one. The signature decides which of these are calls."""
    arguments, numbers, start = row[0][1], row[1], 0
    for place, argument in enumerate(arguments):
        yield ("tuple", arguments[:place]), numbers[:start]
        fields, first = argument[1] if argument[0] == "record" else (), start
        for field in fields:
            smaller = ("record", tuple(other for other in fields if other is not field))
            end = first + len(leaf_kinds(field[1]))
            yield (
                ("tuple", (*arguments[:place], smaller, *arguments[place + 1 :])),
                numbers[:first] + numbers[end:],
            )
            first = end
        start += len(leaf_kinds(argument))
