import atexit
import math
import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import pytest

from mathspec.support import workers as pool
from mathspec.support.errors import MathspecError
from mathspec.support.workers import WorkerDied, Workers, WorkerTimedOut, first_done, in_order, time_limit


def overrun():
    with time_limit(0.1):
        with time_limit(600):
            pass
        time.sleep(600)


def refuse():
    raise MathspecError("bad input")


def use_a_child():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
        return child.submit(math.sqrt, 4).result()


def touch_at_exit(path):
    atexit.register(path.touch)


def test_a_worker_that_dies_is_replaced_and_an_error_is_not_taken_for_a_death():
    with Workers(1, memory_bytes=2 << 30) as workers:
        assert type(workers.submit(os._exit, 1).exception()) is WorkerDied
        if sys.platform == "linux":
            assert type(workers.submit(bytearray, 3 << 30).exception()) is WorkerDied
        process = workers.submit(os.getpid).result()
        assert [workers.submit(math.sqrt, x).result() for x in (4, 9)] == [2, 3]
        with pytest.raises(RuntimeError, match="ValueError"):
            workers.submit(math.sqrt, -1).result()
        with pytest.raises(MathspecError, match="bad input"):
            workers.submit(refuse).result()
        assert workers.submit(os.getpid).result() == process


def test_a_hung_worker_is_killed_at_its_deadline_or_its_own_time_limit():
    with Workers(1) as workers:
        deadline = time.monotonic() + 0.2
        hung, queued = (workers.submit(time.sleep, seconds, deadline=deadline) for seconds in (600, 0))
        assert [type(future.exception()) for future in (hung, queued)] == [WorkerTimedOut] * 2
        assert type(workers.submit(overrun).exception()) is WorkerTimedOut


def test_results_come_as_they_are_ready_and_an_interrupt_leaves_no_process():
    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt), Workers(2) as workers:
        slow, quick = workers.submit(time.sleep, 600), workers.submit(math.sqrt, 4)
        assert first_done([slow, quick]) is quick
        raise KeyboardInterrupt
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_may_start_processes_and_tidy_up_at_exit(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_EXIT_SECONDS", 60)
    with Workers(1) as workers:
        assert workers.submit(use_a_child).result() == 2
        workers.submit(touch_at_exit, tmp_path / "closed").result()
    assert (tmp_path / "closed").exists()


def test_more_jobs_than_windows_can_wait_on_at_once(monkeypatch):
    """Each wait is on one pipe. Windows refuses a wait on more than 63 handles."""
    from multiprocessing import connection

    sizes, wait = [], connection.wait
    monkeypatch.setattr(connection, "wait", lambda on, timeout: sizes.append(len(on)) or wait(on, timeout))
    assert list(in_order(math.sqrt, [(n * n,) for n in range(5)], jobs=200)) == [0, 1, 2, 3, 4]
    assert set(sizes) == {1}
