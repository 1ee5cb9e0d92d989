from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from ..output.vectors.plan import NATIVE, Request
from ..output.vectors.writer import FORMATS, Writer
from ..spec.suite import open_suite
from ..support.files import require_writable
from ..support.wording import counted
from ..values.floats import LEVELS, PRECISIONS
from . import options
from .output import progress


@click.command("generate")
@click.option("--out", type=options.FOLDER, required=True, help="The folder to write to.")
@options.ops
@options.cases
@click.option("--level", "levels", type=click.Choice(LEVELS), multiple=True, help="By default both.")
@click.option(
    "--precision",
    "precisions",
    type=click.Choice([*PRECISIONS, NATIVE]),
    multiple=True,
    help="By default each that an operation has.",
)
@click.option(
    "--format",
    "formats",
    type=click.Choice(list(FORMATS)),
    multiple=True,
    help="By default jsonl. May be repeated.",
)
@click.option("--by-group", is_flag=True, help="Write a file per prefix instead of per operation.")
@click.option(
    "--sample",
    type=click.IntRange(1),
    metavar="N",
    help="Keep N short cases per operation, and one more for each rule that they do not show.",
)
@click.option(
    "--calls-only",
    is_flag=True,
    help="Write calls to answer elsewhere and bring to verify; by default at core, in native precision.",
)
@options.leeway
@options.suite
@options.config
@options.jobs
def command(out: Path, **given: Any) -> None:
    """Write golden vectors, as OUT/LEVEL/PRECISION/OPERATION.jsonl."""
    settings = options.settings_from(given)
    given.update(ops=settings.ops, seed=settings.seed, count=settings.count, settings=settings)
    request = Request(**{field.name: given[field.name] for field in fields(Request)})
    writer = Writer(open_suite(settings.suite), request, out)
    require_writable(out)
    with progress("Generating", writer.steps) as advance:
        written = writer.write(settings.jobs, advance)
    cases = counted(written.cases, "call" if request.calls_only else "case")
    click.echo(f"Wrote {cases} to {counted(len(written.files), 'file')} in {click.format_filename(out)}")
    for library in () if settings.ops else open_suite(settings.suite).spec.optional:
        click.echo(f'`{library}` is optional, and was left out; --op "{library}.*" writes it.')
    if request.calls_only:
        level = "" if set(request.levels) <= {"core"} else " at their --level"
        click.echo(
            f'Add a "result" or an "error" to each call, then judge them{level} with `mathspec verify`.'
        )
    elif written.partial:
        click.echo(f'Marked "partial", because bounds are not their whole test: {written.partial:,}')
