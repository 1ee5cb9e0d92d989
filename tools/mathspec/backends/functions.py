"""Finding the function for each operation in a Python module or object."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

from ..spec.model import Operation, Spec, snake_case
from ..support.errors import MathspecError

Functions = dict[str, Callable[..., Any]]


def _named(owner: Any, name: str) -> Callable[..., Any] | None:
    """The function at a dotted path, or under that path spelt with underscores or in snake case."""
    found = (
        reduce(lambda parent, part: getattr(parent, part, None), name.split("."), owner),
        getattr(owner, name.replace(".", "_"), None),
        getattr(owner, snake_case(name), None),
    )
    # A class, or something that `from math import *` brought along, is not the author's function.
    own = (
        f for f in found if callable(f) and not isinstance(f, type) and getattr(f, "__module__", "") != "math"
    )
    return next(own, None)


def _under(owner: Any, prefix: str, operations: list[Operation]) -> Functions:
    members = (operation.id for operation in operations if operation.id.startswith(prefix))
    return {known: function for known in members if (function := _named(owner, known.removeprefix(prefix)))}


def find_functions(owner: Any, spec: Spec, label: str) -> Functions:
    table = owner if isinstance(owner, Mapping) else getattr(owner, "operations", None)
    if isinstance(table, Mapping):
        if broken := [known for known, function in table.items() if not callable(function)]:
            raise MathspecError(f"{label}: `operations[{broken[0]!r}]` is not a function")
        return {str(known): function for known, function in table.items()}
    operations = list(spec.operations.values())
    if isinstance(prefix := getattr(owner, "prefix", None), str):
        if not (found := _under(owner, f"{prefix.rstrip('.')}.", operations)):
            raise MathspecError(f"{label}: none of its functions is named after an operation of `{prefix}`")
        return found
    if found := _under(owner, "", operations):
        return found
    by_prefix = {prefix: _under(owner, f"{prefix}.", operations) for prefix in spec.prefixes}
    most = max(map(len, by_prefix.values()), default=0)
    best = [prefix for prefix, functions in by_prefix.items() if len(functions) == most]
    if not most:
        raise MathspecError(
            f"{label}: none of its functions is named after an operation; `mathspec list` shows them"
        )
    if len(best) > 1:
        raise MathspecError(
            f'{label}: its function names fit {" and ".join(best[:3])}; add `prefix = "{best[0]}"` to it'
        )
    return by_prefix[best[0]]
