import sys
from pathlib import Path

import click

from ..output.reports.comparison.choice import are_two_runs_of_one, compare, in_common, narrowed
from ..output.reports.comparison.terminal import print_comparison
from ..output.reports.html import write_comparison, write_run
from ..output.reports.markdown import write_markdown
from ..output.reports.reading import read_report
from . import options
from .report_files import beside, refuse_unusable


@click.command("report")
@click.argument("reports", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--regressions/--matrix",
    default=None,
    help="Compare an earlier run with a later one, or show implementations side by side. "
    "By default, two reports with the same name and level are an earlier and a later run.",
)
@options.ops
@click.option("--shared", is_flag=True, help="Show only the operations that every run judged.")
@click.option("--html", type=options.FILE, help="Write the comparison as one self-contained page.")
@click.option(
    "--markdown",
    type=options.FILE,
    help="Write the comparison as Markdown. The file of $GITHUB_STEP_SUMMARY is added to.",
)
@click.option("-v", "--verbose", is_flag=True, help="List every operation, in the terminal and in Markdown.")
def command(
    reports: tuple[Path, ...],
    regressions: bool | None,
    ops: tuple[str, ...],
    shared: bool,
    html: Path | None,
    markdown: Path | None,
    verbose: bool,
) -> None:
    """Compare the JSON reports of several runs. A regression gives exit status 1."""
    refuse_unusable([html, markdown], reports)
    runs = narrowed([read_report(path) for path in reports], ops)
    runs = in_common(runs) if shared else runs
    comparison = compare(runs, reports, regressions)
    # The files come first, so that a closed pipe cannot cost them.
    if markdown:
        write_markdown(comparison, markdown, verbose=verbose)
    if html and len(runs) == 1:
        write_run(runs[0], html)
    elif html:
        write_comparison(comparison, html)
    with beside([html, markdown]):
        print_comparison(comparison, verbose=verbose)
    if regressions is None and len(runs) == 2 and not are_two_runs_of_one(runs):
        click.echo("To compare these as an earlier and a later run, add --regressions.", err=True)
    sys.exit(comparison.exit_status)
