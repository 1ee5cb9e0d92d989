"""The one kind of error that reaches a user as a message instead of a traceback."""

import difflib
import os
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path


class MathspecError(Exception):
    """Bad input or set-up. The message names the file, the place and the cause."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message about a misspelt word: "; did you mean ...?", or nothing."""
    return _did_you_mean(_closest(word, known))


def path_suggestion(path: str | os.PathLike[str]) -> str:
    """The same for a path that does not exist, in any of its parts."""
    mended = Path()
    for part in Path(path).parts:
        if not os.path.lexists(mended / part):
            names: list[str] = []
            with suppress(OSError, ValueError):
                names = os.listdir(mended)
            same_stem = [name for name in sorted(names) if name.startswith(f"{part}.")]
            if not (close := same_stem[0] if same_stem else _closest(part, names, cutoff=0.8)):
                return ""
            part = close
        mended /= part
    return _did_you_mean(str(mended) if mended != Path(path) else None)


def glob_suggestion(glob: str, ids: Iterable[str]) -> str:
    """The same for a glob that matches none of the dotted ids. What it offers matches some."""
    ids, bare = list(ids), glob[:200].strip("'\" ")  # cmd.exe passes single quotes on
    parts = {part for known in ids for part in known.split(".")}
    respelt = ".".join(
        part if part in parts or set(part) & set("*?[") else _closest(part, parts, cutoff=0.7) or part
        for part in bare.split(".")
    )
    tried = (form.format(stem) for stem in (bare, respelt) for form in ("{}", "{}.*", "*.{}", "*.{}.*"))
    for candidate in tried:
        if found := [known for known in ids if fnmatchcase(known, candidate)]:
            return _did_you_mean(found[0] if len(found) == 1 else candidate)
    if "," in bare:
        return "; give each glob an --op of its own"
    starts = {f"{known.rpartition('.')[0]}.*" for known in ids if "." in known}
    return suggestion(bare, starts if bare.endswith("*") else ids)


def _closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    known = sorted(known)
    close = [name for name in known if name.lower() == word.lower()]
    return next(iter(close or difflib.get_close_matches(word[:200], known, 1, cutoff)), None)


def _did_you_mean(name: str | None) -> str:
    return f"; did you mean `{name}`?" if name else ""
