"""Where a hunt's backend runs: one copy in each worker process, or one in this process."""

import _thread
import atexit
import math
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager
from time import monotonic
from typing import Any

import numpy as np

from ...backends.base import Backend
from ...spec.signature import Signature
from ...spec.suite import Suite, open_suite
from ...support.errors import MathspecError
from ...support.workers import Workers, WorkerTimedOut, first_done, time_limit
from ...values.floats import Precision
from ...values.table import Answers, Mask, Rows
from ..check import Checker
from ..opening import open_backend
from ..settings import Settings
from .batches import Batch, BatchResult, BatchRunner

Known = Mapping[str, Mapping[str, str]]
"""The rules of each operation whose failures are passed over."""

# One batch waits behind the one that runs, so that a worker never waits for this process.
_BATCHES_A_LANE = 2
_RESULTS_HELD_A_LANE = 8


class OutOfTime(Exception):
    """The deadline came before the backend's answers."""

    def __init__(self, operation_id: str, waited: float) -> None:
        super().__init__(f"time ran out after a wait of {waited:.1f} s for answers of {operation_id}")
        self.operation_id = operation_id
        self.waited = waited


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """`time_limit` for this process. It acts as Ctrl-C does, so a C function that never yields is not stopped."""
    if not math.isfinite(seconds) or threading.current_thread() is not threading.main_thread():
        yield
        return
    end, thread = monotonic() + seconds, threading.get_ident()
    wake = getattr(signal, "pthread_kill", lambda *_: _thread.interrupt_main())
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), wake, (thread, signal.SIGINT))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        try:
            timer.start()
            yield
        finally:
            timer.cancel()
            timer.join()
    except KeyboardInterrupt:
        if monotonic() < end:
            raise
        raise WorkerTimedOut("the backend ran out of time") from None
    finally:
        signal.signal(signal.SIGINT, handler)


class _Host:
    """A backend, with what its process keeps between batches. Each public method is a task."""

    def __init__(
        self,
        settings: Settings,
        known: Known,
        limit: Callable[[float], AbstractContextManager[None]],
        lent: Backend | None = None,
    ) -> None:
        self._suite = suite = open_suite(settings.suite)
        self._is_lent = lent is not None
        self._known = known
        self._limit = limit
        self._runners: dict[str, BatchRunner] = {}
        self._checker = Checker(suite, lent or open_backend(suite, settings), settings)
        # Once glibc has freed so large a block, it keeps freed columns for reuse instead of asking the system again.
        np.empty(30 << 20, np.uint8)

    def greeting(self) -> tuple[Any, ...]:
        backend = self._checker.backend
        return backend.name, backend.ids, backend.precision, backend.allow, backend.warnings

    def run(self, batch: Batch, soon: float, deadline: float) -> BatchResult:
        if (known := batch.operation) not in self._runners:
            operation = self._suite.spec.operations[known]
            self._runners[known] = BatchRunner(
                self._checker, operation, self._known.get(known, ()), self._limit
            )
        return self._runners[known].run(batch, soon, deadline)

    def call(
        self, operation_id: str, precision: Precision, args: Rows, raising: Mask | None, deadline: float
    ) -> Answers:
        signature = Signature(self._suite.spec.operations[operation_id], precision)
        with self._limit(deadline - monotonic()):
            return self._checker.backend.call(signature, args, raising)

    def reopen(self, deadline: float) -> None:
        if self._is_lent:
            raise MathspecError("the backend was given up")
        with self._limit(deadline - monotonic()):
            self.close()
            self._checker.backend = open_backend(self._suite, self._checker.settings)

    def finish(self) -> str | None:
        return None if self._is_lent else self._checker.backend.finish()

    def close(self) -> None:
        if not self._is_lent:
            self._checker.backend.close()


_hosts: list[_Host] = []
"""In a worker process, its one host."""


def _open_in_worker(settings: Settings, known: Known) -> None:
    _hosts.append(_Host(settings, known, time_limit))
    atexit.register(_hosts[0].close)


def _in_worker(task: Callable[..., Any], *args: Any) -> Any:
    if not _hosts:
        raise WorkerTimedOut("the worker that held the backend was stopped")
    return task(_hosts[0], *args)


def _load_only() -> None:
    """A worker imports this module to run it."""


def _result(future: "Future[Any]") -> Any:
    return first_done([future]).result()


class Lanes(Backend):
    """Runs batches on every copy of the backend. As a backend itself, it is the first copy."""

    def __init__(self, suite: Suite, settings: Settings, known: Known, lent: Backend | None = None) -> None:
        """A backend that is `lent` runs in this process, and its owner ends it."""
        self.deadline = math.inf
        self._stack = ExitStack()
        self._here: _Host | None = None
        self._opened: dict[Workers, Future[None]] = {}
        try:
            if lent or settings.in_process:
                self._here = _Host(settings, known, _interrupted_after, lent)
                self._stack.callback(self._here.close)
            else:
                first, *others = (self._stack.enter_context(Workers(1)) for _ in range(settings.jobs))
                self._opened[first] = first.submit(_open_in_worker, settings, known)
                for lane in others:
                    lane.submit(_load_only)
                _result(self._opened[first])
                # Only now, so that what the first copy compiled or wrote is there for the others.
                self._opened |= {lane: lane.submit(_open_in_worker, settings, known) for lane in others}
            *declared, warnings = self._on_first(_Host.greeting)
            super().__init__(suite.spec, *declared)
            self.warnings = warnings
        except BaseException:
            self.close()
            raise

    @property
    def count(self) -> int:
        return len(self._opened) or 1

    def _ready(self) -> list[Workers]:
        """A backend that cannot run twice at once, perhaps for a port that it needs, runs once."""
        for lane, opened in list(self._opened.items()):
            if opened.done() and (error := opened.exception()):
                if not isinstance(error, MathspecError):
                    raise error
                del self._opened[lane]
                told = f"another copy of the backend did not start, so fewer cores were used: {error}"
                self.warnings += [] if told in self.warnings else [told]
        return [lane for lane, opened in self._opened.items() if opened.done() and not opened.exception()]

    def _on_first(self, task: Callable[..., Any], *args: Any) -> Any:
        if self._here:
            return task(self._here, *args)
        return _result(next(iter(self._opened)).submit(_in_worker, task, *args))

    @contextmanager
    def _waiting_for(self, operation_id: str) -> Iterator[None]:
        started = monotonic()
        try:
            yield
        except WorkerTimedOut:
            raise OutOfTime(operation_id, monotonic() - started) from None

    def run(self, batches: Iterator[Batch], soon: float) -> Iterator[tuple[Batch, BatchResult]]:
        """The results in order, so that the number of lanes changes nothing. Batches are taken a few ahead."""
        if self._here:
            for batch in batches:
                with self._waiting_for(batch.operation):
                    result = self._here.run(batch, soon, self.deadline)
                yield batch, result
            return
        pending: deque[tuple[Batch, Workers, Future[BatchResult]]] = deque()

        def hand_out() -> None:
            while len(pending) < _RESULTS_HELD_A_LANE * self.count:
                busy = [lane for _, lane, future in pending if not future.done()]
                lane = min(self._ready(), key=busy.count)
                if busy.count(lane) >= _BATCHES_A_LANE or not (batch := next(batches, None)):
                    return
                pending.append((batch, lane, lane.submit(_in_worker, _Host.run, batch, soon, self.deadline)))

        hand_out()
        while pending:
            batch, _, oldest = pending[0]
            with self._waiting_for(batch.operation):
                while not oldest.done():
                    first_done([oldest, *(future for *_, future in pending if not future.done())])
                    hand_out()
                result = pending.popleft()[2].result()
            yield batch, result
            hand_out()

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        with self._waiting_for(known := signature.operation.id):
            answers: Answers = self._on_first(
                _Host.call, known, signature.precision, args, raising, self.deadline
            )
        return answers

    def reopen(self, operation_id: str) -> None:
        """Start afresh with a backend that was given up for crashing too often."""
        with self._waiting_for(operation_id):
            self._on_first(_Host.reopen, self.deadline)

    def finish(self) -> str | None:
        if self._here:
            return self._here.finish()
        endings = [lane.submit(_in_worker, _Host.finish) for lane in self._ready()]
        return next(filter(None, map(_result, endings)), None)

    def close(self) -> None:
        self._stack.close()
