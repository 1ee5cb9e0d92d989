"""What came back from a call: a value, an error, something unreadable, or nothing."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeGuard

from .layouts import Layout, rebuild, to_json


@dataclass(frozen=True, slots=True)
class Raised:
    kind: str
    message: str | None = None

    def __str__(self) -> str:
        return f"{self.kind} ({self.message})" if self.message else self.kind


@dataclass(frozen=True, slots=True)
class Malformed:
    """A result that is not of the type that the operation returns."""

    why: str
    text: str


@dataclass(frozen=True, slots=True)
class Unanswered:
    why: str
    sent: bool = True
    """False if the backend had broken down so often that the call was given up."""
    alone: bool = True
    """False if only a run or a batch of calls breaks, and this one is answered when it is made alone."""


@dataclass(frozen=True, slots=True)
class Declined:
    """The backend does not support this call, as a cubic Bézier does not support five points."""

    why: str


Outcome: TypeAlias = Layout | Raised | Malformed | Unanswered | Declined
"""The layout of the value that came back, or else why none did."""


class Answer(NamedTuple):
    outcome: Outcome
    numbers: list[float]

    @property
    def value(self) -> Any:
        assert is_value(self.outcome)
        return rebuild(self.outcome, self.numbers)


def is_value(outcome: Outcome) -> TypeGuard[Layout]:
    return not isinstance(outcome, Raised | Malformed | Unanswered | Declined)


def is_error(outcome: Outcome) -> bool:
    return isinstance(outcome, Raised)


def is_unanswered(outcome: Outcome) -> bool:
    return isinstance(outcome, Unanswered)


def is_unsent(outcome: Outcome) -> bool:
    return isinstance(outcome, Unanswered) and not outcome.sent


def without_message(outcome: Outcome) -> Outcome:
    """Two errors of one kind are the same answer, however they are worded."""
    return Raised(outcome.kind) if isinstance(outcome, Raised) else outcome


def to_answer(outcome: Outcome, numbers: list[float], *, short: bool = False) -> dict[str, Any]:
    """`{"result": ...}` or `{"error": ...}`. An unreadable answer is given as the text that it came as."""
    match outcome:
        case Raised(kind, message):
            return {"error": kind} if message is None else {"error": kind, "message": message}
        case Malformed(text=text):
            return {"result": text}
        case Declined(why):
            return {"unsupported": why}
        case Unanswered():
            return {"result": None}
    return {"result": to_json(outcome, numbers, short=short)}
