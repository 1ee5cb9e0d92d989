"""Which of a section's paragraphs describe which of its signatures."""

import re
from dataclasses import dataclass, field

from .signatures import Declaration

MOST_PARAGRAPHS = 8


@dataclass
class DocumentedFunction:
    declaration: Declaration
    paragraphs: list[str] = field(default_factory=list)
    arguments: dict[str, tuple[str, str]] | None = None
    """The type and the description of each row in its table of arguments."""
    results: list[tuple[str, str]] | None = None
    is_listed: bool = False
    """It is from a list or a table, which may be only an index of the sections."""


def describe(functions: list[DocumentedFunction], paragraphs: list[str]) -> None:
    for function in functions:
        function.paragraphs += paragraphs[: MOST_PARAGRAPHS - len(function.paragraphs)]


def text_follows(groups: list[list[DocumentedFunction]], gaps: list[list[str]]) -> float:
    """Above 0 if descriptions follow their signatures, below 0 if they come first, and 0 if nothing tells.

    `gaps` has the paragraphs before each group of signatures, then those after the last.
    """
    votes = 1.5 * (bool(gaps[-1] or groups[-1][0].paragraphs) - bool(gaps[0]))
    for group, before, after in zip(groups, gaps, gaps[1:], strict=False):
        leads_in = any(text.endswith(":") for text in before[-1:])
        lean = _fit(group[0].declaration, after[:1]) - _fit(group[0].declaration, before[-1:]) - leads_in
        votes += (lean > 0) - (lean < 0)
    return votes


def _fit(declaration: Declaration, paragraphs: list[str]) -> int:
    """How well the text suits the function: a word that starts with its name, and its arguments as code."""
    text, names = " ".join(paragraphs), {argument.name for argument in declaration.arguments}
    quoted = set(re.findall(r"`(\w+)`", text)) - {"nil", "true", "false"}
    is_named = bool(re.search(rf"\b{declaration.path[-1]}", text, re.IGNORECASE))
    return is_named + len(quoted & names) - len(quoted - names)
