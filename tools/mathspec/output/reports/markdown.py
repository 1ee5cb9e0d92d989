"""A run or a comparison as Markdown that reads the same on GitHub and as MyST."""

import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from ...judging.results import OperationResult, Report
from ...support.files import write_text
from ...support.wording import counted, printable, shortened
from .comparison.tables import Cell, Comparison, Table, operation_cell, why_it_fails
from .console import remarks, verdict
from .wording import by_cause, failure_rows, unlisted

# GitHub drops a step's summary that is over 1 MiB.
_MOST_ROWS = 50
_LONGEST_TEXT = 600

# Words, numbers and fractions, with the punctuation of a sentence: nothing that any dialect acts on.
_PLAIN_WORD = re.compile(r"-|\(?(?:[^\W_]+(?:[-',/][^\W_]+)*|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)\)?[.,;:]?")
_NAME_IN_BACKTICKS = re.compile(r"`[\w.-]+`[.,;]?")


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return text and fence + padding + text.replace("|", "\\|") + padding + fence


def _is_plain(word: str) -> bool:
    return bool(_PLAIN_WORD.fullmatch(word) or _NAME_IN_BACKTICKS.fullmatch(word))


def _text(text: str) -> str:
    """Code spans, because a backslash does not stop GitHub from making links, mentions and emoji."""
    runs = ((plain, " ".join(words)) for plain, words in groupby(printable(text).split(), _is_plain))
    return " ".join(words if plain else _code(words) for plain, words in runs)


def _cell(cell: Cell) -> str:
    text = _code(" ".join(printable(cell.text).split())) if cell.is_code else _text(cell.text)
    return ", ".join(filter(None, [f"**{text}**" if cell.tone == "fail" else text, _text(cell.note)]))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def write_markdown(comparison: Comparison, path: Path, *, verbose: bool = False) -> None:
    """It has no headings, so that it fits at any depth of the page that includes it."""
    lines = [f"**{comparison.title}.** {_text(comparison.summary)}"]
    for table in comparison.shown(verbose):
        lines += ["", f"**{_text(table.title) or '-'}**", ""]
        lines += [_row(map(_text, table.header)), _row("---" for _ in table.header)]
        lines += [_row(map(_cell, row)) for row in table.rows]
    write_text(path, "\n".join([*lines, ""]))


def _failure_row(result: OperationResult) -> list[Cell]:
    failure = unlisted(result)[0]
    facts = dict(failure_rows(result, failure))
    why = why_it_fails(result) or failure.message
    return [
        Cell(result.id, is_code=True),
        operation_cell(result),
        *(Cell(facts.get(label, ""), is_code=True) for label in ("call", "answer", "right")),
        Cell(shortened(why, _LONGEST_TEXT)),
    ]


def write_run_markdown(run: Report, path: Path, *, verbose: bool = False) -> None:
    noun = run.noun.capitalize()
    failing = [result for cause in by_cause(run) for result in cause]
    shown = failing if verbose else failing[:_MOST_ROWS]
    said = [shortened(line, _LONGEST_TEXT) for line in remarks(run, verbose)]
    if len(shown) < len(failing):
        said.insert(0, f"{counted(len(failing) - len(shown), f'more failing {run.noun}')}; -v shows them all")
    every = [
        [Cell(result.id, is_code=True), Cell(f"{result.cases:,}"), operation_cell(result)]
        for result in run.operations.values()
        if result.cases
    ]
    tables = [
        Table("Failures", [noun, "Result", "Call", "Answer", "Right", "Why"], list(map(_failure_row, shown))),
        Table("Remarks", ["Remark"], [[Cell(line)] for line in said]),
        Table(f"{noun}s", [noun, "Calls", "Result and worst error"], every, detail=len(every) > _MOST_ROWS),
    ]
    write_markdown(
        Comparison("Conformance report", verdict(run), tables, run.exit_status), path, verbose=verbose
    )
