"""Hypothesis's part: choosing where each batch of calls is aimed, and moving that aim toward larger errors.

An example costs Hypothesis as much as several calls cost the reference, so one example aims a whole batch.
"""

from collections.abc import Callable
from dataclasses import dataclass

import hypothesis
from hypothesis import strategies
from hypothesis.configuration import set_hypothesis_home_dir

from ...support.files import cache_directory

CELLS = 32


@dataclass(frozen=True)
class Probe:
    turn: int = 0
    """Which of the operation's situations to draw from."""
    cells: tuple[int, ...] = ()
    """For each of a draw's first random numbers, which of `CELLS` equal parts of its range to take it from."""
    place: int = 0
    exponent: int = 0
    """One number of the call, and the power of two that it is moved to."""


# Hypothesis mixes in constants from whatever modules are loaded, but none under 100. So a seed repeats.
_SMALL = strategies.integers(0, 99)
_PROBES = strategies.builds(
    Probe,
    turn=_SMALL,
    cells=strategies.tuples(*[strategies.integers(0, CELLS - 1)] * 8),
    place=_SMALL,
    exponent=strategies.integers(-24, 20),
)


class _Stop(BaseException):
    """Ends a run at once. Hypothesis would take an Exception for a failing example, and replay it."""


def explore(attempt: Callable[[Probe], float | None], seed: int, examples: int) -> None:
    """Try probes, steering toward those for which `attempt` gives most, until it gives None."""
    set_hypothesis_home_dir(cache_directory() / "hypothesis")

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.target],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(_PROBES)
    def run(probe: Probe) -> None:
        try:
            score = attempt(probe)
        except Exception as error:
            raise _Stop(error) from None
        if score is None:
            raise _Stop
        hypothesis.target(score)

    try:
        run()
    except _Stop as stop:
        if stop.args:
            raise stop.args[0] from None
