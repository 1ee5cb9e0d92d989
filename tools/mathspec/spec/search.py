"""Finding operations by the words that people know them by."""

from collections.abc import Sequence

from .model import Operation


def _folded(name: str) -> str:
    """`moveTowards`, `MoveTowards` and `move_towards` are one name."""
    return name.replace("_", "").casefold()


def _distance(operation: Operation, word: str) -> int | None:
    """0 for one of its names, 1 for a piece of one, 2 for a word of its prose."""
    parts = _folded(operation.id).split(".")
    names = [*parts, *map(_folded, operation.names)]
    if _folded(word) in names:
        return 0
    qualified = [".".join(parts), *(_folded(f"{operation.prefix}.{name}") for name in operation.names)]
    if any(_folded(word) in name for name in qualified):
        return 1
    return (
        2
        if word.casefold() in " ".join([operation.summary, *operation.variant.values()]).casefold()
        else None
    )


def search(operations: Sequence[Operation], words: Sequence[str]) -> list[Operation]:
    """Those that have every word, the closest first."""
    words = " ".join(words).split()
    distances = {operation.id: [_distance(operation, word) for word in words] for operation in operations}
    found = [operation for operation in operations if None not in distances[operation.id]]
    return sorted(found, key=lambda operation: sum(filter(None, distances[operation.id])))
