"""The section of one of a library's types: what it is, how it is built, and what raises."""

from collections import defaultdict

from ...spec.description.markup import (
    Content,
    aside,
    code,
    item,
    joined,
    line,
    link,
    listing,
    paragraphs,
    part,
    prose,
    strong,
)
from ...spec.description.types import library_types, stands_for, type_form
from ...spec.model import LibraryType, Operation, Page, Rule
from ...values import types
from .markup import Node, source_code
from .writer import Writer


def type_entry(writer: Writer, page: Page, known: LibraryType) -> Node:
    spec = writer.spec
    own = [op for op in spec.operations.values() if op.prefix == known.prefix]
    nearby = own or [op for op in spec.operations.values() if op.prefix == known.id]
    stated = [
        item(
            line(strong(code(way.signature))),
            line(prose(way.says)),
            way.written and aside("In a call: ", code(way.written)),
        )
        for way in known.constructors
    ]
    builders = [operation for operation in nearby if _builds(operation, known)]
    return writer.entry(
        "type",
        known.id,
        writer.described(paragraphs(known.about)),
        known.usage and source_code(known.usage, page.language),
        writer.described(
            part("Written as", _forms(known, library_types(spec, known.id))),
            part("Built by", listing([stated, _builders(builders, briefly=not own)])),
            part("Raises", _errors(own)),
        ),
        prefix=f"{known.library}.",
    )


def _forms(known: LibraryType, others: list[LibraryType]) -> Content:
    if not isinstance(known.type, types.Kinds):
        return line(code(type_form(known.type, others)))
    return [
        line(code(f'"{name}"'), ": ", code(type_form(kind, others)))
        for name, kind in known.type.kinds.items()
    ]


def _builds(operation: Operation, known: LibraryType) -> bool:
    """Whether it gives a value of the type without being given one."""
    taken = (param.domain.type.at(operation.precision) for param in operation.params)
    gives = stands_for(operation.returns.at(operation.precision), known)
    return gives and not any(stands_for(kind, known) for kind in taken)


def _builders(operations: list[Operation], *, briefly: bool) -> Content:
    if briefly:
        return item(line(joined((link("op", op.id, op.name) for op in operations), " · ")))
    return [
        item(line(link("op", op.id, code(op.signature or op.name))), line(prose(op.summary)))
        for op in operations
    ]


def _errors(operations: list[Operation]) -> Content:
    raisers: dict[tuple[str, str, str | None], list[tuple[Operation, Rule]]] = defaultdict(list)
    for operation in operations:
        for rule in operation.rules.values():
            if rule.raises:
                raisers[rule.name, rule.says, rule.raises].append((operation, rule))

    def error(found: list[tuple[Operation, Rule]]) -> Content:
        first, rule = found[0]
        where = len(found) < len(operations) and aside(
            "In ", joined(link("op", op.id, op.name) for op, _ in found), "."
        )
        name = link("rule", f"{first.id}/{rule.name}", strong(rule.name))
        return item(line(name, " \N{EN DASH} ", code(rule.raises), ": ", prose(rule.says)), where)

    return listing(map(error, raisers.values()))
