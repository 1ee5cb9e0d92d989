"""Self-contained pages: one for a run, and one for a comparison of runs."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ....judging.results import STANDINGS, Failure, OperationResult, Report
from ....support.files import write_text
from ....support.wording import counted
from ..comparison.tables import Comparison, by_group
from ..reading import by_function, from_document
from ..wording import by_cause, failure_rows, grade_in_words
from . import plots

_LONGEST_VALUE = 2000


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


def _verdict(run: Report) -> tuple[str, str]:
    """The verdict in words, and its tone."""
    tally = run.tally(run.operations)
    if run.input_errors:
        return "The input is at fault", "fail"
    if not run.judged:
        return "Nothing was judged", "fail"
    if run.exit_status:
        return "Does not conform", "fail"
    return ("Conforms, apart from known failures", "known") if tally["known"] else ("Conforms", "pass")


def _facts(result: OperationResult, failure: Failure) -> list[tuple[str, str, bool]]:
    """Labelled facts about one failure, each with whether it is code. The page tells its cause elsewhere."""
    return [
        (label.capitalize(), text, label in ("at", "call", "answer", "right", "repeat"))
        for label, text in failure_rows(result, failure, longest=_LONGEST_VALUE)
        if label not in ("cause", "erratum", "known")
    ]


def write_run(run: Report, path: Path) -> None:
    by_status = sorted(run.operations, key=lambda known: STANDINGS.index(run.operations[known].standing))
    _write(
        "run.html",
        path,
        run=run,
        verdict=_verdict(run),
        standings=STANDINGS,
        groups=by_group(by_status) if run.unmatched is None else {run.name: by_status},
        places={known: place for place, known in enumerate(run.operations)},
        causes=by_cause(run),
        facts=_facts,
        grade=grade_in_words,
        plots=plots,
    )


def write_html(document: dict[str, Any], path: Path) -> None:
    """Write the page for a JSON report."""
    write_run(from_document(by_function(document), "the report"), path)


def write_comparison(comparison: Comparison, path: Path) -> None:
    _write("comparison.html", path, comparison=comparison)
