"""A description's pieces as docutils nodes, and the nodes that only a page has."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from docutils import nodes
from pygments.lexers import find_lexer_class_by_name  # type: ignore[import-untyped, unused-ignore]
from sphinx import addnodes

from ...spec.description.markup import Content, Piece, line
from ...support.wording import printable

Node = Any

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
    elif isinstance(content, Piece):
        yield from flat([content.kind == "badge" and " ", _node(content)])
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


_NODES = {
    "code": spec_code,
    "strong": nodes.strong,
    "span": nodes.inline,
    "line": nodes.paragraph,
    "item": nodes.list_item,
    "list": nodes.bullet_list,
    "details": folded,
}


def _node(piece: Piece) -> Node:
    kind, name = piece.refers_to
    match piece.kind:
        case "badge":
            return element(nodes.inline, piece.content, style=f"badge {piece.style}")
        case "part":
            body = element(nodes.container, piece.content, style="body")
            return element(nodes.container, element(nodes.rubric, piece.title), body, style="part")
        case "link":
            node = addnodes.pending_xref(refdomain="mathspec", reftype=kind, reftarget=name, optional=True)
            node += element(nodes.inline, piece.content)
        case "target":
            (node,) = flat(piece.content)
            node["target_of"] = piece.refers_to
        case _:
            node = element(_NODES[piece.kind], piece.content, style=piece.style)
    if piece.kind == "list":
        node["classes"].append("open")
    if piece.kind == "details":
        node["summary"] = piece.title
    return node


@cache
def _lexer(language: str) -> str:
    try:
        find_lexer_class_by_name(lexer := _LEXERS.get(language, language))
    except ValueError:
        return "text"
    return lexer


def source_code(text: str, language: str | None) -> Node:
    lexer = _lexer((language or "text").lower())
    shown = printable(text.expandtabs(4).strip("\n"))
    return nodes.literal_block(shown, shown, language=lexer, force=True, classes=["ms-source"])


def table(header: list[Content], rows: Iterable[list[Content]], style: str = "") -> Node:
    def row(cells: list[Content]) -> Node:
        blocks = (cell if isinstance(cell, nodes.container) else line(cell) for cell in cells)
        return element(nodes.row, [element(nodes.entry, block) for block in blocks])

    group = nodes.tgroup("", *(nodes.colspec(colwidth=1) for _ in header), cols=len(header))
    group += [element(nodes.thead, row(header)), element(nodes.tbody, [row(cells) for cells in rows])]
    node = element(nodes.table, group, style=f"table {style}")
    node["classes"].append("colwidths-auto")
    return node
