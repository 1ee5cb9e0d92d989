"""Commands as one line and as words."""

import os
import shlex
from collections.abc import Sequence

from .errors import MathspecError

_WINDOWS = os.name == "nt"


def shell_line(words: Sequence[str]) -> str:
    """The words as one command, quoted for the user's shell."""
    if not _WINDOWS:
        return shlex.join(words)
    import subprocess

    return subprocess.list2cmdline(words)


def split_command(command: str) -> list[str]:
    """Words as a shell would split them. On Windows a backslash is part of a path, not an escape."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if _WINDOWS:
        lexer.escape = ""
        lexer.quotes = '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise MathspecError(f"the command {command!r} cannot be split: {str(error).lower()}") from error
    if not words or not words[0]:
        raise MathspecError("the backend's command is empty")
    return words
