"""A backend's known failures: a YAML file of reasons and measures by level, operation and rule."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ..judging.growth import Baseline
from ..judging.results import GRADES, OperationResult, Report
from ..spec.model import ALIASING, DEFINITION, DISTRIBUTION, EXAMPLE, NO_ANSWER, NON_FINITE, Operation, Spec
from ..spec.yamlfile import Mapping, read_yaml
from ..support.errors import MathspecError, path_suggestion, suggestion
from ..support.files import write_text
from ..support.text import read_text
from ..support.wording import counted
from ..values.floats import LEVELS, Level

FORMAT_VERSION = 2
"""In version 1 an entry is a reason alone, which version 2 allows too."""
_HEADING = (
    "# Known failures, by level, operation and rule. An entry that starts passing, or grows, fails the run."
)

Key = tuple[str, ...]
"""A level, an operation and a rule, or the start of them."""


class KnownFailure(NamedTuple):
    reason: str
    baseline: Baseline = Baseline()
    under: tuple[str, ...] = ()
    """Other rules that the failing calls come under. `hunt` sees a call at a time, and passes over those too."""

    @property
    def saved(self) -> str | dict[str, Any]:
        fields = {name: value for name, value in self.baseline._asdict().items() if value is not None}
        fields |= {"under": list(self.under)} if self.under else {}
        return {"reason": self.reason, **fields} if fields else self.reason


_COUNT = ("a whole number, 0 or more", lambda value: type(value) is int and value >= 0)
_FIELDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "failed": _COUNT,
    "calls": _COUNT,
    "error": ("a number, 0 or more", lambda value: type(value) in (int, float) and value >= 0),
    "grade": (f"one of {', '.join(GRADES)}", GRADES.__contains__),
    "under": (
        "a list of rules",
        lambda value: isinstance(value, list) and all(type(v) is str for v in value),
    ),
}


def _read_entry(rule: str, saved: Any, place: str) -> KnownFailure:
    fields = dict(saved) if isinstance(saved, Mapping) else {"reason": saved}
    if not isinstance(reason := fields.pop("reason", None), str) or not reason.strip():
        raise MathspecError(f"{place}: `{rule}` needs a reason, as text")
    for name, value in fields.items():
        if name not in _FIELDS:
            raise MathspecError(f"{saved.place(name)}: unknown key `{name}`{suggestion(name, _FIELDS)}")
        if not _FIELDS[name][1](value):
            raise MathspecError(f"{saved.place(name)}: `{name}` should be {_FIELDS[name][0]}")
    under = tuple(fields.pop("under", ()))
    return KnownFailure(reason, Baseline(**fields), under)


def _first_rules(result: OperationResult, rule: str) -> list[str]:
    return result.severities[rule].first_rules if rule in result.severities else [rule]


def _rule_names(operation: Operation, level: Level) -> set[str]:
    rules = {name for name, rule in operation.rules.items() if rule.level in (None, level)}
    built_in = {DEFINITION, EXAMPLE, NO_ANSWER, NON_FINITE, *([DISTRIBUTION] if operation.random else [])}
    built_in |= {ALIASING} if operation.aliasing else set()
    return rules | built_in | set(operation.properties)


class KnownFailures:
    def __init__(
        self, path: Path, spec: Spec, level: Level, *, may_be_new: bool = False, noun: str = "an operation"
    ) -> None:
        self._noun = noun
        self.path = path
        self._spec = spec
        self._level = level
        self._entries: dict[Key, KnownFailure] = {}
        self._places: dict[Key, str] = {}
        if not path.exists() and not may_be_new:
            raise MathspecError(
                f"{path}: no such file; --write-known-failures creates it{path_suggestion(path)}"
            )
        self._text = read_text(path) if path.exists() else ""
        if self._text.strip():
            self._read(read_yaml(path))

    def _read(self, document: Mapping) -> None:
        version, self._places[("mathspec",)] = document.pop("mathspec", None), document.place("mathspec")
        if version is None:
            raise MathspecError(
                f"{document.where}: a known-failures file starts with `mathspec: {FORMAT_VERSION}`"
            )
        if type(version) is not int or not 1 <= version <= FORMAT_VERSION:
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
                self._entries[key] = _read_entry(name, value, place)
                if isinstance(value, Mapping):
                    self._places |= {(*key, field): value.place(field) for field in value}
            elif isinstance(value, Mapping):
                self._read_under(key, value)
            elif above:
                raise MathspecError(f"{place}: expected lines of `rule: reason` under `{name}`")
            elif value is not None:
                raise MathspecError(f"{place}: expected operation ids under `{name}`, each with its rules")

    def _own(self, operation_id: str) -> dict[str, KnownFailure]:
        return {key[2]: each for key, each in self._entries.items() if key[:2] == (self._level, operation_id)}

    def of_functions(self, operations: dict[str, str]) -> "KnownFailures":
        """The entries of some functions, each under the id of its operation."""
        other = copy(self)
        other._entries = {
            (level, operations[key], rule): each
            for (level, key, rule), each in self._entries.items()
            if key in operations
        }
        return other

    def listed(self, operation_id: str) -> dict[str, str]:
        """The reason for each rule of the operation whose calls are known to fail at this level."""
        own = self._own(operation_id)
        under = {name: entry.reason for entry in own.values() for name in entry.under}
        return under | {rule: entry.reason for rule, entry in own.items()}

    def _covering(self, result: OperationResult, rule: str) -> KnownFailure | None:
        """The rule's own entry, or else those of the rules that its calls come under first, taken as one."""
        own = self._own(result.id)
        if rule in own:
            return own[rule]
        entries = [own.get(name) for name in _first_rules(result, rule)]
        # An entry with measures was written for the calls that are charged to it, and for no others.
        return entries[0] if all(entry and entry.baseline == Baseline() for entry in entries) else None

    def mark(self, result: OperationResult) -> None:
        result.known, result.worsened = {}, {}
        for rule in +result.failed_by_rule:
            if not (entry := self._covering(result, rule)):
                continue
            if grown := entry.baseline.growth(Baseline.of(result, rule)):
                place = self._places.get((self._level, result.id, rule), self.path)
                result.worsened[rule] = f"{place} lists this failure, but {grown}"
            else:
                result.known[rule] = entry.reason

    def advice(self, operation_ids: Container[str] | None = None) -> list[str]:
        """A warning if any entry for these operations has no measures."""
        bare = sum(
            level == self._level and entry.baseline == Baseline()
            for (level, operation, _), entry in self._entries.items()
            if operation_ids is None or operation in operation_ids
        )
        said = (
            f"{self.path} lists {counted(bare, 'failure')} with no count, worst error or grade, so a regression "
            "there would pass. Run once with --write-known-failures to record them; your reasons are kept"
        )
        return [said] if bare else []

    def stale(self, results: Iterable[OperationResult]) -> list[str]:
        """A message for each entry that these results show to be out of date."""
        return self._messages(self._outdated(results))

    @property
    def operations(self) -> set[str]:
        return {key[1] for key in self._entries}

    def misnamed(self) -> list[str]:
        """A message for each entry that names no operation."""
        return self._messages(self._unknown())

    def apply(self, report: Report) -> None:
        for result in report.operations.values():
            self.mark(result)
        report.warnings += self.advice(report.operations)
        report.stale = self.misnamed() + self.stale(report.operations.values())

    def _messages(self, causes: dict[Key, str]) -> list[str]:
        return [f"{self._places[key]}: {cause}" for key, cause in causes.items()]

    def _unknown(self) -> dict[Key, str]:
        return {
            key: f"`{key[1]}` is not {self._noun}{self._spec.suggest(key[1])}"
            for key in self._entries
            if key[0] == self._level and key[1] not in self._spec.operations
        }

    def _outdated(self, results: Iterable[OperationResult]) -> dict[Key, str]:
        causes: dict[Key, str] = {}
        for result in results:
            names = _rule_names(self._spec.operations[result.id], self._level)
            failing = {
                name for rule in +result.failed_by_rule for name in (rule, *_first_rules(result, rule))
            }
            for rule in self._own(result.id):
                key = (self._level, result.id, rule)
                if rule not in names:
                    causes[key] = (
                        f"{result.id} has no rule `{rule}` at {self._level}{suggestion(rule, names)}"
                    )
                elif not result.supported:
                    causes[key] = f"{result.id} is unsupported, so `{rule}` cannot fail; remove the entry"
                elif rule in result.rules_judged and rule not in failing:
                    causes[key] = f"{result.id} now passes `{rule}`; remove the entry"
        return causes

    def update(self, report: Report) -> str:
        """List and measure the report's failures, drop the stale entries and keep all else. Says what changed."""
        before, results = self._entries, report.operations.values()
        found = {
            (self._level, result.id, rule): self._measured(result, rule)
            for result in results
            for rule in sorted({failure.rule for failure in result.failures})
            if rule in self._own(result.id) or rule in result.failing_rules or rule not in result.severities
        }
        # Where a rule's calls are now charged to another, that one's entry has taken over.
        moved = {(*key[:2], name) for key, entry in found.items() for name in entry.under} - set(found)
        dropped = {*self._unknown(), *self._outdated(results), *moved} & set(before)
        self._entries = {key: entry for key, entry in before.items() if key not in dropped}
        self._entries |= {key: found[key] for key in sorted(found)}
        if self._entries != before or not self._text.strip():
            write_text(self.path, self._written())
        changed = sum(before.get(key, entry) != entry for key, entry in found.items())
        counts = f"{len(set(found) - set(before))} added, {len(dropped)} removed, {len(self._entries)} in all"
        return f"{self.path}: {counts}" + (f"; {changed} measured again" if changed else "")

    def _measured(self, result: OperationResult, rule: str) -> KnownFailure:
        baseline, first_rules = Baseline.of(result, rule), _first_rules(result, rule)
        if baseline.error:
            baseline = baseline._replace(error=float(f"{baseline.error:.2g}"))
        own = self._own(result.id)
        reasons = [own[name].reason for name in (rule, *first_rules) if name in own]
        reason = reasons[0] if reasons else _reason(result, rule)
        return KnownFailure(reason, baseline, tuple(name for name in first_rules if name != rule))

    def _written(self) -> str:
        comments: dict[Key, list[str]] = (
            self._comments() if self._text.strip() else {("mathspec",): [_HEADING]}
        )
        tree: dict[str, Any] = {}
        for (level, operation, rule), entry in self._entries.items():
            tree.setdefault(level, {}).setdefault(operation, {})[rule] = entry.saved
        lines = [*comments.get(("mathspec",), []), f"mathspec: {FORMAT_VERSION}"]

        def add(above: Key, branch: dict[str, Any]) -> None:
            indent = "  " * len(above)
            for name, value in branch.items():
                lines.extend(indent + comment for comment in comments.get((*above, name), []))
                lines.append(
                    f"{indent}{_scalar(name)}:{'' if isinstance(value, dict) else f' {_scalar(value)}'}"
                )
                if isinstance(value, dict):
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


def _reason(result: OperationResult, rule: str) -> str:
    """A first reason, for the author to improve on."""
    message = next(failure.message for failure in result.failures if failure.rule == rule)
    named = result.diagnosis and (result.diagnosis.cause or result.diagnosis.erratum)
    return (
        result.diagnosis.says if result.diagnosis and named else message.strip().split("\n")[0] or "It fails."
    )


def _scalar(value: Any) -> str:
    """The value on one line of YAML. Text is in quotes unless it is sure to read back without them."""
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    if not isinstance(value, str):
        return str(value) if math.isfinite(value) else ".inf"
    text = value.encode(errors="backslashreplace").decode()  # YAML cannot hold a lone surrogate
    bare = text[:1].isalpha() and text.isprintable() and text.lower() not in ("true", "false", "null")
    style = None if bare else '"'
    written = yaml.safe_dump(text, default_style=style, width=2**30, allow_unicode=True)
    return written.removesuffix("...\n").rstrip("\n")
