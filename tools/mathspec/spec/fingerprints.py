"""What an operation's cases depend on in the loaded spec, found from its parsed expressions."""

import ast
from collections.abc import Container
from dataclasses import replace
from typing import Any

from ..arithmetic.syntax import Expression
from ..support.digests import digest_of_bytes
from ..values.types import Type
from .libraries import ByLibrary
from .model import Domain, Operation, Spec

# Fields that are only for people, so that rewording or moving an entry keeps its cached cases.
_PROSE = {
    *("says", "summary", "signature", "math", "source", "names", "todo", "why", "slack", "what", "errata"),
    *("is_policy", "variant", "aliasing", "origin", "inherited", "where", "fingerprint", "about", "usage"),
    "illustrations",
}

Use = tuple[str, str]
"""One of the spec's tables, and a name in it."""


class Dependencies:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._callables: dict[str, Container[str]] = {
            "functions": spec.functions,
            "reference_functions": spec.reference_functions,
        }
        self._shared: dict[Use, tuple[str, set[Use]]] = {}
        self._expressions: dict[str, set[Use]] = {}

    def fingerprint(self, operation: Operation) -> str:
        """A digest of an operation and of every domain and function that it uses, directly or not."""
        own, uses = self._digest(operation)
        used = [(use, self._shared[use][0]) for use in sorted(self._closure(uses))]
        return digest_of_bytes(ascii((own, used)).encode())

    def references(self, operation: Operation) -> list[str]:
        """The paths of the reference functions that making its cases may call."""
        uses = sorted(self._closure(self._digest(operation)[1]))
        paths = [
            self._spec.reference_functions[name] for table, name in uses if table == "reference_functions"
        ]
        return [operation.reference, *paths] if operation.reference else paths

    def _closure(self, uses: set[Use]) -> set[Use]:
        found: set[Use] = set()
        while uses:
            found.add(use := uses.pop())
            if use not in self._shared:
                self._shared[use] = self._digest(getattr(self._spec, use[0])[use[1]])
            uses |= self._shared[use][1] - found
        return found

    def _digest(self, entry: object) -> tuple[str, set[Use]]:
        uses: set[Use] = set()

        def content(node: Any) -> Any:
            if node is None or isinstance(node, str | int | float):
                return node
            if isinstance(node, Expression):
                uses.update(self._uses(node))
                return node.source
            if isinstance(node, Domain) and node is not entry and node.name in self._spec.domains:
                uses.add(("domains", node.name))
                return node.name
            if isinstance(node, dict):
                return {key: content(item) for key, item in node.items()}
            if isinstance(node, set | frozenset):
                return sorted(node)
            if isinstance(node, list | tuple) and not hasattr(node, "_asdict"):
                return list(map(content, node))
            fields = node._asdict() if isinstance(node, tuple) else node.__getstate__() or {}  # type: ignore[attr-defined]
            if type(node).__module__ == Operation.__module__:
                fields = {key: item for key, item in fields.items() if key not in _PROSE}
            elif isinstance(node, Type):
                fields = {key: item for key, item in fields.items() if key != "name"}
            return type(node).__name__, content(fields)

        return digest_of_bytes(ascii(content(entry)).encode()), uses

    def _uses(self, expression: Expression) -> set[Use]:
        if expression.source not in self._expressions:
            uses: set[Use] = set()
            for node in ast.walk(expression.tree()):
                match node:
                    case ast.Call(func=ast.Name(id="draw"), args=[ast.Constant(value=str(name))]):
                        uses.update(("domains", name) for name in self._spec.domains.keys() & {name})
                    case ast.Call(func=ast.Name(id="draw")):
                        uses.update(("domains", name) for name in self._spec.domains)
                    case ast.Name(id=name):
                        uses.update((kind, name) for kind, table in self._callables.items() if name in table)
            self._expressions[expression.source] = uses
        return self._expressions[expression.source]


def with_fingerprints(spec: Spec) -> Spec:
    dependencies = Dependencies(spec)
    operations = {
        known: op._replace(fingerprint=dependencies.fingerprint(op)) for known, op in spec.operations.items()
    }
    return replace(spec, operations=ByLibrary(operations))
