"""How long to wait for a backend that keeps breaking, and when to give up on it."""

from collections import defaultdict
from dataclasses import dataclass

from .channel import FaultKind, ProtocolFault

MAX_TIMEOUTS = 4  # Waits on one operation. The first only shows that some call hangs.
MAX_CRASHES = 24
MAX_SILENT_OPERATIONS = 30

_FULL_WAITS = 2  # So many hanging operations get the whole timeout; each further one gets half the last.
_CRASHING_OPERATIONS = 5  # After so many, a further operation is given up at its second crash.
_SHORTEST_WAIT = 0.2


@dataclass
class History:
    timeouts: int = 0
    crashes: int = 0
    answered: bool = False
    slow_batches: bool = False
    failure: str = ""


class RetryBudget:
    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.histories: defaultdict[str, History] = defaultdict(History)
        self.abandoned = ""  # Why nothing more is asked at all.
        self._hanging: list[str] = []
        self._crashing: list[str] = []
        self._silent: set[str] = set()
        self._ever_answered = False

    def seconds(self, op: str, decisive: bool, slowest_answer: float) -> float:
        """The wait for one answer. One that is not `decisive` blames no call, so it can shrink sooner."""
        others = _rank(op, self._hanging)
        if others < (_FULL_WAITS if decisive else 1):
            return self.timeout
        halvings = min(others - _FULL_WAITS + 1 if decisive else others + 2, 6)
        return min(
            self.timeout, round(max(self.timeout / 2**halvings, _SHORTEST_WAIT, 5 * slowest_answer), 2)
        )

    def note_answers(self, op: str) -> None:
        self.histories[op].answered = self._ever_answered = True
        self._silent.clear()

    def note_failure(self, op: str, fault: ProtocolFault, message: str) -> None:
        history = self.histories[op]
        history.failure = message
        hung = fault.kind in (FaultKind.TIMEOUT, FaultKind.UNFLUSHED)
        broken = self._hanging if hung else self._crashing
        if op not in broken:
            broken.append(op)
        if not hung:
            history.crashes += 1
        elif not history.answered:
            self._silent.add(op)
        if fault.kind is FaultKind.UNFLUSHED and not self._ever_answered:
            self.abandoned = f"not asked, because {message}"
        elif len(self._silent) >= MAX_SILENT_OPERATIONS:
            self.abandoned = f"not asked, because {len(self._silent)} operations in a row hung: {message}"

    def reason_to_give_up(self, op: str, unexplained: int) -> str:
        """Empty while `op` is worth asking. `unexplained` counts its faults that have no culprit yet."""
        if self.abandoned:
            return self.abandoned
        history = self.histories[op]
        if history.timeouts >= MAX_TIMEOUTS or (op in self._hanging and _rank(op, self._hanging)):
            cause = "repeated timeouts"
        elif history.crashes + unexplained >= MAX_CRASHES or (
            history.crashes >= 2 and _rank(op, self._crashing) >= _CRASHING_OPERATIONS
        ):
            cause = "repeated crashes or broken answers"
        else:
            return ""
        return f"not asked: given up after {cause}" + (history.failure and f". The last: {history.failure}")


def _rank(op: str, broken: list[str]) -> int:
    """How many operations broke before this one."""
    return broken.index(op) if op in broken else len(broken)
