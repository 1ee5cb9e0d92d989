import sys
from typing import Any

import click

from ..runs.validating import validate
from ..spec.suite import open_suite
from ..support.wording import printable
from ..values.floats import LEVELS, PRECISIONS, Level, Precision
from . import options
from .output import progress


@click.command("validate")
@options.ops
@click.option("--level", type=click.Choice(LEVELS), help="Only this level; by default both.")
@click.option("--precision", type=click.Choice(PRECISIONS), help="Only this precision; by default both.")
@options.suite
@options.config
@options.jobs
def command(level: Level | None, precision: Precision | None, **given: Any) -> None:
    """Check that a suite's reference obeys its own spec.

    Exit status: 0 no problem, 1 some problem, 2 the spec does not load.
    """
    settings = options.settings_from(given)
    suite = open_suite(settings.suite)
    levels, precisions = [level] if level else LEVELS, [precision] if precision else PRECISIONS
    with progress("Validating", len(suite.spec.select(settings.ops))) as advance:
        found = validate(suite, settings.ops, levels, precisions, settings.jobs, advance)
    for operation_id, why in found.off_columns:
        click.echo(
            printable(f"note: {operation_id} cannot run on columns, so `hunt` falls back on mpmath: {why}")
        )
    for problem in [*found.warnings, *found.problems]:
        click.echo(printable(str(problem)))
    click.echo(
        f"{'Not valid' if found.problems else 'Valid'}. Problems: {len(found.problems)}, "
        f"warnings: {len(found.warnings)}. Operations: {found.operations}, rules: {found.rules}, "
        f"properties: {found.properties}, examples: {found.examples}, cases: {found.cases:,}."
    )
    sys.exit(1 if found.problems else 0)
