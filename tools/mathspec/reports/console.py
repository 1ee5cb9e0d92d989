"""The summary in the terminal."""

from rich.console import Console
from rich.text import Text

from ..results import Report
from .wording import failure_rows, headline, printable


def print_report(report: Report, console: Console, *, verbose: bool = False) -> None:
    for result in report.with_status("fail"):
        console.print(Text.assemble(("FAIL ", "bold red"), (result.id, "bold"), f"  {headline(result)}"))
        for failure in result.failures[: None if verbose else 1]:
            for label, text in failure_rows(result, failure):
                console.print(Text.assemble((f"  {label:<7}", "dim"), text), soft_wrap=True)
    for line in [*report.warnings, *report.stale, *report.input_errors]:
        console.print(Text(printable(line)), soft_wrap=True)
    counts = ", ".join(
        f"{len(report.with_status(status))} {status}" for status in ("pass", "fail", "unsupported")
    )
    console.print(
        Text(f"{printable(report.name)} at {report.level}: {counts}; {report.cases:,} calls judged")
    )
