"""Spreading work over the machine's cores, in order and in bounded memory."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from .errors import MathspecError

Result = TypeVar("Result")

# A run makes millions of short-lived tuples and few cycles, so the collector need not look so often.
COLLECTION_THRESHOLD = 100_000
# Starting workers takes about as long as this many tasks do.
_FEW_TASKS = 4


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    import multiprocessing

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(COLLECTION_THRESHOLD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def in_order(
    function: Callable[..., Result], tasks: Iterable[tuple[Any, ...]], jobs: int
) -> Iterator[Result]:
    """`function(*task)` for each task, worked out a few tasks ahead in `jobs` processes."""
    tasks = iter(tasks)
    first = list(islice(tasks, _FEW_TASKS + 1))
    if jobs <= 1 or len(first) <= _FEW_TASKS:
        yield from (function(*task) for task in chain(first, tasks))
        return
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[Result]] = deque()
    try:
        for task in chain(first, tasks):
            waiting.append(pool.submit(function, *task))
            if len(waiting) > 4 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise MathspecError(
            "a worker process died, perhaps for lack of memory; try again with --jobs 1"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)
