"""Adding failing calls to the recording that `check` replays."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...judging.results import Report
from ...spec.model import Spec
from ...spec.signature import Signature
from ...support.files import write_text
from ...support.text import read_text
from ...values.structures import show
from ..recordings import FORMAT_VERSION, RecordedCall, calls_by_operation, read_recording

_LOCK_TRIES = 100
_LOCK_PAUSE = 0.02


@contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    """Keep two hunts from losing each other's calls. A lock that a killed hunt left is taken over."""
    lock = path.with_name(f".{path.name}.lock")
    with suppress(OSError):  # Writing the file itself will say what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
        for _ in range(_LOCK_TRIES):
            with suppress(FileExistsError):
                lock.touch(exist_ok=False)
                break
            time.sleep(_LOCK_PAUSE)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.unlink()


def _new_lines(path: Path, report: Report, spec: Spec) -> Iterator[str]:
    saved = calls_by_operation(path, spec) if path.exists() else {}
    for result in report.with_status("fail"):
        operation = spec.operations[result.operation or result.id]
        read = Signature(operation, operation.precision_for(report.precision)).read_arguments
        # As text, because 0.0 == -0.0.
        present = {repr(read(args)) for args in saved.get(operation.id, [])}
        for failure in result.unexpected:
            if repr(read(failure.args)) not in present:
                yield show({"op": operation.id, "args": failure.args, **failure.answer})


def save_failures(path: Path, report: Report, spec: Spec) -> str:
    """Add each failing call that the file lacks, with its wrong answer. Says what was done."""
    with _alone_with(path):
        if not (lines := list(_new_lines(path, report, spec))):
            return f"{path} already holds every failing call"
        told = f"Saved {len(lines)} failing call{'s' * (len(lines) > 1)} to {path}, which `mathspec check` replays"
        old = read_text(path).rstrip() if path.exists() else ""
        headers = (
            [call.header for call in read_recording(path) if isinstance(call, RecordedCall)] if old else []
        )
        # A later header applies from there on, so each answer keeps the precision that it was given in.
        if not headers or headers[-1].precision != report.precision:
            declared = {"precision": report.precision} if report.precision else {}
            lines.insert(0, json.dumps({"mathspec": FORMAT_VERSION, **declared}))
        write_text(path, "\n".join([old, *lines, ""]).lstrip("\n"))
    return told
