from typing import TYPE_CHECKING, Any

import click

from ..runs.opening import open_backend
from ..spec.aliasing import Alias, read_alias
from ..spec.model import Operation
from ..spec.suite import open_suite
from ..support.errors import MathspecError, path_suggestion
from ..support.jsonlines import parse_line
from . import options
from .output import finish, prepare, progress

if TYPE_CHECKING:
    from ..judging.results import Report
    from ..runs.check import Checker


def _one_call(checker: "Checker", operation: Operation, args: Any, alias: Alias | None) -> "Report":
    from ..api.evaluation import evaluate

    report, settings = checker.new_report(), checker.settings
    result = report.operations[operation.id] = checker.check_calls(operation, [args], alias)
    if result.skipped:
        precision = checker.selection(operation).precision
        if (
            evaluate(
                operation.id, args, level=settings.level, precision=precision, suite=settings.suite
            ).status
            == "open"
        ):
            result.skipped = 0
            result.notes.append("nothing is promised for this call, so it was not made")
    checker.finish(report)
    return report


@click.command("check")
@options.backend
@options.ops
@options.level
@options.judging
@options.cases
@click.option(
    "--call", metavar="ARGS", help="Make only this call of the one operation, given as a JSON array."
)
@click.option(
    "--alias", metavar="0,out", help="With --call: the arguments, by index, and `out`, that are one object."
)
@options.known_failures
@options.regressions
@options.output
@options.tolerance_use
@options.report_formats
@options.suite
@options.config
@options.jobs
def command(call: str | None, alias: str | None, **given: Any) -> None:
    """Check an implementation against the spec."""
    settings = options.settings_from(given)
    suite = open_suite(settings.suite)
    operations = suite.spec.select(settings.ops, having=())
    if settings.bindings:
        from ..runs.library import BoundLibrary

        library = BoundLibrary(suite, settings)
        operations = [own.operation for own in library.selected]
        if call is not None and len(operations) != 1:
            raise MathspecError("--call needs a --function that names one function")
    if call is not None and len(operations) != 1:
        raise MathspecError("--call needs an --op that names one operation")
    if call is not None and given["write_known_failures"]:
        raise MathspecError("--write-known-failures needs a whole run, not one --call")
    if alias is not None and call is None:
        raise MathspecError("--alias goes with --call; a whole run makes the aliased calls by itself")
    try:
        calls: list[Any] = [] if call is None else [parse_line(call)]
        aliasing = None if alias is None else read_alias(operations[0], alias.split(","), calls[0])
    except ValueError as error:
        raise MathspecError(f"--call: {error}") from None
    known = prepare(settings, given)
    if settings.bindings:
        with library, progress("Checking functions", len(operations)) as advance:
            report = library.check_call(calls[0], aliasing) if calls else library.run(advance)
        finish(report, given, None if calls else known)
    with open_backend(suite, settings) as backend:
        from ..runs.check import Checker  # Late, so that NumPy loads while the backend's process starts.

        checker = Checker(suite, backend, settings, screens=not given["tolerance_use"])
        if calls:
            # One call cannot show that an entry is stale, and whoever repeats it wants to see it fail.
            report, known = _one_call(checker, operations[0], calls[0], aliasing), None
        else:
            with progress("Checking operations", len(checker.selected())) as advance:
                report = checker.run(lambda _: advance(1))
    if given["regressions"] and not given["regressions"].exists():
        hint = path_suggestion(given["regressions"])
        report.warnings.append(f"{given['regressions']}: no such file, so no calls were replayed{hint}")
    finish(report, given, known)
