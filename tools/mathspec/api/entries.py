"""The operations of a spec, and each one's entry as plain text."""

import os
from collections.abc import Iterable

from ..spec.description.text import operation_text
from ..spec.suite import open_suite


def operations(*, ops: str | Iterable[str] = (), suite: str | os.PathLike[str] | None = None) -> list[str]:
    """List the ids of a suite's operations, in the order of its spec.

    Args:
        ops: Globs, such as `"tecs.*"`, that narrow the list.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: A glob matches no operation, or the suite cannot be loaded.
    """
    globs = [ops] if isinstance(ops, str) else list(ops)
    return [
        operation.id
        for operation in open_suite(None if suite is None else os.fspath(suite)).spec.select(globs)
    ]


def describe(op: str, *, suite: str | os.PathLike[str] | None = None) -> str:
    """Give an operation's whole spec entry, as `mathspec show` prints it. The text is for people to read.

    Args:
        op: An operation's id, such as `"tecs.vec2.normalize"`.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: The operation is unknown, or the suite cannot be loaded.
    """
    spec = open_suite(None if suite is None else os.fspath(suite)).spec
    return operation_text(spec, spec.operation(op))
