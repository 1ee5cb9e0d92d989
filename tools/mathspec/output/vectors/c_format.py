"""A header of constant tables for C99 and C++17. Text from the spec appears only in string literals."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import IO

from ...cases.case import Alternative
from ...values.answers import is_value
from ...values.layouts import Constant, Layout, ListLayout, RecordLayout, TupleLayout
from .entries import GoldenVector
from .format import Contents, Format, compact, facts

_TYPES = Path(__file__).with_name("types.h")
_NON_FINITE = {"inf": "HUGE_VAL", "-inf": "-HUGE_VAL", "nan": "(double)NAN"}
_ESCAPES = {ord(c): f"\\{c}" for c in '"\\?'}  # A question mark could start a trigraph.

# The form of a long, mixed list can pass the 4,095 characters that C99 promises for a string.
_OPENING = """\
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
"""
_CLOSING = """\
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
"""


def _number(number: float) -> str:
    if not math.isfinite(number):
        return _NON_FINITE[str(number)]
    digits, exponent = number.hex().split("p")
    return f"{digits.rstrip('0').rstrip('.')}p{exponent}"


@lru_cache(maxsize=1024)
def _string(text: str | None) -> str:
    if text is None:
        return "NULL"
    codes = text.encode(errors="backslashreplace")
    return '"' + "".join(_ESCAPES.get(c) or (chr(c) if 32 <= c < 127 else f"\\{c:03o}") for c in codes) + '"'


def form(layout: Layout, marks: Iterator[str] | None = None) -> str:
    """The value's JSON with # for each number, and [N x ITEM] for a list of N like items."""
    match layout:
        case ListLayout(length, item) if not marks:
            return f"[{length} x {form(item)}]"
        case TupleLayout() | ListLayout():
            return f"[{','.join(form(item, marks) for item in layout.items)}]"
        case RecordLayout(names, items):
            fields = (f"{compact(name)}:{form(item, marks)}" for name, item in zip(names, items, strict=True))
            return "{" + ",".join(fields) + "}"
        case Constant(value):
            return compact(value)
    return next(marks) if marks else "#"


def _answer_form(option: Alternative) -> str:
    """Its form, with @ for an angle that passes modulo a turn. A list of such angles is written out."""
    assert is_value(option.outcome)
    if not option.periodic:
        return form(option.outcome)
    marks = ("@" if place in option.periodic else "#" for place in count())
    return form(option.outcome, marks)


class CHeader(Format):
    ending = "h"
    sections = 2

    def entry(self, entry: GoldenVector) -> tuple[str, ...]:
        operation_id, _, number = entry.id.partition("/")
        tail = "_".join(number.split("-")[2:])
        name = f"{self.volume.symbol}_{self.volume.operations.index(operation_id)}_{tail}"
        pool: list[float] = []

        def pooled(numbers: list[float]) -> str:
            pool.extend(numbers)
            return f"{name}_numbers + {len(pool) - len(numbers)}" if numbers else "NULL"

        layout, args = entry.case.args
        call = f"{_string(entry.id)}, {_string(operation_id)}, {_string(form(layout))}, {len(args)}, {pooled(args)}"
        answers = [
            f"{{{_string(str(option.outcome))}, NULL, 0, NULL, NULL, NULL}}"
            if not is_value(option.outcome)
            else f"{{NULL, {_string(_answer_form(option))}, {len(option.value)}, "
            f"{pooled(option.value)}, {pooled(option.low)}, {pooled(option.high)}}}"
            for option in (entry.answers if entry.bounded and not self.volume.calls_only else ())
        ]
        data = (
            f"static const double {name}_numbers[] = {{{', '.join(map(_number, pool))}}};\n" if pool else ""
        )
        if self.volume.calls_only:
            return data, f"    {{{call}, {entry.repeat}}},\n"
        if answers:
            data += f"static const mathspec_answer {name}_answers[] = {{{', '.join(answers)}}};\n"
        passing = f"{len(answers)}, {f'{name}_answers' if answers else 'NULL'}"
        return data, f"    {{{call}, {_string(entry.case.rules[0])}, {_string(entry.partial)}, {passing}}},\n"

    def file(self, contents: Contents, sections: Sequence[IO[bytes]]) -> Iterator[bytes]:
        symbol, calls_only = self.volume.symbol, self.volume.calls_only
        yield f"/* {compact(facts(self.volume, contents))} */\n".encode()
        yield _TYPES.read_text(encoding="ascii").encode()
        yield f"\n#ifndef {symbol}_INCLUDED\n#define {symbol}_INCLUDED\n{_OPENING}\n".encode()
        yield from sections[0]
        yield _table("mathspec_call" if calls_only else "mathspec_case", symbol)
        yield from sections[1]
        if not calls_only:
            yield b"};\n" + _table("mathspec_rule", f"{symbol}_rules")
            for (operation_id, name), rule in contents.rules.items():
                yield f"    {{{', '.join(map(_string, (operation_id, name, rule.basis, rule.says)))}}},\n".encode()
        yield f"}};\n\n{_CLOSING}".encode()


def _table(kind: str, name: str) -> bytes:
    return f"\nstatic const {kind} {name}[] MATHSPEC_MAY_BE_UNUSED = {{\n".encode()
