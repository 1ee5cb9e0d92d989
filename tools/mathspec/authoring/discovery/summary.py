"""What discovery found, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...backends.libraries.binding import topics_in
from ...backends.libraries.model import Library
from ...support.wording import counted
from .search import Findings
from .traits import is_camera, is_euler

_NAMED = 8
_SUSPECTS_SHOWN = 20
_WORDS = {
    "xyzw": "w last",
    "wxyz": "w first",
    "n.p + d = 0": "planes as n.p + d = 0",
    "n.p = d": "planes as n.p = d",
    "min max": "boxes as two corners",
    "center extents": "boxes as a centre and half extents",
    "center size": "boxes as a centre and a size",
    "min size": "boxes as a corner and a size",
    "cos sin": "2D rotations as cosine and sine",
    "sin cos": "2D rotations as sine and cosine",
}


def named(keys: Sequence[str], verbose: bool) -> str:
    more = 0 if verbose else max(0, len(keys) - _NAMED)
    return ", ".join(keys[: len(keys) - more]) + (f" and {more:,} more" if more else "")


def _matrices(findings: Findings) -> Iterator[str]:
    """The numbers alone cannot tell rows of row vectors from columns of column vectors. A product can."""
    spelling, seen = findings.conventions.spelling, findings.conventions.seen
    is_by_rows = spelling["matrices"] != "by columns"
    if "matrix products" in seen and spelling["matrix products"] == "left first":
        storage = "column" if is_by_rows else "row"
        yield f"row vectors (a product applies its left factor first), {storage}-major storage"
    elif "matrices" in seen:
        yield f"column vectors, {'row' if is_by_rows else 'column'}-major storage"


def conventions_in_words(findings: Findings) -> str:
    spelling, seen = findings.conventions.spelling, findings.conventions.seen
    right = [own for own in findings.bindings if own.key not in findings.suspects]
    words = []
    for key, form in (("handedness", "{}-handed"), ("depth", "depth {}")):
        cameras = [own.operation for own in right if is_camera(own.operation)]
        if counts := Counter(own.variant[key] for own in cameras if key in own.variant):
            words.append(" and ".join(form.format(value) for value, _ in counts.most_common()))
    words += _matrices(findings)
    words += [
        _WORDS[spelling[topic]]
        for topic in ("quaternions", "planes", "boxes", "2D rotations")
        if topic in seen
    ]
    if spelling["quaternion products"] == "left first":
        words.append("a quaternion product applies its left factor first")
    if "angles" in seen:
        others = {
            "Euler angles"
            if is_euler(own.operation)
            else "a field of view"
            if is_camera(own.operation)
            else "some functions"
            for own in right
            if "angles" in topics_in(own.operation) and own.spelling["angles"] != spelling["angles"]
        }
        other = "degrees" if spelling["angles"] == "radians" else "radians"
        words += [spelling["angles"], *([f"{other} in {' and '.join(sorted(others))}"] if others else [])]
    (usual, _), *rest = Counter(own.precision for own in findings.bindings).most_common()
    words.append(
        usual + "".join(f" ({precision} in {counted(count, 'function')})" for precision, count in rest)
    )
    return ", ".join(words)


def summary(findings: Findings, library: Library, *, verbose: bool) -> Iterator[str]:
    yield from (f"warning: {warning}" for warning in library.warnings[: None if verbose else 3])
    yield from (f"warning: {key} {why}" for key, why in findings.breakdowns.items())
    if findings.bindings:
        yield f"conventions: {conventions_in_words(findings)}"
    bound = len({own.function.key for own in findings.bindings})
    operations = counted(len({own.operation.id for own in findings.bindings}), "operation")
    yield f"bound: {bound:,} of {counted(len(library.functions), 'function')} of {library.name}, to {operations}"
    shown = list(findings.suspects.items())[: None if verbose else _SUSPECTS_SHOWN]
    yield from (f"suspect: {key}: {why}" for key, why in shown)
    if more := len(findings.suspects) - len(shown):
        yield f"suspect: and {more:,} more; -v shows them all"
    if doubtful := [
        key for key, why in findings.unmatched.items() if why.startswith(("it is named", "it has the name"))
    ]:
        yield f"in doubt, and left unmatched: {named(doubtful, verbose)}. The bindings say why"
    if left := [key for key in findings.unmatched if key not in doubtful]:
        uncallable = {own.key for own in library.functions if own.obstacle}
        names = named([key for key in left if key not in uncallable], verbose) or "none can be called"
        yield f"unmatched, which fails nothing: {counted(len(left), 'function')} ({names})"
