"""What passes, as a test file says it: short decimals in the library's spelling, each with a tolerance."""

import math
from decimal import ROUND_CEILING, Context
from typing import NamedTuple

import numpy as np

from ...backends.libraries.binding import Binding, answer_type
from ...backends.libraries.spelling import MATRICES, encode
from ...cases.case import TURN_ROUNDINGS, Alternative
from ...values.floats import FORMATS, VISIBLE
from ...values.table import Floats

_TWO_DIGITS_UP = Context(2, ROUND_CEILING)


class Expected(NamedTuple):
    """An answer passes if each number is within its tolerance, give or take whole periods."""

    values: tuple[float, ...]
    tolerances: tuple[float, ...]
    periods: tuple[float, ...]
    """0 for a number that is no periodic angle."""

    def admits(self, numbers: list[float]) -> bool:
        return len(numbers) == len(self.values) and all(map(_is_near, numbers, *self))


def _is_near(got: float, value: float, tolerance: float, period: float) -> bool:
    gap = abs(got - value)
    if period and math.isfinite(gap):
        gap = abs(math.remainder(gap, period))
    return tolerance == math.inf or gap <= tolerance


def _shortened(value: float, tolerance: float) -> tuple[float, float]:
    """Without the digits that the tolerance makes meaningless. Whatever passed still passes."""
    if not math.isfinite(value + tolerance):
        return value if math.isfinite(value) else 0.0, math.inf
    if not tolerance:
        return value + 0.0, 0.0
    short = round(value, 2 - math.floor(math.log10(tolerance))) + 0.0
    return short, float(_TWO_DIGITS_UP.create_decimal(f"{tolerance + abs(short - value):.9g}"))


def _expected(values: Floats, tolerances: Floats, periods: Floats) -> Expected:
    pairs = list(map(_shortened, values.tolist(), tolerances.tolist()))
    reach = [tolerance for _, tolerance in pairs]
    if reach and max(reach) <= 2 * min(reach):  # One tolerance is easier to read than many that are alike.
        reach = [max(reach)] * len(reach)
    return Expected(tuple(value for value, _ in pairs), tuple(reach), tuple(periods.tolist()))


@np.errstate(all="ignore")
def spelt(binding: Binding, option: Alternative, width: int, *, rounds_answers: bool) -> Expected:
    """`width` is how many numbers the library's answer has. `rounds_answers` says that it keeps f32s in doubles."""
    kind, value = answer_type(binding.operation.returns), np.array(option.value)
    roundoff = FORMATS[binding.precision].roundoff
    reach = np.maximum(option.high - value, value - option.low)
    turn = np.zeros(len(value))
    turn[list(option.periodic)] = math.tau
    reach += TURN_ROUNDINGS * roundoff * np.where(turn, 2 * np.abs(value) + turn, 0)
    reach += rounds_answers * roundoff * np.abs(value)

    def written(rows: Floats) -> Floats:
        return encode(kind, rows, binding.spelling, width if kind.name in MATRICES else None)

    # Every spelling is affine, so each of the library's numbers is a weighted sum of the spec's.
    weights = np.abs(written(np.eye(len(value))) - written(np.zeros((1, len(value)))))
    values = written(value[None])[0]
    tolerances = np.where(weights > 0, weights * reach[:, None], 0).sum(axis=0)
    is_computed = ~np.isin(weights, (0, 1)).all(axis=0) | ((weights > 0).sum(axis=0) > 1)
    tolerances += is_computed * 2 * roundoff * (np.abs(value) @ weights)
    # Of what surrounds a small matrix, only the last row of a 3x3 affine one is promised.
    tolerances[~weights.any(axis=0)] = VISIBLE if (kind.name, width) == ("affine2", 9) else math.inf
    return _expected(values, tolerances, turn @ weights)


def pinned(numbers: list[float]) -> Expected:
    """One of many right answers, which passes for as long as it does not visibly change."""
    values = np.array(numbers)
    reach = VISIBLE * np.maximum(np.abs(values), min(1.0, np.abs(values).max(initial=0.0)) or 1.0)
    return _expected(values, reach, np.zeros(len(values)))
