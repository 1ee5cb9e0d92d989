"""What a suite's catalogue of faults is made of.

The catalogue is the module `conformance/faults`. It has `faults`, a list of `Fault` and `BiasedSampler`, and
may have `sound`, right functions by operation id, which stand in for the slower reference.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from ...spec.suite import Suite, bundled_root, last_opened
from ...support.errors import MathspecError
from ...values.floats import Level

Formula = Callable[..., Any]
_MODULE = "conformance.faults"


@dataclass(frozen=True)
class Size:
    """A number in a fault that differs from port to port, such as an epsilon. Diagnosis finds it."""

    typical: float
    """The size at which the suite is scored."""
    most: float
    least: float = 0.0


@dataclass(frozen=True)
class KnownMistake:
    name: str
    operations: str
    """Globs, separated by spaces."""
    says: str
    """Completes "behaves as if ...". `{size}` stands for the size that was found."""
    formula: Formula

    def applies_to(self, operation_id: str) -> bool:
        return any(fnmatchcase(operation_id, glob) for glob in self.operations.split())


@dataclass(frozen=True)
class Fault(KnownMistake):
    """A wrong formula. It takes the right function, then one value for each of the operation's parameters."""

    _: KW_ONLY
    cause: str = ""
    """A key for faults that have one cause. The name, if the fault has a cause of its own."""
    erratum: str | None = None
    level: Level = "core"
    """"strict" if core allows the fault."""
    size: Size | None = None
    """With a zone, how wide that is. Without one, the formula's last argument."""
    zone: Callable[..., float] | None = None
    """A measure of the arguments. The formula is used where it is under the size, and the right one elsewhere."""
    noisy: bool = False
    """The fault is in how the formula rounds, so two ports that have it give different answers."""
    any_value: bool = False
    """The fault is a missing check, so any answer fits where an error was due."""

    @property
    def key(self) -> str:
        return self.cause or self.name


@dataclass(frozen=True)
class BiasedSampler(KnownMistake):
    """A wrong random function. It takes a NumPy generator, a count of draws, then each argument as a batch."""


@dataclass(frozen=True)
class Catalogue:
    entries: Sequence[Fault | BiasedSampler]
    sound: Mapping[str, Formula]

    def faults_of(self, operation_id: str) -> list[Fault]:
        return [e for e in self.entries if isinstance(e, Fault) and e.applies_to(operation_id)]


@cache
def load_catalogue(suite: Suite) -> Catalogue:
    """The suite's own catalogue, then the faults of the bundled operations that its own are like."""
    own = _own_catalogue(suite)
    inherited = [
        replace(entry, operations=operation.id)
        for operation in ([] if suite.is_bundled else suite.spec.operations.values())
        if operation.origin
        for entry in load_catalogue(last_opened(bundled_root())).entries
        if entry.applies_to(operation.origin)
    ]
    return Catalogue([*own.entries, *inherited], own.sound)


def _own_catalogue(suite: Suite) -> Catalogue:
    if not suite.has_module(_MODULE):
        return Catalogue((), {})
    module = suite.module(_MODULE)
    entries = getattr(module, "faults", None)
    if not isinstance(entries, list) or not all(isinstance(e, Fault | BiasedSampler) for e in entries):
        raise MathspecError(f"{module.__file__}: `faults` must be a list of Fault and BiasedSampler")
    for entry in entries:
        if isinstance(entry, Fault) and entry.zone and not entry.size:
            raise MathspecError(f"{module.__file__}: the fault `{entry.name}` has a zone, so it needs a size")
    return Catalogue(entries, getattr(module, "sound", {}))
