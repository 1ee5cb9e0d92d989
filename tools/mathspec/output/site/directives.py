"""The directives of the `mathspec` domain."""

from typing import Any, ClassVar

from docutils.parsers.rst import directives
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from ...spec.description.markup import Content
from ...support.errors import MathspecError, suggestion
from .definitions import definitions
from .markup import Node
from .operations import figures, operation_entry
from .outline import member_labels
from .overviews import all_operations, errata, page_body
from .writer import Writer


class SpecDirective(SphinxDirective):
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Any]] = {"no-index": directives.flag}

    def write(self, writer: Writer) -> Content:
        raise NotImplementedError

    def run(self) -> list[Node]:
        try:
            writer = Writer(self)
            written = writer.finish(self.write(writer))
        except MathspecError as error:
            # A generated page is no place that its author could look at; the message names the spec's line.
            is_own = self.env.doc2path(self.env.docname).is_relative_to(self.env.srcdir)
            logging.getLogger(__name__).error(str(error), location=self.get_location() if is_own else None)
            return []
        for node in written:
            node["support_smartquotes"] = False
            self.set_source_info(node)
        return written


class _Operation(SpecDirective):
    required_arguments = 1

    def write(self, writer: Writer) -> Content:
        return [operation_entry(writer, op) for op in writer.spec.select(self.arguments[0].split())]


class _Page(SpecDirective):
    required_arguments = 1
    option_spec: ClassVar[dict[str, Any]] = SpecDirective.option_spec | {
        "prefix": directives.unchanged_required,
        "overview": directives.flag,
    }

    def write(self, writer: Writer) -> Content:
        path, prefix = self.arguments[0], self.options.get("prefix")
        pages = {page.path: page for page in writer.spec.pages}
        if (page := pages.get(path)) is None:
            raise MathspecError(f"no spec file is named `{path}`{suggestion(path, pages)}")
        labels = member_labels(writer.spec, page)
        if prefix and prefix not in labels:
            raise MathspecError(f"`{path}` has no prefix `{prefix}`{suggestion(prefix, labels)}")
        return page_body(writer, page, prefix, overview="overview" in self.options)


class _Figure(SpecDirective):
    required_arguments = 1

    def write(self, writer: Writer) -> Content:
        if not (found := figures(writer, writer.spec.operation(self.arguments[0]))):
            raise MathspecError(f"`{self.arguments[0]}` has no figure")
        return found


class _Contents(SpecDirective):
    optional_arguments = 1

    def write(self, writer: Writer) -> Content:
        folder = "".join(self.arguments)
        if folder and not any(page.path.startswith(f"{folder}/") for page in writer.spec.pages):
            raise MathspecError(f"the spec has no folder `{folder}`")
        return all_operations(writer, folder)


class _Definitions(SpecDirective):
    def write(self, writer: Writer) -> Content:
        return definitions(writer)


class _Errata(SpecDirective):
    def write(self, writer: Writer) -> Content:
        return errata(writer)


DIRECTIVES: dict[str, Any] = {
    "operation": _Operation,
    "page": _Page,
    "figure": _Figure,
    "contents": _Contents,
    "definitions": _Definitions,
    "errata": _Errata,
}
