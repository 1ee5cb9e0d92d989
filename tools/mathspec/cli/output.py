"""How a run's progress and its report reach the user."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, NoReturn

import click

from ..judging.results import Report
from ..output.reports.console import print_report
from ..output.reports.document import to_document, write_document
from ..runs.settings import Settings
from ..support.errors import MathspecError

if TYPE_CHECKING:
    from ..runs.known_failures import KnownFailures

_QUIET_SECONDS = 5.0
_LONGEST_SILENCE = 60.0


def _plain_progress(label: str, total: int | None) -> Callable[[int], None]:
    """Lines for a log: none in a quick run, and ever further apart in a long one."""
    done, gap, due = 0, _QUIET_SECONDS, monotonic() + _QUIET_SECONDS

    def advance(steps: int) -> None:
        nonlocal done, gap, due
        done += steps
        if (now := monotonic()) >= due and done != total:
            gap = min(2 * gap, _LONGEST_SILENCE)
            due = now + gap
            click.echo(f"{label}: {done:,}{f' of {total:,}' if total else ''} done", err=True)

    return advance


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances the progress shown on standard error."""
    if not sys.stderr.isatty():
        yield _plain_progress(label, total)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)


def _refuse_unwritable(path: Path) -> None:
    if os.path.exists(path) and not os.path.isfile(path):
        return  # a device or a pipe, which trying would disturb
    folder = next(
        (above for above in Path(os.path.realpath(path)).parents if os.path.exists(above)), path.parent
    )
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise MathspecError(f"{path}: cannot be written: {error.strerror or error}") from None


def prepare(settings: Settings, given: dict[str, Any]) -> "KnownFailures | None":
    """Refuse before a run what would fail after it, and read the known failures."""
    from ..api.runs import read_known_failures

    writes = bool(given.get("write_known_failures"))
    if writes and not settings.known_failures:
        raise MathspecError("--write-known-failures needs a file: add --known-failures FILE")
    reports = [path for name in ("json_path", "html_path") if (path := given.get(name))]
    inputs = [*given.get("recordings", ()), settings.known_failures, settings.regressions]
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in reports:
        if os.path.realpath(path) in taken:
            raise MathspecError(f"{path}: the run uses this file for something else; give the report another")
        taken.add(os.path.realpath(path))
        _refuse_unwritable(path)
    if writes and settings.known_failures:
        _refuse_unwritable(settings.known_failures)
    return read_known_failures(settings, may_be_new=writes)


def finish(report: Report, given: dict[str, Any], known: "KnownFailures | None" = None) -> NoReturn:
    if known and given["write_known_failures"]:
        if report.exit_status == 2:
            report.warnings.append(f"{known.path} was left as it is, because the run is incomplete")
        else:
            click.echo(known.update(report), err=True)
    if known:
        known.apply(report)
    try:
        # The files come first, so that a closed pipe cannot cost them.
        if given["json_path"]:
            write_document(report, given["json_path"])
        if given.get("html_path"):
            from ..output.reports.html import write_html

            write_html(to_document(report), given["html_path"])
    finally:
        print_report(report, verbose=given["verbose"])
    sys.exit(report.exit_status)
