"""CSV: a plain table with a row for each answer that passes. A value is JSON in one cell."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from ...cases.case import Alternative
from ...values.answers import is_value, to_answer
from ...values.layouts import leaf_kinds, to_json
from .entries import GoldenVector
from .format import Contents, Format, compact, facts, json_bound

_CALL_COLUMNS = ("id", "op", "args")
_ANSWER_COLUMNS = ("alternative", "result", "error", "low", "high", "partial", "rule", "says")


def _rows(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _text(text: str) -> str:
    """One line that a spreadsheet does not take for a formula."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return f"'{line}" if line.startswith(("=", "+", "-", "@")) else line


def _answer(option: Alternative, bounded: bool) -> list[str]:
    answer = to_answer(option.outcome, option.value)
    if not is_value(option.outcome):
        return ["", _text(answer["error"]), "", ""]
    kinds = leaf_kinds(option.outcome)
    ends = (
        compact(list(map(json_bound, end, kinds))) if bounded else "" for end in (option.low, option.high)
    )
    return [compact(answer["result"]), "", *ends]


class Csv(Format):
    ending = "csv"

    def entry(self, entry: GoldenVector) -> tuple[str, ...]:
        call = [entry.id, entry.operation.id, compact(to_json(*entry.case.args))]
        if self.volume.calls_only:
            return (_rows([[*call, ""]]) * entry.repeat,)
        rule = entry.operation.rule(entry.case.rules[0])
        about = [entry.partial, _text(rule.name), _text(rule.says)]
        rows = []
        for place, option in enumerate(entry.answers):
            angles = [compact(option.periodic)] if self.volume.has_periodic_angles else []
            rows.append([*call, place, *_answer(option, entry.bounded), *about, *angles, ""])
        return (_rows(rows),)

    def file(self, contents: Contents, sections: Sequence[IO[bytes]]) -> Iterator[bytes]:
        columns = (*_ANSWER_COLUMNS, "angles") if self.volume.has_periodic_angles else _ANSWER_COLUMNS
        yield _rows([[*_CALL_COLUMNS, *(() if self.volume.calls_only else columns), "file"]]).encode()
        # CSV has no comments, so the facts fill the last cell of the first row, which is otherwise empty.
        yield sections[0].readline().rstrip(b"\n") + _rows([[compact(facts(self.volume, contents))]]).encode()
        yield from sections[0]
