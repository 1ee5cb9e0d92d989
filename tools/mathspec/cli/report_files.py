"""The files that reports are written to: none is stale, lost, or found unwritable after the run."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, redirect_stdout, suppress
from itertools import pairwise
from pathlib import Path

import click

from ..support.errors import MathspecError
from ..support.files import folder_ignores_case, is_added_to, is_device, require_writable, same_file

_OPENINGS = {
    "--json": rb"\s*\{",
    "--html": rb"(?s)<!doctype html>.*<title>[^<]* \xc2\xb7 mathspec</title>\s*<style>",
    "--markdown": rb"\*\*(Conformance (matrix|report)|Changes between two runs)\.\*\* ",
    "--junit": rb'<\?xml [^>]*>\s*<testsuites name="mathspec"',
}
_LONGEST_OPENING = 1 << 16
_LONGEST_REPORT = 1 << 26
_KEYS_OF_A_REPORT = ({"mathspec", "level", "operations"}, {"mathspec", "shortfalls"})


def _is_report(path: str, flag: str) -> bool:
    """Whether mathspec wrote this file for this flag."""
    with suppress(OSError, ValueError, RecursionError), open(path, "rb") as stream:
        if not re.match(_OPENINGS[flag], opening := stream.read(_LONGEST_OPENING)):
            return False
        if flag != "--json":
            return True
        document = json.loads(opening + stream.read(_LONGEST_REPORT))
        return any(keys <= document.keys() for keys in _KEYS_OF_A_REPORT)
    return False


def remove_earlier_reports(words: Sequence[str], command: click.Command | None) -> None:
    """Remove the reports that this command line will replace, so that no way of ending leaves an earlier one.

    It reads the words itself, because a line that Click refuses counts too.
    """
    if {"-h", "--help", "--version"} & set(words):
        return
    flags = set(_OPENINGS)
    if command:
        flags &= {
            flag for option in command.params if isinstance(option.type, click.Path) for flag in option.opts
        }
    words = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    pairs = list(pairwise(["", *words]))
    inputs: list[str | int] = [0, 1, 2, *(word for flag, word in pairs if flag not in flags)]
    for flag, path in pairs:
        if flag not in flags or not os.path.isfile(path) or any(same_file(path, other) for other in inputs):
            continue
        if not is_added_to(Path(path)) and _is_report(path, flag):
            try:
                os.unlink(os.path.realpath(path))
            except OSError as error:
                try:
                    os.truncate(path, 0)  # its folder may be read-only, or Windows may have it open
                except OSError:
                    cause = f"{error.strerror}. It still holds the report of an earlier run"
                    raise MathspecError(f"{path}: cannot be written: {cause}") from None


def beside(reports: Iterable[Path | None]) -> AbstractContextManager[object]:
    """Where standard output is a report's file, what is printed for people goes to standard error."""
    is_taken = any(path and os.path.isfile(path) and same_file(path, 1) for path in reports)
    return redirect_stdout(sys.stderr if is_taken else sys.stdout)


def refuse_unusable(reports: Iterable[Path | None], inputs: Iterable[str | Path | None]) -> None:
    """Refuse a report's file that cannot be written, or that is an input or another of the reports."""
    taken = [os.path.realpath(path) for path in inputs if path]
    for path in filter(None, reports):
        require_writable(path)
        place = os.path.realpath(path)
        alike = [other for other in taken if other.casefold() == place.casefold()]
        if alike and not is_device(path) and (place in alike or folder_ignores_case(path)):
            raise MathspecError(
                f"{path}: the run uses this file for something else, and it would be overwritten; "
                "give the report another"
            )
        taken.append(place)
