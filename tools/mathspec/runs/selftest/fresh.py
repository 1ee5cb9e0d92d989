"""Calls that are none of the fixed cases, and that do not have all their blind spots."""

from functools import cache

import numpy as np

from ...cases.domains import Membership
from ...cases.fresh import FreshCalls
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.floats import Precision
from ...values.layouts import Row, rebuild
from ...values.table import Rows, Table

BLOCK = 200


@cache
def fresh_calls(suite: Suite, operation_id: str, precision: Precision, block: int) -> Rows:
    """One block of the calls that a hunt would make, within the strict domain."""
    operation = suite.spec.operations[operation_id]
    source = FreshCalls(suite.spec, operation, "strict", precision)
    signature, domain = (
        Signature(operation, precision),
        Membership(suite.spec, operation, "strict", precision),
    )
    generator = np.random.default_rng([block, *operation_id.encode()])
    calls: list[Row] = []
    while len(calls) < BLOCK:
        rows = (
            Row(layout, row)
            for layout, columns in source.batch(generator, BLOCK)
            for row in columns.T.tolist()
        )
        calls += [row for row in rows if domain.holds(signature.bind(rebuild(*row)))]
    return Table.of(calls[place] for place in generator.permutation(len(calls))[:BLOCK])
