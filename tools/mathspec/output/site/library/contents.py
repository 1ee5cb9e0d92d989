"""What the reference says of each function, and how the functions are grouped."""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ....backends.libraries.binding import Binding
from ....backends.libraries.model import Library, LibraryFunction
from ....judging.results import OperationResult, Report
from ....runs.library import BoundLibrary
from ....runs.observing import Observation, Observer

_LARGEST_UNDIVIDED = 40
_SMALLEST_GROUP = 3


class Meaning(NamedTuple):
    """A function as one operation."""

    binding: Binding
    result: OperationResult
    example: Observation | None
    open_calls: list[Observation]


@dataclass
class Described:
    function: LibraryFunction
    meanings: list[Meaning] = field(default_factory=list)
    """Empty for a function that is unmatched."""


class Contents(NamedTuple):
    library: Library
    report: Report
    groups: dict[str, list[Described]]


def _group_names(library: Library, functions: Sequence[LibraryFunction]) -> list[str]:
    """By class or namespace, or else by file. One long list is divided by how its names start."""
    files = {own.file for own in functions if own.file and not own.owner}
    home = os.path.commonpath([os.path.dirname(file) for file in files]) if files else ""
    names = [
        own.owner
        or (Path(own.file).relative_to(home).as_posix() if files - {own.file} and own.file else library.name)
        for own in functions
    ]
    if len(set(names)) > 1 or len(names) <= _LARGEST_UNDIVIDED:
        return names
    shared = os.path.commonprefix([own.name for own in functions])  # noqa: RUF071 (these are no paths)
    shared = re.sub(r"(?<![^_])[^_A-Z]*$|[A-Z][^A-Z_]*$", "", shared)
    starts = [
        re.split(r"(?<=.)(?:_|(?<![A-Z])(?=[A-Z]))", own.name.removeprefix(shared))[0] for own in functions
    ]
    counts = Counter(starts)
    return [shared + start if counts[start] >= _SMALLEST_GROUP else "Other functions" for start in starts]


def gather(library: BoundLibrary, advance: Callable[[int], None]) -> Contents:
    """Checks and observes each function, and calls `advance` after each of the two."""
    report, described = library.run(advance), {own.key: Described(own) for own in library.model.functions}
    with Observer(library) as observer:
        for binding in library.selected:
            seen = observer.example(binding), observer.open_calls(binding)
            described[binding.function.key].meanings.append(
                Meaning(binding, report.operations[binding.key], *seen)
            )
            advance(1)
    unmatched = set(report.unmatched or ())
    shown = [own for key, own in described.items() if own.meanings or key in unmatched]
    groups: dict[str, list[Described]] = {}
    for name, own in zip(_group_names(library.model, [own.function for own in shown]), shown, strict=True):
        groups.setdefault(name, []).append(own)
    # A class or a file with no bound function is seldom maths.
    kept = sorted((name for name in groups if any(own.meanings for own in groups[name])), key=str.casefold)
    return Contents(library.model, report, {name: groups[name] for name in kept})
