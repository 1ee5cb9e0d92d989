"""The one kind of error that reaches a user as a message instead of a traceback."""

import difflib
from collections.abc import Iterable


class MathspecError(Exception):
    """Bad input or set-up. The message names the file, the place and the cause."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message about a misspelt word: "; did you mean ...?", or nothing."""
    close = difflib.get_close_matches(word[:200], sorted(known), 1)
    return f"; did you mean `{close[0]}`?" if close else ""
