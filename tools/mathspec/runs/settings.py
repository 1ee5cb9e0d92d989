"""What a run is asked to do, whether the asking came from flags, a settings file, pytest or Python."""

import math
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from ..cases.leeway import Allowance, InputLimits
from ..judging.results import GRADES, Grade
from ..support.shell import prompt_line
from ..values.floats import Level

Basis = Literal["documented", "observed"]


@dataclass(frozen=True)
class Settings:
    suite: Path | None = None
    backend: str | None = None
    command: str | None = None
    """The command of --exec."""
    bindings: Path | None = None
    functions: tuple[str, ...] = ()
    """Globs that choose among the functions of the bindings."""
    ops: tuple[str, ...] = ()
    level: Level = "core"
    basis: Basis = "observed"
    """"documented" leaves out the observed rules."""
    seed: int = 0
    count: int | None = None
    require_all: bool = False
    timeout: float = 10.0
    in_process: bool = False
    jobs: int = 1
    allow: dict[str, float] = field(default_factory=dict)
    """Wider allowances by operation glob, each a fraction of the operation's scale."""
    allow_absolute: dict[str, float] = field(default_factory=dict)
    """Wider allowances by operation glob, each a distance."""
    min_input: float = 0.0
    max_input: float = math.inf
    max_declared_allowance: float | None = None
    """The most that a backend or a recording may allow itself. 0 refuses every such allowance."""
    fail_on: tuple[Grade, ...] = GRADES
    """The grades of failure that fail the run, the worst first."""
    known_failures: Path | None = None
    regressions: Path | None = None
    """A file of calls that `hunt` adds to and that `check` replays."""

    def allowance(self, operation_id: str, declared: dict[str, float]) -> Allowance:
        """The widest that applies, of the user's allowances and of those that a backend or recording declares."""
        if (cap := self.max_declared_allowance) is not None:
            declared = {glob: min(fraction, cap) for glob, fraction in declared.items()}
        return Allowance(
            *(
                max((size for glob, size in table.items() if fnmatchcase(operation_id, glob)), default=0.0)
                for table in (declared | self.allow, self.allow_absolute)
            )
        )

    @property
    def input_limits(self) -> InputLimits:
        return InputLimits(self.min_input, self.max_input)

    def command_line(self, verb: str, operation_id: str, *more: str) -> str:
        """A command that runs one operation with these settings."""
        allowed, cap = self.allowance(operation_id, {}), self.max_declared_allowance
        options = {
            "--suite": self.suite,
            "--backend": self.backend if verb != "verify" else None,
            "--exec": self.command if verb != "verify" else None,
            "--bindings": self.bindings,
            "--op": operation_id,
            "--level": self.level,
            "--basis": self.basis if self.basis != "observed" else None,
            "--allow": allowed.relative and f"{operation_id}={allowed.relative}",
            "--allow-absolute": allowed.absolute and f"{operation_id}={allowed.absolute}",
            **{f"--{name.replace('_', '-')}": size for name, size in self.input_limits.facts.items()},
            "--max-declared-allowance": None if cap is None else str(cap or 0),
            "--fail-on": ",".join(self.fail_on) if self.fail_on != GRADES else None,
        }
        words = [
            "mathspec",
            verb,
            *(str(word) for pair in options.items() if pair[1] for word in pair),
            *more,
        ]
        return prompt_line(words)
