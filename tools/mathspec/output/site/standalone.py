"""The Sphinx extension behind `mathspec docs`: it adds the reference's pages to a suite's own docs/."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.project import Project
from sphinx.util import logging

from ...support.errors import MathspecError
from .formulas import mathml
from .outline import ROOT


class _Overlay(Project):
    """Pages from two folders, so that nothing is written among the suite's own and their includes still work."""

    def __init__(self, own: Project, generated: Path) -> None:
        super().__init__(own.srcdir, own.source_suffix)
        self._generated = Project(generated, [".rst"])

    def discover(self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)) -> set[str]:
        own, generated = super().discover(exclude_paths, include_paths), self._generated.discover()
        if clashes := sorted(own & generated):
            path = super().doc2path(clashes[0], True)
            raise MathspecError(f"{path}: the reference has a page of this name; rename this one")
        own |= generated
        return own

    def doc2path(self, docname: str, absolute: bool) -> Any:
        if docname in self._generated.docnames:
            return self._generated.doc2path(docname, absolute)
        return super().doc2path(docname, absolute)


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("mathspec.site")
    app.add_config_value("mathspec_generated", "", "env")
    app.add_html_math_renderer("mathml", (_write_maths, None), (_write_maths, None))
    app.connect("builder-inited", _overlay)
    app.connect("source-read", _complete_contents)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _overlay(app: Sphinx) -> None:
    app.project = app.env.project = _Overlay(app.project, Path(app.config.mathspec_generated))


def _complete_contents(app: Sphinx, docname: str, source: list[str]) -> None:
    """Give the front page the reference, and every other page too if it has no table of contents."""
    if docname != "index":
        return
    if not re.search(r"\{toctree\}|\.\. toctree::", source[0]):
        own = sorted(name for name in app.env.found_docs if not name.startswith("reference/"))
        names = [*(name for name in own if name != docname), ROOT]
    elif not re.search(rf"(^\s*|<)/?{ROOT}(\.rst)?>?\s*$", source[0], re.MULTILINE):
        names = [ROOT]
    else:
        return
    lines = [":titlesonly:", ":maxdepth: 2", "", *names]
    if app.env.doc2path(docname).suffix == ".md":
        source[0] += "\n".join(["\n\n```{toctree}", *lines, "```\n"])
    else:
        source[0] += "\n   ".join(["\n\n.. toctree::", *lines]) + "\n"


def _write_maths(writer: Any, node: nodes.Element) -> None:
    block = isinstance(node, nodes.math_block)
    try:
        formula = mathml(node.astext(), block=block)
    except ValueError as error:
        logging.getLogger(__name__).warning(f"a formula cannot be typeset: {error}", location=node)
    else:
        opening = writer.starttag(node, "div", "", CLASS="ms-formula")
        writer.body.append(f"{opening}{formula}</div>\n" if block else formula)
    raise nodes.SkipNode
