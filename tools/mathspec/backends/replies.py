"""Between tables of values and what the process protocol carries."""

import json
from functools import lru_cache
from itertools import count, groupby
from typing import Any

import numpy as np

from ..spec.signature import Signature
from ..values.answers import Answer, Malformed, Outcome, Unanswered, is_value, to_answer
from ..values.layouts import Layout, RecordLayout, children, leaf_kinds, to_json
from ..values.table import Answers, Block, Floats, Mask, Rows, Table
from ..values.types import INTEGER_RANGES
from .protocol.binary import Packed, answer_at, fill

_FORMS_KEPT = 4096


@lru_cache(_FORMS_KEPT)
def _call_form(layout: Layout) -> str:
    return json.dumps(to_json(layout, [0.0] * len(leaf_kinds(layout))))


@lru_cache(_FORMS_KEPT)
def _answer_form(outcome: Outcome) -> str:
    # The key "unreadable" is private to `serve`, which has already read a Python backend's answer.
    match outcome:
        case Malformed(why, text):
            return json.dumps({"result": text, "unreadable": why})
        case Unanswered(why, alone=alone):
            return json.dumps({"result": None, "unreadable": why, "alone": alone})
    return json.dumps(to_answer(outcome, [0.0] * len(leaf_kinds(outcome)) if is_value(outcome) else []))


def pack_calls(args: Rows) -> Packed:
    return Table(list(map(_call_form, args.layouts)), args.layout_of, args.starts, args.numbers)


def pack_answers(answers: Answers) -> Packed:
    return Table(list(map(_answer_form, answers.layouts)), answers.layout_of, answers.starts, answers.numbers)


def read_replies(signature: Signature, replies: list[Any]) -> Answers:
    """Replies to single calls and to binary batches, in any mixture, as one table."""
    tables = [
        _read_packed(signature, Table.join(list(run)))
        if packed
        else Table.of([_read(signature, reply) for reply in run])
        for packed, run in groupby(replies, lambda reply: isinstance(reply, Table))
    ]
    return tables[0] if len(tables) == 1 else Table.join([Table.of([]), *tables])


def _read(signature: Signature, reply: dict[str, Any] | Unanswered) -> Answer:
    if isinstance(reply, Unanswered):
        return Answer(reply, [])
    if "unreadable" not in reply:
        return signature.read_answer(reply)
    if reply.get("result") is None:
        return Answer(Unanswered(str(reply["unreadable"]), alone=reply.get("alone") is not False), [])
    return Answer(Malformed(str(reply["unreadable"]), str(reply["result"])), [])


def _read_packed(signature: Signature, packed: Packed) -> Answers:
    """What `_read` would make of each answer, with the work done once for each form."""
    blocks: list[Block[Outcome]] = []
    for places, text, matrix in packed.blocks():
        form = json.loads(text)
        outcome, constants = _read(signature, form)
        irregular = np.ones(len(places), bool)
        if not matrix.shape[1]:
            blocks.append((places, outcome, np.tile(constants, (len(places), 1))))
            continue
        if is_value(outcome):
            numbering = count()
            columns = _columns(outcome, fill(form["result"], lambda _: next(numbering)))  # noqa: B023
            if all(isinstance(column, int) for column in columns):
                matrix = matrix.take(columns, axis=1)
                irregular = _convert(outcome, matrix)
                regular = np.flatnonzero(~irregular) if irregular.any() else slice(None)
                blocks.append((places[regular], outcome, matrix[regular]))
        rest = places[irregular]
        singly = Table.of([_read(signature, answer_at(packed, place)) for place in rest])
        blocks += [(rest[within], layout, numbers) for within, layout, numbers in singly.blocks()]
    return Table.of_blocks(len(packed), [block for block in blocks if len(block[0])])


def _columns(layout: Layout, numbered: Any) -> list[Any]:
    """What a form has at each leaf of its layout. An object may order its keys freely, and have more."""
    if isinstance(layout, str):
        return [numbered]
    if not leaf_kinds(layout):
        return []
    items = map(numbered.get, layout.names) if isinstance(layout, RecordLayout) else numbered
    return [leaf for pair in zip(children(layout), items, strict=True) for leaf in _columns(*pair)]


def _convert(layout: Layout, matrix: Floats) -> Mask:
    """Make each column a column of its type, in place. Gives the rows that hold an unfit integer."""
    kinds, unfit = np.array(leaf_kinds(layout)), np.zeros(len(matrix), bool)
    with np.errstate(over="ignore", invalid="ignore"):
        for kind in set(leaf_kinds(layout)) - {"f64", "number"}:
            chosen = slice(None) if (kinds == kind).all() else kinds == kind
            part = matrix[:, chosen]
            if kind in INTEGER_RANGES:
                low, high = INTEGER_RANGES[kind]
                unfit |= ~((part == np.floor(part)) & (part >= low) & (part <= high)).all(axis=1)
            matrix[:, chosen] = (
                part.astype("f4") if kind == "f32" else part != 0 if kind == "bool" else part + 0.0
            )
    return unfit
