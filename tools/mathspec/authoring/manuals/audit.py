"""Holding a manual against the spec."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from ...spec.libraries import library_of
from ...spec.model import Operation
from ...spec.suite import Suite
from ...support.errors import MathspecError, suggestion
from .catalogue import Catalogue, manual_name
from .comparing import changed_signature, contradiction
from .contents import Contents, declared_contents, free_form_contents
from .markdown import Manual, read_manual
from .mentions import Mention
from .tokens import Unread


@dataclass(frozen=True)
class Finding:
    kind: str
    """uncovered, dropped, changed or contradicted."""
    where: str
    cause: str

    def __str__(self) -> str:
        return f"{self.where}: {self.kind}: {self.cause}"


@dataclass
class Audit:
    library: str
    names: int = 0
    signatures: int = 0
    examples: int = 0
    findings: list[Finding] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)


def audit(suite: Suite, path: Path, ops: Sequence[str] = ()) -> Audit:
    manual, selected = read_manual(path), suite.spec.select(ops, having=())
    readings, has_keywords = [], any(function.declaration.has_keyword for function in manual.functions)
    for library in dict.fromkeys(library_of(operation.id) for operation in selected):
        declared = _Auditor(suite, library, selected, manual, declared_contents)
        free_form = _Auditor(suite, library, selected, manual, free_form_contents)
        # Where signatures stand for most of the names, the rest of the code is only their examples.
        is_declared = has_keywords or (manual.functions and 2 * declared.fit > free_form.fit)
        readings.append(declared if is_declared else free_form)
    best = max(readings, key=lambda reading: reading.fit, default=None)
    if not best or not best.fit:
        raise MathspecError(
            f"{path}: its code names none of the {'selected ' * bool(ops)}operations; for a library of your own, "
            "give --suite, or start one with `mathspec import`"
        )
    return best.run(manual.text, ops)


class _Auditor:
    def __init__(
        self,
        suite: Suite,
        library: str,
        selected: list[Operation],
        manual: Manual,
        read: Callable[[Manual, set[str]], Contents],
    ) -> None:
        self._suite = suite
        self._path = manual.path
        self._catalogue = catalogue = Catalogue(suite.spec, library)
        self._contents = contents = read(manual, catalogue.owners)
        catalogue.settle_owners(contents.mentions)
        self._selected = {op.id: op for op in selected if library_of(op.id) == catalogue.library}
        self._in_code = [mention for mention in contents.mentions if not mention.in_prose]
        self.fit = len({(m.owner, m.written) for m in self._in_code if catalogue.operations_of(m)})

    def run(self, text: str, globs: Sequence[str]) -> Audit:
        result = Audit(self._catalogue.library, unread=list(self._contents.unread))
        result.names = len({(mention.owner, mention.written) for mention in self._in_code})
        dropped = list(self._dropped(" ".join(text.split())))
        result.findings += self._uncovered([name for name, _ in dropped], globs)
        result.findings += [finding for _, finding in dropped]
        self._signatures(result)
        self._examples(result)
        result.unread.sort()
        return result

    def _own(self, mention: Mention) -> list[Operation]:
        """The operations that a call of the name stands for, if one of them is selected."""
        found = self._catalogue.operations_of(mention)
        found = [operation for operation in found if manual_name(operation) == mention.name] or found
        return found if any(operation.id in self._selected for operation in found) else []

    def _uncovered(self, dropped: list[str], globs: Sequence[str]) -> Iterator[Finding]:
        catalogue, told = self._catalogue, set()
        whole = len(self._selected) == len(catalogue.operations)
        for mention in self._in_code:
            if (
                (key := (mention.owner, mention.written)) in told
                or mention.is_standard
                or catalogue.covers(mention)
            ):
                continue
            told.add(key)
            like = suggestion(mention.name, dropped).replace("did you mean", "is it a new name for")
            # `--op` selects it by the id that it would have, or as the new name of a selected operation.
            ids = [f"{home}.{mention.name}" for home in catalogue.homes_of(mention) or [catalogue.library]]
            if whole or like or any(fnmatchcase(each, glob) for each in ids for glob in globs):
                cause = f"the spec has no `{mention.written[:200]}`{like}"
                yield Finding("uncovered", f"{self._path}:{mention.line}", cause)

    def _dropped(self, text: str) -> Iterator[tuple[str, Finding]]:
        """Each name that the spec expects of this manual, if it is missing."""
        present = {op.id: op for m in self._contents.mentions for op in self._catalogue.operations_of(m)}
        # A manual shows one member of a family, and the spec writes them all in one place.
        shown = {(op.where, op.name) for op in present.values()}
        pages = self._suite.spec.pages
        manuals = {page.manual for page in pages if present.keys() & page.operations}
        expected = {name for page in pages if page.manual in manuals for name in page.operations}
        missing: dict[tuple[str, str], list[Operation]] = {}
        for operation in (op for op in self._selected.values() if op.id in expected):
            if operation.names:
                names = [name for name in operation.names if not _appears(name, text)]
            else:
                own = manual_name(operation)
                names = [own] if own and (operation.where, operation.name) not in shown else []
            for name in names:
                missing.setdefault((operation.where, name), []).append(operation)
        for (where, name), (first, *others) in missing.items():
            more = f" and {len(others)} more" if others else ""
            yield name, Finding("dropped", where, f"the manual has no `{name}`, for {first.id}{more}")

    def _signatures(self, result: Audit) -> None:
        for mention in self._in_code:
            if not (operations := self._own(mention)):
                continue
            declaration = self._contents.declarations.get(mention)
            if not declaration and mention.arguments is None:
                continue
            result.signatures += 1
            if cause := changed_signature(mention, declaration, operations):
                result.findings.append(Finding("changed", f"{self._path}:{mention.line}", cause))

    def _examples(self, result: Audit) -> None:
        for call in self._contents.calls:
            *owners, name = call.name.split(".")
            owner = owners[-1] if owners and owners[-1] in self._catalogue.owners else None
            mention = Mention(name, call.line, name, owner)
            try:
                if not self._catalogue.operations_of(mention):
                    raise ValueError("the spec has no such operation")
                if not (operations := self._own(mention)):
                    continue
                cause = contradiction(self._suite, call, operations)
            except ValueError as error:
                result.unread.append(Unread(call.line, f"the example of `{call.name[:80]}`: {error}"))
                continue
            result.examples += 1
            if cause:
                result.findings.append(Finding("contradicted", f"{self._path}:{call.line}", cause))


def _appears(name: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(' '.join(name.split()))}(?!\w)", text))
