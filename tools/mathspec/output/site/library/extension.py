"""Building a library's site. Its text goes into pages as nodes, and never through a parser."""

import re
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ....spec.description.markup import Content
from ....spec.suite import Suite
from ...golden.dialect import identifier, unique
from ..builder import build_pages
from ..directives import SpecDirective
from ..outline import ROOT
from ..writer import Writer
from .contents import Contents
from .pages import all_functions, front_page, group_page

_contents = ContextVar[Contents]("contents")


class _Page(SpecDirective):
    required_arguments = 1

    def write(self, writer: Writer) -> Content:
        contents, which = _contents.get(), self.arguments[0]
        if which.isdigit():
            return group_page(writer, contents, list(contents.groups)[int(which)])
        return (front_page if which == "front" else all_functions)(writer, contents)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("library-page", _Page)
    return {}


def build_library_site(suite: Suite, contents: Contents, out: Path) -> None:
    taken = {"index"}
    pages = [
        f"reference/{unique(identifier(name).lower() or 'functions', taken)}" for name in contents.groups
    ]
    listed = "\n   ".join([".. toctree::", ":hidden:", "", ROOT, *pages])
    sources = {page: f".. library-page:: {at}\n" for at, page in enumerate(pages)}
    sources |= {"index": f".. library-page:: front\n\n{listed}\n", ROOT: ".. library-page:: all\n"}
    token = _contents.set(contents)
    try:
        # The theme writes a site's name into its pages as it is.
        build_pages(suite, re.sub(r"[^\w .+@/-]", "_", contents.library.name), sources, out, [__name__])
    finally:
        _contents.reset(token)
