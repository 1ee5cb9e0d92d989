"""What every file format provides, and the facts that a file states about itself."""

import json
import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO, Any

from ...runs.recordings import FORMAT_VERSION
from ...spec.model import Rule
from ...values.layouts import FLOAT_LEAVES
from .entries import GoldenVector
from .plan import Volume
from .seal import BLANK_SEAL

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False).encode


def json_bound(number: float, kind: str) -> float | str:
    """A bound on a leaf of this kind. That of a boolean is 0 or 1."""
    if not math.isfinite(number):
        return str(number)
    return (
        int(number) if kind not in FLOAT_LEAVES and number.is_integer() and abs(number) <= 2**53 else number
    )


@dataclass
class Contents:
    """What some entries come to."""

    cases: int = 0
    partial: int = 0
    rules: dict[tuple[str, str], Rule] = field(default_factory=dict)
    """By operation id and name."""

    @staticmethod
    def of(entries: Sequence[GoldenVector]) -> "Contents":
        return Contents(
            sum(entry.repeat for entry in entries),
            sum(entry.partial is not None for entry in entries),
            {(e.operation.id, name): e.operation.rule(name) for e in entries for name in e.case.rules},
        )

    def add(self, other: "Contents") -> None:
        self.cases += other.cases
        self.partial += other.partial
        self.rules |= other.rules

    def explained(self) -> dict[str, dict[str, dict[str, str]]]:
        by_operation: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        for (operation_id, name), rule in self.rules.items():
            by_operation[operation_id][name] = {"says": rule.says, "basis": rule.basis}
        return by_operation


def facts(volume: Volume, contents: Contents) -> dict[str, Any]:
    selection = volume.selection
    allowances = {
        "allow": {known: each.relative for known, each in volume.allowances if each.relative},
        "allow_absolute": {known: each.absolute for known, each in volume.allowances if each.absolute},
    }
    return {
        "mathspec": FORMAT_VERSION,
        "format": "calls" if volume.calls_only else "vectors",
        "level": selection.level,
        "precision": selection.precision,
        "seed": selection.seed,
        "cases": contents.cases,
        **({} if volume.calls_only else {"partial": contents.partial}),
        **{key: table for key, table in allowances.items() if table and not volume.calls_only},
        **volume.input_limits.facts,
        "checksum": BLANK_SEAL,
    }


class Format(ABC):
    ending: str
    sections = 1
    """How many separate places in the file each entry adds to."""

    def __init__(self, volume: Volume) -> None:
        self.volume = volume

    @abstractmethod
    def entry(self, entry: GoldenVector) -> tuple[str, ...]:
        """The entry's text in each section."""

    @abstractmethod
    def file(self, contents: Contents, sections: Sequence[IO[bytes]]) -> Iterator[bytes]:
        """The whole file in pieces, one of which holds the `facts`."""
