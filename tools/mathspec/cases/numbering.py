"""How many cases an operation has, and what each is called."""

from ..spec.model import Operation
from .case import Selection

WIDE_EVERY = 5
"""At strict every fifth drawn case comes from the wider domain, and the others are core's own, in order."""

VARIED_EVERY = 5
"""Every fifth of core's drawn cases is a variation."""

_DEFAULT_COUNTS = {"core": 580, "strict": 725}


def case_count(operation: Operation, selection: Selection) -> int:
    count = _DEFAULT_COUNTS[selection.level] if selection.count is None else selection.count
    if operation.draft:
        return min(count, sum(example.answer is not None for example in operation.examples))
    return count if operation.params or operation.random else min(count, 1)


def case_id(operation: Operation, selection: Selection, index: int) -> str:
    return f"{operation.id}/{selection.level}-{selection.precision}-{selection.seed}-{index}"
