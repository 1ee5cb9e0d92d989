"""An operation's arguments as a function in a backend takes them."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ....spec.model import Operation
from ....values.types import Boolean, Fields, Float, Integer, Kinds, List, Nullable, String, Tuple, Type


@dataclass(frozen=True)
class Argument:
    name: str
    type: Type
    optional: bool
    """Whether a call may end before it."""


def identifier(name: str, reserved: Collection[str]) -> str:
    word = re.sub(r"^(?=\d)|\W", "_", name, flags=re.ASCII)
    return f"{word}_" if word in reserved or not word else word


def arguments_of(
    operation: Operation, reserved: Collection[str], names: Sequence[str] | None = None
) -> list[Argument]:
    kinds: list[Type] = []
    for param in operation.params:
        kind = param.domain.type.at(operation.precision)
        if param.spread and isinstance(kind, Tuple):
            kinds += kind.items
        else:
            kinds.append(Nullable(kind) if param.nullable or param.optional else kind)
    return [
        Argument(
            identifier(name, reserved), kind, all(isinstance(later, Nullable) for later in kinds[place:])
        )
        for place, (name, kind) in enumerate(zip(names or operation.argument_names, kinds, strict=True))
    ]


def describe(kind: Type) -> str:
    """The type's JSON form, in words that suit any language."""
    match kind:
        case Float() | Integer():
            return kind.kind
        case Boolean():
            return "boolean"
        case String():
            return "string"
        case Nullable():
            return f"{describe(kind.inner)} or nil"
        case Tuple():
            return f"[{', '.join(map(describe, kind.items))}]"
        case List():
            return f"list of {describe(kind.item)}"
        case Fields():
            fields = (f"{n}{'?' * (n in kind.optional)}: {describe(item)}" for n, item in kind.fields.items())
            return "{" + ", ".join(fields) + "}"
        case Kinds():
            return "{kind: " + " | ".join(map(json.dumps, kind.kinds)) + ", ...}"
    return "any"
