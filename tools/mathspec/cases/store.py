"""Cases from the cache, generated first where they are missing."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..spec.model import Operation
from ..spec.suite import Suite
from ..support.cache import Entry
from ..support.workers import in_order
from .case import CaseSet, Selection
from .numbering import case_count

_CHUNK = 1000


def chunks(operation: Operation, selection: Selection) -> list[range]:
    count = case_count(operation, selection)
    return [range(start, min(start + _CHUNK, count)) for start in range(0, count, _CHUNK)]


def generate_chunk(suite: Suite, operation_id: str, selection: Selection, indices: range) -> CaseSet:
    from .generator import generate  # mpmath loads only when something has to be generated

    return generate(suite, operation_id, selection, indices)


def _entry(suite: Suite, operation: Operation, selection: Selection) -> Entry:
    name = f"cases/{operation.id}-{selection.level}-{selection.precision}"
    return Entry(
        name, operation.fingerprint, suite.reference_digest, selection.seed, case_count(operation, selection)
    )


def is_cached(suite: Suite, operation: Operation, selection: Selection) -> bool:
    return _entry(suite, operation, selection).exists()


def load_all(suite: Suite, wanted: Sequence[tuple[Operation, Selection]], jobs: int = 1) -> Iterator[CaseSet]:
    """Each operation's cases, in order. Missing ones are generated ahead, in `jobs` processes."""
    missing = [not is_cached(suite, *pair) for pair in wanted]
    tasks = (
        (suite, operation.id, selection, indices)
        for (operation, selection), absent in zip(wanted, missing, strict=True)
        for indices in (chunks(operation, selection) if absent else ())
    )
    generated = in_order(generate_chunk, tasks, jobs)
    for (operation, selection), absent in zip(wanted, missing, strict=True):
        entry, ranges = _entry(suite, operation, selection), chunks(operation, selection)
        cases = None if absent else entry.load()
        if not isinstance(cases, CaseSet):
            fresh = (
                generated if absent else (generate_chunk(suite, operation.id, selection, r) for r in ranges)
            )
            parts = list(islice(fresh, len(ranges)))
            entry.store(cases := CaseSet.join(parts) if parts else CaseSet.of([]))
        yield cases


def load(suite: Suite, operation: Operation, selection: Selection) -> CaseSet:
    return next(load_all(suite, [(operation, selection)]))
