"""The worker pool: long-lived processes for work that takes every core, or that may hang or crash."""

import gc
import math
import os
import pickle
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from time import monotonic
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Self, TypeVar

from .errors import MathspecError

if TYPE_CHECKING:
    from concurrent.futures import Future
    from ctypes import c_double

Result = TypeVar("Result")

# A run makes millions of short-lived tuples and few cycles, so the collector need not look so often.
COLLECTION_THRESHOLD = 100_000
# Starting workers takes about as long as this many tasks do.
_FEW_TASKS = 4
_POLL_SECONDS = 0.05
_EXIT_SECONDS = 2.0

# In a worker this is memory shared with the parent, which can end even a C function that never yields.
_deadline: "c_double | SimpleNamespace" = SimpleNamespace(value=math.inf)


class WorkerDied(MathspecError):
    """A task ended the process that ran it."""


class WorkerTimedOut(WorkerDied):
    """A task passed its deadline, and its process was killed."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Have this worker killed if the block overruns. Outside a worker it does nothing."""
    outer = _deadline.value
    _deadline.value = min(outer, monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.value = outer


def _serve(pipe: Any, deadline: "c_double", memory_bytes: int | None) -> None:
    import multiprocessing

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _deadline
    _deadline = deadline
    gc.set_threshold(COLLECTION_THRESHOLD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    multiprocessing.current_process().daemon = False  # or a task could not use multiprocessing itself
    # Windows has no such limit and macOS may refuse it. The time limit then bounds what a task can take.
    if memory_bytes and sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    with suppress(EOFError, OSError, MemoryError):
        while True:
            task = pipe.recv_bytes()
            try:
                function, args = pickle.loads(task)
                pipe.send((function(*args), None))
            except MemoryError:
                raise
            except MathspecError as error:
                pipe.send((None, error))
            except Exception:
                # Passed on, so that a fault of the engine never counts as a task that ended its worker.
                pipe.send((None, RuntimeError(f"in a worker: {traceback.format_exc()}")))
    gc.freeze()  # the process is about to end, so a last search for garbage would only cost time


def _is_over(deadline: float, closed: threading.Event) -> bool:
    # A program that ends without closing its pool would otherwise wait for every task.
    return monotonic() > deadline or closed.is_set() or not threading.main_thread().is_alive()


class _Worker:
    def __init__(self, memory_bytes: int | None) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._deadline = context.RawValue("d", math.inf)
        self._process = context.Process(
            target=_serve, args=(theirs, self._deadline, memory_bytes), daemon=True
        )
        self._process.start()
        theirs.close()

    def run(self, task: bytes, deadline: float, closed: threading.Event) -> Any:
        with suppress(EOFError, OSError):
            self.pipe.send_bytes(task)
            while not self.pipe.poll(_POLL_SECONDS):
                if _is_over(min(deadline, self._deadline.value), closed):
                    raise WorkerTimedOut("a worker process ran out of time")
            return self.pipe.recv()
        raise WorkerDied("a worker process died, perhaps for lack of memory; try again with --jobs 1")

    def stop(self, seconds: float) -> None:
        self.pipe.close()
        self._process.join(seconds)
        self._process.kill()
        self._process.join()


class Workers:
    """Up to `jobs` processes, which keep their state from one task to the next. One that dies is replaced.

    A thread waits on each, since Windows lets one thread wait on no more than 63 handles.
    """

    def __init__(self, jobs: int, memory_bytes: int | None = None) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._threads = ThreadPoolExecutor(jobs)
        self._memory_bytes = memory_bytes
        self._idle: list[_Worker] = []
        self._closed = threading.Event()

    def submit(
        self, function: Callable[..., Result], *args: Any, deadline: float = math.inf
    ) -> "Future[Result]":
        """`function(*args)`, in the next free process, which is killed when `monotonic()` passes `deadline`."""
        return self._threads.submit(self._run, pickle.dumps((function, args)), deadline)

    def _run(self, task: bytes, deadline: float) -> Any:
        if _is_over(deadline, self._closed):
            raise WorkerTimedOut("time ran out before a worker process was free")
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = _Worker(self._memory_bytes)
        try:
            result, error = worker.run(task, deadline, self._closed)
        except BaseException:
            worker.stop(0)
            raise
        self._idle.append(worker)
        if error:
            raise error
        return result

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """Busy processes are killed. Idle ones get a moment to run their `atexit` functions."""
        self._closed.set()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._idle:
            worker.pipe.close()
        end = monotonic() + _EXIT_SECONDS
        while self._idle:
            self._idle.pop().stop(max(0.0, end - monotonic()))


def first_done(futures: "Collection[Future[Result]]") -> "Future[Result]":
    """Wait for any of them, in short steps, since Windows lets Ctrl-C through only between waits."""
    from concurrent.futures import FIRST_COMPLETED, wait

    while not (done := wait(futures, _POLL_SECONDS, FIRST_COMPLETED).done):
        assert futures
    return done.pop()


def in_order(
    function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]], jobs: int
) -> Iterator[Result]:
    """`function(*task)` for each task, worked out a few tasks ahead in `jobs` processes."""
    tasks = iter(tasks)
    first = list(islice(tasks, _FEW_TASKS + 1))
    if jobs <= 1 or len(first) <= _FEW_TASKS:
        yield from (function(*task) for task in chain(first, tasks))
        return
    with Workers(jobs) as workers:
        waiting: deque[Future[Result]] = deque()
        for task in chain(first, tasks):
            waiting.append(workers.submit(function, *task))
            if len(waiting) > 4 * jobs:
                yield first_done([waiting.popleft()]).result()
        while waiting:
            yield first_done([waiting.popleft()]).result()
