"""Worker processes for code that may loop for ever, crash or exhaust memory."""

import ctypes
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from time import monotonic
from typing import Any, Self, TypeVar

from ...support.errors import MathspecError

Result = TypeVar("Result")

_MEMORY_BYTES = 2 << 30
_POLL_SECONDS = 0.5

# In a worker this is memory shared with the parent, which can end even a C function that never yields.
_deadline = ctypes.c_double(math.inf)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Have this worker ended if the block overruns."""
    _deadline.value = monotonic() + seconds
    try:
        yield
    finally:
        _deadline.value = math.inf


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(pipe: Any, deadline: ctypes.c_double) -> None:
    global _deadline
    _deadline = deadline
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    # Windows has no such limit and macOS may refuse it. The time limit then bounds what a task can take.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    with suppress(EOFError, ConnectionError):
        while True:
            function, task = pipe.recv()
            try:
                pipe.send(function(*task))
            except MemoryError:
                return
            except Exception as error:
                # Passed on, so that a fault of the engine never counts as a task that ended its worker.
                pipe.send(
                    error if isinstance(error, MathspecError) else RuntimeError(f"in a worker: {error!r}")
                )


class Workers:
    """Up to `jobs` processes, which keep their caches from one task to the next. One that dies is replaced."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._processes: dict[Any, tuple[Any, ctypes.c_double]] = {}

    def _start(self) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        deadline = context.RawValue(ctypes.c_double, math.inf)
        process = context.Process(target=_serve, args=(theirs, deadline), daemon=True)
        process.start()
        theirs.close()
        self._processes[ours] = process, deadline
        return ours

    def _stop(self, pipe: Any) -> None:
        process, _ = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()

    def _finished(self, busy: list[Any]) -> list[Any]:
        """The pipes that have a result, or whose worker has ended."""
        for process, deadline in self._processes.values():
            if monotonic() > deadline.value:
                process.kill()
        return wait(busy, _POLL_SECONDS)

    def map(
        self,
        function: Callable[..., Result],
        tasks: Sequence[tuple[Any, ...]],
        advance: Callable[[int], None],
    ) -> list[Result | None]:
        """`function(*task)` for each task, or None where the task ended its worker."""
        results: list[Result | None] = [None] * len(tasks)
        waiting = deque(enumerate(tasks))
        busy: dict[Any, int] = {}
        while waiting or busy:
            while waiting and len(busy) < self._jobs:
                pipe = next((idle for idle in self._processes if idle not in busy), None) or self._start()
                busy[pipe], task = waiting.popleft()
                pipe.send((function, task))
            for pipe in self._finished(list(busy)):
                place = busy.pop(pipe)
                try:
                    results[place] = result = pipe.recv()
                except (EOFError, OSError):
                    self._stop(pipe)
                else:
                    if isinstance(result, Exception):
                        raise result
                advance(1)
        return results

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)
