"""A loaded spec: plain data, with families and templates written out. `schema.py` describes each field.

The records are named tuples because every command defines them, and a data class takes about 1 ms to define.
"""

import keyword
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..arithmetic.evaluator import SpecFunction
from ..arithmetic.syntax import Expression
from ..support.errors import MathspecError, glob_suggestion, suggestion
from ..values.floats import Level, Precision
from ..values.types import Type
from .libraries import ByLibrary, asks_for, library_of, may_match

DRAWS_PER_SAMPLE = 12_000
DRAWS_PER_BRIEF_SAMPLE = 500

DEFINITION = "definition"
"""The rule of a case that no named rule covers: the answer is the formula's, within the tolerance."""
EXAMPLE = "example"
NON_FINITE = "non-finite"
DISTRIBUTION = "distribution"
NO_ANSWER = "no-answer"
RESERVED_RULES = (DEFINITION, EXAMPLE, NON_FINITE, DISTRIBUTION, NO_ANSWER)
ALIASING = "aliasing"
"""Reserved only in an operation that has `aliasing`."""


def snake_case(name: str) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|\.", "_", name).lower()
    return f"{words}_" if keyword.iskeyword(words) else words


class Tolerance(NamedTuple):
    roundings: float
    of: Expression
    plus: Expression | None
    precision: Precision | None
    why: str
    slack: str | None
    auto: bool = False
    """Whether S is derived from the reference, with `of` added to it."""
    parts: str | None = None


NEVER = Expression("false", "")
AUTO_ROUNDINGS = 16
AUTO = Tolerance(
    AUTO_ROUNDINGS,
    Expression("0", ""),
    plus=None,
    precision=None,
    why="A sound formula errs no more than a few roundings of each input, and of the answer, would make it.",
    slack=None,
    auto=True,
)


class Claim(NamedTuple):
    what: str
    value: Expression
    relation: str
    """equals, at_most or at_least."""
    bound: Expression
    tolerance: Tolerance | None
    arguments: tuple[str, ...] = ()
    """The variables that are given exactly. The others hold an implementation's answers."""


class Rule(NamedTuple):
    name: str
    says: str
    basis: str
    source: str | None = None
    level: Level | None = None
    when: Expression | None = None
    near: Expression | None = None
    exactly: Expression | None = None
    raises: str | None = None
    also: Expression | None = None
    within: Expression | None = None
    allows: Tolerance | None = None
    holds: tuple[Claim, ...] = ()
    free: bool = False
    is_policy: bool = False
    inherited: bool = False
    """From the bundled suite, where it has been validated."""

    @property
    def decides(self) -> bool:
        return bool(self.exactly or self.raises)

    @property
    def only_permits(self) -> bool:
        """Whether the rule lets more answers pass and forbids none."""
        return bool(self.also or self.allows) and not (self.within or self.holds)


class Call(NamedTuple):
    operation: str
    args: Expression


class Loop(NamedTuple):
    times: int
    start: dict[str, Expression]
    call: Call
    next: dict[str, Expression]
    holds: tuple[Claim, ...]


class Property(NamedTuple):
    name: str
    says: str
    basis: str
    given: dict[str, Expression]
    when: Expression | None
    steps: dict[str, Call]
    loop: Loop | None
    holds: tuple[Claim, ...]
    is_policy: bool

    @property
    def operations(self) -> set[str]:
        return {call.operation for call in [*self.steps.values(), *([self.loop.call] if self.loop else [])]}


class Example(NamedTuple):
    args: list[Any]
    answer: dict[str, Any] | None
    """{"result": ...} or {"error": ...}; None for an open call."""
    exact: bool
    within: float | None
    says: str | None
    source: str | None
    where: str
    inherited: bool = False
    """From the bundled suite. It has no answer if the operation's own rules may have changed that."""


class Limits(NamedTuple):
    says: str
    core: Expression
    strict: Expression | None


class Domain(NamedTuple):
    name: str
    type: Type
    limits: Limits
    draws: tuple[Expression, ...]
    """Each is repeated by its weight."""
    strict_draws: tuple[Expression, ...]


class Param(NamedTuple):
    name: str
    domain: Domain
    says: str | None
    spread: tuple[str, ...]
    draw: Expression | None
    nullable: bool
    optional: bool
    default: Any


class Situation(NamedTuple):
    name: str
    draws: dict[str, Expression]
    weight: int
    level: Level | None
    rare: bool


class Coordinate(NamedTuple):
    what: str
    value: Expression
    steps: Expression | None
    when: Expression | None


class Event(NamedTuple):
    says: str
    when: Expression
    chance: Expression


class Distribution(NamedTuple):
    says: str
    basis: str
    samples: list[list[Any]]
    brief_samples: list[list[Any]]
    when: Expression | None
    uniform: tuple[Coordinate, ...]
    events: tuple[Event, ...]
    permutation: Expression | None

    @property
    def repeats(self) -> list[tuple[list[Any], int]]:
        """Each call that a check repeats, and how often."""
        return [
            *((args, DRAWS_PER_SAMPLE) for args in self.samples),
            *((args, DRAWS_PER_BRIEF_SAMPLE) for args in self.brief_samples),
        ]


class Erratum(NamedTuple):
    key: str
    says: str
    call: str
    original: str
    right: str


class Operation(NamedTuple):
    id: str
    prefix: str
    where: str
    fingerprint: str
    """A digest of everything in the spec that this operation's cases depend on."""
    summary: str
    signature: str | None
    math: str | None
    source: str | None
    names: tuple[str, ...]
    variant: dict[str, str]
    draft: bool
    todo: tuple[str, ...]
    precision: Precision
    params: tuple[Param, ...]
    limits: Limits | None
    returns: Type
    reference: str | None
    gives: Expression | None
    let: dict[str, Expression]
    tolerance: Tolerance | None
    """None where the answer is exact."""
    rules: dict[str, Rule]
    inputs: tuple[Situation, ...]
    properties: dict[str, Property]
    random: Distribution | None
    examples: tuple[Example, ...]
    errata: tuple[Erratum, ...]
    aliasing: bool = False
    origin: str | None = None
    """The bundled operation whose formula this one has."""
    about: str | None = None
    usage: str | None = None
    illustrations: tuple[list[Any], ...] = ()

    @property
    def name(self) -> str:
        return self.id.removeprefix(f"{self.prefix}.")

    @property
    def argument_names(self) -> list[str]:
        return [name for param in self.params for name in param.spread or [param.name]]

    def precision_for(self, declared: str | None) -> Precision:
        """The precision in which an implementation that declares `declared` is judged."""
        return "f32" if declared == "f32" else self.precision

    def rule(self, name: str) -> Rule:
        """The rule, property or built-in rule that a case or a failure names."""
        if name in self.rules:
            return self.rules[name]
        if name in self.properties:
            claimed = self.properties[name]
            return Rule(name, claimed.says, claimed.basis, self.source, is_policy=claimed.is_policy)
        if name == DISTRIBUTION and self.random:
            return Rule(name, self.random.says, self.random.basis, self.source)
        if name == NO_ANSWER:
            return Rule(name, "Every call gets a result or an error.", "documented")
        if name == ALIASING:
            says = "The answer is right when an argument is also the output, or two arguments are one object."
            return Rule(name, says, "documented")
        if name == NON_FINITE:
            return Rule(name, "Nothing is promised for a NaN or an infinite input.", "open")
        if name == EXAMPLE:
            says = (
                "The manual's example holds."
                if self.draft
                else "The manual's `==` example holds bit for bit."
            )
            return Rule(name, says, "documented", self.source)
        return Rule(DEFINITION, self.summary, "documented", self.source)


class Note(NamedTuple):
    name: str
    says: str
    source: str | None
    names: tuple[str, ...]
    untestable: str | None
    out_of_scope: str | None


class Constructor(NamedTuple):
    signature: str
    says: str
    written: str | None = None


class LibraryType(NamedTuple):
    library: str
    name: str
    type: Type
    """In the precision of the file that states it."""
    prefix: str | None
    about: str | None
    usage: str | None
    constructors: tuple[Constructor, ...]

    @property
    def id(self) -> str:
        return f"{self.library}.{self.name}"


class Page(NamedTuple):
    """What one spec file says about itself."""

    path: str
    """From the spec folder, without the ending: "tecs/vec2"."""
    title: str
    summary: str | None
    manual: str | None
    language: str | None
    operations: tuple[str, ...]
    notes: tuple[Note, ...]
    about: str | None = None
    usage: str | None = None
    types: tuple[LibraryType, ...] = ()


@dataclass(frozen=True)
class Spec:
    """The pages and the shared definitions of an optional library join the others when it is loaded."""

    operations: ByLibrary[Operation]
    pages: list[Page]
    domains: dict[str, Domain]
    functions: dict[str, SpecFunction]
    reference_functions: dict[str, str]
    function_meanings: dict[str, str]
    root: Path
    """The folder of the suite, whose reference functions expressions may call."""
    optional: tuple[str, ...] = ()
    """The optional libraries."""
    site_name: str | None = None

    def add(self, library: "Spec") -> None:
        self.operations.loaded.update(library.operations)
        self.pages.extend(library.pages)
        for table in ("domains", "functions", "reference_functions", "function_meanings"):
            own = getattr(self, table)
            own.update(getattr(library, table) | own)

    def whole(self) -> "Spec":
        """With every library loaded."""
        self.operations.load(*self.optional)
        return self

    @cached_property
    def prefixes(self) -> list[str]:
        return list(dict.fromkeys(operation.prefix for operation in self.operations.values()))

    def operation(self, operation_id: str) -> Operation:
        if operation_id not in self.operations:
            raise MathspecError(f"unknown operation `{operation_id[:200]}`{self.suggest(operation_id)}")
        return self.operations[operation_id]

    def suggest(self, word: str) -> str:
        tails = [known for known in self.operations if known.lower().endswith(f".{word.lower()}")]
        if tails:
            return f"; did you mean `{tails[0]}`?"
        return self._by_other_name(word) or suggestion(word, self.operations)

    def _by_other_name(self, word: str) -> str:
        """A hint for `std.vec3.magnitude`, `vec3.norm` or `mag`, unless it is spelt as part of some id."""
        owner, _, name = word[:200].rpartition(".")
        name, spelt = snake_case(name).rstrip("_"), f".{word.lower()}."
        found = [
            operation.id
            for operation in self.operations.values()
            if (not owner or f".{owner}." in f".{operation.id}") and name in map(snake_case, operation.names)
        ]
        if not found or any(spelt in f".{known.lower()}." for known in self.operations):
            return ""
        more = f" `mathspec list {name}` shows others" if found[1:] else ""
        return f"; did you mean `{found[0]}`?{more}"

    def select(self, globs: Sequence[str] = (), having: Iterable[str] | None = None) -> list[Operation]:
        """The operations that match any of the globs, or all of them. A glob that matches none is an error.

        Given the ids that an implementation has, an optional library with none of them is left out, unless a
        glob asks for it or matches nothing else.
        """
        used = set(self.optional if having is None else map(library_of, having))
        chosen = set() if globs else set(self._matching("*", used))
        for glob in globs:
            chosen.update(found := [glob] if glob in self.operations else self._matching(glob, used))
            if not found:
                hint = self._by_other_name(glob) or glob_suggestion(glob, self.operations)
                raise MathspecError(f"no operation matches `{glob}`{hint}")
        return [op for known, op in self.operations.loaded.items() if known in chosen]

    def _matching(self, glob: str, used: set[str]) -> list[str]:
        reached = [library for library in self.optional if may_match(glob, library)]
        unused = [library for library in reached if library not in used and not asks_for(glob, library)]
        self.operations.load(*(library for library in reached if library not in unused))
        found = [
            known
            for known in self.operations.loaded
            if fnmatchcase(known, glob) and library_of(known) not in unused
        ]
        return found if found or not unused else self._matching(glob, {*unused, *used})
