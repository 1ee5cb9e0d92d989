"""The parts of an operation's description, in order."""

from typing import Any

from ...values.structures import show
from ..model import DEFINITION, EXAMPLE, Erratum, Example, Operation, Param, Spec
from .markup import (
    Content,
    aside,
    badge,
    code,
    expression,
    item,
    joined,
    line,
    link,
    listing,
    part,
    prose,
    span,
    strong,
    target,
)
from .rules import aliasing_item, assignments, distribution_item, property_item, rule_items
from .tolerances import at_each_level
from .types import limits_at_each_level, type_name


def overview(operation: Operation) -> Content:
    """The rules that every operation has are named in failures, so they have targets too."""
    return target("rule", f"{operation.id}/{DEFINITION}", line(prose(operation.summary), style="summary"))


def parts(spec: Spec, operation: Operation, examples: list[Content]) -> list[Content]:
    page = next(page for page in spec.pages if operation.id in page.operations)
    peers = [op for op in map(spec.operation, page.operations) if op.prefix == operation.prefix]
    random = operation.random and distribution_item(operation, operation.random)
    source = " § ".join(filter(None, [page.manual, operation.source]))
    names = operation.names and joined(map(code, operation.names))
    return [
        part("To decide", listing(item(line(prose(text))) for text in operation.todo)),
        part("Like", line(code(operation.origin))),
        part("Variant", line(joined(f"{key}: {choice}" for key, choice in operation.variant.items()))),
        part("Parameters", _parameters(spec, operation)),
        part("Returns", _returns(operation)),
        part("Examples", target("rule", f"{operation.id}/{EXAMPLE}", listing(examples))),
        part("Rules", listing([rule_items(operation, peers), random, aliasing_item(operation)])),
        part("Tolerance", _tolerance(operation)),
        part("Where", [aside(assignments({name: value})) for name, value in operation.let.items()]),
        part("Properties", listing(property_item(operation, law) for law in operation.properties.values())),
        part("Also tried", aside(joined(situation.name for situation in operation.inputs))),
        part("Errata", listing(map(erratum_item, operation.errata))),
        part("Manual", line(source, names and [", as ", names]))
        if source
        else part("Also called", line(names)),
    ]


def example_item(
    operation: Operation, example: Example, answer: dict[str, Any] | None, *remarks: Content
) -> Content:
    call = code(f"{operation.name}({show(example.args)[1:-1]})")
    if answer is None:
        outcome: Content = " has no promised answer"
    elif "error" in answer:
        outcome = [" raises ", strong(code(str(answer["error"])))]
    else:
        outcome = [" gives ", strong(code(show(answer["result"])))]
    source = example.source and badge(f"§ {example.source}", "source-name")
    return item(line(call, outcome, source), line(prose(example.says)), aside(joined(remarks, " · ")))


def stated_examples(operation: Operation) -> list[Content]:
    def remarks(example: Example) -> list[Content]:
        within = example.within and f", to within {show(float(example.within))}"
        return [example.answer and ["as stated", within], example.exact and "bit for bit at strict"]

    stated = [each for each in operation.examples if each.answer or not each.inherited]
    return [example_item(operation, each, each.answer, *remarks(each)) for each in stated]


def _parameters(spec: Spec, operation: Operation) -> list[Content]:
    explained: set[str] = set()

    def described(param: Param) -> Content:
        domain = param.domain
        is_shared, is_new = domain.name in spec.domains, domain.name not in explained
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
        return item(line(heading, " ", span(held, style="aside")))

    limits = operation.limits
    return [
        listing(map(described, operation.params)),
        limits and [line(prose(limits.says)), aside(limits_at_each_level(limits))],
    ]


def _returns(operation: Operation) -> Content:
    gives = operation.gives and [": ", expression(operation.gives)]
    return line(code(type_name(operation.returns.at(operation.precision))), gives)


def _tolerance(operation: Operation) -> Content:
    if operation.draft:
        return line("None yet. A draft has no reference, so only its examples are checked.")
    return at_each_level(operation)


def erratum_item(erratum: Erratum, *more: Content) -> Content:
    facts = {
        "Call": code(erratum.call),
        "The original": prose(erratum.original),
        "Right": prose(erratum.right),
    }
    return item(
        line(link("erratum", erratum.key, strong(erratum.key))),
        line(prose(erratum.says)),
        *(aside(strong(f"{name}: "), text) for name, text in facts.items()),
        more,
    )
