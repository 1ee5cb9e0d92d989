"""Calls that are none of the fixed cases, and that do not share all their blind spots."""

import random
from functools import cache
from typing import Any

import numpy as np

from ...cases.domains import Membership
from ...cases.inputs import Drawer
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.floats import FORMATS, LEVELS, Precision
from ...values.layouts import Row, leaf_kinds, rebuild
from ...values.table import Rows, Table

BLOCK = 200
_ROUND = (0.0, -0.0, 1.0, -1.0, 2.0, -2.0, 3.0, 0.5, -0.5, 0.25)
_FLOAT_TYPES: dict[str, Any] = {"f32": np.float32, "f64": np.float64}


def _disturbed(call: Row, dice: random.Random) -> Row:
    """The call with a few or all of its floats made round, equal, adjacent or of another size."""
    layout, numbers = call.layout, list(call.numbers)
    floats = [(place, kind) for place, kind in enumerate(leaf_kinds(layout)) if kind in FORMATS]
    everywhere = dice.random() < 0.25
    for place, kind in floats if everywhere else dice.sample(floats, min(len(floats), dice.randint(1, 3))):
        number = _FLOAT_TYPES[kind]
        own, other = number(numbers[place]), number(dice.choice(numbers))
        beside = np.nextafter(dice.choice((own, other)), number(dice.choice((-np.inf, np.inf))))
        changes = (0.0, other, -other, beside, own * 2.0 ** dice.randint(-30, 30), dice.choice(_ROUND))
        numbers[place] = float(number(dice.choice(_ROUND if everywhere else changes)))
    return Row(layout, numbers)


@cache
def fresh_calls(suite: Suite, operation_id: str, precision: Precision, block: int) -> Rows:
    """One block of calls within the strict domain. Half are drawn as cases are; half are then disturbed."""
    spec, dice = suite.spec, random.Random(f"fresh {operation_id} {block}")
    operation = spec.operations[operation_id]
    drawers = [Drawer(spec, operation, level, precision, dice.random) for level in LEVELS]
    signature, domain = Signature(operation, precision), Membership(spec, operation, "strict", precision)
    calls: list[Row] = []
    while len(calls) < BLOCK:
        drawer = dice.choice(drawers)
        call = drawer.call(dice.choice(drawer.schedule))
        with np.errstate(all="ignore"):
            both = call, _disturbed(call, dice)
        calls += [
            row for row in both if np.isfinite(row[1]).all() and domain.holds(signature.bind(rebuild(*row)))
        ]
    return Table.of(calls[:BLOCK])
