from typing import Any

import click

from ..backends.opening import open_backend
from ..errors import MathspecError
from ..reading.jsonlines import parse_line
from ..runs.check import Checker
from ..suite import open_suite
from . import options
from .output import finish, prepare, progress


@click.command("check")
@options.backend
@options.ops
@options.level
@options.judging
@options.cases
@click.option(
    "--call", metavar="ARGS", help="Make only this call of the one operation, given as a JSON array."
)
@options.known_failures
@options.regressions
@options.output
@options.html
@options.suite
@options.config
@options.jobs
def command(call: str | None, **given: Any) -> None:
    """Check an implementation against the spec."""
    settings = options.settings_from(given)
    suite = open_suite(settings.suite)
    operations = suite.spec.select(settings.ops)
    if call is not None and len(operations) != 1:
        raise MathspecError("--call needs an --op that names one operation")
    if call is not None and given["write_known_failures"]:
        raise MathspecError("--write-known-failures needs a whole run, not one --call")
    try:
        calls = [] if call is None else [parse_line(call)]
    except ValueError as error:
        raise MathspecError(f"--call: {error}") from None
    known = prepare(settings, given)
    with open_backend(suite, settings) as backend:
        checker = Checker(suite, backend, settings)
        if calls:
            # One call cannot show that an entry is stale, and whoever repeats it wants to see it fail.
            report, known = checker.new_report(), None
            report.operations[operations[0].id] = checker.check_calls(operations[0], calls)
        else:
            with progress("Checking operations", len(operations)) as advance:
                report = checker.run(lambda _: advance(1))
    if given["regressions"] and not given["regressions"].exists():
        report.warnings.append(f"{given['regressions']}: no such file, so no calls were replayed")
    finish(report, given, known)
