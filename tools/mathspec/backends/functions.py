"""Finding the function for each operation in a Python module or object."""

import inspect
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import Any

from ..spec.model import Operation, Spec, snake_case
from ..support.errors import MathspecError, suggestion

Functions = dict[str, Callable[..., Any]]
# Close enough for two swapped letters in six, and not for most helper functions.
_NEARLY = 0.8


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


def _by_prefix(owner: Any, operations: list[Operation]) -> dict[str, Functions]:
    prefixes = dict.fromkeys(operation.prefix for operation in operations)
    return {prefix: _under(owner, f"{prefix}.", operations) for prefix in prefixes}


def misspelt_functions(owner: Any, spec: Spec, found: Functions) -> list[str]:
    """A hint for each of the author's functions whose name is nearly that of an operation that has none."""
    if isinstance(owner, Mapping) or isinstance(getattr(owner, "operations", None), Mapping):
        return []
    prefixes = {known.rpartition(".")[0] for known in found} or set(spec.prefixes)
    if isinstance(prefix := getattr(owner, "prefix", None), str):
        prefixes = {prefix.rstrip(".")}
    missing = {
        spelling.lower(): spelling
        for known in {operation.id for operation in spec.select(having=prefixes)} - found.keys()
        for prefix in prefixes
        if known.startswith(f"{prefix}.")
        for name in (known, known.removeprefix(f"{prefix}."))
        for spelling in (name.replace(".", "_"), snake_case(name))
    }
    module = owner.__name__ if inspect.ismodule(owner) else type(owner).__module__
    return [
        f"`{name}` is not the name of an operation; did you mean `{missing[close[0]]}`?"
        for name in dir(owner)
        if not name.startswith("_")
        and inspect.isfunction(function := inspect.getattr_static(owner, name, None))
        and function.__module__ == module
        and getattr(owner, name) not in found.values()
        and (close := get_close_matches(name.lower(), missing.keys() - {name.lower()}, 1, _NEARLY))
    ]


def find_functions(owner: Any, spec: Spec, label: str) -> Functions:
    table = owner if isinstance(owner, Mapping) else getattr(owner, "operations", None)
    if isinstance(table, Mapping):
        if broken := [known for known, function in table.items() if not callable(function)]:
            raise MathspecError(f"{label}: `operations[{broken[0]!r}]` is not a function")
        return {str(known): function for known, function in table.items()}
    if isinstance(prefix := getattr(owner, "prefix", None), str):
        if not (found := _under(owner, f"{prefix.rstrip('.')}.", spec.select(having=[prefix]))):
            hint = "".join(f"; {hint}" for hint in misspelt_functions(owner, spec, {})[:1])
            if prefix.rstrip(".") not in spec.prefixes:
                hint = suggestion(prefix, spec.prefixes) or hint
            raise MathspecError(
                f"{label}: none of its functions is named after an operation of `{prefix}`{hint}"
            )
        return found
    spelt_out = [name.partition("_")[0] for name in dir(owner)] + dir(owner)
    if found := _under(owner, "", spec.select(having=spelt_out)):
        return found
    # Names that fit another library are never taken for an optional one's, however well they fit that.
    by_prefix = _by_prefix(owner, spec.select(having=()))
    hints = []
    if not any(by_prefix.values()):
        by_prefix, hints = _by_prefix(owner, spec.select()), misspelt_functions(owner, spec, {})
    most = max(map(len, by_prefix.values()), default=0)
    best = [prefix for prefix, functions in by_prefix.items() if len(functions) == most]
    if not most:
        hint = next(iter(hints), "`mathspec list` shows them")
        raise MathspecError(f"{label}: none of its functions is named after an operation; {hint}")
    if len(best) > 1:
        raise MathspecError(
            f'{label}: its function names fit {" and ".join(best[:3])}; add `prefix = "{best[0]}"` to it'
            + "".join(f". Or else: {hint}" for hint in hints[:1])
        )
    return by_prefix[best[0]]
