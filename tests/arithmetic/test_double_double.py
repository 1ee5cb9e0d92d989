import operator

import numpy as np
import pytest
from mpmath import mp

from mathspec.arithmetic import stand_in
from mathspec.arithmetic.columns import Column, each_path
from mathspec.arithmetic.double_double import WORKING_BITS, DoubleDouble

ROWS = 120
FORMULAS = {
    "products": lambda m, a, b, c: (a * b - c * a) * (b + c) - a * a * a,
    "cancelling": lambda m, a, b, c: (a * b + c) * c - a * (b * c) - c * c,
    "quotient": lambda m, a, b, c: (a * b + c) / (b * b + 1) / 3,
    "root": lambda m, a, b, c: m.sqrt(a * a + b * b) - abs(c),
    "sine": lambda m, a, b, c: m.sin(a * b + c),
    "cosine": lambda m, a, b, c: m.cos(a / 3),
    "plain sine": lambda m, a, b, c: m.sin(a),
    "atan2": lambda m, a, b, c: m.atan2(a * b - c, b),
    "acos": lambda m, a, b, c: m.acos(a / m.sqrt(a * a + b * b + 1)),
    "exp": lambda m, a, b, c: m.exp(a / (1 + abs(a)) * 40),
    "log": lambda m, a, b, c: m.log(a * a + abs(c) + m.one / 1024),
    "power": lambda m, a, b, c: (abs(a) + 1) ** (m.one * 12 / 5),
    "remainder": lambda m, a, b, c: a % (abs(b) + 1) + m.nint(c),
}


def numbers(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.uniform(-1, 1, ROWS) * 10.0 ** rng.choice([-30, -8, -1, 0, 0, 1, 4], ROWS)
    return rng.permuted(np.concatenate([sizes, rng.integers(-4, 5, 40) / 2, np.arange(-10, 10) * np.pi / 4]))


def run(formula, *columns):
    with mp.workprec(WORKING_BITS):
        for places, rows, result in each_path(
            len(columns[0]), lambda at: formula(*(DoubleDouble(column[at]) for column in columns)), 20
        ):
            assert not isinstance(result, Exception), result
            yield from ((places[row], row, result) for row in np.flatnonzero(rows))


@pytest.mark.parametrize("name", FORMULAS)
def test_the_true_number_is_within_the_error_and_the_error_is_far_under_a_rounding(name):
    columns, tight = [numbers(seed) for seed in range(3)], 0
    for place, row, result in list(run(lambda *args: FORMULAS[name](stand_in.mp, *args), *columns)):
        value, tail, error = (
            float(np.broadcast_to(part, result.value.shape)[row])
            for part in (result.value, result.tail, result.error)
        )
        with mp.workprec(1200):
            args = [mp.mpf(column[place]) for column in columns]
            true = FORMULAS[name](mp, *args)
            assert not abs(true - value - tail) > error + mp.ldexp(1, -1100), (args, true, value, tail, error)
        size = abs(value) if name != "cancelling" else (1 + max(map(abs, args))) ** 3
        tight += error <= 2.0**-60 * size
    assert tight > 0.9 * len(columns[0])


def test_an_exact_tie_is_decided_and_one_within_the_error_is_not():
    a, b = np.array([0.1, 3.0, 1e-200]), np.array([0.7, 4.0, 1e-200])

    def decided(condition):
        return {int(place): result for place, _, result in run(lambda x, y: bool(condition(x, y)), a, b)}

    assert decided(lambda x, y: x * y > 0) == {0: True, 1: True}
    assert decided(lambda x, y: x + y - x == y) == {0: True, 1: True, 2: True}
    assert decided(lambda x, y: (x * x + y * y).sqrt() == 5)[1] is True
    assert 0 not in decided(lambda x, y: x / y * y == x)


def test_each_row_takes_its_own_branches():
    def formula(x):
        if x < 0:
            return "negative" if x > -5 else 1 / 0
        return ["zero", "one", "two"][x] if x < 3 else "large"

    column, found = np.array([7.0, -1, 0, 2, 9, -8, np.nan, 2]), {}
    for places, rows, result in each_path(len(column), lambda at: formula(Column(column[at])), 20):
        found |= dict.fromkeys(places[rows].tolist(), result if isinstance(result, str) else type(result))
    expected = ["large", "negative", "zero", "two", "large", ZeroDivisionError, None, "two"]
    assert list(map(found.get, range(len(column)))) == expected


@pytest.mark.parametrize("apply", [operator.add, operator.sub, operator.mul, operator.truediv, operator.lt])
def test_an_mpmath_number_may_stand_on_the_left(apply):
    [(_, _, result)] = run(lambda x: apply(mp.mpf(3), x) + 0, np.array([4.0]))
    assert result.value[0] == apply(3, 4.0)
