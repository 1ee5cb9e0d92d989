"""Writing a request's files. Workers turn cases into text, which waits on disk until its header is known."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from ...cases import store
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.files import require_writable
from ...support.workers import in_order
from . import entries
from .c_format import CHeader
from .csv_format import Csv
from .format import Contents, Format
from .jsonl_format import JsonLines
from .plan import Request, Volume, plan
from .seal import objection, write_sealed

FORMATS: dict[str, type[Format]] = {"jsonl": JsonLines, "csv": Csv, "c": CHeader}
_MOST_REFUSALS_LISTED = 5

_Source = Callable[..., list[entries.GoldenVector]]
"""Gives some entries from a suite, an operation and a volume."""
_Rendered = tuple[Contents, list[bytes]]
"""What some entries come to, and their text in each section of each format."""


@dataclass(frozen=True)
class Written:
    files: list[Path]
    cases: int
    partial: int


def _render(
    suite: Suite, volume: Volume, kinds: Sequence[type[Format]], op: str, source: _Source
) -> _Rendered:
    found = source(suite, suite.spec.operations[op], volume)
    texts = []
    for kind in kinds:
        pieces = list(map(kind(volume).entry, found))
        sections = ("".join(piece[section] for piece in pieces) for section in range(kind.sections))
        texts += [text.encode(errors="backslashreplace") for text in sections]
    return Contents.of(found), texts


class Writer:
    def __init__(self, suite: Suite, request: Request, folder: Path) -> None:
        self._suite = suite
        self._request = request
        self._folder = folder
        self._kinds = [FORMATS[name] for name in dict.fromkeys(request.formats or ["jsonl"])]
        self._parts = {volume: list(self._sources(volume)) for volume in plan(suite.spec, request)}

    @property
    def steps(self) -> int:
        return sum(map(len, self._parts.values()))

    def write(self, jobs: int = 1, advance: Callable[[int], None] = lambda _: None) -> Written:
        """Write every file, calling `advance` after each of `steps` parts."""
        paths = [self._path(volume, kind) for volume in self._parts for kind in self._kinds]
        _refuse_to_overwrite(paths)
        tasks = (
            (self._suite, volume, self._kinds, *part)
            for volume, parts in self._parts.items()
            for part in parts
        )
        rendered, cases, marked = in_order(_render, tasks, jobs), 0, 0
        for volume, parts in self._parts.items():
            try:
                contents = self._write_volume(volume, islice(rendered, len(parts)), advance)
            except OSError as error:
                path = self._path(volume, self._kinds[0])
                raise MathspecError(f"{path}: cannot be written: {error.strerror or error}") from error
            cases, marked = cases + contents.cases, marked + contents.partial
        return Written(paths, cases, marked)

    def _path(self, volume: Volume, kind: type[Format]) -> Path:
        return self._folder / volume.path(kind.ending)

    def _sources(self, volume: Volume) -> Iterator[tuple[str, _Source]]:
        for operation_id in volume.operations:
            operation = self._suite.spec.operations[operation_id]
            # These come first, because `verify` tests only a recording's first distinct calls apart.
            if volume.calls_only and operation.random:
                yield operation_id, entries.repeated_draws
            if self._request.sample:
                yield operation_id, partial(entries.sampled, size=self._request.sample)
            else:
                for indices in store.chunks(operation, volume.selection):
                    yield operation_id, partial(entries.numbered, indices=indices)

    def _write_volume(
        self, volume: Volume, parts: Iterable[_Rendered], advance: Callable[[int], None]
    ) -> Contents:
        # Beside the files, because the system's temporary folder may be held in memory.
        folder = self._path(volume, self._kinds[0]).parent
        folder.mkdir(parents=True, exist_ok=True)
        require_writable(folder)
        with ExitStack() as stack:
            count = sum(kind.sections for kind in self._kinds)
            spools = [stack.enter_context(tempfile.TemporaryFile(dir=folder)) for _ in range(count)]
            contents = Contents()
            for more, texts in parts:
                contents.add(more)
                for spool, text in zip(spools, texts, strict=True):
                    spool.write(text)
                advance(1)
            for spool in spools:
                spool.seek(0)
            rest = iter(spools)
            for kind in self._kinds:
                sections = list(islice(rest, kind.sections))
                write_sealed(self._path(volume, kind), kind(volume).file(contents, sections))
        return contents


def _refuse_to_overwrite(paths: list[Path]) -> None:
    refusals = [f"{path}: {why}" for path in paths if (why := objection(path))]
    if (unlisted := len(refusals) - _MOST_REFUSALS_LISTED) > 0:
        refusals[_MOST_REFUSALS_LISTED:] = [f"and {unlisted:,} more"]
    if refusals:
        listed = "".join(f"\n  {line}" for line in refusals)
        raise MathspecError(
            f"nothing was written; move these out of the way, or choose another --out:{listed}"
        )
