"""What a spec calls things, for looking up a manual's names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ...spec.libraries import library_of
from ...spec.model import Operation, Spec
from .mentions import Mention
from .tokens import NAME

_PATH = re.compile(rf"{NAME}(?:(?:\.|::?|->){NAME})*")
_CALLED = re.compile(rf"({NAME})(?:<[^<>()]*>)?\(")


def manual_name(operation: Operation) -> str | None:
    """The name that a manual would give the operation. An operator has none."""
    parts = operation.name.split(".")
    if not operation.signature:
        return parts[0]
    words = re.findall(NAME, operation.signature)
    if called := _CALLED.search(operation.signature):
        return called[1]
    return next((part for part in parts if part in words), None)


def _home_and_head(operation: Operation) -> tuple[str, str]:
    """The id up to the operation's own name, and that name: `lib.frame` and `lookAt` for `lookAt.static`."""
    parts, name = operation.name.split("."), manual_name(operation)
    place = parts.index(name) if name in parts else 0
    return ".".join([operation.prefix, *parts[:place]]), parts[place]


def _last_names(names: Iterable[str]) -> set[str]:
    return {re.split(r"\W", match[0])[-1] for name in names if (match := _PATH.match(name))}


class Catalogue:
    """The names of one library."""

    def __init__(self, spec: Spec, library: str) -> None:
        self.library = library
        self.operations = spec.select([f"{library}.*"])
        self.homes: dict[str, str] = {}
        self._named: dict[str, list[Operation]] = defaultdict(list)
        for operation in self.operations:
            self.homes[operation.id], head = _home_and_head(operation)
            for name in {head, operation.name, manual_name(operation) or head, *_last_names(operation.names)}:
                self._named[name].append(operation)
        self._distinct_homes = set(self.homes.values())
        self.owners = {part for home in self._distinct_homes for part in home.split(".")}
        pages = [
            page
            for page in spec.pages
            if not page.operations or any(library_of(op) == library for op in page.operations)
        ]
        self._noted = [name for page in pages for note in page.notes for name in note.names]
        self._votes: dict[object, set[str]] = {}

    def settle_owners(self, mentions: Sequence[Mention]) -> None:
        """Take each group of names to belong to the type that has most of them, if it has more than half."""
        groups: dict[object, set[str]] = defaultdict(set)
        for mention in mentions:
            if mention.group is not None and not mention.in_prose:
                groups[mention.group].add(mention.name)
        for group, names in groups.items():
            votes = Counter(
                home for name in names for home in {self.homes[op.id] for op in self._named.get(name, ())}
            )
            if (most := max(votes.values(), default=0)) > max(1, len(names) / 2):
                self._votes[group] = {home for home, count in votes.items() if count == most}

    def homes_of(self, mention: Mention) -> set[str] | None:
        """The types or tables under which the name should be, or None for any."""
        if mention.owner:
            return {home for home in self._distinct_homes if mention.owner in home.split(".")}
        if mention.group not in self._votes:
            return None
        # A function that is declared among a type's methods may still be a free one.
        return self._votes[mention.group] | ({self.library} if mention.declared else set())

    def operations_of(self, mention: Mention) -> list[Operation]:
        homes, qualified = self.homes_of(mention), f"{mention.owner}.{mention.name}"
        return [
            *self._named.get(qualified, ()),
            *(
                operation
                for operation in self._named.get(mention.name, ())
                if homes is None or self.homes[operation.id] in homes or _spells(operation, mention)
            ),
        ]

    def covers(self, mention: Mention) -> bool:
        is_type = mention.name in self.owners and mention.written == mention.name
        spellings = {mention.name, mention.written, f"{mention.owner}.{mention.name}"}
        return is_type or bool(self.operations_of(mention)) or bool(spellings.intersection(self._noted))


def _spells(operation: Operation, mention: Mention) -> bool:
    """Whether the operation's signature or `names` has the name with the very receiver that the manual gives it."""
    written = re.compile(rf"\b{re.escape(mention.written)}\b")
    return mention.written != mention.name and any(
        map(written.search, [operation.signature or "", *operation.names])
    )
