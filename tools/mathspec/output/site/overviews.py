"""What stands above and around the entries: a page's contents and notes, the suite's pages, the errata."""

from collections import defaultdict

from ...spec.description.markup import (
    Content,
    aside,
    badge,
    code,
    item,
    joined,
    line,
    link,
    listing,
    paragraphs,
    prose,
    strong,
    target,
)
from ...spec.description.operation import erratum_item
from ...spec.model import Erratum, Note, Operation, Page
from .library_types import type_entry
from .markup import Node, source_code, table
from .operations import base_name, operation_entry, variant_link
from .outline import member_labels
from .writer import Writer

_MOST_NAMES = 5


def _grouped(operations: list[Operation]) -> dict[str, list[Operation]]:
    """Each name's variants and namesakes, in the order in which the names first come."""
    by_name: dict[str, list[Operation]] = defaultdict(list)
    for operation in operations:
        by_name[base_name(operation)].append(operation)
    return by_name


def _contents(writer: Writer, page: Page, operations: list[Operation]) -> Node:
    labels = member_labels(writer.spec, page)
    is_family = len({operation.prefix for operation in operations}) > 1

    def row(name: str, members: list[Operation]) -> list[Content]:
        first = members[0]
        links = [
            link("op", op.id, labels[op.prefix] + op.name.removeprefix(name))
            if is_family
            else variant_link(op)
            for op in members
            if is_family or members[1:]
        ]
        # The entry lists every name. Here, only those that a search of the page for its own would miss.
        names = [other for other in first.names if name.rpartition(".")[2] not in other][:_MOST_NAMES]
        others = not page.manual and names and aside("Also called ", ", ".join(names), ".")
        about = [line(prose(first.summary)), others, line(joined(links, " · "), style="members")]
        return [writer.described(line(link("op", first.id, code(name)))), writer.described(about)]

    rows = (row(*pair) for pair in _grouped(operations).items())
    return table(["Operation", "Summary"], rows, "contents") if operations[1:] else None


def _note(note: Note) -> Node:
    return item(
        line(
            strong(note.name),
            note.untestable and badge("untestable"),
            note.out_of_scope and badge("out of scope"),
            note.source and badge(f"§ {note.source}", "source-name"),
        ),
        line(prose(note.says)),
        [aside(prose(why)) for why in (note.untestable, note.out_of_scope)],
        note.names and aside("Covers ", joined(map(code, note.names)), "."),
    )


def page_body(writer: Writer, page: Page, prefix: str | None, *, overview: bool) -> list[Content]:
    """A spec file, or one member of its family. An overview leaves the entries to the members' own pages."""
    operations = [op for op in map(writer.spec.operation, page.operations) if prefix in (None, op.prefix)]
    notes = None if prefix else listing(map(_note, page.notes))
    together = [operation for members in _grouped(operations).values() for operation in members]
    types = [known for known in page.types if prefix in (None, known.prefix)]
    return [
        line(prose(page.summary)),
        paragraphs(page.about),
        page.usage and source_code(page.usage, page.language),
        [] if overview else [type_entry(writer, page, known) for known in types],
        _contents(writer, page, operations),
        [] if overview else [operation_entry(writer, operation) for operation in together],
        notes and writer.section("Notes", notes),
    ]


def errata(writer: Writer) -> Node:
    affected: dict[Erratum, list[str]] = defaultdict(list)
    for operation in writer.spec.operations.values():
        for erratum in operation.errata:
            affected[erratum].append(operation.id)
    return listing(
        target(
            "erratum",
            erratum.key,
            erratum_item(erratum, aside(strong("In: "), joined(link("op", name, name) for name in names))),
        )
        for erratum, names in affected.items()
    )


def all_operations(writer: Writer, folder: str) -> Node:
    """Every operation under a folder of spec/, as a row of links for each prefix."""
    by_prefix: dict[str, list[Operation]] = defaultdict(list)
    for page in writer.spec.pages:
        if not folder or page.path.startswith(f"{folder}/"):
            for operation in map(writer.spec.operation, page.operations):
                by_prefix[operation.prefix].append(operation)

    def links(members: list[Operation]) -> Content:
        return joined((link("op", named[0].id, name) for name, named in _grouped(members).items()), " · ")

    return writer.described(
        listing(item(line(strong(prefix)), aside(links(members))) for prefix, members in by_prefix.items())
    )
