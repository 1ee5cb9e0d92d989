"""Showing progress through a long run, and making its cases ahead."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext

from ...cases import store
from ...cases.case import Selection
from ...spec.model import Operation
from ...spec.suite import Suite

Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]
"""Given a stage's name and its number of steps, opens a function that advances it."""


def silently(label: str, total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda steps: None)


def prepare_cases(
    suite: Suite, wanted: Iterable[tuple[Operation, Selection]], jobs: int, progress: Progress
) -> None:
    """Fill the cache once, so that the workers do not each generate the same cases."""
    missing = [pair for pair in wanted if not store.is_cached(suite, *pair)]
    with progress("Working out exact answers", len(missing)) as advance:
        for _ in store.load_all(suite, missing, jobs):
            advance(1)
