"""What a validation found."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Problem:
    where: str
    """The file and line."""
    operation: str
    cause: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {'warning: ' if self.warning else ''}{self.operation}: {self.cause}"


@dataclass
class Validation:
    operations: int = 0
    examples: int = 0
    rules: int = 0
    properties: int = 0
    cases: int = 0
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    off_columns: list[tuple[str, str]] = field(default_factory=list)
    """Each operation that cannot run on NumPy columns, and why."""

    def add(self, other: "Validation") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)
