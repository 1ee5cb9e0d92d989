"""What every part of an entry needs: the suite, headings and link targets."""

from functools import cached_property

from docutils import nodes
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

from ...spec.description import markup
from ...spec.description.markup import Content
from ...spec.model import Spec
from ...spec.suite import Suite, open_suite
from ...support.wording import printable
from .domain import SpecDomain, anchor
from .markup import Node, element, flat
from .rendering import described, walk


class Writer:
    def __init__(self, directive: SphinxDirective) -> None:
        self._env = directive.env
        self._document = directive.state.document
        self._indexed = "no-index" not in directive.options
        domain = self._env.domains["mathspec"]
        assert isinstance(domain, SpecDomain)
        self._domain = domain
        domain.data["readers"].add(self._env.docname)

    @cached_property
    def suite(self) -> Suite:
        return open_suite(self._env.config.mathspec_suite)

    @property
    def spec(self) -> Spec:
        return self.suite.spec.whole()

    def new_key(self) -> str:
        return f"figure{self._env.new_serialno('mathspec-figure')}"

    def _claims(self, kind: str, name: str) -> bool:
        """Make this page the one that describes the object, if it may be."""
        return self._indexed and self._domain.note(kind, name, self._env.docname)

    def _target(self, node: Node, kind: str, name: str) -> Node:
        """Make the node what links to this object lead to."""
        if self._claims(kind, name):
            node["ids"].append(anchor(kind, name))
            self._document.ids[anchor(kind, name)] = node
        return node

    def entry(self, kind: str, name: str, *content: Content, prefix: str = "", tags: Content = None) -> Node:
        """An object with a heading, a place in the page's contents and a link target."""
        short = name.removeprefix(prefix)
        heading = element(
            addnodes.desc_signature,
            element(addnodes.desc_addname, prefix) if prefix else None,
            element(addnodes.desc_name, short),
            tags,
        )
        heading["_toc_name"], heading["_toc_parts"] = short, (name,)
        node = element(
            addnodes.desc,
            self._target(heading, kind, name),
            element(addnodes.desc_content, *content),
            style="entry",
        )
        node.attributes |= {"domain": "mathspec", "objtype": kind, "desctype": kind}
        node["no-contents-entry"] = not heading["ids"]
        return node

    def described(self, *content: Content) -> Node:
        """Pieces alone, with no nodes among them, as one node. That builds many times faster."""
        pieces, anchors, words = list(markup.flat(content)), set(), []
        for each in walk(pieces):
            if isinstance(each, str):
                words.append(each)
            elif each.kind == "target" and self._claims(*each.refers_to):
                anchors.add(anchor(*each.refers_to))
        return described("", nodes.Text(printable(" ".join(words))), pieces=pieces, anchors=anchors)

    def section(self, title: str, *content: Content) -> Node:
        node = element(nodes.section, element(nodes.title, title), *content)
        node["names"].append(nodes.fully_normalize_name(title))
        self._document.note_implicit_target(node, node)
        return node

    def finish(self, content: Content) -> list[Node]:
        """The nodes of a directive, with their targets noted, and no link to a function that is built in."""
        written, shared = list(flat(content)), self.spec.function_meanings
        for node in [inner for outer in written for inner in outer.findall(nodes.Element)]:
            if "target_of" in node:
                self._target(node, *node.attributes.pop("target_of"))
            elif node.get("reftype") == "function" and node["reftarget"] not in shared:
                node.parent.replace(node, nodes.Text(node.astext()))
        return written
