"""A backend's first line, and what to say when it is wrong or does not come."""

import time
from contextlib import suppress
from dataclasses import dataclass

from ...support.jsonlines import parse_line
from .process import Ended, Overlong, Process, Silent
from .wire import HOW_TO_FLUSH, USE_STDERR, excerpt

_EXAMPLE = '{"mathspec": 1, "name": "my port", "ops": ["tecs.vec2.add"]}'
_LOOK_FURTHER = 2.0


@dataclass(frozen=True)
class Greeting:
    name: str | None
    operations: tuple[str, ...]
    precision: str | None
    batch: bool
    extra: dict[str, object]
    binary: bool = False

    @property
    def is_serve(self) -> bool:
        """Whether it is our own server of Python backends, whose output no stray print can reach."""
        return self.binary and self.extra.get("mathspec.serve") is True


def read_greeting(process: Process, seconds: float) -> Greeting:
    """Raises ValueError with words that follow "the backend"."""
    expected = f"Before it reads anything, it must write and flush a line such as {_EXAMPLE}"
    try:
        first, *others = (line for line, _ in process.receive(seconds))
    except Ended:
        raise ValueError(f"{process.how_it_ended()} with no greeting. {expected}") from None
    except Overlong:
        raise ValueError(f"wrote an endless line and no greeting. {expected}") from None
    except Silent:
        if b'"mathspec"' in process.unfinished:
            raise ValueError("did not end its greeting with a newline") from None
        if _greets_later(process):
            raise ValueError(
                f"wrote its greeting only when its input was closed, after {seconds:g} s. {HOW_TO_FLUSH}"
            ) from None
        raise ValueError(f"wrote no greeting in {seconds:g} s. {expected}") from None
    if not _is_greeting(first):
        if first.startswith("{") and "mathspec" in first:
            return _parse(first)
        if '{"mathspec"' in first or any(map(_is_greeting, others)) or _greets_later(process):
            raise ValueError(f"printed {excerpt(first)} before its greeting. {USE_STDERR}")
        if "\x00" in first:
            raise ValueError("writes UTF-16 or binary data, and no greeting. Its output must be UTF-8")
        raise ValueError(f"printed {excerpt(first)} and no greeting. {expected}")
    greeting = _parse(first)
    if others:
        raise ValueError(f"printed {excerpt(others[0])} after its greeting, before any call. {USE_STDERR}")
    if greeting.binary and process.wrote_crlf:
        raise ValueError(
            'asks for "binary" batches, but ends its greeting with CR LF, as a stream in text mode does. '
            "It must put standard input and output in binary mode (_setmode in C), and end lines with LF alone"
        )
    process.binary = greeting.binary
    return greeting


def _is_greeting(line: str) -> bool:
    with suppress(ValueError):
        return '"mathspec"' in line and isinstance(parse_line(line), dict)
    return False


def _greets_later(process: Process) -> bool:
    process.close_input()
    deadline = time.monotonic() + _LOOK_FURTHER
    with suppress(Silent, Ended, Overlong):
        while (left := deadline - time.monotonic()) > 0:
            if any(_is_greeting(line) for line, _ in process.receive(left)):
                return True
    return False


def _parse(line: str) -> Greeting:
    try:
        fields = parse_line(line)
    except ValueError as error:
        raise ValueError(f"wrote a greeting that cannot be read: {error}") from None
    assert isinstance(fields, dict)
    version = fields.pop("mathspec", None)
    if version != 1 or isinstance(version, bool):
        raise ValueError(f'greets with the protocol version {version!r:.60}; only "mathspec": 1 is known')
    if "ops" not in fields:
        raise ValueError(f'greets without "ops", the list of operations that it implements: {_EXAMPLE}')
    operations = fields.pop("ops") or []  # An empty list may come as {} or null.
    if not isinstance(operations, list) or not all(isinstance(entry, str) for entry in operations):
        raise ValueError(f'greets with "ops" that is not a list of operation ids: {_EXAMPLE}')
    name, precision = fields.pop("name", None), fields.pop("precision", None)
    batch, binary = fields.pop("batch", None), fields.pop("binary", None)
    if precision not in (None, "f32", "f64"):
        raise ValueError(f'greets with the "precision" {precision!r:.60}; it must be "f32" or "f64"')
    if batch not in (None, True, False):
        raise ValueError(f'greets with "batch" set to {batch!r:.60}; it must be true or false')
    if not isinstance(name, str | None):
        raise ValueError(f'greets with the "name" {name!r:.60}; it must be a string')
    return Greeting(name, tuple(dict.fromkeys(operations)), precision, bool(batch), fields, binary is True)
