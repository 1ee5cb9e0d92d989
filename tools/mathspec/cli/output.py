"""How a run's progress and its report reach the user."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from rich.console import Console

from ..reports.console import print_report
from ..reports.document import write_document
from ..results import Report


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances a progress bar on standard error."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda steps: bar.advance(task, steps)


def finish(report: Report, given: dict[str, Any]) -> NoReturn:
    print_report(report, Console(highlight=False), verbose=given["verbose"])
    if given["json_path"]:
        write_document(report, given["json_path"])
    sys.exit(report.exit_status)
