"""YAML read with the line of every value, and without the traps of YAML 1.1."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ..support.errors import MathspecError
from ..support.text import read_text

MAX_DEPTH = 40
MAX_VALUES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, Any] = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")
_BASED_INTEGER = re.compile(r"[-+]?(0x[0-9a-fA-F]{1,16}|0o[0-7]{1,22})")
_FLOAT = re.compile(r"[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|\.inf)|\.nan")


class Mapping(dict[str, Any]):
    """A YAML mapping that knows its own place and the place of each key, as "file:line"."""

    def __init__(self, where: str) -> None:
        super().__init__()
        self.where = where
        self.places: dict[str, str] = {}

    def put(self, key: str, value: Any, where: str) -> None:
        self[key] = value
        self.places[key] = where

    def place(self, key: str) -> str:
        return self.places.get(key, self.where)


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style or event.tag:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _BASED_INTEGER.fullmatch(text):
        return int(text, 0)
    return float(text.replace(".inf", "inf").replace(".nan", "nan")) if _FLOAT.fullmatch(text) else text


class _Reader:
    def __init__(self, name: str, events: Iterator[Any]) -> None:
        self._name = name
        self._events = events
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def where(self, event: Any) -> str:
        return f"{self._name}:{event.start_mark.line + 1}"

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise MathspecError(
                    f"{self.where(event)}: the alias `*{event.anchor}` has no anchor before it"
                )
            value, size, height = self._anchors[str(event.anchor)]
            self._count(event, size, depth + height)
            return value
        before, deepest = self._values, self._deepest
        self._deepest = depth
        self._count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _count(self, event: Any, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise MathspecError(f"{self.where(event)}: nested more than {MAX_DEPTH} deep")
        if self._values > MAX_VALUES:
            raise MathspecError(
                f"{self.where(event)}: more than {MAX_VALUES:,} values once aliases are expanded"
            )

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _mapping(self, start: Any, depth: int) -> Mapping:
        mapping, merged = Mapping(self.where(start)), []
        for key in self._until(yaml.MappingEndEvent):
            where = self.where(key)
            if not isinstance(key, yaml.ScalarEvent):
                raise MathspecError(
                    f"{where}: a key must be plain text; quote a value that starts with {{ or ["
                )
            if key.value in mapping:
                raise MathspecError(
                    f"{where}: duplicate key `{key.value}`, first at {mapping.place(key.value)}"
                )
            value = self.value(next(self._events), depth + 1)
            if key.value == "<<":
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(other, Mapping) for other in merged):
                    raise MathspecError(
                        f"{where}: `<<` merges a mapping or a list of them, as in `<<: [*a, *b]`"
                    )
            else:
                mapping.put(key.value, value, where)
        for other in merged:
            for name in [name for name in other if name not in mapping]:
                mapping.put(name, other[name], other.place(name))
        return mapping


def read_yaml(path: Path, name: str | None = None) -> Mapping:
    """The file's one document, which must be a mapping. Messages call the file `name`."""
    name = name or str(path)
    text = read_text(path)
    try:
        events = yaml.parse(text, _LOADER)
        reader, documents = _Reader(name, events), []
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                if (document := reader.value(next(events), 0)) is not None:
                    documents.append(document)
                if len(documents) > 1:
                    raise MathspecError(f"{reader.where(event)}: a second document; a file holds one")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        tab = "\t" in "".join(text.split("\n")[line : line + 1])
        hint = (
            "; indent with spaces, not tabs"
            if tab
            else "; quote text that holds `: ` or starts with [ { * or `"
        )
        raise MathspecError(f"{name}:{line + 1}: not valid YAML: {error.problem}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise MathspecError(f"{name}:{line}: not valid YAML: {error.reason}") from None
    if not documents or not isinstance(documents[0], Mapping):
        raise MathspecError(f"{name}:1: expected keys and values, starting with `mathspec: 1`")
    return documents[0]
