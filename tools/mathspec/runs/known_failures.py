"""A backend's known failures: a YAML file of reasons by level, operation and rule."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from ..judging.results import OperationResult, Report
from ..spec.model import DEFINITION, DISTRIBUTION, EXAMPLE, NON_FINITE, Operation, Spec
from ..spec.yamlfile import Mapping, read_yaml
from ..support.errors import MathspecError, suggestion
from ..support.files import write_text
from ..support.text import read_text
from ..values.floats import LEVELS, Level

FORMAT_VERSION = 1
_HEADING = "# Known failures, by level, operation and rule. An entry that starts passing fails the run."

Key = tuple[str, ...]
"""A level, an operation and a rule, or the start of them."""


def _rule_names(operation: Operation, level: Level) -> set[str]:
    rules = {name for name, rule in operation.rules.items() if rule.level in (None, level)}
    built_in = {DEFINITION, EXAMPLE, NON_FINITE, *([DISTRIBUTION] if operation.random else [])}
    return rules | built_in | set(operation.properties)


class KnownFailures:
    def __init__(self, path: Path, spec: Spec, level: Level, *, may_be_new: bool = False) -> None:
        self.path = path
        self._spec = spec
        self._level = level
        self._reasons: dict[Key, str] = {}
        self._places: dict[Key, str] = {}
        if not path.exists() and not may_be_new:
            raise MathspecError(f"{path}: no such file; --write-known-failures creates it")
        self._text = read_text(path) if path.exists() else ""
        if self._text.strip():
            self._read(read_yaml(path))

    def _read(self, document: Mapping) -> None:
        version, self._places[("mathspec",)] = document.pop("mathspec", None), document.place("mathspec")
        if version is None:
            raise MathspecError(f"{document.where}: a known-failures file starts with `mathspec: 1`")
        if type(version) is not int or version != FORMAT_VERSION:
            raise MathspecError(
                f"{document.place('mathspec')}: format version {version!r} is not one that this mathspec reads; "
                "upgrade mathspec"
            )
        for level in document:
            if level not in LEVELS:
                hint = suggestion(level, LEVELS) or "; operations go under `core:` or `strict:`"
                raise MathspecError(f"{document.place(level)}: unknown level `{level}`{hint}")
        self._read_under((), document)

    def _read_under(self, above: Key, mapping: Mapping) -> None:
        for name, value in mapping.items():
            key = (*above, name)
            place = self._places[key] = mapping.place(name)
            if len(key) == 3:
                if not isinstance(value, str) or not value.strip():
                    raise MathspecError(f"{place}: `{name}` needs a reason, as text")
                self._reasons[key] = value
            elif isinstance(value, Mapping):
                self._read_under(key, value)
            elif above:
                raise MathspecError(f"{place}: expected lines of `rule: reason` under `{name}`")
            elif value is not None:
                raise MathspecError(f"{place}: expected operation ids under `{name}`, each with its rules")

    def listed(self, operation_id: str) -> dict[str, str]:
        """The reason for each rule of the operation that is listed at this level."""
        return {key[2]: why for key, why in self._reasons.items() if key[:2] == (self._level, operation_id)}

    def mark(self, result: OperationResult) -> None:
        listed = self.listed(result.id)
        result.known = {rule: reason for rule, reason in listed.items() if result.failed_by_rule[rule]}

    def stale(self, results: Iterable[OperationResult]) -> list[str]:
        """A message for each entry that these results show to be out of date."""
        return self._messages(self._outdated(results))

    def misnamed(self) -> list[str]:
        """A message for each entry that names no operation."""
        return self._messages(self._unknown())

    def apply(self, report: Report) -> None:
        for result in report.operations.values():
            self.mark(result)
        report.stale = self.misnamed() + self.stale(report.operations.values())

    def _messages(self, causes: dict[Key, str]) -> list[str]:
        return [f"{self._places[key]}: {cause}" for key, cause in causes.items()]

    def _unknown(self) -> dict[Key, str]:
        return {
            key: f"`{key[1]}` is not an operation{self._spec.suggest(key[1])}"
            for key in self._reasons
            if key[0] == self._level and key[1] not in self._spec.operations
        }

    def _outdated(self, results: Iterable[OperationResult]) -> dict[Key, str]:
        causes: dict[Key, str] = {}
        for result in results:
            names = _rule_names(self._spec.operations[result.id], self._level)
            for rule in self.listed(result.id):
                key = (self._level, result.id, rule)
                if rule not in names:
                    causes[key] = (
                        f"{result.id} has no rule `{rule}` at {self._level}{suggestion(rule, names)}"
                    )
                elif not result.supported:
                    causes[key] = f"{result.id} is unsupported, so `{rule}` cannot fail; remove the entry"
                elif rule in result.rules_judged and not result.failed_by_rule[rule]:
                    causes[key] = f"{result.id} now passes `{rule}`; remove the entry"
        return causes

    def update(self, report: Report) -> str:
        """List the report's failures, drop the stale entries and keep all else. Says what changed."""
        dropped = self._unknown() | self._outdated(report.operations.values())
        found = {
            (self._level, result.id, failure.rule): _reason(result, failure.message)
            for result in report.operations.values()
            for failure in reversed(result.failures)
        }
        added = {key: found[key] for key in sorted(found) if key not in self._reasons}
        self._reasons = {key: why for key, why in self._reasons.items() if key not in dropped} | added
        if added or dropped or not self._text.strip():
            write_text(self.path, self._written())
        return f"{self.path}: {len(added)} added, {len(dropped)} removed, {len(self._reasons)} in all"

    def _written(self) -> str:
        comments: dict[Key, list[str]] = (
            self._comments() if self._text.strip() else {("mathspec",): [_HEADING]}
        )
        tree: dict[str, Any] = {}
        for (level, operation, rule), reason in self._reasons.items():
            tree.setdefault(level, {}).setdefault(operation, {})[rule] = reason
        lines = [*comments.get(("mathspec",), []), f"mathspec: {FORMAT_VERSION}"]

        def add(above: Key, branch: dict[str, Any]) -> None:
            indent = "  " * len(above)
            for name, value in branch.items():
                lines.extend(indent + comment for comment in comments.get((*above, name), []))
                lines.append(f"{indent}{_scalar(name)}:{'' if len(above) < 2 else f' {_scalar(value)}'}")
                if len(above) < 2:
                    add((*above, name), value)

        add((), tree)
        return "\n".join([*lines, *comments.get((), [])]) + "\n"

    def _comments(self) -> dict[Key, list[str]]:
        """Each comment under the key that is on its line or next after it, or under () if none is."""
        text, end = self._text, 0
        lines = [(int(place.rpartition(":")[2]), key) for key, place in self._places.items()]
        lines.sort(key=lambda pair: pair[0])
        comments = defaultdict(list)
        for token in yaml.scan(text, yaml.SafeLoader):
            # Whatever is between two tokens is space or a comment.
            if "#" in (gap := text[end : token.start_mark.index]):
                for number, line in enumerate(gap.split("\n"), text.count("\n", 0, end) + 1):
                    if line.strip():
                        comments[next((key for at, key in lines if at >= number), ())].append(line.strip())
            end = max(end, token.end_mark.index)
        return comments


def _reason(result: OperationResult, message: str) -> str:
    """A first reason, for the author to improve on."""
    named = result.diagnosis and (result.diagnosis.cause or result.diagnosis.erratum)
    return result.diagnosis.says if result.diagnosis and named else message.split("\n")[0]


def _scalar(text: str) -> str:
    """The text on one line of YAML, in quotes unless it is sure to read back without them."""
    bare = text[:1].isalpha() and text.isprintable() and text.lower() not in ("true", "false", "null")
    style = None if bare else '"'
    written = yaml.safe_dump(text, default_style=style, width=2**30, allow_unicode=True)
    return written.removesuffix("...\n").rstrip("\n")
