"""The lines of the protocol: writing requests and reading answers."""

import json
import secrets
from collections.abc import Sequence

from ...support.jsonlines import parse_line

Call = Sequence[object]
Request = Sequence[Call]  # What one line asks: a batch, or a single call.
Answer = dict[str, object]

USE_STDERR = "Standard output is for the protocol alone: print anything else to standard error"
HOW_TO_FLUSH = (
    "It must read one line at a time, and flush standard output after each line that it writes "
    "(fflush(stdout), io.stdout:flush(), print(..., flush=True))"
)

_SHAPES = '{"result": ...} or {"error": ...}'
_DIVIDER = secrets.token_hex(8)


def excerpt(text: str) -> str:
    return repr(text[:120]) + ("..." if len(text) > 120 else "")


def request_lines(op: str, requests: Sequence[Request], batch: bool) -> list[str]:
    # One run of the encoder, cut at a random divider, is several times faster than one for each line.
    divided: list[object] = [_DIVIDER] * (2 * len(requests) - 1)
    divided[::2] = requests if batch else [request[0] for request in requests]
    head = f'{{"op": {json.dumps(op)}, "{"calls" if batch else "args"}": '
    bodies = json.dumps(divided, check_circular=False)[1:-1].split(f', "{_DIVIDER}", ')
    return [f"{head}{body}}}" for body in bodies]


def read_answers(line: str, count: int | None) -> list[Answer]:
    """The answers on a line: `count` for a batch, else one. A ValueError's words follow "the backend"."""
    try:
        value = parse_line(line)
    except ValueError as error:
        advice = "" if line.startswith("{") else f". {USE_STDERR}"
        raise ValueError(f"printed {excerpt(line)} where an answer was due: {error}{advice}") from None
    if count is None:
        return [_answer(value)]
    if not isinstance(value, dict) or not isinstance(answers := value.get("answers") or [], list):
        value = {}
    if "answers" not in value:
        raise ValueError(
            f'answered a batch with {excerpt(line)}. It must write {{"answers": [...]}}, '
            f"with {_SHAPES} for each call"
        )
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
