"""The `mathspec` domain: what can be linked to, searched for and listed in objects.inv."""

import re
from collections.abc import Iterator, Set
from typing import Any, ClassVar

from docutils import nodes
from sphinx import addnodes
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.roles import XRefRole
from sphinx.util import logging
from sphinx.util.nodes import make_refnode

from ...spec.model import ALIASING, DEFINITION, EXAMPLE

_SEARCH_PRIORITY = {
    "op": 0,
    "bound": 0,
    "command": 1,
    "api": 1,
    "type": 1,
    "domain": 2,
    "function": 2,
    "rule": 2,
    "erratum": 2,
}
_UNSEARCHED = -1
_LABELS = {
    "op": "operation",
    "type": "type",
    "rule": "rule",
    "domain": "domain",
    "function": "spec function",
    "erratum": "erratum",
    "command": "command",
    "api": "Python API",
    "bound": "function",
}


def anchor(kind: str, name: str) -> str:
    """An operation's anchor is its id. An id has no hyphen, so no other anchor can be the same."""
    if kind in ("op", "rule"):
        return name.replace("/", "--")
    return f"{kind}-{'-'.join(re.sub('[<>]', ' ', name).split())}"


class SpecDomain(Domain):
    name = "mathspec"
    label = "mathspec"
    object_types: ClassVar = {kind: ObjType(label, kind) for kind, label in _LABELS.items()}
    roles: ClassVar = {kind: XRefRole(warn_dangling=True) for kind in _LABELS}
    initial_data: ClassVar[dict[str, Any]] = {"objects": {}, "readers": set(), "digest": None}
    writes_html = True

    @property
    def objects(self) -> dict[tuple[str, str], str]:
        """The page that describes each (kind, name)."""
        return self.data["objects"]  # type: ignore[no-any-return]

    def note(self, kind: str, name: str, docname: str) -> bool:
        """Make this page the target of links to the object, unless one already is."""
        if (first := self.objects.get((kind, name))) is None:
            self.objects[kind, name] = docname
        elif kind != "rule":
            logging.getLogger(__name__).warning(
                f"the {_LABELS[kind]} `{name}` is already described in {first}; add :no-index: to one of them",
                location=docname,
            )
        return first is None

    def clear_doc(self, docname: str) -> None:
        self.data["objects"] = {key: page for key, page in self.objects.items() if page != docname}
        self.data["readers"].discard(docname)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self.data["readers"] |= otherdata["readers"] & docnames
        for (kind, name), docname in otherdata["objects"].items():
            if docname in docnames:
                self.note(kind, name, docname)

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for (kind, name), docname in self.objects.items():
            # Nearly every operation has these rules, so as results they would say nothing.
            is_built_in = kind == "rule" and name.partition("/")[2] in (DEFINITION, EXAMPLE, ALIASING)
            yield (
                name,
                name,
                kind,
                docname,
                anchor(kind, name),
                _UNSEARCHED if is_built_in else _SEARCH_PRIORITY[kind],
            )

    def get_type_name(self, type: ObjType, primary: bool = False) -> str:
        return type.lname

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: addnodes.pending_xref,
        contnode: nodes.Element,
    ) -> Any:
        if docname := self.objects.get((typ, target)):
            return make_refnode(builder, fromdocname, docname, anchor(typ, target), contnode)
        # A project that shows only part of a suite has nowhere for the rest of an entry's links to go.
        return contnode if node.get("optional") else None

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: addnodes.pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        kinds = [kind for kind in ("op", "rule") if (kind, target) in self.objects]
        return [
            (f"mathspec:{kind}", self.resolve_xref(env, fromdocname, builder, kind, target, node, contnode))
            for kind in kinds
        ]
