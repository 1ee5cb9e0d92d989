"""Hunting in a library through its bindings, in rounds that each have one function for an operation."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from ...spec.suite import Suite
from ..known_failures import KnownFailures
from ..library import BoundLibrary, in_rounds
from ..settings import Settings
from .budget import Budget
from .hunter import Hunter
from .sweep import Shard, sweepable


class LibraryHunter:
    def __init__(
        self, suite: Suite, settings: Settings, known: KnownFailures | None, shard: Shard | None
    ) -> None:
        self._suite, self._settings, self._known, self._shard = suite, settings, known, shard
        self._library = BoundLibrary(suite, settings)
        self.report = self._library.new_report()

    def run(self, seconds: float | None, calls: int | None, advance: Callable[[int], None]) -> None:
        """Each round has its part of what is left. `report` holds what was found, even if it is interrupted."""
        waiting = self._library.selected
        if self._shard:
            swept = {
                own.id for own in sweepable(self._suite.spec, tuple(own.operation.id for own in waiting))
            }
            waiting = [own for own in waiting if own.operation.id in swept]
        end, left = monotonic() + (seconds or 0), len(waiting)
        # The small rounds go first, so that the time that they take to start comes out of a large one.
        for bindings in sorted(in_rounds(waiting), key=len):
            settings = replace(
                self._settings,
                functions=tuple(own.key for own in bindings),
                ops=tuple(own.operation.id for own in bindings),
                jobs=self._settings.jobs if 4 * len(bindings) >= len(waiting) else 1,
            )
            known = self._known and self._known.of_functions({own.key: own.operation.id for own in bindings})
            with Hunter(self._suite, settings, known, self._shard) as hunter:
                own_seconds = seconds and max(end - monotonic(), seconds / 4) * len(bindings) / left
                own_calls = calls and max(len(bindings), calls * len(bindings) // len(waiting))
                try:
                    hunter.run(Budget.starting_now(own_seconds, own_calls), advance)
                finally:
                    found = hunter.conclude()
                    for own in bindings:
                        if result := found.operations.get(own.operation.id):
                            self.report.operations[own.key] = self._library.as_function(own, result)
                    for name in ("warnings", "input_errors", "backend_errors"):
                        getattr(self.report, name).extend(getattr(found, name))
            left -= len(bindings)
