"""What one test that takes the fixture checks: its settings, its backend and its items."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import pytest

from ..api.runs import name_or_object, read_known_failures, start_backend
from ..backends.base import Backend
from ..judging.results import OperationResult
from ..output.reports.wording import failure_lines, headline, simplest_of_each_rule
from ..runs.check import Checker, Kind, kinds_of
from ..runs.config import (
    DEFAULT_REGRESSIONS,
    Layer,
    checked_layer,
    file_layer,
    merged,
    parse_absolute_allowance,
    parse_allowance,
)
from ..runs.hunting.sweep import CHUNKS, Shard, sweepable
from ..spec.libraries import library_of
from ..spec.model import Operation
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..support.wording import counted, printable
from . import USAGE_ERROR, given_options

if TYPE_CHECKING:
    from ..backends.libraries.binding import Binding
    from ..runs.library import BoundLibrary

Verdict = Literal["pass", "fail", "xfail", "skip"]


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    message: str = ""
    judged: int = 0
    remarks: tuple[str, ...] = ()
    """What the end of the run should mention, whatever the verdict."""


@dataclass(frozen=True)
class Item:
    name: str
    plan: "Plan"
    operation: Operation | None = None
    """None for the item that fails when known failures name no operation."""
    kind: "Kind | Shard" = "cases"
    binding: "Binding | None" = None
    """A library's function is one item, with every kind of check."""


def usage_error(error: MathspecError) -> str:
    return f"{USAGE_ERROR}{printable(str(error))}"


def flag_layers(config: pytest.Config) -> tuple[Layer, Layer]:
    """The settings of the settings file, and those of the command line."""
    given = given_options(config)
    named, _ = given.pop("config", None), given.pop("sweep", None)
    given["ops"] = given.pop("op", None)
    given["allow"] = dict(map(parse_allowance, given.get("allow", ()))) or None
    given["allow-absolute"] = dict(map(parse_absolute_allowance, given.get("allow-absolute", ()))) or None
    start = config.invocation_params.dir
    in_file = file_layer(named and start / named, start, config.rootpath)
    flags = checked_layer(given, lambda _: "on the command line", start)
    return in_file, flags


def _marker_layer(test: pytest.Item) -> tuple[Layer, object]:
    """The settings of the test's nearest marker, and its backend if that is a Python object."""
    if not (marker := test.get_closest_marker("mathspec")):
        return Layer(), None
    place = f"{test.nodeid}: the mathspec marker"
    if marker.args:
        raise MathspecError(f'{place} takes keywords only, such as backend="port.py"')
    name, owner = name_or_object(marker.kwargs.get("backend"))
    given = {key: value for key, value in marker.kwargs.items() if key != "sweep"}
    return checked_layer({**given, "backend": name}, lambda _: place, test.path.parent), owner


def _shards(config: pytest.Config, test: pytest.Item) -> list[Shard]:
    """The shards of the sweep that the test asks for, if any."""
    marker = test.get_closest_marker("mathspec")
    total = given_options(config).get("sweep", marker and marker.kwargs.get("sweep"))
    if total is not None and (type(total) is not int or not 1 <= total <= CHUNKS):
        raise MathspecError(f"{test.nodeid}: `sweep` is a number of shards from 1 to {CHUNKS}, not {total!r}")
    return [Shard(number + 1, total) for number in range(total)] if total else []


def _finish(backend: Backend, session: pytest.Session) -> None:
    """A backend that ends badly is an error in the teardown of the session's last item."""
    with backend:
        # A session that already has a status was cut short, and no item is left to take the error.
        if not session.exitstatus and (complaint := backend.finish()):
            pytest.fail(printable(f"mathspec: {complaint}"), pytrace=False)


class Plan:
    def __init__(self, config: pytest.Config, test: pytest.Item) -> None:
        self._session = test.session
        in_file, flags = flag_layers(config)
        marked, owner = _marker_layer(test)
        self._owner = None if flags.values.keys() & {"backend", "command", "bindings"} else owner
        if owner is not None:
            marked.values["backend"] = None  # the object replaces the file's backend
        folders = (config.invocation_params.dir, config.rootpath)
        replayed = next(filter(os.path.exists, (folder / DEFAULT_REGRESSIONS for folder in folders)), None)
        self._settings = merged(Layer({"regressions": replayed}), in_file, marked, flags)
        if self._owner is None and not (
            self._settings.backend or self._settings.command or self._settings.bindings
        ):
            raise MathspecError(
                f'{test.nodeid}: name what to check: @pytest.mark.mathspec(backend="port.py"), `backend` or `exec` '
                "in mathspec.toml, --mathspec-backend or --mathspec-exec"
            )
        self._suite = open_suite(self._settings.suite)
        self._known = read_known_failures(self._settings)
        self._shards = _shards(config, test)
        self._broken = False

    @cached_property
    def _library(self) -> "BoundLibrary":
        from ..runs.library import BoundLibrary

        return BoundLibrary(self._suite, self._settings)

    def _function_items(self) -> list[Item]:
        if self._shards:
            raise MathspecError("`sweep` does not go with bindings here; use mathspec hunt --sweep")
        items = [Item(own.key, self, own.operation, binding=own) for own in self._library.selected]
        return [Item("known-failures", self), *items] if self._known and self._known.misnamed() else items

    @cached_property
    def _started_library(self) -> "BoundLibrary":
        self._broken = True
        backend = self._library.backend([])
        self._session.addfinalizer(lambda: _finish(backend, self._session))
        self._broken = False
        return self._library

    def run_function(self, binding: "Binding") -> Outcome:
        if self._broken:
            return Outcome("skip", "not run: the library could not be started")
        try:
            result = self._started_library.check(binding)
        except MathspecError as error:
            return Outcome("fail", usage_error(error))
        verdict, message = self._verdict(result, "cases", self._known.stale([result]) if self._known else [])
        return Outcome(verdict, printable(message), result.judged)

    def items(self) -> list[Item]:
        if self._settings.bindings:
            return self._function_items()
        if self._shards:
            return [
                Item(f"{operation.id}-sweep-{shard.number}of{shard.total}", self, operation, shard)
                for operation in sweepable(self._suite.spec, self._settings.ops)
                for shard in self._shards
            ]
        items = [
            Item(f"{operation.id}-{kind}", self, operation, kind)
            for operation in self._suite.spec.select(self._settings.ops)
            for kind in kinds_of(operation)
        ]
        return [Item("known-failures", self), *items] if self._known and self._known.misnamed() else items

    @cached_property
    def _checker(self) -> Checker:
        """Started by the first item that runs, so that collecting, or running other tests, starts nothing."""
        self._broken = True
        backend = start_backend(self._suite, self._settings, self._owner)
        self._session.addfinalizer(lambda: _finish(backend, self._session))
        checker = Checker(self._suite, backend, self._settings)
        self._broken = False
        return checker

    @cached_property
    def _selected(self) -> set[str]:
        """An optional library's items are collected before the backend can say whether it has any of it."""
        return {operation.id for operation in self._checker.selected()}

    def run(self, operation: Operation | None, kind: Kind | Shard) -> Outcome:
        if operation is None:
            return Outcome("fail", printable("\n".join(self._known.misnamed() if self._known else [])))
        if self._broken:
            return Outcome("skip", "not run: the backend could not be started")
        try:
            if operation.id not in self._selected:
                return Outcome(
                    "skip",
                    f"{self._checker.backend.name} has nothing of `{library_of(operation.id)}`, which is optional",
                )
            if isinstance(kind, Shard):
                result = self._sweep(operation, kind)
                verdict, message = self._verdict(result, "cases", [])
            else:
                result = self._checker.check(operation, [kind])
                stale = self._stale(operation) if kind == "cases" else []
                verdict, message = self._verdict(result, kind, stale)
        except MathspecError as error:
            return Outcome("fail", usage_error(error))
        warnings = [*self._checker.new_report().warnings, *(self._known.advice() if self._known else ())]
        remarks = [f"warning: {warning}" for warning in warnings]
        if result.tolerated:
            remarks.append(f"{result.id}, with a grade that does not fail the run: {headline(result)}")
        if result.declined:
            remarks.append(f"{result.id}: the backend declined {counted(result.declined, 'call')}")
        if result.widening:
            remarks.append(f"{result.id} was judged with a wider allowance, {result.widening}")
        return Outcome(verdict, printable(message), result.judged, tuple(map(printable, remarks)))

    def _sweep(self, operation: Operation, shard: Shard) -> OperationResult:
        from ..runs.hunting.budget import Budget
        from ..runs.hunting.hunter import Hunter

        settings = replace(self._settings, ops=(operation.id,))
        with Hunter(self._suite, settings, self._known, shard, self._checker.backend) as hunter:
            hunter.run(Budget.starting_now(None, None))
            report = hunter.conclude()
        if report.input_errors:
            raise MathspecError("; ".join([*report.input_errors, *report.warnings]))
        return report.operations[operation.id]

    def _stale(self, operation: Operation) -> list[str]:
        """A rule may fail in one kind of check and pass in another, so only all of them can show it stale."""
        known = self._known
        return known.stale([self._checker.check(operation)]) if known and known.listed(operation.id) else []

    def _verdict(self, result: OperationResult, kind: Kind, stale: list[str]) -> tuple[Verdict, str]:
        if self._known:
            self._known.mark(result)
        faults = [f"stale known failure: {message}" for message in stale]
        if result.unexpected or result.standing == "fail":
            faults.append(f"{result.id}: {headline(result)}")
            for failure in simplest_of_each_rule(result.unexpected):
                faults += ["", *failure_lines(result, failure)]
        if self._settings.require_all and result.gap and (kind == "cases" or not result.supported):
            faults.append(f"{result.id}: {result.gap}, and every operation is required")
        if faults:
            return "fail", "\n".join(faults)
        if result.known:
            return "xfail", "known failure: " + "; ".join(
                f"{rule}: {why}" for rule, why in result.known.items()
            )
        if not result.supported:
            return "skip", f"unsupported: {self._checker.backend.name} lacks the operation"
        if not result.judged:
            why = (
                "; ".join(result.notes)
                or result.gap
                or "an operation that it needs is unsupported or widened, or the basis omits it"
            )
            return "skip", f"not judged: {why}"
        return "pass", ""
