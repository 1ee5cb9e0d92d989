"""Checking a library through its bindings. Each function has a verdict of its own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any, Self

from ..backends.libraries.backend import BoundBackend, CallWriter
from ..backends.libraries.binding import Binding
from ..backends.libraries.bindings_file import Bindings, read_bindings
from ..backends.libraries.driver import Driver
from ..cases import store
from ..cases.case import CaseSet
from ..judging.results import OperationResult, Report
from ..spec.aliasing import Alias, read_alias
from ..spec.suite import Suite
from ..support.errors import MathspecError, suggestion
from ..values.structures import show
from .check import Checker
from .settings import Settings


def selected_bindings(suite: Suite, settings: Settings, bindings: Bindings) -> list[Binding]:
    bound = bindings.bound
    operations = {
        own.id for own in suite.spec.select(settings.ops, [own.operation.id for own in bound.values()])
    }
    keys = set() if settings.functions else set(bound)
    for glob in settings.functions:
        if not (found := [glob] if glob in bound else [key for key in bound if fnmatchcase(key, glob)]):
            raise MathspecError(
                f"{settings.bindings}: no bound function matches `{glob}`{suggestion(glob, bound)}"
            )
        keys.update(found)
    return [own for key, own in bound.items() if key in keys and own.operation.id in operations]


def in_rounds(bindings: Sequence[Binding]) -> list[list[Binding]]:
    """In groups that can each be one backend."""
    rounds: list[dict[str, Binding]] = []
    for own in bindings:
        fits = (
            each
            for each in rounds
            if own.operation.id not in each and next(iter(each.values())).precision == own.precision
        )
        if (group := next(fits, None)) is None:
            rounds.append(group := {})
        group[own.operation.id] = own
    return [list(group.values()) for group in rounds]


class BoundLibrary:
    def __init__(self, suite: Suite, settings: Settings) -> None:
        assert settings.bindings
        self.suite, self.settings = suite, settings
        self._bindings = read_bindings(settings.bindings, suite.spec)
        self.model = self._bindings.library
        self._driver: Driver | None = None
        self.selected = selected_bindings(suite, settings, self._bindings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._driver:
            self._driver.close()

    @property
    def driver(self) -> Driver:
        self._driver = self._driver or Driver(self.model, self.settings.timeout)
        return self._driver

    def backend(self, bindings: Sequence[Binding]) -> BoundBackend:
        return BoundBackend(self.suite.spec, self.driver, bindings)

    def checker(self, binding: Binding) -> Checker:
        """Its properties call the first function of each other operation."""
        others = [
            own for own in reversed(self._bindings.bound.values()) if own.precision == binding.precision
        ]
        return Checker(self.suite, self.backend([*others, binding]), self.settings)

    def new_report(self) -> Report:
        settings, library = self.settings, self._bindings.library
        precisions = {own.precision for own in self.selected}
        report = Report(
            library.name, settings.level, "f32" if precisions == {"f32"} else None, settings.basis
        )
        report.fail_on, report.require_all = settings.fail_on, settings.require_all
        report.unmatched = [] if settings.functions or settings.ops else self._bindings.unmatched
        report.aliases = {own.key: list(own.aliases) for own in library.functions if own.aliases}
        return report

    def check(self, binding: Binding) -> OperationResult:
        return self.as_function(binding, self.checker(binding).check(binding.operation))

    def check_call(self, args: Any, alias: Alias | None) -> Report:
        binding, report = self.selected[0], self.new_report()
        result = self.checker(binding).check_calls(binding.operation, [args], alias)
        report.operations[binding.key] = self.as_function(binding, result)
        return report

    def run(self, advance: Callable[[int], None] = lambda _: None) -> Report:
        report, results = self.new_report(), {}
        for binding, cases in self.with_cases():
            result = self.checker(binding).check(binding.operation, cases=cases)
            results[binding.key] = self.as_function(binding, result)
            advance(1)
        report.operations = {own.key: results[own.key] for own in self.selected}
        if self._driver and (complaint := self._driver.finish()):
            report.backend_errors.append(complaint)
        return report

    def with_cases(self) -> Iterator[tuple[Binding, CaseSet]]:
        """Each selected function with its stored cases. Those of one operation come together."""
        alike: dict[tuple[str, str], list[Binding]] = {}
        for own in self.selected:
            alike.setdefault((own.operation.id, own.precision), []).append(own)
        firsts = [group[0] for group in alike.values()]
        wanted = [
            (
                own.operation,
                Checker(
                    self.suite, self.backend([own]), replace(self.settings, regressions=None, allow={})
                ).stored(own.operation),
            )
            for own in firsts
        ]
        for group, cases in zip(
            alike.values(), store.load_all(self.suite, wanted, self.settings.jobs), strict=True
        ):
            for own in group:
                yield own, cases

    def as_function(self, binding: Binding, result: OperationResult) -> OperationResult:
        """The result under the function's name, with its calls as the library's users write them."""
        operation, function, settings = binding.operation, binding.function, self.settings
        writer = CallWriter(binding, self._bindings.library)
        result.id, result.operation = binding.key, operation.id
        for failure in result.failures:
            alias = read_alias(operation, failure.alias) if failure.alias else None
            shown = {"answer": writer.answer(failure.answer), "right": writer.answer(failure.expected or {})}
            failure.written = {
                "call": writer.call(failure.args, alias),
                **{k: v for k, v in shown.items() if v},
            }
            failure.place = f"{function.file}:{function.line}".removesuffix(":0") if function.file else None
            more = ["--call", show(failure.args), *(["--alias", str(alias)] if alias else [])]
            whole = [f"--{name}={value}" for name in ("seed", "count") if (value := getattr(settings, name))]
            verb = "hunt" if (failure.command or "").startswith("mathspec hunt") else "check"
            failure.command = settings.command_line(
                verb, operation.id, "--function", binding.key, *(more if failure.repeatable else whole)
            )
        return result
