"""Writing a family once: ${variables}, `each`, `if` and templates."""

import re
from collections.abc import Callable
from typing import Any

from ..support.errors import MathspecError, suggestion
from .yamlfile import Mapping

FindTemplate = Callable[[str, str], Mapping]
"""From a name, and the place that names it."""

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_MERGED_BY_NAME = ("with", "variant", "let", "rules", "inputs", "properties")
_JOINED = ("examples", "errata", "names")
_DATA = ("args", "result", "default", "samples", "illustrations")


def _text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def substitute(node: Any, variables: dict[str, Any], where: str, *, data: bool = False) -> Any:
    """The node with its variables filled in and its entries repeated or dropped as they ask."""
    if isinstance(node, str):
        for name in (names := _VARIABLE.findall(node)):
            if name not in variables:
                raise MathspecError(f"{where}: unknown variable ${{{name}}}{suggestion(name, variables)}")
        if names and _VARIABLE.fullmatch(node):
            return variables[names[0]]
        return _VARIABLE.sub(lambda match: _text(variables[match[1]]), node) if names else node
    if isinstance(node, list):
        return [
            substitute(entry, inner, where, data=data)
            for item in node
            for entry, inner in ([(item, variables)] if data else instances(item, variables))
        ]
    if not isinstance(node, Mapping):
        return node
    result = Mapping(node.where)
    for key, value in node.items():
        place = node.place(key)
        for entry, inner in [(value, variables)] if data else instances(value, variables):
            name = str(substitute(key, inner, place))
            if name in result:
                raise MathspecError(f"{place}: `{name}` is defined twice")
            result.put(name, substitute(entry, inner, place, data=data or (key in _DATA)), place)
    return result


def instances(entry: Any, variables: dict[str, Any]) -> list[tuple[Any, dict[str, Any]]]:
    """The entry without its `each` and `if`, once for every set of variables that keeps it."""
    if not isinstance(entry, Mapping) or not ("each" in entry or "if" in entry):
        return [(entry, variables)]
    bare, kept = without(entry, "each", "if"), []
    for extra in entry.get("each") or [{}]:
        inner = variables | substitute(extra, variables, entry.place("each"), data=True)
        keep = substitute(entry.get("if", True), inner, entry.place("if"))
        if not isinstance(keep, bool):
            raise MathspecError(
                f"{entry.place('if')}: `if` is true or false; use `when` for a condition on a call"
            )
        if keep:
            kept.append((bare, inner))
    return kept


def without(mapping: Mapping, *keys: str) -> Mapping:
    result = Mapping(mapping.where)
    for key, value in mapping.items():
        if key not in keys:
            result.put(key, value, mapping.place(key))
    return result


def _merge(base: Mapping, over: Mapping, by_name: tuple[str, ...] = _MERGED_BY_NAME) -> Mapping:
    result = without(base)
    result.where = over.where
    for key, value in over.items():
        if key in base and key in by_name:
            value = _merge(base[key], value, ())
        elif (
            key in base
            and by_name
            and key in _JOINED
            and isinstance(base[key], list)
            and isinstance(value, list)
        ):
            value = base[key] + value
        result.put(key, value, over.place(key))
    return result


def inherit(
    operation: Mapping, template: FindTemplate, variables: dict[str, Any], seen: tuple[int, ...] = ()
) -> Mapping:
    """The operation laid over the templates that it is `like`."""
    where = operation.place("like")
    names = substitute(operation.get("like", []), variables, where)
    result = Mapping(operation.where)
    for name in [names] if isinstance(names, str) else names:
        if id(found := template(name, where)) in seen:
            raise MathspecError(f"{where}: the template `{name}` is like itself")
        result = _merge(result, inherit(found, template, variables, (*seen, id(found))))
    return _merge(result, without(operation, "like"))


def expand_operations(operations: Mapping, template: FindTemplate, variables: dict[str, Any]) -> Mapping:
    result = Mapping(operations.where)
    for key, written in operations.items():
        where = operations.place(key)
        for entry, inner in instances(written, variables):
            whole = inherit(entry, template, inner)
            inner = inner | substitute(whole.get("with", {}), inner, whole.place("with"), data=True)
            name = str(substitute(key, inner, where))
            if name in result:
                raise MathspecError(f"{where}: `{name}` is defined twice, first at {result.place(name)}")
            result.put(name, substitute(without(whole, "with"), inner, where), where)
    return result
