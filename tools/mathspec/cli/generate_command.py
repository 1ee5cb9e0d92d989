from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from ..output.vectors.plan import NATIVE, Request
from ..output.vectors.writer import FORMATS, Writer
from ..runs.settings import Settings
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..support.files import require_writable
from ..support.wording import counted, printable
from ..values.floats import LEVELS, PRECISIONS
from . import options
from .output import progress


def _write_tests(out: Path, settings: Settings, given: dict[str, Any]) -> None:
    from ..api.runs import read_known_failures
    from ..output.golden.writer import write_tests
    from ..runs.golden.sampling import ORDINARY_CALLS
    from ..runs.library import BoundLibrary

    if given["precisions"] or given["by_group"] or len(set(given["levels"])) > 1:
        raise MathspecError(
            "a library's tests are one file, at one --level and in its own precision; add --format for vectors"
        )
    settings = replace(settings, level=(*given["levels"], settings.level)[0])
    library, known = BoundLibrary(open_suite(settings.suite), settings), read_known_failures(settings)
    reasons = {own.key: known.listed(own.key) for own in library.selected} if known else {}
    require_writable(out)
    with library, progress("Generating", len(library.selected)) as advance:
        written = write_tests(library, reasons, out, given["sample"] or ORDINARY_CALLS, advance)
    marks = written.marks
    lines = [
        f"Wrote {counted(written.calls, 'call')} of {counted(written.functions, 'function')} to {written.path}",
        (failing := marks["known"] + marks["skip"])
        and f"Marked as known failures: {counted(failing, 'call')}",
        marks["pinned"]
        and f"Pinned to today's answer, of many right ones: {counted(marks['pinned'], 'call')}",
        *(f"No test of {key}: {why}" for key, why in written.untested.items()),
        f"In {out}, run: {written.command}",
    ]
    click.echo(printable("\n".join(map(str, filter(None, lines)))))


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
@options.bindings
@options.fail_on
@click.option(
    "--known-failures", type=options.FILE, help="With bindings, the failures whose reasons to give."
)
@options.leeway
@options.suite
@options.config
@options.jobs
def command(out: Path, **given: Any) -> None:
    """Write golden vectors, as OUT/LEVEL/PRECISION/OPERATION.jsonl.

    With a library's bindings, write one test file in its own language. --format or --calls-only then asks for
    vectors of the operations that it binds, in the spec's layout and units.
    """
    settings = options.settings_from(given)
    if settings.bindings and not (given["formats"] or given["calls_only"]):
        _write_tests(out, settings, given)
        return
    if given["fail_on"] or given["known_failures"]:
        raise MathspecError("--fail-on and --known-failures are for a library's test file, not for vectors")
    if settings.bindings:
        from ..runs.library import BoundLibrary

        bound = BoundLibrary(open_suite(settings.suite), settings).selected
        settings = replace(settings, ops=tuple(dict.fromkeys(own.operation.id for own in bound)))
        click.echo("Vectors are in the spec's layout and units, not the library's.", err=True)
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
