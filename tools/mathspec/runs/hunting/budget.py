"""How long a hunt may go on, in seconds and in calls."""

import math
from dataclasses import dataclass
from time import monotonic


@dataclass
class CallCounter:
    calls: int = 0


@dataclass(frozen=True)
class Budget:
    """It is spent when the clock reaches `deadline` or the counter reaches `last_call`."""

    counter: CallCounter
    deadline: float
    last_call: float

    @staticmethod
    def starting_now(seconds: float | None, calls: int | None) -> "Budget":
        return Budget(CallCounter(), monotonic() + (seconds or math.inf), calls or math.inf)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - monotonic())

    @property
    def calls_left(self) -> float:
        return max(0.0, self.last_call - self.counter.calls)

    @property
    def spent(self) -> bool:
        return not (self.seconds_left and self.calls_left >= 1)

    def part(self, fraction: float) -> "Budget":
        """This fraction of what is left."""
        seconds, calls = fraction * self.seconds_left, fraction * self.calls_left
        return Budget(
            self.counter, monotonic() + seconds, self.counter.calls + max(calls, min(1, self.calls_left))
        )

    def less(self, fraction: float, most_seconds: float, most_calls: int) -> "Budget":
        """What is left, with this fraction kept back, up to the given amounts."""
        seconds, calls = (
            min(fraction * self.seconds_left, most_seconds),
            min(fraction * self.calls_left, most_calls),
        )
        return Budget(self.counter, self.deadline - seconds, self.last_call - int(calls))
