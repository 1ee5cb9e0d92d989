"""How a run's progress and its report reach the user."""

import sys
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
from ..support.files import require_writable
from .report_files import beside, refuse_unusable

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


def _report_paths(given: dict[str, Any]) -> list[Path | None]:
    return [given.get(f"{form}_path") for form in ("json", "html", "junit", "markdown")]


def prepare(settings: Settings, given: dict[str, Any]) -> "KnownFailures | None":
    """Refuse before a run what would fail after it, and read the known failures."""
    from ..api.runs import read_known_failures

    writes = bool(given.get("write_known_failures"))
    if writes and not settings.known_failures:
        raise MathspecError("--write-known-failures needs a file: add --known-failures FILE")
    inputs = [
        settings.known_failures,
        settings.regressions,
        settings.backend,
        settings.bindings,
        given.get("config"),
    ]
    refuse_unusable(_report_paths(given), [*given.get("recordings", ()), *inputs])
    if writes and settings.known_failures:
        require_writable(settings.known_failures)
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
        if given.get("junit_path"):
            from ..output.reports.junit import write_junit

            write_junit(report, given["junit_path"])
        if given.get("markdown_path"):
            from ..output.reports.markdown import write_run_markdown

            write_run_markdown(report, given["markdown_path"], verbose=given["verbose"])
    finally:
        with beside(_report_paths(given)):
            if given.get("tolerance_use"):
                from ..output.reports.tolerance_use import tolerance_use

                click.echo(tolerance_use(report))
            print_report(report, verbose=given["verbose"])
    sys.exit(report.exit_status)
