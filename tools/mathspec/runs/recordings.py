"""Reading a recording: JSON Lines of calls, perhaps after a header."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..backends.base import checked_allowances
from ..spec.model import Spec
from ..spec.signature import Signature
from ..support.errors import MathspecError
from ..support.jsonlines import parse_line
from ..support.text import read_lines
from ..values.floats import PRECISIONS

FORMAT_VERSION = 1

_A_CALL = '{"op": ..., "args": [...], "result": ...}'
_OTHER_FORMS = {
    r'\s*\[\s*(\{|$)|\s*\{\s*"op".*\}\s*,\s*$': (
        "this looks like a JSON array, but a recording is JSON Lines, with one object on each line; "
        "`jq -c '.[]'` converts it"
    ),
    r"\s*\{\s*$": (
        "this looks like pretty-printed JSON, but a recording is JSON Lines, with one whole object on each line; "
        "`jq -c .` converts it"
    ),
    r'\s*[^{\s][^{]*\{.*"(op|mathspec)"\s*:': (
        "text comes before the JSON, as in a log, but a line of a recording holds the object alone; "
        "`sed 's/^[^{]*//'` removes it"
    ),
    r'sep=.$|"?[\w.]+"?([,;\t]).*\1': (
        f"this looks like CSV, but a recording is JSON Lines, with one object on each line, such as {_A_CALL}"
    ),
}
"""What to say of a file in another form, by a pattern for a line of it."""


@dataclass(frozen=True)
class Header:
    name: str | None = None
    precision: str | None = None
    allow: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class RecordedCall:
    place: str
    header: Header
    op: str
    line: dict[str, Any]


@dataclass(frozen=True)
class BadLine:
    message: str


def _header(line: dict[str, Any]) -> Header:
    if type(line["mathspec"]) is bool or line["mathspec"] != FORMAT_VERSION:
        raise ValueError(
            f"format version {line['mathspec']!r} is not one that this mathspec reads; upgrade mathspec"
        )
    if line.get("precision") not in (None, *PRECISIONS):
        raise ValueError(f'the precision is "f32" or "f64", not {line["precision"]!r}')
    allow = checked_allowances(line.get("allow") or {}, "the header")
    return Header(str(line["name"]) if line.get("name") else None, line.get("precision"), allow)


def _other_form(text: str) -> str | None:
    ends = text if len(text) <= 2000 else text[:1000] + text[-1000:]
    return next((says for pattern, says in _OTHER_FORMS.items() if re.match(pattern, ends)), None)


def read_recording(path: Path) -> Iterator[RecordedCall | BadLine]:
    """Each call, and each line that is not one. A later header applies from there on, as when files are joined."""
    header, name = Header(), "standard input" if str(path) == "-" else path
    in_other_form = False
    try:
        for number, text in read_lines(path):
            line = None
            try:
                if not isinstance(line := parse_line(text), dict):
                    raise ValueError(f"expected one object a line, such as {_A_CALL}")
                if isinstance(op := line.get("op"), str):
                    yield RecordedCall(f"{name}:{number}", header, op, line)
                elif "mathspec" in line:
                    header = _header(line)
                else:
                    raise ValueError('the line has no "op" with an operation id')
            except (ValueError, MathspecError) as error:
                if isinstance(line, dict) or not ((form := _other_form(text)) or in_other_form):
                    yield BadLine(f"{name}:{number}: {error}")
                elif form and not in_other_form:
                    in_other_form = True
                    yield BadLine(f"{name}:{number}: {form}. Later lines that are not JSON are not listed")
                if isinstance(line, dict) and "mathspec" in line:
                    return  # without its header, the calls could only be misjudged
    except MathspecError as error:
        yield BadLine(str(error))


def calls_by_operation(path: Path, spec: Spec) -> dict[str, list[Any]]:
    """The arguments of every call in a file. Any line that is not a call is an error."""
    calls = defaultdict(list)
    for entry in read_recording(path):
        if isinstance(entry, BadLine):
            raise MathspecError(entry.message)
        try:
            operation = spec.operation(entry.op)
            Signature(operation, operation.precision).read_arguments(entry.line.get("args"))
        except (MathspecError, ValueError) as error:
            raise MathspecError(f"{entry.place}: {error}") from None
        calls[entry.op].append(entry.line.get("args"))
    return calls
