"""Cases from the cache, generated first where they are missing."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..spec.model import Operation
from ..spec.suite import Suite
from ..support.cache import CacheFile, Manifest, engine_digest, engine_files
from ..support.digests import merge, unchanged
from ..support.wording import printable
from ..support.workers import in_order
from .case import CaseSet, Selection
from .numbering import case_count

_CHUNK = 1000


def chunks(operation: Operation, selection: Selection) -> list[range]:
    count = case_count(operation, selection)
    return [range(start, min(start + _CHUNK, count)) for start in range(0, count, _CHUNK)]


def generate_chunk(suite: Suite, operation_id: str, selection: Selection, indices: range) -> CaseSet:
    if selection.screened:
        from .screened import generate_screened

        return generate_screened(suite, operation_id, selection, indices)
    from .generator import generate  # mpmath loads only when something has to be generated

    return generate(suite, operation_id, selection, indices)


class _Chunk(NamedTuple):
    cases: CaseSet
    files: dict[str, str]
    """What the reference had read by the time that the cases were made."""
    untraceable: str


def _traced_chunk(suite: Suite, operation_id: str, selection: Selection, indices: range) -> _Chunk:
    return _traced(suite, operation_id, generate_chunk(suite, operation_id, selection, indices))


def _traced(suite: Suite, operation_id: str, cases: CaseSet) -> _Chunk:
    traces = suite.traces_for(suite.spec.operations[operation_id])
    files = merge({}, *(trace.files for trace in traces))
    return _Chunk(cases, files, max((trace.untraceable for trace in traces), default=""))


def _manifest(suite: Suite, operation: Operation, selection: Selection, kind: str = "") -> Manifest:
    name = f"cases/{operation.id}-{selection.level}-{selection.precision}{kind}"
    name += "-screened" * selection.screened
    key = engine_digest("cases"), operation.fingerprint, selection.seed, case_count(operation, selection)
    return Manifest(suite.root, name, *key)


def _stored(suite: Suite, operation: Operation, selection: Selection) -> CacheFile | None:
    found = _manifest(suite, operation, selection).find()
    return found[0] if found and os.path.isfile(found[0].path) else None


def is_cached(suite: Suite, operation: Operation, selection: Selection) -> bool:
    return _stored(suite, operation, selection) is not None


@cache
def _say_once(why: str) -> None:
    print(printable(f"note: some cases are made afresh in each run, because {why}"), file=sys.stderr)


def _joined_and_stored(manifest: Manifest, parts: list[_Chunk]) -> CaseSet:
    cases = CaseSet.join([part.cases for part in parts]) if parts else CaseSet.of([])
    if why := max((part.untraceable for part in parts), default=""):
        _say_once(why)
    elif unchanged(engine_files("cases")) and (file := manifest.record(merge({}, *(p.files for p in parts)))):
        file.store(cases)
    return cases


def load_all(suite: Suite, wanted: Sequence[tuple[Operation, Selection]], jobs: int = 1) -> Iterator[CaseSet]:
    """Each operation's cases, in order. Missing ones are generated ahead, in `jobs` processes."""
    files = [_stored(suite, *pair) for pair in wanted]
    tasks = (
        (suite, operation.id, selection, indices)
        for (operation, selection), file in zip(wanted, files, strict=True)
        for indices in (() if file else chunks(operation, selection))
    )
    generated = in_order(_traced_chunk, tasks, jobs)
    for (operation, selection), file in zip(wanted, files, strict=True):
        if not isinstance(cases := file and file.load(), CaseSet):
            ranges = chunks(operation, selection)
            fresh = (_traced_chunk(suite, operation.id, selection, r) for r in ranges) if file else generated
            cases = _joined_and_stored(
                _manifest(suite, operation, selection), list(islice(fresh, len(ranges)))
            )
        yield cases


def load(suite: Suite, operation: Operation, selection: Selection) -> CaseSet:
    return next(load_all(suite, [(operation, selection)]))


def load_with_equal_arguments(
    suite: Suite, operation: Operation, selection: Selection, pair: tuple[int, ...]
) -> CaseSet:
    """Cases, apart from the numbered ones, in which two arguments can be one object."""
    manifest = _manifest(suite, operation, selection, f"-equal-{pair[0]}-{pair[1]}")
    if (found := manifest.find()) and isinstance(cases := found[0].load(), CaseSet):
        return cases
    from .aliased import with_equal_arguments

    cases = with_equal_arguments(suite, operation, selection, pair)
    return _joined_and_stored(manifest, [_traced(suite, operation.id, cases)])
