"""Our side of a driver: calling a library's function on rows of numbers. model.py has the protocol."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from ...support.errors import MathspecError
from ...values.answers import Raised, Unanswered
from ...values.table import Floats, Indices, Table
from ..protocol.binary import BinaryBatch
from ..protocol.client import Client
from .languages import language_named
from .model import Library, Slot

_BATCH = 4096


class Seen(NamedTuple):
    """A value that came back, and where its numbers are in a row."""

    kind: str
    """`nothing`, `number`, `bool`, `array`, `shape` or `other`."""
    start: int
    width: int
    name: str = ""
    items: tuple["Seen", ...] = ()

    @property
    def columns(self) -> slice:
        return slice(self.start, self.start + self.width)


@dataclass(frozen=True)
class Replies:
    """The calls of a request that came back in one form."""

    places: Indices
    values: tuple[Seen, ...]
    """What was returned, and then each slot afterwards."""
    numbers: Floats
    failure: Raised | Unanswered | None = None


class Driver:
    def __init__(self, library: Library, timeout: float = 10.0, command: Sequence[str] = ()) -> None:
        self.library = library
        command = command or language_named(library.source.language).driver_command(library)
        self._client = Client(command, timeout=timeout, startup_timeout=max(60.0, timeout))
        if failure := self._client.greeting.extra.get("failure"):
            self.close()
            raise MathspecError(str(failure))

    def call(self, key: str, slots: Sequence[Slot], rows: Floats) -> list[Replies]:
        """Call a function once for each row."""
        calls = Table.of_matrix(json.dumps([0] * rows.shape[1]), rows)
        whole = BinaryBatch(calls, {"slots": [slot.to_json() for slot in slots]})
        batches = [whole.part(start, min(len(rows), start + _BATCH)) for start in range(0, len(rows), _BATCH)]
        return list(_gather(self._client.ask(key, batches)))

    def finish(self) -> str | None:
        return self._client.finish()

    def close(self) -> None:
        self._client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _gather(replies: Sequence[Any]) -> Iterator[Replies]:
    tables = [reply if isinstance(reply, Table) else _as_table(reply) for reply in replies]
    if not tables:
        return
    for places, form, numbers in (tables[0] if len(tables) == 1 else Table.join(tables)).blocks():
        read = _read_form(form) if isinstance(form, str) else form
        if isinstance(read, Raised | Unanswered):
            yield Replies(places, (), numbers, read)
        else:
            yield Replies(places, read, numbers)


def _as_table(reply: Any) -> Table[Any]:
    """A reply that came alone, after a crash or a hang."""
    if isinstance(reply, Unanswered):
        return Table.of([(reply, [])])
    return Table.of([(json.dumps(reply), list(_numbers_in(reply.get("result"))))])


def _numbers_in(value: Any) -> Iterator[float]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers_in(item)
    elif isinstance(value, int | float):
        yield float(value)


@lru_cache(maxsize=4096)
def _read_form(text: str) -> tuple[Seen, ...] | Raised:
    form = json.loads(text)
    if not isinstance(form.get("result"), list):
        return Raised("runtime_error", str(form.get("error"))[:200])
    return _seen(form["result"], 0).items


def _seen(form: Any, start: int) -> Seen:
    if isinstance(form, list):
        items, end = [], start
        for item in form:
            items.append(_seen(item, end))
            end += items[-1].width
        return Seen("array", start, end - start, items=tuple(items))
    if isinstance(form, dict) and form:
        name = next(iter(form))
        return Seen("shape", start, _seen(list(form.values()), start).width, name)
    if isinstance(form, int | float):
        return Seen("bool" if isinstance(form, bool) else "number", start, 1)
    return Seen("other", start, 0, form) if isinstance(form, str) else Seen("nothing", start, 0)


def call_once(driver: Driver, key: str, slots: Sequence[Slot], numbers: Sequence[float]) -> Any:
    """The numbers that one call returns and those of each slot afterwards, or else why it failed."""
    [replies] = driver.call(key, slots, np.array([numbers], float))
    return replies.failure or [replies.numbers[0, value.columns].tolist() for value in replies.values]
