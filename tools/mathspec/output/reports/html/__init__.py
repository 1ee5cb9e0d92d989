"""Self-contained pages: one for a run, and one for a comparison of runs."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ....support.files import write_text
from ..comparison.runs import STANDINGS, Run, by_group, run_of
from ..comparison.tables import Comparison, counted
from . import failures, plots


def _write(template: str, path: Path, **values: Any) -> None:
    environment = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "commas": "{:,}".format}
    write_text(path, environment.get_template(template).render(values))


def _verdict(run: Run) -> tuple[str, str]:
    """The verdict in words, and its tone."""
    tally = run.tally(run.operations)
    if run.input_errors:
        return "The input is at fault", "fail"
    if not run.cases:
        return "Nothing was judged", "fail"
    if run.exit_status or run.stale or tally["fail"]:
        return "Does not conform", "fail"
    return ("Conforms, apart from known failures", "known") if tally["known"] else ("Conforms", "pass")


def write_run(run: Run, path: Path) -> None:
    by_status = sorted(run.operations, key=lambda known: STANDINGS.index(run.operations[known].standing))
    _write(
        "run.html",
        path,
        run=run,
        verdict=_verdict(run),
        standings=STANDINGS,
        groups=by_group(by_status),
        places={known: place for place, known in enumerate(run.operations)},
        causes=failures.by_cause(run),
        facts=failures.facts,
        plots=plots,
    )


def write_html(document: dict[str, Any], path: Path) -> None:
    """Write the page for a JSON report."""
    write_run(run_of(document, "the report"), path)


def write_comparison(comparison: Comparison, path: Path) -> None:
    _write("comparison.html", path, comparison=comparison)
