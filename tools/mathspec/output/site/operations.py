"""The entry of one operation."""

from collections import defaultdict
from functools import cache

from docutils import nodes

from ...spec.description.markup import Content, aside, badge, joined, line, link, paragraphs, part, prose
from ...spec.description.operation import overview, parts
from ...spec.model import Operation, Page
from ...spec.suite import Suite
from ...support.errors import MathspecError
from .examples import example_items
from .figures import drawings_of, svg
from .formulas import wrapping_mathml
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


def base_name(operation: Operation) -> str:
    """The name that an operation has in common with its variants."""
    return (operation.variant and operation.name.rpartition(".")[0]) or operation.name


def variant_link(operation: Operation) -> Content:
    return link("op", operation.id, operation.name.rpartition(".")[2])


def operation_entry(writer: Writer, operation: Operation) -> Node:
    page, namesakes = _homes(writer.suite)[operation.id]
    others = joined(link("op", other, label) for label, other in namesakes.items() if other != operation.id)
    variants = (
        variant_link(op)
        for op in map(writer.spec.operation, page.operations)
        if op.prefix == operation.prefix and base_name(op) == base_name(operation) and op.id != operation.id
    )
    related = [part("Other variants", line(joined(variants, " · "))), part("Also for", line(others))]
    kinds = [operation.returns, *(param.domain.type for param in operation.params)]
    has_floats = any(kind != kind.at(operation.precision) for kind in kinds)
    return writer.entry(
        "op",
        operation.id,
        writer.described(overview(operation)),
        operation.signature and source_code(operation.signature, page.language),
        formula(operation),
        operation.about and writer.described(paragraphs(operation.about)),
        figures(writer, operation),
        operation.usage and source_code(operation.usage, page.language),
        writer.described(
            parts(writer.spec, operation, example_items(writer, operation), *related, on_page=True)
        ),
        prefix=f"{operation.prefix}.",
        tags=[has_floats and badge(operation.precision), operation.draft and badge("draft", "observed")],
    )


def formula(operation: Operation) -> Node:
    if not operation.math:
        return None
    try:
        html = wrapping_mathml(operation.math)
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
