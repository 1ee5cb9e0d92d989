"""The named definitions in a suite's files, as they were written."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..support.errors import MathspecError
from .families import substitute
from .yamlfile import Mapping

SECTIONS = ("types", "domains", "functions", "tolerances", "templates", "errata")
QUOTED_KEY = re.compile(r"['\"](\w+)['\"]\s*:")


def _field_names(node: Any, named: bool = False) -> Iterator[str]:
    """Every name that a file gives to a record's field, in a type, a function or an expression."""
    if isinstance(node, str):
        yield from [node] if named else QUOTED_KEY.findall(node)
    elif isinstance(node, list):
        yield from (name for item in node for name in _field_names(item, named))
    elif isinstance(node, dict):
        for key, item in node.items():
            yield from [key.removesuffix("?")] if named else []
            yield from _field_names(item, named or key in ("fields", "kinds"))


class Definitions:
    def __init__(self, files: Iterable[Mapping]) -> None:
        self.sections = {section: Mapping("") for section in SECTIONS}
        self.fields = {"x", "y", "z", "w", "kind"}
        for file in files:
            self.fields.update(_field_names(file))
            for section, known in self.sections.items():
                entries = file.get(section, Mapping(""))
                entries = entries if section == "templates" else substitute(entries, {}, file.where)
                for name, entry in entries.items():
                    if name in known:
                        raise MathspecError(
                            f"{entries.place(name)}: `{name}` is already defined at {known.place(name)}"
                        )
                    known.put(name, entry, entries.place(name))
