from pathlib import Path
from typing import Any

import click

from ..runs.verify import Verifier
from ..suite import open_suite
from . import options
from .output import finish, progress


@click.command("verify")
@click.argument("recordings", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@options.ops
@options.level
@options.judging
@options.output
@options.suite
@options.jobs
def command(recordings: tuple[Path, ...], **given: Any) -> None:
    """Judge calls that were recorded elsewhere. A recording of - is standard input."""
    settings = options.settings_from(given)
    with progress("Judging", None) as advance:
        report = Verifier(open_suite(settings.suite), settings).run(recordings, advance)
    finish(report, given)
