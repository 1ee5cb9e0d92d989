"""Self-contained pages: one for a run, and one for a comparison of runs."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ....judging.results import STANDINGS, Failure, OperationResult, Report
from ....support.files import write_text
from ....support.wording import counted
from ..comparison.tables import Comparison, by_group
from ..reading import from_document
from ..wording import by_cause, failure_rows, grade_in_words, kinds_of_call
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


def _anchors(names: Iterable[str]) -> dict[str, str]:
    """A piece of a link for each name, which stays the same from run to run."""
    owners: dict[str, str] = {}
    for name in sorted(set(names)):
        anchor = re.sub(r"\W+", "-", name, flags=re.ASCII).strip("-")
        while anchor in owners:
            anchor += "_"
        owners[anchor] = name
    return {name: anchor for anchor, name in owners.items()}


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
        (label.capitalize(), text, label in ("at", "call", "answer", "right", "as", "repeat"))
        for label, text in failure_rows(result, failure, longest=_LONGEST_VALUE)
        if label not in ("cause", "calls", "erratum", "known")
    ]


def write_run(run: Report, path: Path) -> None:
    by_status = sorted(run.operations, key=lambda known: STANDINGS.index(run.operations[known].standing))
    _write(
        "run.html",
        path,
        run=run,
        verdict=_verdict(run),
        standings=STANDINGS,
        groups=by_group(by_status, run),
        anchors=_anchors(run.operations),
        kinds_of_call=kinds_of_call,
        causes=by_cause(run),
        facts=_facts,
        grade=grade_in_words,
        plots=plots,
    )


def write_html(document: dict[str, Any], path: Path) -> None:
    """Write the page for a JSON report."""
    write_run(from_document(document, "the report"), path)


def write_comparison(comparison: Comparison, path: Path) -> None:
    details = [table for table in comparison.tables if table.detail]
    _write(
        "comparison.html",
        path,
        comparison=comparison,
        groups=_anchors(table.title for table in details),
        anchors=_anchors(row[0].text for table in details for row in table.rows),
    )
