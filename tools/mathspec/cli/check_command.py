from typing import Any

import click

from ..backends.opening import open_backend
from ..errors import MathspecError
from ..reading.jsonlines import parse_line
from ..runs.check import Checker
from ..suite import open_suite
from . import options
from .output import finish, progress


@click.command("check")
@options.backend
@options.ops
@options.level
@options.judging
@options.cases
@click.option(
    "--call", metavar="ARGS", help="Make only this call of the one operation, given as a JSON array."
)
@options.output
@options.suite
@options.jobs
def command(call: str | None, **given: Any) -> None:
    """Check an implementation against the spec."""
    settings = options.settings_from(given)
    suite = open_suite(settings.suite)
    operations = suite.spec.select(settings.ops)
    if call and len(operations) != 1:
        raise MathspecError("--call needs an --op that names one operation")
    with open_backend(suite, settings) as backend:
        checker = Checker(suite, backend, settings)
        if call:
            report = checker.new_report()
            try:
                report.operations[operations[0].id] = checker.check_calls(operations[0], [parse_line(call)])
            except ValueError as error:
                raise MathspecError(f"--call: {error}") from None
        else:
            with progress("Checking", len(operations)) as advance:
                report = checker.run(lambda _: advance(1))
    finish(report, given)
