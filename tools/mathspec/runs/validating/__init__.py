"""Whether a suite's reference obeys its own spec, so that the two keep each other honest."""

from collections.abc import Callable, Sequence

from ...spec.suite import Suite
from ...support.workers import in_order
from ...values.floats import LEVELS, PRECISIONS, Level, Precision
from .findings import Problem, Validation
from .operation import validate_operation

__all__ = ["Problem", "Validation", "validate"]


def validate(
    suite: Suite,
    ops: Sequence[str] = (),
    levels: Sequence[Level] = LEVELS,
    precisions: Sequence[Precision] = PRECISIONS,
    jobs: int = 1,
    advance: Callable[[int], None] = lambda _: None,
) -> Validation:
    """Validate the operations that match the globs, or all. A spec that does not load raises MathspecError."""
    whole = Validation()
    tasks = [(suite, operation.id, levels, precisions) for operation in suite.spec.select(list(ops))]
    for part in in_order(validate_operation, tasks, jobs):
        whole.add(part)
        advance(1)
    return whole
