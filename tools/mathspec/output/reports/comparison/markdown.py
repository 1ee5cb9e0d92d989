"""A comparison as Markdown that reads the same on GitHub and as MyST."""

import re
from collections.abc import Iterable
from pathlib import Path

from ....support.files import write_text
from .tables import Cell, Comparison

# Words, numbers and fractions, with the punctuation of a sentence: nothing that any dialect acts on.
_PLAIN_WORD = re.compile(r"-|\(?(?:[^\W_]+(?:[-',/][^\W_]+)*|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)\)?[.,;:]?")
_NAME_IN_BACKTICKS = re.compile(r"`[\w.-]+`[.,;]?")


def _literal(word: str) -> str:
    """A code span, because a backslash does not stop GitHub from making links, mentions and emoji."""
    if _PLAIN_WORD.fullmatch(word) or _NAME_IN_BACKTICKS.fullmatch(word):
        return word
    fence = "`" * (1 + max(map(len, re.findall("`+", word)), default=0))
    padding = " " if "`" in word else ""
    return fence + padding + word.replace("|", "\\|") + padding + fence


def _text(text: str) -> str:
    return " ".join(map(_literal, text.split()))


def _cell(cell: Cell) -> str:
    return f"**{_text(cell.text)}**" if cell.tone == "fail" else _text(cell.text)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def write_markdown(comparison: Comparison, path: Path, *, verbose: bool = False) -> None:
    """It has no headings, so that it fits at any depth of the page that includes it."""
    lines = [f"**{comparison.title}.** {comparison.summary}"]
    for table in comparison.shown(verbose):
        lines += ["", f"**{_text(table.title) or '-'}**", ""]
        lines += [_row(map(_text, table.header)), _row("---" for _ in table.header)]
        lines += [_row(map(_cell, row)) for row in table.rows]
    write_text(path, "\n".join([*lines, ""]))
