import math
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathspec import MathspecError, Vec
from mathspec.arithmetic import functions
from mathspec.arithmetic.draws import Dice
from mathspec.arithmetic.evaluator import Evaluator, Scope
from mathspec.arithmetic.syntax import Expression, Vocabulary, check

VARIABLES = {"a": 3.0, "v": Vec([3.0, 4.0]), "none": None}


def value_of(source):
    expression = Expression(source, "spec.yaml:7")
    names = {*VARIABLES, *functions.CONSTANTS}
    check(expression, Vocabulary(names, functions.NAMES, {"x", "y", "k"}, lambda *_: 1))
    built_in = functions.for_floats("f64").__getitem__
    evaluator = Evaluator(float, built_in, functions.constants("core", "f64", float), {})
    return evaluator.compile(expression)(Scope(VARIABLES, {}))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("1 + 2 * a**2", 19),
        ("1 / 4", 0.25),
        ("2 * v - [1, 1]", (5, 7)),
        ("length(v) if none is nil else 0", 5),
        ("1 < a <= 3 < v.y", True),
        ("1 < a < 2 < 1 / 0", False),
        ("[*v[::-1], v[-1]]", (4, 3, 4)),
        ("sum(p * q for p, q in zip(v, v) if p > 3)", 16),
        ("{**{'k': 1}, 'x': a}.x", 3),
        ("length(v * 1e300)", 5e300),
        ("is_negative_zero(-0.0) and not is_negative_zero(0.0)", True),
    ],
)
def test_values(source, expected):
    assert value_of(source) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("b + 1", "unknown name `b`"),
        ("lenght(v)", "did you mean `length`"),
        ("v.__class__", "unknown field `__class__`"),
        ("__import__('os')", "unknown function"),
        ("v.x()", "only a plain function name"),
        ("(lambda: 1)", "not part of the expression language"),
        ("a ^ 2", "a power is `**`"),
        ("9 ** 9 ** 9", "a power must be a whole number"),
        ("'x' * 1000000000", "text cannot be multiplied"),
        ("'%999999999d' % 1", "text has no remainder"),
        ("range(100000000000)", "at most 2048"),
        ("[[[i for i in range(999)] for j in range(999)] for k in range(999)]", "too costly"),
        ("-" * 3000 + "1", "deep"),
        ("1+" * 3000 + "1", "at most 4000 characters"),
        ("a +", "not an expression"),
        ("a\0", "not an expression"),
        ("v[0:1, 1]", "a slice takes one range"),
        ("v[*v]", "(with"),
        ("1 / (a - 3)", "division by zero (with a = 3.0"),
        ("v + [1, 2, 3]", "2 and 3 components"),
        ("range(1e999)", "infinity"),
    ],
)
def test_refusals_name_the_place_and_the_cause(source, cause):
    with pytest.raises(MathspecError) as refusal:
        value_of(source)
    assert str(refusal.value).startswith("spec.yaml:7: ")
    assert cause in str(refusal.value)


TOKENS = [
    *"av()[]{},:.*/-+%<' 019",
    "**",
    " if ",
    " else ",
    " for ",
    " in ",
    "not ",
    "nil",
    "1e999",
    *functions.NAMES,
]


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.lists(st.sampled_from(sorted(TOKENS)), max_size=10))
def test_any_text_gives_the_same_value_twice_or_a_clear_error(tokens):
    with suppress(MathspecError):
        assert repr(value_of("".join(tokens))) == repr(value_of("".join(tokens)))


def test_the_portable_sine_and_the_turn_are_accurate():
    dice = Dice("f64", random.Random(1).random)
    for angle in (0, 1e-9, 0.7, -2.5, 4, 100):
        assert (dice.sin(angle), dice.cos(angle)) == pytest.approx(
            (math.sin(angle), math.cos(angle)), abs=1e-14
        )
    start = Vec([2.0, 3.0, 6.0])
    assert functions.dot(dice.turned(start, 1.0), start) == pytest.approx(49 * math.cos(1))
