"""The XML documentation files that a C# compiler writes beside an assembly."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

_TOLD = ("summary", "param", "returns", "value", "remarks")


def read_documentation(files: Iterable[Path]) -> tuple[dict[str, str], list[str]]:
    """Each member's comment as plain text, by its id with no letter in front, and any warnings."""
    docs, warnings = {}, []
    for file in filter(Path.is_file, dict.fromkeys(files)):
        try:
            members = ElementTree.parse(file).iter("member")
        except (ElementTree.ParseError, OSError, LookupError, ValueError) as error:
            warnings.append(f"{file}: its doc comments are left out, because it cannot be read: {error}")
            continue
        for member in members:
            parts = (_text(part) for part in member if part.tag in _TOLD)
            docs[member.get("name", "")[2:].partition("~")[0]] = "\n".join(filter(None, parts))
    return docs, warnings


def _text(part: ElementTree.Element) -> str:
    for inner in part.iterfind(".//*"):
        named = inner.get("cref") or inner.get("name") or inner.get("langword") or ""
        inner.text = inner.text or re.split("[.:]", named.partition("(")[0])[-1]
    text = " ".join("".join(part.itertext()).split())
    return f"{part.get('name')}: {text}" if part.tag == "param" and text else text
