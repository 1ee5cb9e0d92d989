"""What a spec calls things, for looking up a manual's names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ..spec.model import Operation, Spec
from .mentions import Mention
from .tokens import NAME

_PATH = re.compile(rf"{NAME}(?:(?:\.|::?|->){NAME})*")
_CALLED = re.compile(rf"({NAME})(?:<[^()]*>)?\(")
_MEMBER = re.compile(rf"\w(?:\.|::?|->)({NAME})")


def library_of(operation: Operation) -> str:
    return operation.id.partition(".")[0]


def own_names(operation: Operation) -> set[str]:
    """The names that the id and the signature give an operation: `lookAt` for `cframe.lookAt.static`."""
    signature = operation.signature or ""
    spelt = _CALLED.search(signature) or _MEMBER.search(signature)
    return {operation.name.partition(".")[0], *(spelt.groups() if spelt else ())}


def _last_names(names: Iterable[str]) -> set[str]:
    return {re.split(r"\W", match[0])[-1] for name in names if (match := _PATH.match(name))}


class Catalogue:
    """The names of one library."""

    def __init__(self, spec: Spec, library: str) -> None:
        self.library = library
        self.operations = [op for op in spec.operations.values() if library_of(op) == library]
        self.owners = {part for op in self.operations for part in op.prefix.split(".")}
        self._named: dict[str, list[Operation]] = defaultdict(list)
        for operation in self.operations:
            for name in own_names(operation) | _last_names(operation.names):
                self._named[name].append(operation)
            for name in operation.name.split(".")[1:]:
                if name not in own_names(operation):
                    self._named[f"{operation.name.partition('.')[0]}.{name}"].append(operation)
        pages = [
            page
            for page in spec.pages
            if not page.operations
            or any(library_of(spec.operations[op]) == library for op in page.operations)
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
                prefix for name in names for prefix in {op.prefix for op in self._named.get(name, ())}
            )
            if (most := max(votes.values(), default=0)) > max(1, len(names) / 2):
                self._votes[group] = {prefix for prefix, count in votes.items() if count == most}

    def prefixes_of(self, mention: Mention) -> set[str] | None:
        """The prefixes under which the name should be, or None for any."""
        if mention.owner:
            return {op.prefix for op in self.operations if mention.owner in op.prefix.split(".")}
        if mention.group not in self._votes:
            return None
        # A function that is declared among a type's methods may still be a free one.
        return self._votes[mention.group] | ({self.library} if mention.declared else set())

    def operations_of(self, mention: Mention) -> list[Operation]:
        prefixes, qualified = self.prefixes_of(mention), f"{mention.owner}.{mention.name}"
        return [
            *self._named.get(qualified, ()),
            *(
                operation
                for operation in self._named.get(mention.name, ())
                if prefixes is None or operation.prefix in prefixes or _spells(operation, mention)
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
