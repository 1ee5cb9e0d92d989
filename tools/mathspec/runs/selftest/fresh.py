"""Calls that are none of the fixed cases, and that do not have all their blind spots."""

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


def _perturbed(call: Row, rng: random.Random) -> Row:
    """The call with a few or all of its floats made round, equal, adjacent or of another size."""
    layout, numbers = call.layout, list(call.numbers)
    floats = [(place, kind) for place, kind in enumerate(leaf_kinds(layout)) if kind in FORMATS]
    everywhere = rng.random() < 0.25
    for place, kind in floats if everywhere else rng.sample(floats, min(len(floats), rng.randint(1, 3))):
        number = _FLOAT_TYPES[kind]
        own, other = number(numbers[place]), number(rng.choice(numbers))
        beside = np.nextafter(rng.choice((own, other)), number(rng.choice((-np.inf, np.inf))))
        changes = (0.0, other, -other, beside, own * 2.0 ** rng.randint(-30, 30), rng.choice(_ROUND))
        numbers[place] = float(number(rng.choice(_ROUND if everywhere else changes)))
    return Row(layout, numbers)


@cache
def fresh_calls(suite: Suite, operation_id: str, precision: Precision, block: int) -> Rows:
    """One block of calls within the strict domain. Half are drawn as cases are; half are then perturbed."""
    spec, rng = suite.spec, random.Random(f"fresh {operation_id} {block}")
    operation = spec.operations[operation_id]
    drawers = [Drawer(spec, operation, level, precision, rng.random) for level in LEVELS]
    signature, domain = Signature(operation, precision), Membership(spec, operation, "strict", precision)
    calls: list[Row] = []
    while len(calls) < BLOCK:
        drawer = rng.choice(drawers)
        call = drawer.call(rng.choice(drawer.schedule))
        with np.errstate(all="ignore"):
            both = call, _perturbed(call, rng)
        calls += [
            row for row in both if np.isfinite(row[1]).all() and domain.holds(signature.bind(rebuild(*row)))
        ]
    return Table.of(calls[:BLOCK])
