"""A backend in another process, which speaks the process protocol."""

import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..spec.model import Spec
from ..spec.signature import Signature
from ..support.errors import MathspecError, suggestion
from ..values.answers import Answer, Malformed, Unanswered
from ..values.arrays import calls_of
from ..values.table import Answers, Mask, Rows, Table
from .base import Backend, batch_lengths, cut
from .protocol.client import Client

_KEYS = ("name", "precision", "batch", "allow")
# Calls are turned into JSON this many at a time, which bounds the memory of a large run.
_CALLS_AT_ONCE = 20_000
# A fresh start only sharpens the report of a failure, so a whole run spends no longer than this on them.
_RESTART_SECONDS = 5.0


class ProcessBackend(Backend):
    def __init__(
        self,
        spec: Spec,
        command: Sequence[str],
        label: str,
        timeout: float,
        startup_timeout: float | None = None,
    ) -> None:
        started = time.monotonic()
        self._client = Client(command, timeout=timeout, startup_timeout=startup_timeout)
        self._seconds_to_start = time.monotonic() - started
        self._restart_seconds_left = _RESTART_SECONDS
        greeting = self._client.greeting
        try:
            if failure := greeting.extra.get("failure"):
                raise MathspecError(str(failure))
            declared = greeting.precision, greeting.extra.get("allow")
            super().__init__(spec, greeting.name or label, greeting.operations, *declared)
            self.warnings += [
                f"the greeting's key `{key}` is ignored{hint}"
                for key in greeting.extra
                if key not in _KEYS and (hint := suggestion(key, _KEYS))
            ]
        except MathspecError:
            self.close()
            raise

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        lengths, parts = batch_lengths(), []
        for start in range(0, max(len(args), 1), _CALLS_AT_ONCE):
            calls = calls_of(args.take(np.arange(start, min(len(args), start + _CALLS_AT_ONCE))))
            replies = self._client.ask(
                signature.operation.id, [calls[part] for part in cut(len(calls), lengths)]
            )
            parts.append(Table.of([_read(signature, reply) for reply in replies]))
        return Table.join(parts)

    def start_afresh(self) -> None:
        if self._restart_seconds_left >= self._seconds_to_start:
            self._restart_seconds_left -= self._seconds_to_start
            self._client.finish()  # the next call starts it again

    def finish(self) -> str | None:
        return self._client.finish()

    def close(self) -> None:
        self._client.close()


def _read(signature: Signature, reply: dict[str, Any] | Unanswered) -> Answer:
    if isinstance(reply, Unanswered):
        return Answer(reply, [])
    if "unreadable" not in reply:
        return signature.read_answer(reply)
    # These keys come from `serve`, which has already read a Python backend's answer.
    if reply.get("result") is None:
        return Answer(Unanswered(str(reply["unreadable"]), alone=reply.get("alone") is not False), [])
    return Answer(Malformed(str(reply["unreadable"]), str(reply["result"])), [])
