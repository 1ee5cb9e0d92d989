"""A digest of all that an operation's cases depend on in the spec, under which they are cached."""

import hashlib
import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

_PROSE = (
    "says",
    "summary",
    "signature",
    "math",
    "source",
    "names",
    "todo",
    "why",
    "slack",
    "what",
    "errata",
    "kind",
)
_NAMED_BY_AUTHOR = (
    "params",
    "let",
    "rules",
    "inputs",
    "set",
    "properties",
    "given",
    "steps",
    "start",
    "next",
)
_DATA = ("args", "result", "default", "samples", "type", "returns", "fields", "kinds")
_WORD = re.compile(r"[\w-]+")


def _without_prose(node: Any, own_keys: bool = True) -> Any:
    """The node without the words that are only for people, so that rewording it keeps its cached cases."""
    if isinstance(node, list):
        return [_without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: item if key in _DATA else _without_prose(item, not (own_keys and key in _NAMED_BY_AUTHOR))
        for key, item in node.items()
        if not (own_keys and key in _PROSE)
    }


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _words(text: str) -> set[str]:
    return set(_WORD.findall(f"{text} {text.replace('-', ' ')}"))


class Fingerprints:
    def __init__(self, sections: Mapping[str, Mapping[str, Any]]) -> None:
        self._sections = sections
        self._mentions = cache(self._find_mentions)

    def of(self, operation: Any) -> str:
        """A digest of an operation and of every shared entry that it mentions, directly or not."""
        text = json.dumps(_without_prose(operation))
        found: dict[str, str] = {}
        waiting = _words(text)
        while waiting:
            word = waiting.pop()
            found[word], mentioned = self._mentions(word)
            waiting |= mentioned - found.keys()
        return _digest(json.dumps([text, sorted(found.items())]))

    def _find_mentions(self, word: str) -> tuple[str, set[str]]:
        sections = (self._sections[name] for name in ("types", "domains", "functions", "tolerances"))
        text = json.dumps([_without_prose(known[word]) for known in sections if word in known])
        return _digest(text), _words(text)
