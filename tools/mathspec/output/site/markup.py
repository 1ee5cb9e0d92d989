"""Small builders of document nodes. A string only ever becomes text, and is never parsed as markup."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from docutils import nodes
from pygments.lexers import find_lexer_class_by_name  # type: ignore[import-untyped]
from sphinx import addnodes

from ...support.wording import printable

Node = Any
Content = Any
"""A string, a node, None, or any nesting of them in lists."""

# Pygments has no lexer for Teal, the typed Lua; the one that it calls teal is for another language.
_LEXERS = {"teal": "luau"}


class spec_code(nodes.literal):  # type: ignore[misc]
    """Inline code that may hold links, and that wraps like text."""


class typeset(nodes.container):  # type: ignore[misc]
    """MathML or SVG, in its `html`. Other formats show its children instead."""


class folded(nodes.container):  # type: ignore[misc]
    """Detail that a browser keeps behind its `summary` until the reader asks."""


def flat(content: Content) -> Iterator[Node]:
    if isinstance(content, nodes.Node):
        yield content
    elif isinstance(content, str):
        if content:
            yield nodes.Text(printable(content))
    elif content:
        for item in content:
            yield from flat(item)


def element(kind: Any, *content: Content, style: str = "") -> Node:
    node = kind(classes=[f"ms-{name}" for name in style.split()])
    node.extend(flat(content))
    return node


def joined(items: Iterable[Content], separator: str = ", ") -> list[Content]:
    return [part for item in items if item for part in (separator, item)][1:]


def code(*content: Content) -> Node:
    return element(spec_code, *content)


def prose(text: str | None) -> list[Content]:
    """A sentence from the spec, with what stands between backticks shown as code."""
    parts = re.split(r"`([^`]+)`", " ".join((text or "").split()))
    return [code(part) if place % 2 else part for place, part in enumerate(parts) if part]


def line(*content: Content, style: str = "") -> Node:
    """A paragraph, or None if there is nothing to put in it."""
    node = element(nodes.paragraph, *content, style=style)
    return node if node.children else None


def aside(*content: Content) -> Node:
    return line(*content, style="aside")


def strong(*content: Content) -> Node:
    return element(nodes.strong, *content)


def badge(word: str, style: str = "") -> list[Content]:
    return [" ", element(nodes.inline, word, style=f"badge {style}")]


def item(*content: Content) -> Node:
    return element(nodes.list_item, *content)


def listing(items: Iterable[Node]) -> Node:
    node = element(nodes.bullet_list, list(items), style="list")
    node["classes"].append("open")
    return node if node.children else None


def part(title: str, *content: Content) -> Node:
    """A labelled part of an entry, or None if it is empty."""
    if not (children := list(flat(content))):
        return None
    body = element(nodes.container, children, style="body")
    return element(nodes.container, element(nodes.rubric, title), body, style="part")


def details(summary: str, *content: Content) -> Node:
    node = element(folded, *content)
    node["summary"] = summary
    return node


def link(kind: str, target: str, text: Content) -> Node:
    """A link that is plain text in a project that does not show its target."""
    node = addnodes.pending_xref(refdomain="mathspec", reftype=kind, reftarget=target, optional=True)
    node += text if isinstance(text, nodes.Element) else element(nodes.inline, text)
    return node


def source_code(text: str, language: str | None) -> Node:
    lexer = _LEXERS.get(name := (language or "text").lower(), name)
    try:
        find_lexer_class_by_name(lexer)
    except ValueError:
        lexer = "text"
    shown = printable(text.expandtabs(4).strip("\n"))
    return nodes.literal_block(shown, shown, language=lexer, force=True, classes=["ms-source"])


def table(header: list[Content], rows: Iterable[list[Content]], style: str = "") -> Node:
    def row(cells: list[Content]) -> Node:
        return element(nodes.row, [element(nodes.entry, line(cell)) for cell in cells])

    group = nodes.tgroup("", *(nodes.colspec(colwidth=1) for _ in header), cols=len(header))
    group += [element(nodes.thead, row(header)), element(nodes.tbody, [row(cells) for cells in rows])]
    node = element(nodes.table, group, style=f"table {style}")
    node["classes"].append("colwidths-auto")
    return node
