from pathlib import Path
from typing import Any

import click

from ..runs.verify import Verifier
from ..spec.suite import open_suite
from . import options
from .output import finish, prepare, progress


@click.command("verify")
@click.argument("recordings", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@options.ops
@options.level
@options.judging
@options.known_failures
@options.output
@options.tolerance_use
@options.report_formats
@options.suite
@options.config
@options.jobs
def command(**given: Any) -> None:
    """Judge calls that were recorded elsewhere. A recording of - is standard input."""
    settings = options.settings_from(given)
    known = prepare(settings, given)
    with progress("Judging calls", None) as advance:
        report = Verifier(open_suite(settings.suite), settings).run(given["recordings"], advance)
    finish(report, given, known)
