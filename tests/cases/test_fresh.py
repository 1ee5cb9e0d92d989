"""Drawing and varying calls in columns."""

import random

import numpy as np
import pytest

from mathspec import MathspecError
from mathspec.arithmetic.column_draws import ColumnDice, ColumnEvaluator, for_column_draws
from mathspec.arithmetic.draws import for_draws
from mathspec.arithmetic.evaluator import Evaluator, Scope
from mathspec.arithmetic.syntax import Expression
from mathspec.cases.fresh import FreshCalls
from mathspec.cases.fresh.inputs import ColumnDrawer
from mathspec.spec.signature import Signature
from mathspec.spec.suite import open_suite
from mathspec.values.layouts import to_json

COUNT = 3000


def in_columns(source, precision="f64"):
    dice = ColumnDice(precision)
    dice.start(np.random.default_rng(1), 0)
    dice.count = COUNT
    evaluator = ColumnEvaluator(float, for_column_draws(precision, dice, None).__getitem__, {}, {})
    return evaluator.compile(Expression(source, "test"))(Scope({}, {}))


@pytest.mark.parametrize("precision", ["f64", "f32"])
@pytest.mark.parametrize(
    "source",
    [
        "uniform(-3, 9)",
        "integer(-2, integer(0, 5))",
        "choice(1, 1, uniform(2, 3), 7.5)",
        "choice([0, 1], direction(2))[1]",
        "signed([1, 2])[1]",
        "magnitude(1e-4, 300)",
        "tiny()",
        "near(1) - 1",
        "near(0)",
        "direction(3).z",
        "shuffled([1, 2, uniform(5, 6)])[2]",
        "sorted([uniform(0, 1), 0.5, uniform(0, 1)])[0]",
        "turned([0, 0, 2.0], uniform(0, 1)).x",
        "1 if chance(0.3) else uniform(2, 3)",
        "integer(0, 2) or 9",
        "4 if chance(0.5) and not chance(0.2) else 5",
        "floor(max(uniform(0, 9), 3, biggest(direction(2) * 8)))",
    ],
)
def test_a_column_is_distributed_as_single_draws_are(source, precision):
    functions = for_draws(precision, random.Random(1).random, None)
    draw = Evaluator(float, functions.__getitem__, {}, {}).compile(Expression(source, "test"))
    single, column = np.sort([draw(Scope({}, {})) for _ in range(COUNT)]), in_columns(source, precision)
    column = np.sort(np.asarray(column))
    points = np.concatenate([single, column])
    gaps = np.searchsorted(single, points, "right") - np.searchsorted(column, points, "right")
    assert abs(gaps).max() / COUNT < 0.06  # Kolmogorov and Smirnov's test, at 4 in 100,000


def test_a_length_agrees_with_its_later_uses():
    (items,) = in_columns("[[n for _ in range(n)] for n in [integer(2, 9)]]")
    assert all((np.asarray(item) == len(items)).all() for item in items)


def fresh(operation_id, level="strict"):
    spec = open_suite().spec
    operation = spec.operations[operation_id]
    return FreshCalls(spec, operation, level, operation.precision), Signature(operation, operation.precision)


KINDS = ("tecs.vec2.rotate", "moud.math.smoothDamp", "fx2d.FxArray.i32.add", "fx2d.FxShape.area")


@pytest.mark.parametrize("operation_id", KINDS)
def test_every_call_fits_the_signature_to_the_bit(operation_id):
    calls, signature = fresh(operation_id)
    rows = [g.row(i) for g in calls.batch(np.random.default_rng(1), 2000) for i in range(0, g.rows, 5)]
    assert len(rows) > 300
    assert all(repr(signature.read_arguments(to_json(*row))) == repr(row) for row in rows)


@pytest.mark.parametrize("operation_id", KINDS)
def test_a_batch_depends_on_its_generator_alone(operation_id):
    (used, _), (new, _) = fresh(operation_id), fresh(operation_id)
    other = used.batch(np.random.default_rng(5), 3000)
    first, again = (calls.batch(np.random.default_rng(1), 1500) for calls in (used, new))
    as_bytes = [[(g.layout, g.columns.tobytes()) for g in batch] for batch in (first, again, other)]
    assert as_bytes[0] == as_bytes[1] != as_bytes[2]


def test_the_numbers_are_new():
    calls, _ = fresh("tecs.vec2.rotate", "core")
    columns = np.hstack([calls.batch(np.random.default_rng(seed), 20_000)[0].columns for seed in (1, 2)])
    assert np.unique(columns, axis=1).shape[1] > 0.85 * 40_000


OWN_SPEC = """
mathspec: 1
prefix: own
functions:
  doubled: {says: Twice a number., reference: own.doubled}
domains:
  small: {type: float, says: Small., core: abs(value) < 9, draws: ["uniform(0, 1)"]}
operations:
  same:
    summary: The number itself.
    params: {x: {domain: small, draw: "doubled(uniform(2, 3))"}}
    returns: float
    gives: x
"""


def test_a_draw_that_calls_a_reference_function_is_made_one_call_at_a_time(tmp_path):
    for name, text in {"spec/own.yaml": OWN_SPEC, "reference/own.py": "def doubled(x): return 2 * x"}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    spec = open_suite(tmp_path).spec
    drawer = ColumnDrawer(spec, spec.operations["own.same"], "core", "f64")
    numbers = np.hstack([group.columns[0] for group in drawer.groups(np.random.default_rng(1), 200, 10**6)])
    assert len(set(numbers)) == 200
    assert ((numbers >= 4) & (numbers <= 6)).all()


@pytest.mark.long
def test_every_situation_of_the_manuals_draws_in_columns_and_std_can_be_drawn():
    spec = open_suite().spec
    # The members of a family draw alike.
    for operation in {operation.where: operation for operation in spec.operations.values()}.values():
        drawer = ColumnDrawer(spec, operation, "strict", operation.precision)
        drawer._dice.start(np.random.default_rng(1), 4096)
        for situation in (None, *operation.inputs):
            try:
                with np.errstate(all="ignore"):
                    assert drawer._in_columns(situation, 12).rows == 12
            except MathspecError as error:
                # Some of std's draws call the reference, or branch on a number. They are made a call at a time.
                assert operation.id.startswith("std."), error
                assert sum(group.rows for group in drawer.groups(np.random.default_rng(1), 4, 10**6)) == 4
                break
