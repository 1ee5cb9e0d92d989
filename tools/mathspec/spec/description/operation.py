"""The parts of an operation's description, in order."""

from typing import Any

from ...values.structures import show
from ...values.types import Type
from ..model import DEFINITION, EXAMPLE, Erratum, Example, LibraryType, Operation, Param, Spec
from .markup import (
    Content,
    aside,
    badge,
    code,
    details,
    expression,
    item,
    joined,
    line,
    link,
    listing,
    part,
    prose,
    strong,
    target,
)
from .rules import (
    aliasing_item,
    assignments,
    distribution_checks,
    distribution_item,
    errors_of_type,
    property_item,
    rule_lists,
)
from .tolerances import at_each_level
from .types import library_types, limits_at_each_level, stands_for, type_form, type_name


def overview(operation: Operation) -> Content:
    """The rules that every operation has are named in failures, so they have targets too."""
    return target("rule", f"{operation.id}/{DEFINITION}", line(prose(operation.summary), style="summary"))


def parts(
    spec: Spec, operation: Operation, examples: list[Content], *more: Content, on_page: bool = False
) -> list[Content]:
    """What a caller needs, then any more parts, then a tester's detail.

    On a page, what a type's first operation has already said of its constructors is only linked to.
    """
    page = next(page for page in spec.pages if operation.id in page.operations)
    peers = [op for op in map(spec.operation, page.operations) if op.prefix == operation.prefix]
    owner = next((known for known in page.types if known.prefix == operation.prefix), None)
    known = library_types(spec, operation.id)
    common = errors_of_type(operation, peers) if owner else []
    first = peers[0] if on_page and common and peers[0].id != operation.id else None
    raising, behaviour, checked = rule_lists(operation, common, owner, first)
    random = operation.random and distribution_checks(operation, operation.random)
    source = " § ".join(filter(None, [page.manual, operation.source]))
    names = operation.names and joined(map(code, operation.names))
    return [
        part("To decide", listing(item(line(prose(text))) for text in operation.todo)),
        part("Like", line(code(operation.origin))),
        part("Variant", line(variant_words(operation))),
        part("Parameters", listing(_parameter(operation, param, known) for param in operation.params)),
        part("Returns", _returns(operation, known)),
        part("Examples", target("rule", f"{operation.id}/{EXAMPLE}", listing(examples))),
        part("Raises", raising),
        part("Behaviour", listing([behaviour, distribution_item(operation)])),
        part("Errata", _errata(operation, first)),
        part("Manual", line(source, names and [", as ", names]))
        if source
        else part("Also called", line(names)),
        *more,
        details(
            "How it is checked: domain, conditions and tolerance",
            part("Domain", _domains(spec, operation)),
            part("Rules", listing([checked, random, aliasing_item(operation)])),
            part("Tolerance", _tolerance(operation)),
            part("Where", [aside(assignments({name: value})) for name, value in operation.let.items()]),
            part(
                "Properties", listing(property_item(operation, law) for law in operation.properties.values())
            ),
            part("Also tried", aside(joined(situation.name for situation in operation.inputs))),
        ),
    ]


def _errata(operation: Operation, first: Operation | None) -> Content:
    told = [each for each in operation.errata if first and each in first.errata]
    own = [erratum_item(each, folded=True) for each in operation.errata if each not in told]
    return listing([own, item(line(joined(link("erratum", each.key, each.key) for each in told)))])


def variant_words(operation: Operation) -> str:
    return ", ".join(f"{key}: {choice}" for key, choice in operation.variant.items())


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
    stated.sort(key=lambda each: "result" not in (each.answer or {}))
    return [example_item(operation, each, each.answer, *remarks(each)) for each in stated]


def _type(kind: Type, known: list[LibraryType]) -> Content:
    """A named type with no section of its own is written out where it is used."""
    is_unexplained = kind.name and not any(stands_for(kind, each) for each in known)
    return [code(type_name(kind, known)), is_unexplained and [", as ", code(type_form(kind, known))]]


def _parameter(operation: Operation, param: Param, known: list[LibraryType]) -> Content:
    kind = param.domain.type.at(operation.precision)
    heading = [
        strong(code(", ".join(param.spread or [param.name]))),
        param.spread and [" as ", code(param.name)],
        ": ",
        code(type_form(kind, known)) if param.spread else _type(kind, known),
        param.optional and badge("optional"),
        param.nullable and badge("may be nil"),
    ]
    default = param.default is not None and ["The default is ", code(show(param.default)), "."]
    words = joined([prose(param.says), default], " ")
    return item(line(heading, words and [" \N{EN DASH} ", words]))


def _domains(spec: Spec, operation: Operation) -> list[Content]:
    holders: dict[str, list[str]] = {}
    for param in operation.params:
        if param.domain.name in spec.domains:
            holders.setdefault(param.domain.name, []).append(param.name)
    limits = operation.limits
    return [
        [
            line(
                code(", ".join(params)),
                " in ",
                link("domain", name, name),
                ": ",
                prose(spec.domains[name].limits.says),
            )
            for name, params in holders.items()
        ],
        limits and [line(prose(limits.says)), aside(limits_at_each_level(limits))],
    ]


def _returns(operation: Operation, known: list[LibraryType]) -> Content:
    gives = operation.gives and [": ", expression(operation.gives)]
    return line(_type(operation.returns.at(operation.precision), known), gives)


def _tolerance(operation: Operation) -> Content:
    if operation.draft:
        return line("None yet. A draft has no reference, so only its examples are checked.")
    return at_each_level(operation)


def erratum_item(erratum: Erratum, *more: Content, folded: bool = False) -> Content:
    facts = {
        "Call": code(erratum.call),
        "The original": prose(erratum.original),
        "Right": prose(erratum.right),
    }
    evidence = [aside(strong(f"{name}: "), text) for name, text in facts.items()]
    return item(
        line(link("erratum", erratum.key, strong(erratum.key))),
        line(prose(erratum.says)),
        details("A call that shows it", evidence) if folded else evidence,
        more,
    )
