"""The entry of one operation."""

from collections import defaultdict
from functools import cache

from docutils import nodes

from ...spec.description.markup import aside, badge, joined, line, link, part, prose
from ...spec.description.operation import overview, parts
from ...spec.model import Operation, Page
from ...spec.suite import Suite
from ...support.errors import MathspecError
from .examples import example_items
from .figures import drawings_of, svg
from .formulas import mathml
from .markup import Node, element, source_code, typeset
from .outline import member_labels
from .writer import Writer


@cache
def _homes(suite: Suite) -> dict[str, tuple[Page, dict[str, str]]]:
    """Each operation's page, and the operations of its name in that page's family, by their members' labels."""
    homes = {}
    for page in suite.spec.pages:
        labels = member_labels(suite.spec, page)
        namesakes: dict[str, dict[str, str]] = defaultdict(dict)
        for operation in map(suite.spec.operation, page.operations):
            namesakes[operation.name][labels[operation.prefix]] = operation.id
            homes[operation.id] = page, namesakes[operation.name]
    return homes


def operation_entry(writer: Writer, operation: Operation) -> Node:
    page, namesakes = _homes(writer.suite)[operation.id]
    others = joined(link("op", other, label) for label, other in namesakes.items() if other != operation.id)
    kinds = [operation.returns, *(param.domain.type for param in operation.params)]
    has_floats = any(kind != kind.at(operation.precision) for kind in kinds)
    return writer.entry(
        "op",
        operation.id,
        overview(operation),
        operation.signature and source_code(operation.signature, page.language),
        _formula(operation),
        figures(writer, operation),
        parts(writer.spec, operation, example_items(writer, operation)),
        part("Also for", line(others)),
        prefix=f"{operation.prefix}.",
        tags=[has_floats and badge(operation.precision), operation.draft and badge("draft", "observed")],
    )


def _formula(operation: Operation) -> Node:
    if not operation.math:
        return None
    try:
        html = mathml(operation.math)
    except ValueError as error:
        raise MathspecError(f"{operation.where}: {operation.id}: `math` cannot be typeset: {error}") from None
    node = element(typeset, source_code(operation.math, "latex"), style="formula")
    node["html"] = html
    return node


def figures(writer: Writer, operation: Operation) -> list[Node]:
    found = []
    for drawing in drawings_of(writer.suite).get(operation.id, []):
        picture = element(typeset, line(drawing.alt), style="picture")
        picture["html"] = svg(writer.suite, drawing, writer.new_key())
        found.append(element(nodes.container, picture, aside(prose(drawing.caption)), style="figure"))
    return found
