"""The simpler calls that might stand in for a failing one."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from decimal import ROUND_DOWN, ROUND_UP, Context
from functools import lru_cache, partial

from ..values.layouts import Row, children, leaf_kinds, to_json
from ..values.structures import show
from . import reshaping

Move = Callable[[Row], Iterator[Row]]
"""One way to simplify a call. It gives its boldest tries first."""

_PLAIN_NUMBERS = (0.0, 1.0, -1.0, 2.0, 3.0, 0.5, 10.0)
_PLAIN_UNITS = ((1.0,), (0.6, 0.8), (0.5, 0.5, 0.5, 0.5), (0.36, 0.48, 0.8))
_DIGITS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14)
_MOST_CUTS = 8


@lru_cache(maxsize=1 << 14)
def _characters(kind: str, number: float, sign: float) -> int:
    """`sign` keeps the two zeros apart in the cache."""
    return len(show(to_json(kind, [math.copysign(number, sign)], short=True)))


def cost(row: Row) -> tuple[int, int, int, float]:
    """Fewer numbers, then fewer parts, then fewer characters, then sizes nearer to 1."""
    layout, numbers = row
    pairs = zip(leaf_kinds(layout), numbers, strict=True)
    characters = sum(_characters(kind, number, math.copysign(1, number)) for kind, number in pairs)
    distance = sum(1 + abs(math.log(abs(number))) for number in numbers if number)
    return (
        len(numbers),
        len(children(layout)) + sum(reshaping.list_lengths(layout)),
        characters,
        round(distance, 6),
    )


def _rounded(number: float, digits: int) -> float:
    return float(f"{number:.{digits}g}")


def _simpler_numbers(number: float) -> Iterator[float]:
    yield from _PLAIN_NUMBERS
    if number:
        exponent = math.floor(math.log10(abs(number)))
        for nearer in (exponent // 2, exponent - exponent // 4, exponent - 1, exponent, exponent + 1):
            yield math.copysign(float(f"1e{nearer}"), number)
    for digits in _DIGITS:
        for way in (ROUND_DOWN, ROUND_UP):
            yield float(Context(digits, way).create_decimal_from_float(number))
    yield from (abs(number), number / 10, number * 10, _rounded(number / 2, 1), _rounded(number * 0.8, 1))


def _shorter_lists(row: Row) -> Iterator[Row]:
    lengths = reshaping.list_lengths(row.layout)
    for place, length in enumerate(lengths):
        # Lists of one length may have to stay so.
        for only in (None, place) if lengths.count(length) > 1 else (None,):
            cut = length
            while cut:
                starts = range(0, length, cut)
                for start in dict.fromkeys([starts[-1], *starts[:: max(1, len(starts) // _MOST_CUTS)]]):
                    yield reshaping.with_items(
                        row, length, [*range(start), *range(start + cut, length)], only
                    )
                cut //= 2


def _all_at_once(row: Row) -> Iterator[Row]:
    layout, numbers = row
    largest = max(map(abs, numbers), default=0.0) or 1.0
    for digits in _DIGITS:
        for scale in (largest, 1.0):
            yield Row(layout, [_rounded(number / scale, digits) for number in numbers])


def _flattened(start: int, length: int, row: Row) -> Iterator[Row]:
    for number in (0.0, 1.0):
        yield reshaping.with_numbers(row, start, [number] * len(row.numbers[start : start + length]))


def _plainer_unit(span: slice, row: Row) -> Iterator[Row]:
    old = row.numbers[span]
    by_size = sorted(range(len(old)), key=lambda place: -abs(old[place]))
    for plain in _PLAIN_UNITS:
        for places in (by_size, range(len(old) - 1, -1, -1)):
            sizes = dict(zip(places, reversed(plain), strict=False))
            new = [math.copysign(sizes[p], old[p]) if p in sizes else 0.0 for p in range(len(old))]
            yield reshaping.with_numbers(row, span.start, new)
    for place in by_size:
        yield reshaping.with_numbers(
            row, span.start, reshaping.normalized([*old[:place], 0.0, *old[place + 1 :]])
        )


def _replaced(places: list[int], row: Row) -> Iterator[Row]:
    """Numbers of one size change together, so that equal or opposite arguments stay so."""
    first = row.numbers[places[0]]
    for simpler in _simpler_numbers(first):
        numbers = list(row.numbers)
        for place in places:
            numbers[place] = simpler if numbers[place] == first else -simpler
        yield Row(row.layout, numbers)


def moves(current: Callable[[], Row]) -> Iterator[Move]:
    """One pass over the call, coarse moves first. `current` gives the call as the moves so far have left it."""
    yield from (reshaping.with_a_part_left_out, _shorter_lists, _all_at_once)
    length = count = len(current().numbers)
    while length > 1:
        starts = range(0, count, length)
        yield from (
            partial(_flattened, at, length) for at in starts if any(current().numbers[at : at + length])
        )
        length //= 2
    yield from (partial(_plainer_unit, span) for span in reshaping.unit_vectors(current()))
    alike = defaultdict(list)
    for place, number in enumerate(current().numbers):
        alike[abs(number)].append(place)
    yield from (partial(_replaced, places) for places in alike.values() if len(places) > 1)
    for place in range(count):
        if repr(current().numbers[place]) != "0.0":
            yield partial(_replaced, [place])
