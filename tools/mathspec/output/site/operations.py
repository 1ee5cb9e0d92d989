"""The entry of one operation."""

from collections import defaultdict
from functools import cache

from docutils import nodes

from ...spec.model import DEFINITION, EXAMPLE, Erratum, Operation, Page, Param
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...values.structures import show
from .definitions import limits_at_each_level, type_name
from .examples import example_items
from .figures import drawings_of, svg
from .formulas import mathml
from .markup import (
    Content,
    Node,
    aside,
    badge,
    code,
    element,
    item,
    joined,
    line,
    link,
    listing,
    part,
    prose,
    source_code,
    strong,
    typeset,
)
from .outline import member_labels
from .rules import assignments, distribution_item, property_item, rule_items
from .tolerances import at_each_level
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
    def built_in(rule: str, node: Node) -> Node:
        """The rules that every operation has are named in failures, so they have targets too."""
        return writer.target(node, "rule", f"{operation.id}/{rule}")

    page, namesakes = _homes(writer.suite)[operation.id]
    rules = rule_items(writer, operation, page)
    if operation.random:
        rules.append(distribution_item(writer, operation, operation.random))
    others = joined(link("op", other, label) for label, other in namesakes.items() if other != operation.id)
    source = " § ".join(filter(None, [page.manual, operation.source]))
    kinds = [operation.returns, *(param.domain.type for param in operation.params)]
    has_floats = any(kind != kind.at(operation.precision) for kind in kinds)
    return writer.entry(
        "op",
        operation.id,
        built_in(DEFINITION, line(prose(operation.summary), style="summary")),
        operation.signature and source_code(operation.signature, page.language),
        _formula(operation),
        figures(writer, operation),
        part("To decide", listing(item(line(prose(text))) for text in operation.todo)),
        part("Parameters", _parameters(writer, operation)),
        part("Returns", _returns(writer, operation)),
        built_in(EXAMPLE, part("Examples", listing(example_items(writer, operation)))),
        part("Rules", listing(rules)),
        part("Tolerance", _tolerance(writer, operation)),
        part("Where", [aside(assignments(writer, {name: value})) for name, value in operation.let.items()]),
        part(
            "Properties", listing(property_item(writer, operation, p) for p in operation.properties.values())
        ),
        part("Errata", listing(item(_erratum_name(e), erratum_text(e)) for e in operation.errata)),
        part("Manual", line(source, operation.names and [", as ", joined(map(code, operation.names))])),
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


def _parameters(writer: Writer, operation: Operation) -> list[Content]:
    explained: set[str] = set()

    def described(param: Param) -> Node:
        domain = param.domain
        is_shared, is_new = domain.name in writer.spec.domains, domain.name not in explained
        explained.add(domain.name)
        kind = code(type_name(domain.type.at(operation.precision)))
        heading = [
            strong(code(", ".join(param.spread or [param.name]))),
            param.spread and [" as ", code(param.name)],
            param.optional and badge("optional"),
            param.nullable and badge("may be nil"),
        ]
        default = param.default is not None and ["The default is ", code(show(param.default)), "."]
        words = joined([prose(param.says), default], " ")
        held = [
            kind,
            is_shared and [" in ", link("domain", domain.name, domain.name)],
            is_shared and is_new and [": ", prose(domain.limits.says)],
        ]
        if words:
            return item(line(heading, " \N{EN DASH} ", words), aside(held))
        return item(line(heading, " ", element(nodes.inline, held, style="aside")))

    limits = operation.limits
    return [
        listing(map(described, operation.params)),
        limits and [line(prose(limits.says)), aside(limits_at_each_level(writer, limits))],
    ]


def _returns(writer: Writer, operation: Operation) -> Node:
    gives = operation.gives and [": ", writer.expression(operation.gives)]
    return line(code(type_name(operation.returns.at(operation.precision))), gives)


def _tolerance(writer: Writer, operation: Operation) -> Content:
    if operation.draft:
        return line("None yet. A draft has no reference, so only its examples are checked.")
    return at_each_level(writer, operation)


def _erratum_name(erratum: Erratum) -> Node:
    return line(link("erratum", erratum.key, strong(erratum.key)))


def erratum_text(erratum: Erratum) -> list[Node]:
    facts = {
        "Call": code(erratum.call),
        "The original": prose(erratum.original),
        "Right": prose(erratum.right),
    }
    return [line(prose(erratum.says)), *(aside(strong(f"{name}: "), text) for name, text in facts.items())]
