"""Which files a request for vectors comes to, and which operations go in each."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...cases.case import Selection
from ...cases.leeway import ANY_INPUT, Allowance, InputLimits
from ...cases.numbering import case_count
from ...runs.settings import Settings
from ...spec.model import Spec
from ...support.errors import MathspecError
from ...values.floats import LEVELS, PRECISIONS, Level
from ...values.types import has_periodic_angle

NATIVE = "native"


@dataclass(frozen=True)
class Request:
    ops: tuple[str, ...] = ()
    levels: tuple[Level, ...] = ()
    """By default both, or core for calls alone."""
    precisions: tuple[str, ...] = ()
    """f64, f32 or native. By default all that an operation has, or native for calls alone."""
    formats: tuple[str, ...] = ()
    """By default jsonl."""
    seed: int = 0
    count: int | None = None
    sample: int | None = None
    """Keep this many drawn cases of an operation, and one more for each rule that they do not show."""
    by_group: bool = False
    calls_only: bool = False
    settings: Settings = field(default_factory=Settings)
    """Whose allowances and limits on inputs apply."""


@dataclass(frozen=True)
class Volume:
    """The cases that share a file, whatever its format."""

    name: str
    symbol: str
    """An identifier that no other volume of the suite has."""
    selection: Selection
    calls_only: bool
    operations: tuple[str, ...]
    has_periodic_angles: bool = False
    allowances: tuple[tuple[str, Allowance], ...] = ()
    """Of the operations that have one."""
    input_limits: InputLimits = ANY_INPUT

    def path(self, ending: str) -> PurePosixPath:
        kind = ".calls" if self.calls_only else ""
        return PurePosixPath(self.selection.level, self.selection.precision, f"{self.name}{kind}.{ending}")


def plan(spec: Spec, request: Request) -> list[Volume]:
    levels = request.levels or (("core",) if request.calls_only else LEVELS)
    wanted = request.precisions or ((NATIVE,) if request.calls_only else PRECISIONS)
    operations = spec.select(request.ops, having=())
    for glob in request.settings.allow | request.settings.allow_absolute:
        spec.select([glob])
    members: dict[tuple[str, Selection], list[str]] = defaultdict(list)
    for operation in operations:
        precisions = {operation.precision if name == NATIVE else name for name in wanted}
        for precision in dict.fromkeys((operation.precision, operation.precision_for("f32"))):
            for level in dict.fromkeys(levels) if precision in precisions else ():
                selection = Selection(level, precision, request.seed, request.count)
                if case_count(operation, selection):
                    name = operation.prefix if request.by_group else operation.id
                    members[name, selection].append(operation.id)
    if not members:
        only_f32 = "f64" in wanted and len(wanted) == 1 and all(op.precision == "f32" for op in operations)
        cause = "are natively f32, so they have no f64 cases" if only_f32 else "have no cases"
        raise MathspecError(f"nothing to write: the chosen operations {cause}")
    _refuse_names_that_differ_in_case({name for name, _ in members})
    ids = [operation.id for operation in operations]
    spellings = Counter(
        name.replace(".", "_")
        for name in {name for op in spec.select(having=ids) for name in (op.id, op.prefix)}
    )
    return [
        Volume(
            name,
            _symbol(name, selection, request.calls_only, spellings),
            selection,
            request.calls_only,
            tuple(ids),
            any(has_periodic_angle(spec.operations[each].returns) for each in ids),
            tuple((each, allowed) for each in ids if (allowed := request.settings.allowance(each, {}))),
            request.settings.input_limits,
        )
        for (name, selection), ids in members.items()
    ]


def _symbol(name: str, selection: Selection, calls_only: bool, spellings: Counter[str]) -> str:
    spelt = name.replace(".", "_")
    words = [
        "mathspec_calls" if calls_only else "mathspec",
        selection.level,
        selection.precision,
        spelt,
        hashlib.sha256(name.encode()).hexdigest()[:6] if spellings[spelt] > 1 else "",
        f"seed{selection.seed}".replace("-", "minus") if selection.seed else "",
    ]
    return "_".join(filter(None, words))


def _refuse_names_that_differ_in_case(names: set[str]) -> None:
    seen: dict[str, str] = {}
    for name in sorted(names):
        if (other := seen.setdefault(name.lower(), name)) != name:
            raise MathspecError(
                f"`{other}` and `{name}` would share one file on Windows and macOS; "
                "use --by-group, or write them to separate folders"
            )
