"""A description as one node that writes its own HTML.

Sphinx passes over every node of a page dozens of times, which for a large suite would be most of the build.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

from docutils import nodes
from sphinx.transforms.post_transforms import SphinxPostTransform

from ...spec.description.markup import Piece
from ...support.wording import printable
from .domain import anchor
from .markup import flat

_TAGS = {
    "code": "code",
    "strong": "strong",
    "span": "span",
    "badge": "span",
    "line": "p",
    "item": "li",
    "list": "ul",
}
_CLASSES = {"code": ["literal"], "badge": ["ms-badge"]}


class described(nodes.container):  # type: ignore[misc]
    """Holds `pieces`, the `anchors` among them that links lead to, and their words for the search index."""


def walk(content: list[Any]) -> Iterator[Any]:
    pending = content[::-1]
    while pending:
        yield (each := pending.pop())
        if isinstance(each, Piece):
            pending += each.content[::-1]


class ExpandForOtherFormats(SphinxPostTransform):
    default_priority = 5  # before links are resolved

    def run(self, **_: Any) -> None:
        if self.env.domains["mathspec"].writes_html:  # type: ignore[attr-defined]
            return
        for node in list(self.document.findall(described)):
            node[:] = list(flat(node["pieces"]))
            for inner in node.findall(nodes.Element):
                if "target_of" in inner and (name := anchor(*inner["target_of"])) in node["anchors"]:
                    inner["ids"].append(name)


def write_html(writer: Any, node: described) -> None:
    builder, out = writer.builder, writer.body
    objects = builder.env.domains["mathspec"].objects
    addresses = {builder.current_docname: ""}

    def address(kind: str, name: str) -> str | None:
        if (page := objects.get((kind, name))) is None:
            return None
        if page not in addresses:
            addresses[page] = builder.get_relative_uri(builder.current_docname, page)
        return f"{addresses[page]}#{anchor(kind, name)}"

    def write(piece: Piece | str, identity: str = "") -> None:
        if isinstance(piece, str):
            out.append(escape(printable(piece)))
            return
        if piece.kind == "target":
            name = anchor(*piece.refers_to)
            write(piece.content[0], f' id="{escape(name)}"' if name in node["anchors"] else "")
            return
        opening, closing = _tags(piece, identity, address(*piece.refers_to) if piece.kind == "link" else None)
        out.append(opening)
        for each in piece.content:
            write(each)
        out.append(closing)

    for piece in node["pieces"]:
        write(piece)
    raise nodes.SkipNode


def _tags(piece: Piece, identity: str, address: str | None) -> tuple[str, str]:
    match piece.kind:
        case "link":
            return (f'<a href="{escape(address)}">', "</a>") if address else ("", "")
        case "part":
            title = f'<p class="rubric">{escape(piece.title)}</p>'
            return f'<div class="ms-part"{identity}>{title}<div class="ms-body">', "</div></div>\n"
        case "details":
            return (
                f'<details class="ms-details"{identity}><summary>{escape(piece.title)}</summary>',
                "</details>\n",
            )
    tag = _TAGS[piece.kind]
    classes = " ".join([*_CLASSES.get(piece.kind, ()), *(f"ms-{name}" for name in piece.style.split())])
    attributes = identity + (f' class="{escape(classes)}"' if classes else "")
    return f"{' ' * (piece.kind == 'badge')}<{tag}{attributes}>", f"</{tag}>"
