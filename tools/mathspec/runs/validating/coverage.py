"""What an operation's default cases reach."""

import math

import numpy as np

from ...cases.case import CaseSet
from ...spec.model import EXAMPLE, Operation
from ...values.answers import is_error
from ...values.layouts import leaf_kinds

FEWEST_DISTINCT_CASES = 400
_VALUES_OF_LEAF = {"bool": 2, "u8": 256}


def rules_exercised(operation: Operation, cases: CaseSet) -> set[str]:
    """A rule that a call is only `near` does not bind there, so such a call does not count for it."""
    found: set[str] = set()
    for index in range(len(cases)):
        names = [name for name in cases.rules(index) if name != EXAMPLE]
        for name in names:
            if name not in found and (
                not operation.rule(name).decides
                or (name == names[0] and _is_decided(operation, name, cases, index))
            ):
                found.add(name)
    return found


def _is_decided(operation: Operation, name: str, cases: CaseSet, index: int) -> bool:
    first = cases.case(index).alternatives[0]
    return bool(is_error(first.outcome) if operation.rules[name].raises else first.low == first.high)


def distinct_calls(cases: CaseSet) -> int:
    rows = map(cases.args.row, range(len(cases)))
    return len({(layout, np.array(numbers).tobytes()) for layout, numbers in rows})


def has_real_input_space(cases: CaseSet) -> bool:
    """Whether the arguments' types hold many times as many calls as there are cases."""
    sizes = (
        math.prod(_VALUES_OF_LEAF.get(kind, math.inf) for kind in leaf_kinds(layout)[:64])
        for layout in cases.args.layouts
    )
    return any(size >= 10 * FEWEST_DISTINCT_CASES for size in sizes)
