"""Validating YAML against a pydantic model, with a message that names the line and the cause."""

import sys
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..support.errors import MathspecError, suggestion
from .yamlfile import Mapping

Model = TypeVar("Model", bound=BaseModel)


def _locate(document: Mapping, path: tuple[int | str, ...]) -> tuple[str, list[str]]:
    """The place of the deepest value on pydantic's path, and the keys that lead to it."""
    node: Any = document
    where, keys = document.where, []
    for step in path:
        if isinstance(node, Mapping) and step in node:
            where, node = node.place(str(step)), node[str(step)]
        elif isinstance(node, list) and isinstance(step, int):
            node = node[step]
            where = getattr(node, "where", where)
        else:
            continue  # pydantic also names the branches of a union
        keys.append(str(step))
    return where, keys


def _known_keys(model: type[BaseModel]) -> set[str]:
    models = [kind for kind in vars(sys.modules[model.__module__]).values() if hasattr(kind, "model_fields")]
    return {field.alias or name for kind in models for name, field in kind.model_fields.items()}


def validated(model: type[Model], document: Mapping) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as failure:
        # A union fails once per branch; the branch that got furthest is the one that was meant.
        error = max(
            failure.errors(),
            key=lambda e: (
                e["type"] == "extra_forbidden",
                len(_locate(document, e["loc"])[1]) + (e["type"] == "missing"),
            ),
        )
    where, keys = _locate(document, error["loc"])
    last = str(error["loc"][-1]) if error["loc"] else ""
    if error["type"] == "extra_forbidden":
        cause = f"unknown key `{last}`{suggestion(last, _known_keys(model) - {last})}"
        if error["input"] is None and " " in last:
            cause += "; inside { }, quote text that holds a comma"
    elif error["type"] == "missing":
        cause = f"`{last}` is missing" + (f" from `{keys[-1]}`" if keys else "")
    elif keys[-1:] in (["tolerance"], ["allows"]):
        cause = (
            "a tolerance is `exact`, a name from `tolerances`, `auto`, or `{roundings: k, of: S, why: ...}`"
        )
    elif keys == ["mathspec"] and isinstance(error["input"], str):
        cause = "write the format's version as a plain number: `mathspec: 1`"
    elif keys == ["mathspec"]:
        cause = f"format version {error['input']!r} is not one that this mathspec reads; upgrade mathspec"
    else:
        cause = f"`{'.'.join(keys[-2:])}`: {error['msg'][0].lower()}{error['msg'][1:]}"
    raise MathspecError(f"{where}: {cause}")
