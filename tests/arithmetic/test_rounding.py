import ast
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mpmath import mp
from verdicts import exact

from mathspec.arithmetic.exact import dyadic, interval, lift, nearest, never_rounds, to_float
from mathspec.values.floats import neighbour, shortest_f32, to_f32

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)
mantissas = st.integers(-(2**90), 2**90)


@quick
@given(mantissas, st.integers(-1250, 900))
def test_f64_rounding_agrees_with_exact_fractions(mantissa, exponent):
    assert to_float(mantissa, exponent, "f64") == float(mantissa * Fraction(2) ** exponent)


@quick
@given(mantissas, st.integers(-260, 30))
def test_f32_rounding_picks_the_right_neighbour_in_each_direction(mantissa, exponent):
    number = mantissa * Fraction(2) ** exponent
    down, near, up = (to_float(mantissa, exponent, "f32", direction) for direction in (-1, 0, 1))
    assert Fraction(down) <= number <= Fraction(up)
    assert up in (down, float(np.nextafter(np.float32(down), np.float32("inf"))))
    assert abs(Fraction(near) - number) == min(number - Fraction(down), Fraction(up) - number)


def test_f32_is_not_rounded_through_f64():
    just_over_a_tie = 2**80 + 2**56 + 1
    assert to_f32(just_over_a_tie / 2**80) == 1
    assert to_float(just_over_a_tie, -80, "f32") == 1 + 2**-23


def test_ties_go_to_even_and_overflow_is_infinite():
    assert [to_float(2**24 + odd, 0, "f32") for odd in (1, 3)] == [2**24, 2**24 + 4]
    assert to_float(1, 128, "f32") == to_float(1, 1024, "f64") == math.inf
    assert to_float(1, 128, "f32", -1) == float(np.finfo("f4").max)


@quick
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_float_is_lifted_exactly(number):
    assert lift(number)._mpf_ == mp.mpf(number)._mpf_


def test_a_tie_that_was_reached_inexactly_still_goes_to_even():
    with mp.workprec(300):
        tie = mp.mpf(2**24 + 3)
        assert {nearest(tie + side * mp.ldexp(1, -270), "f32") for side in (-1, 1)} == {2**24 + 4}


def test_noise_in_the_centre_does_not_move_a_bound():
    with mp.workprec(600):
        found = {interval(dyadic(0.5 + side * mp.ldexp(1, -500)), (1, -49), "f64") for side in (-1, 0, 1)}
    assert found == {(0.5 - 2**-49, 0.5 + 2**-49)}


def test_cancellation_and_far_apart_sizes_are_exact():
    assert exact("tecs.vec2.cross", 1 + 2**-52, 1, 1, 1 - 2**-52) == -(2.0**-104)
    assert exact("tecs.vec2.angleBetween", 1e300, 0, 1e300, 1e30) == 1e30 / 1e300
    assert exact("tecs.vec2.reflect", 1, 0, 3, 3) == (0, -1)


def test_neighbours_and_short_forms():
    assert neighbour(1.0, -1, "f32") == 1 - 2**-24
    assert neighbour(-0.0, 1, "f64") == 5e-324
    assert shortest_f32(to_f32(0.1)) == 0.1


@pytest.mark.parametrize(
    ("source", "is_exact"),
    [
        ("[-a.y * b[0] + a.x, 0]", True),
        ("a * a * b * b", True),
        ("a * a * b * b * b", False),
        ("a / b", False),
        ("sqrt(a)", False),
        ("a * pi", False),
        ("a + 1e-300", False),
    ],
)
def test_only_a_short_polynomial_is_spared_a_second_precision(source, is_exact):
    assert never_rounds(ast.parse(source, mode="eval").body, ["a", "b"]) is is_exact
