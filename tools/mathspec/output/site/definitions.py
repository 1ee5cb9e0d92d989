"""What operations share: domains and the spec's own functions."""

from ...spec.description.markup import (
    Content,
    aside,
    code,
    expression,
    item,
    line,
    link,
    listing,
    prose,
    strong,
    target,
)
from ...spec.description.types import limits_at_each_level, type_form
from ...spec.model import Domain
from ...values import types
from .markup import Node
from .writer import Writer


def _domain(domain: Domain) -> Content:
    kinds = domain.type.kinds if isinstance(domain.type, types.Kinds) else {}
    node = item(
        line(link("domain", domain.name, strong(domain.name)), " ", code(type_form(domain.type))),
        line(prose(domain.limits.says)),
        [aside(f"{name}: ", code(type_form(kind))) for name, kind in kinds.items()],
        aside(limits_at_each_level(domain.limits)),
    )
    return target("domain", domain.name, node)


def _function(writer: Writer, name: str) -> Content:
    function = writer.spec.functions.get(name)
    node = item(
        line(link("function", name, strong(name)), function and f"({', '.join(function.params)})"),
        line(prose(writer.spec.function_meanings[name])),
        aside(expression(function.body))
        if function
        else aside("Computed by ", code(f"reference.{writer.spec.reference_functions[name]}"), "."),
    )
    return target("function", name, node)


def definitions(writer: Writer) -> list[Node]:
    spec = writer.spec
    lists = {
        "Domains": listing(_domain(spec.domains[name]) for name in sorted(spec.domains)),
        "Functions": listing(_function(writer, name) for name in sorted(spec.function_meanings)),
    }
    return [writer.section(title, writer.described(node)) for title, node in lists.items() if node]
