"""From a manual's type, such as `{number}` or `integer | nil`, to a spec's."""

import re
from typing import Any

from ...values import types
from .tokens import closing, spelt, split, tokenize

_PLAIN = {
    **dict.fromkeys(("number", "float", "double", "f32", "f64"), "float"),
    **dict.fromkeys(("integer", "int"), "int"),
    **dict.fromkeys(("boolean", "bool"), "bool"),
    **dict.fromkeys(("string", "str"), "string"),
}
_MAX_NESTING = 4


def spec_type(written: str, depth: int = 0) -> Any:
    """The type as a spec writes it. What the spec has no type for is `any`."""
    options = [part for part in split(tokenize(written.removesuffix("?"), 1), "|") if part]
    kept = [part for part in options if spelt(part) not in ("nil", "null", "undefined", "None")]
    kind: Any = "any"
    if len(kept) == 1 and depth < _MAX_NESTING:
        tokens = kept[0]
        kind = _PLAIN.get(spelt(tokens).lower(), "any")
        if tokens[0].text == "{" and closing(tokens, 0) == len(tokens) - 1 and ":" not in written:
            items = [spec_type(spelt(item), depth + 1) for item in split(tokens[1:-1])]
            kind = {"list_of": items[0]} if len(items) == 1 else items or "any"
        elif element := re.fullmatch(r"(.+)\[\]|(?:Array|[Ll]ist)[<[](.+)[]>]", spelt(tokens)):
            kind = {"list_of": spec_type(element[1] or element[2], depth + 1)}
    return {"nullable": kind} if len(kept) < len(options) or written.endswith("?") else kind


def is_vague(kind: Any) -> bool:
    return "'any'" in repr(kind)


def as_type(kind: Any) -> types.Type:
    if isinstance(kind, str):
        return types.BUILT_IN[kind]
    if isinstance(kind, list):
        return types.Tuple(tuple(map(as_type, kind)))
    return (
        types.List(as_type(kind["list_of"]))
        if "list_of" in kind
        else types.Nullable(as_type(kind["nullable"]))
    )
