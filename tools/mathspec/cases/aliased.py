"""Cases in which two arguments are equal, so that they can be passed as one object."""

from ..spec.model import Operation
from ..spec.suite import Suite
from ..values.arrays import calls_of
from . import oracle_for
from .case import CaseSet, Selection
from .generator import generate

# Whether an argument is read after it was written depends on the branch taken, and hardly on the numbers.
_CASES = 12
_MOST_TRIES = 30


def with_equal_arguments(
    suite: Suite, operation: Operation, selection: Selection, pair: tuple[int, ...]
) -> CaseSet:
    """The first cases that stay inside the domain when one of the pair is copied over the other."""
    oracle = oracle_for(suite, operation.id, selection.level, selection.precision)
    found = []
    for turn in range(_MOST_TRIES):
        (call,) = calls_of(generate(suite, operation.id, selection, range(turn, turn + 1)).args)
        call[pair[0]] = call[pair[1]] = call[pair[turn % 2]]
        if (case := oracle.case(oracle.signature.read_arguments(call))) and case.alternatives:
            found.append(case)
        if len(found) == _CASES:
            break
    return CaseSet.of(found)
