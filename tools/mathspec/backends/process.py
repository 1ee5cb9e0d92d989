"""A backend in another process, which speaks the process protocol."""

import time
from collections.abc import Sequence
from itertools import repeat

import numpy as np

from ..spec.aliasing import Alias
from ..spec.model import Spec
from ..spec.signature import Signature
from ..support.errors import MathspecError, suggestion
from ..values.arrays import calls_of
from ..values.table import Answers, Mask, Rows, Table
from .base import LONGEST_BATCH, Backend, batch_lengths, cut
from .protocol.binary import BinaryBatch
from .protocol.client import Client
from .protocol.process import Process
from .protocol.wire import CallsWithOptions, Request
from .replies import pack_calls, read_replies

_KEYS = ("name", "precision", "batch", "binary", "allow", "alias")
# Calls are turned into JSON this many at a time, which bounds the memory of a large run.
_CALLS_AT_ONCE = 20_000
# A fresh start only sharpens the report of a failure, so a whole run spends no longer than this on them.
_RESTART_SECONDS = 5.0


class ProcessBackend(Backend):
    def __init__(
        self,
        spec: Spec,
        command: Sequence[str] | Process,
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
            if greeting.is_serve and isinstance(hints := greeting.extra.get("hints"), list):
                self.warnings += hints
            self.warnings += [
                f"the greeting's key `{key}` is ignored{hint}"
                for key in greeting.extra
                if key not in _KEYS and (hint := suggestion(key, _KEYS))
            ]
        except MathspecError:
            self.close()
            raise

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        if self._client.greeting.binary and len(args):
            return self._call_in_binary(signature, args, raising)
        lengths, parts = batch_lengths(), []
        for start in range(0, max(len(args), 1), _CALLS_AT_ONCE):
            calls = calls_of(args.take(np.arange(start, min(len(args), start + _CALLS_AT_ONCE))))
            batches = [calls[part] for part in cut(len(calls), lengths)]
            parts.append(read_replies(signature, self._client.ask(signature.operation.id, batches)))
        return Table.join(parts)

    def can_alias(self, operation_id: str, alias: Alias) -> bool:
        declared = self._client.greeting.extra.get("alias")
        return declared is True or (isinstance(declared, list) and operation_id in declared)

    def call_aliased(self, signature: Signature, args: Rows, alias: Alias) -> Answers:
        options = {"alias": alias.to_json()}
        batches: Sequence[Request]
        if self._client.greeting.binary:
            batches = BinaryBatch(pack_calls(args), options).cut(batch_lengths())
        else:
            calls = calls_of(args)
            batches = [CallsWithOptions(calls[part], options) for part in cut(len(calls), batch_lengths())]
        return read_replies(signature, self._client.ask(signature.operation.id, batches))

    def _call_in_binary(self, signature: Signature, args: Rows, raising: Mask | None) -> Answers:
        greeting = self._client.greeting
        if raising is None or not (greeting.is_serve and greeting.batch):
            raising = np.zeros(len(args), bool)
        # Calls of one form go together, which keeps headers short and a vectorised function's batches whole.
        keys = args.layout_of + len(args.layouts) * raising
        order = np.argsort(keys, kind="stable") if (keys[1:] < keys[:-1]).any() else None
        calls = pack_calls(args if order is None else args.take(order))
        ordinary = len(args) - int(np.count_nonzero(raising))
        if greeting.is_serve:
            # It cuts the first batch into short ones itself, which saves a message for each.
            first = min(ordinary, LONGEST_BATCH)
            batches = [
                BinaryBatch(calls, {"short": True}).part(0, first),
                *BinaryBatch(calls).part(first, ordinary).cut(repeat(LONGEST_BATCH)),
                *BinaryBatch(calls, {"raising": True}).part(ordinary, len(args)).cut(repeat(LONGEST_BATCH)),
            ]
        else:
            batches = BinaryBatch(calls).cut(batch_lengths())
        answers = read_replies(signature, self._client.ask(signature.operation.id, batches))
        if order is None:
            return answers
        places = np.empty_like(order)
        places[order] = np.arange(len(order))
        return answers.take(places)

    def start_afresh(self) -> None:
        if self._restart_seconds_left >= self._seconds_to_start:
            self._restart_seconds_left -= self._seconds_to_start
            self._client.finish()  # the next call starts it again

    def finish(self) -> str | None:
        return self._client.finish()

    def close(self) -> None:
        self._client.close()
