"""Changing a call toward values that the spec's own draws seldom give. The result may leave the domain."""

import math
from random import Random

from ...cases import reshaping as rows
from ...values.floats import FORMATS, Level, Precision
from ...values.layouts import Row, vectors

_LONGEST_LIST = 1100
_FAMILIAR = (
    *(0.0, 1.0, 2.0, 0.5, 1 / 3, math.e, math.sqrt(2), math.sqrt(0.5)),
    *(1 / 30, 1 / 60, 9.81, 45.0, 90.0, 180.0, 360.0, 100.0, 255.0),
)
_RANGES = (1, 2, 4, 10, 30, 100, 400, 1000, 1e4, 1e6)


class Mutator:
    def __init__(self, random: Random, level: Level, precision: Precision) -> None:
        self._random = random
        self._format = FORMATS[precision]
        self._widest_exponent = self._format.max_exponent - 2 if level == "strict" else 32

    def mutated(self, row: Row) -> Row:
        if rows.list_lengths(row.layout) and self._random.random() < 0.2:
            row = self._resized(row)
            if self._random.random() < 0.7:
                return row
        changes = (self._one_free, self._all_whole, self._copied, self._scaled, self._sorted)
        for change in self._random.choices(changes, (12, 2, 3, 2, 1), k=self._random.choice((1, 1, 1, 2, 3))):
            row = self._keeping_units(row, change(row)) if row.numbers else row
        return row

    def nudged(self, row: Row) -> Row:
        """A call nearby, for climbing toward a larger error."""
        if not row.numbers:
            return row
        numbers, reach = list(row.numbers), 2.0 ** -self._random.choice((-1, 0, 1, 2, 4, 6, 10, 16))
        for _ in range(self._random.choice((1, 1, 2, 4))):
            place = self._random.randrange(len(numbers))
            # Moving from another number, rather than from zero, narrows or widens the gap between the two.
            origin = self._random.choice((0.0, 0.0, 0.0, math.copysign(1, numbers[place]), *numbers[:4]))
            numbers[place] = origin + (numbers[place] - origin) * 2 ** self._random.uniform(-reach, reach)
        return self._keeping_units(row, Row(row.layout, numbers))

    def in_band(self, row: Row, place: int, exponent: int) -> Row:
        """The call with one number moved to between two powers of two."""
        if not row.numbers:
            return row
        number = self._sign() * math.ldexp(self._random.uniform(1, 2), exponent)
        return self._keeping_units(row, rows.with_numbers(row, place % len(row.numbers), [number]))

    def crossed(self, row: Row, other: Row) -> Row:
        """The call with about half of its numbers taken from another."""
        numbers = [
            other.numbers[place % len(other.numbers)]
            if other.numbers and self._random.random() < 0.5
            else number
            for place, number in enumerate(row.numbers)
        ]
        return self._keeping_units(row, Row(row.layout, numbers))

    def _keeping_units(self, before: Row, after: Row) -> Row:
        """A rotation stays in its domain only at length 1. Half the time that is restored."""
        if (spans := rows.unit_vectors(before)) and self._random.random() < 0.5:
            for span in spans:
                if after.numbers[span] != before.numbers[span]:
                    after = rows.with_numbers(after, span.start, rows.normalized(after.numbers[span]))
        return after

    def _sign(self) -> float:
        return self._random.choice((1.0, 1.0, -1.0))

    def _free_value(self) -> float:
        random = self._random
        match random.randrange(10):
            case 0:
                size = float(random.randint(0, int(random.choice(_RANGES))))
            case 1:
                size = float(f"{random.randint(1, random.choice((1, 9, 99, 999)))}e{random.randint(-7, 4)}")
            case 2:
                size = 2.0 ** random.randint(0, 32) + random.choice((0, 0, 0, -1, 1, -0.5, 0.5))
            case 3:
                size = 2.0 ** random.randint(-self._format.bits, 20)
            case 4:
                turns = random.randint(1, random.choice((8, 48, 3000)))
                size = turns * random.choice((math.pi, math.pi / 2, math.pi / 12, math.pi / 180, 15.0))
            case 5:
                size = random.choice(_FAMILIAR)
            case 6:
                widest = random.choice((20, self._widest_exponent))
                size = math.ldexp(random.uniform(1, 2), random.randint(-widest, widest))
            case _:
                size = random.uniform(0, random.choice(_RANGES))
        if random.random() < 0.15:
            size *= 1 + random.choice((1, -1)) * 2.0 ** -random.uniform(4, self._format.bits)
        return self._sign() * size

    def _one_free(self, row: Row) -> Row:
        return rows.with_numbers(row, self._random.randrange(len(row.numbers)), [self._free_value()])

    def _all_whole(self, row: Row) -> Row:
        reach, step = self._random.choice((1, 2, 5, 20, 300)), self._random.choice((1, 1, 1, 0.5, 0.1))
        return Row(row.layout, [float(self._random.randint(-reach, reach) * step) for _ in row.numbers])

    def _span(self, row: Row, length: int) -> slice:
        """Some numbers in a row: a vector, where the call has one of this length."""
        whole = [span for span in vectors(row.layout) if span.stop - span.start == length]
        start = self._random.randint(0, max(0, len(row.numbers) - length))
        return self._random.choice(whole) if whole else slice(start, start + length)

    def _copied(self, row: Row) -> Row:
        """Equal, opposite and parallel arguments."""
        length = self._random.choice((1, 1, 2, 2, 3, 4))
        factor = self._random.choice((1, 1, 1, -1, -1, 2, 0.5, self._free_value()))
        copy = [factor * number for number in row.numbers[self._span(row, length)]]
        return rows.with_numbers(row, self._span(row, length).start, copy)

    def _scaled(self, row: Row) -> Row:
        """Some or all of the numbers at another size, or far from the origin."""
        span = self._span(row, self._random.choice((2, 3, len(row.numbers))))
        amount, moves = self._free_value(), self._random.random() < 0.4
        return rows.with_numbers(
            row, span.start, [n + amount if moves else n * amount for n in row.numbers[span]]
        )

    def _sorted(self, row: Row) -> Row:
        return Row(row.layout, sorted(row.numbers, reverse=self._random.random() < 0.5))

    def _resized(self, row: Row) -> Row:
        random = self._random
        old = random.choice(rows.list_lengths(row.layout))
        if not old:
            return row
        new = random.choices(
            (
                random.randint(0, 70),
                2 ** random.randint(2, 10) + random.randint(-1, 1),
                random.randint(0, _LONGEST_LIST),
            ),
            (20, 4, 1),
        )[0]
        if new <= old:
            return rows.with_items(row, old, sorted(random.sample(range(old), new)))
        layout, numbers = rows.with_items(row, old, random.choices(range(old), k=new))
        # Without a little spread every long list would be made of ties.
        spread = random.choice((0.0, 0.1, 0.5))
        return Row(layout, [number * (1 - spread * random.random()) for number in numbers])
