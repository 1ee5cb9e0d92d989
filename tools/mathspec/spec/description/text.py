"""A description as plain text."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ..model import Claim, Operation, Spec
from .markup import Content, Piece, flat, line, paragraphs, part, prose
from .operation import overview, parts, stated_examples
from .rules import claim_words

_WIDTH = 100


def claim_text(claim: Claim) -> str:
    return _inline(claim_words(claim))


def operation_text(spec: Spec, operation: Operation) -> str:
    facts = {
        "signature": operation.signature,
        "precision": operation.precision,
        "formula": operation.math,
        "exact answer": operation.reference and f"reference.{operation.reference}",
        "spec": operation.where,
    }
    heading = f"{operation.id}({', '.join(operation.argument_names)})"
    shown = [
        part(
            heading,
            overview(operation),
            (line(f"{name}: {fact}") for name, fact in facts.items() if fact),
            paragraphs(operation.about),
        ),
        *flat(parts(spec, operation, stated_examples(operation))),
    ]
    # Text has no folds, so the parts that one holds stand with the others.
    shown = [inner for each in shown for inner in (each.content if each.kind == "details" else [each])]
    called = set(_called(shown))
    meanings = (
        line(f"{name}: ", prose(says)) for name, says in spec.function_meanings.items() if name in called
    )
    shown += flat(part("Functions used above", meanings))
    blocks = ["\n".join([each.title, *_lines(each.content, "  ")]) for each in shown]
    if operation.usage:
        blocks.insert(1, "Usage\n" + textwrap.indent(operation.usage.strip("\n"), "  "))
    return "\n\n".join(blocks)


def _called(content: list[Any]) -> Iterator[str]:
    for piece in content:
        if isinstance(piece, Piece):
            yield from piece.refers_to[1:] if piece.refers_to[0] == "function" else _called(piece.content)


def _inline(content: Content) -> str:
    text = ""
    for are_badges, run in groupby(flat(content), lambda each: getattr(each, "kind", None) == "badge"):
        words = [each if isinstance(each, str) else _inline(each.content) for each in run]
        text += f" ({', '.join(words)})" if are_badges else "".join(words)
    return text


def _lines(pieces: list[Piece], indent: str) -> Iterator[str]:
    for piece in pieces:
        if piece.kind == "line":
            yield from textwrap.wrap(
                _inline(piece.content).strip(),
                _WIDTH,
                initial_indent=indent,
                subsequent_indent=f"{indent}  ",
                break_on_hyphens=False,
            )
        elif piece.kind == "item":
            yield from _lines(piece.content[:1], indent)
            yield from _lines(piece.content[1:], f"{indent}  ")
        else:
            yield from _lines(piece.content, indent)
