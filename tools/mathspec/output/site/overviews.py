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
    prose,
    span,
    strong,
    target,
)
from ...spec.description.operation import erratum_item
from ...spec.model import Erratum, Note, Operation, Page
from .markup import Node, table
from .operations import operation_entry
from .outline import member_labels
from .writer import Writer


def _contents(operations: list[Operation]) -> Node:
    rows = ([link("op", op.id, code(op.name)), prose(op.summary)] for op in operations)
    return table(["Operation", "Summary"], rows, "contents") if len(operations) > 1 else None


def _family_contents(writer: Writer, page: Page) -> Node:
    labels = member_labels(writer.spec, page)
    by_name: dict[str, list[Operation]] = defaultdict(list)
    for operation in map(writer.spec.operation, page.operations):
        by_name[operation.name].append(operation)

    def row(name: str, members: list[Operation]) -> list[Content]:
        links = joined((link("op", op.id, labels[op.prefix]) for op in members), " · ")
        return [code(name), [prose(members[0].summary), " ", span(links, style="members")]]

    return table(["Operation", "Summary"], (row(*pair) for pair in by_name.items()), "contents")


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
    is_family = len({operation.prefix for operation in operations}) > 1
    notes = None if prefix else listing(map(_note, page.notes))
    return [
        line(prose(page.summary)),
        _family_contents(writer, page) if is_family else _contents(operations),
        [] if overview else [operation_entry(writer, operation) for operation in operations],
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
    return listing(
        item(line(strong(prefix)), aside(joined((link("op", op.id, op.name) for op in members), " · ")))
        for prefix, members in by_prefix.items()
    )
