"""The pieces that a description is made of. A string only ever becomes text, and is never parsed as markup."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ...arithmetic.syntax import Expression
from .folding import folded

Content = Any
"""A string, a piece, something false, or any nesting of them in lists."""

_CALLED_NAME = re.compile(r"(?<![\w.])([A-Za-z_]\w*)(?=\()")


@dataclass(frozen=True)
class Piece:
    kind: str
    content: list[Any]
    style: str = ""
    title: str = ""
    refers_to: tuple[str, str] = ("", "")
    """The kind and the name of what a link leads to, or of what a target is."""


def flat(content: Content) -> Iterator[Any]:
    if isinstance(content, list | tuple | Iterator):
        for each in content:
            yield from flat(each)
    elif content:
        yield content


def _piece(kind: str, content: Content, **details: Any) -> Piece | None:
    """A piece with nothing in it is left out."""
    return Piece(kind, children, **details) if (children := list(flat(content))) else None


def joined(items: Iterable[Content], separator: str = ", ") -> list[Content]:
    return [part for item in items if item for part in (separator, item)][1:]


def code(*content: Content) -> Content:
    return _piece("code", content)


def prose(text: str | None) -> list[Content]:
    """A sentence from the spec, with what stands between backticks shown as code."""
    parts = re.split(r"`([^`]+)`", " ".join((text or "").split()))
    return [code(part) if place % 2 else part for place, part in enumerate(parts) if part]


def paragraphs(text: str | None) -> list[Content]:
    return [line(prose(each)) for each in re.split(r"\n\s*\n", text or "")]


def expression(source: Expression | str) -> Content:
    parts = _CALLED_NAME.split(" ".join((source if isinstance(source, str) else folded(source)).split()))
    return code(link("function", part, part) if place % 2 else part for place, part in enumerate(parts))


def strong(*content: Content) -> Content:
    return _piece("strong", content)


def span(*content: Content, style: str) -> Content:
    return _piece("span", content, style=style)


def badge(word: str, style: str = "") -> Content:
    return _piece("badge", word, style=style)


def link(kind: str, name: str, text: Content) -> Content:
    """A link that is plain text where its target is not shown."""
    return _piece("link", text, refers_to=(kind, name))


def target(kind: str, name: str, piece: Content) -> Content:
    """Make the piece what links to this object lead to."""
    return _piece("target", piece, refers_to=(kind, name))


def line(*content: Content, style: str = "") -> Content:
    return _piece("line", content, style=style)


def aside(*content: Content) -> Content:
    return line(*content, style="aside")


def item(*content: Content) -> Content:
    return _piece("item", content)


def listing(items: Iterable[Content]) -> Content:
    return _piece("list", list(items), style="list")


def part(title: str, *content: Content) -> Content:
    return _piece("part", content, title=title)


def details(summary: str, *content: Content) -> Content:
    """What a browser keeps behind its summary until the reader asks."""
    return _piece("details", content, title=summary)
