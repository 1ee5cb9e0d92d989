"""How long a hunt may go on, in seconds and in calls, and shares of that."""

import math
from dataclasses import dataclass
from time import monotonic


@dataclass
class Meter:
    calls: int = 0


@dataclass(frozen=True)
class Budget:
    """It is spent when the clock reaches `deadline` or the meter reaches `last_call`."""

    meter: Meter
    deadline: float
    last_call: float

    @staticmethod
    def starting_now(seconds: float | None, calls: int | None) -> "Budget":
        return Budget(Meter(), monotonic() + (seconds or math.inf), calls or math.inf)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - monotonic())

    @property
    def calls_left(self) -> float:
        return max(0.0, self.last_call - self.meter.calls)

    @property
    def spent(self) -> bool:
        return not (self.seconds_left and self.calls_left)

    def part(self, share: float) -> "Budget":
        """This share of what is left."""
        return Budget(
            self.meter, monotonic() + share * self.seconds_left, self.meter.calls + share * self.calls_left
        )
