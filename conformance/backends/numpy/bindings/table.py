"""What the tables share."""

from collections.abc import Callable
from typing import TypeAlias

from ..gamemath.floats import Array

Operation: TypeAlias = Callable[..., object]
Table: TypeAlias = dict[str, Operation]


def prefixed(prefix: str, table: Table) -> Table:
    return {f"{prefix}.{name}": operation for name, operation in table.items()}


def receiver_after(method: Operation) -> Operation:
    """An operation that calls `method` and answers with its first argument as it is afterwards."""

    def operation(receiver: Array, *args: Array) -> Array:
        method(receiver, *args)
        return receiver

    return operation
