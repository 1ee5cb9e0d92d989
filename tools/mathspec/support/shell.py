"""Commands as one line and as words."""

import os
import re
import shlex
from collections.abc import Sequence

from .errors import MathspecError

_WINDOWS = os.name == "nt"


def shell_line(words: Sequence[str]) -> str:
    """The words as one command, which `split_command` takes apart again."""
    if not _WINDOWS:
        return shlex.join(words)
    import subprocess

    return subprocess.list2cmdline(words)


def prompt_line(words: Sequence[str]) -> str:
    """The words as a command for the user to paste into their shell."""
    return " ".join(map(_for_powershell, words)) if _WINDOWS else shlex.join(words)


def _for_powershell(word: str) -> str:
    """Bare or in double quotes where that is enough, because cmd.exe reads those too."""
    if re.fullmatch(r"-|--[\w=-]+|-?\d+|[\w./\\][\w./\\:=+-]*", word):
        return word
    if not re.search('["$`\u201c-\u201e]', word):
        return f'"{word}"'
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"  # it takes curly quotes for straight


def expanded(word: str) -> list[str]:
    """The word after `~`, variables and wildcards, which Windows leaves to each program to expand."""
    if not _WINDOWS:
        return [word]
    from glob import glob

    word = os.path.expandvars(os.path.expanduser(word))
    return [word] if os.path.exists(word) else sorted(glob(word, recursive=True)) or [word]


def is_program_file(path: os.PathLike[str]) -> bool:
    """Whether there is a file that this path would start. Windows adds `.exe` to it."""
    return os.path.exists(path) or (_WINDOWS and os.path.isfile(f"{os.fspath(path)}.exe"))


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
