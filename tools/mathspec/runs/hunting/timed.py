"""A backend on a thread of its own, so that a hunt can end on time while the backend hangs."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from time import monotonic
from typing import Any, TypeVar

from ...backends.base import Backend
from ...spec.model import Spec
from ...spec.signature import Signature
from ...values.table import Answers, Mask, Rows

Result = TypeVar("Result")

_FIRST_BATCH = 24
_LONGEST_BATCH = 120
_POLL = 0.1  # Windows lets Ctrl-C through only between waits.
_SHORTEST_STALL = 1.0
# A batch is planned to take a small part of the time left, so that a slow backend is told from a hanging one.
_FEWEST_BATCHES = 8


class OutOfTime(Exception):
    """The deadline came before the backend's answers."""

    def __init__(self, operation_id: str, waited: float, expected: float) -> None:
        super().__init__(f"time ran out after a wait of {waited:.1f} s for answers of {operation_id}")
        self.stalled = waited > max(_SHORTEST_STALL, 5 * expected)


class TimedBackend(Backend):
    """The backend is opened, called and closed on one thread, as a graphics context needs."""

    def __init__(self, spec: Spec, start: Callable[[], Backend]) -> None:
        self.deadline = math.inf
        self._start = start
        self._busy = False
        self._seconds_a_call: dict[str, float] = {}
        self._latest: float | None = None
        self._tasks: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        # An executor's threads would keep the program from ending.
        threading.Thread(target=self._work, daemon=True).start()
        try:
            self._inner = inner = self._finished(start, math.inf).result()
        except BaseException:
            self._tasks.put(None)
            raise
        super().__init__(spec, inner.name, inner.ids, inner.precision, inner.allow)
        self.warnings = inner.warnings

    def _work(self) -> None:
        for task, future in iter(self._tasks.get, None):
            try:
                future.set_result(task())
            except BaseException as error:
                future.set_exception(error)

    def _finished(self, task: Callable[[], Result], deadline: float) -> Future[Result]:
        """The task's future, once it is done or the deadline has come."""
        future: Future[Result] = Future()
        self._busy = True
        self._tasks.put((task, future))
        while not future.done() and (left := deadline - monotonic()) > 0:
            wait([future], min(left, _POLL))
        self._busy = not future.done()
        return future

    def batch_length(self, operation_id: str, seconds: float) -> int:
        """How many calls it should answer in this time, going by its earlier answers."""
        if self._latest is None:
            return 1
        seconds = min(seconds, (self.deadline - monotonic()) / _FEWEST_BATCHES)
        most = _LONGEST_BATCH if operation_id in self._seconds_a_call else _FIRST_BATCH
        return max(1, int(min(most, seconds / self._seconds_a_call.get(operation_id, self._latest))))

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        operation_id, started = signature.operation.id, monotonic()
        future = self._finished(lambda: self._inner.call(signature, args, raising), self.deadline)
        waited = monotonic() - started
        if self._busy:
            raise OutOfTime(operation_id, waited, len(args) * self._seconds_a_call.get(operation_id, 0.0))
        self._latest = self._seconds_a_call[operation_id] = max(waited / len(args), 1e-9)
        return future.result()

    def reopen(self, operation_id: str) -> None:
        """Start afresh with a backend that was given up for crashing too often."""

        def replace() -> None:
            broken, self._inner = self._inner, self._start()
            broken.close()

        future = self._finished(replace, self.deadline)
        if self._busy:
            raise OutOfTime(operation_id, 0.0, 0.0)
        future.result()

    def close(self) -> None:
        """A backend that is still busy is closed when it is done, or ends with this process."""
        self._finished(lambda: self._inner.close(), 0.0 if self._busy else math.inf)
        self._tasks.put(None)
