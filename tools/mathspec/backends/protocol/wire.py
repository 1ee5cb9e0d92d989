"""The messages of the protocol: writing requests and reading answers."""

import json
import secrets
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import cast

from ...support.jsonlines import parse_line
from .binary import BinaryBatch, Packed, pack, unpack
from .process import Message

Call = Sequence[object]
Request = Sequence[Call] | BinaryBatch  # What one message asks: a batch, or a single call.
Answer = dict[str, object]

USE_STDERR = "Standard output is for the protocol alone: print anything else to standard error"
HOW_TO_FLUSH = (
    "It must read one line at a time, and flush standard output after each line that it writes "
    "(fflush(stdout), io.stdout:flush(), print(..., flush=True))"
)

_SHAPES = '{"result": ...} or {"error": ...}'
_DIVIDER = secrets.token_hex(8)


class CallsWithOptions(list[Call]):
    """Calls whose messages have further keys, which only a backend that asks for them is sent."""

    def __init__(self, calls: Sequence[Call], options: Mapping[str, object]) -> None:
        super().__init__(calls)
        self.options = options


def excerpt(text: str) -> str:
    return repr(text[:120]) + ("..." if len(text) > 120 else "")


def write_requests(op: str, requests: Sequence[Request], batch: bool) -> list[bytes]:
    if binary := [request for request in requests if isinstance(request, BinaryBatch)]:
        return [pack(each.calls, count=len(each), op=op, **each.options) for each in binary]
    # One run of the encoder, cut at a random divider, is several times faster than one for each line.
    divided: list[object] = [_DIVIDER] * (2 * len(requests) - 1)
    divided[::2] = requests if batch else list(chain.from_iterable(cast("list[list[Call]]", requests)))
    options = requests[0].options if isinstance(requests[0], CallsWithOptions) else {}
    head = f'{json.dumps({"op": op, **options})[:-1]}, "{"calls" if batch else "args"}": '
    bodies = json.dumps(divided, check_circular=False)[1:-1].split(f', "{_DIVIDER}", ')
    return [f"{head}{body}}}\n".encode() for body in bodies]


def single_calls(batch: Request) -> list[Request]:
    if isinstance(batch, BinaryBatch):
        return [*batch.cut(repeat(1))]
    if isinstance(batch, CallsWithOptions):
        return [CallsWithOptions([call], batch.options) for call in batch]
    return [[call] for call in batch]


def read_answers(message: Message, count: int | None) -> Sequence[Answer | Packed]:
    """The answers in a message: `count` for a batch, else one. A ValueError's words follow "the backend"."""
    line, data = message
    try:
        value = parse_line(line)
    except ValueError as error:
        advice = "" if line.startswith("{") else f". {USE_STDERR}"
        raise ValueError(f"printed {excerpt(line)} where an answer was due: {error}{advice}") from None
    if count is None:
        return [_answer(value)]
    key = "answers" if data is None else "forms"
    if not isinstance(value, dict) or key not in value or not isinstance(answers := value[key] or [], list):
        form = '{"answers": [...]}'
        if isinstance(value, dict) and {"bytes", "forms"} & value.keys():
            form = '{"bytes": N, "forms": [...]}, in that order, or ' + form
        raise ValueError(
            f"answered a batch with {excerpt(line)}. It must write {form}, with {_SHAPES} for each call"
        )
    if data is not None:
        return [unpack(list(map(_answer, answers)), data, count)]
    if len(answers) != count:
        raise ValueError(f"gave {len(answers)} answers to a batch of {count}. It must give one for each call")
    return list(map(_answer, answers))


def _answer(value: object) -> Answer:
    if isinstance(value, dict) and ("result" in value or "error" in value or "unsupported" in value):
        return value
    if value in ({}, []):
        return {}
    shown = excerpt(json.dumps(value))
    if not isinstance(value, dict):
        raise ValueError(f"answered {shown}, which is not an object. An answer is {_SHAPES}")
    if "args" in value:
        raise ValueError(f"echoed the call, {shown}. {USE_STDERR}")
    raise ValueError(
        f'answered {shown}, which has no "result" or "error". Is {excerpt(next(iter(value)))} a misspelling?'
    )
