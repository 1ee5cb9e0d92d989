"""Checking a backend and verifying recordings from Python."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..backends.base import Backend
from ..judging.results import GRADES, Report
from ..runs.check import Checker
from ..runs.config import checked_layer, merged
from ..runs.opening import from_object, open_backend
from ..runs.settings import Basis, Settings
from ..spec.libraries import ByLibrary
from ..spec.suite import Suite, open_suite
from ..support.errors import MathspecError
from ..values.floats import Level

if TYPE_CHECKING:
    from ..runs.known_failures import KnownFailures


def read_known_failures(settings: Settings, *, may_be_new: bool = False) -> "KnownFailures | None":
    if not settings.known_failures:
        return None
    from ..runs.known_failures import KnownFailures  # YAML loads only for a run that has such a file

    spec = open_suite(settings.suite).spec
    if settings.bindings:
        from ..backends.libraries.bindings_file import read_bindings

        # Each function has its own entries, and the rules of its operation.
        bound = read_bindings(settings.bindings, spec).bound
        spec = replace(spec, operations=ByLibrary({key: own.operation for key, own in bound.items()}))
        return KnownFailures(
            settings.known_failures, spec, settings.level, may_be_new=may_be_new, noun="a bound function"
        )
    return KnownFailures(settings.known_failures, spec, settings.level, may_be_new=may_be_new)


def name_or_object(backend: object) -> tuple[str | None, object]:
    """A backend as the name that settings hold, or else as the Python object that it is."""
    return (os.fspath(backend), None) if isinstance(backend, str | os.PathLike) else (None, backend)


def start_backend(suite: Suite, settings: Settings, owner: object) -> Backend:
    """The backend that the settings name, unless there is an `owner` of Python functions."""
    if owner is None:
        return open_backend(suite, settings)
    label = getattr(owner, "__name__", type(owner).__name__)
    return from_object(suite, owner() if isinstance(owner, type) else owner, label, settings)


def _settings(function: str, **given: Any) -> Settings:
    for name in ("ops", "fail_on"):
        if isinstance(given[name], Iterable) and not isinstance(given[name], str):
            given[name] = list(given[name])
    return merged(checked_layer(given, lambda _: f"mathspec.{function}()"))


def check(
    backend: object = None,
    *,
    command: str | None = None,
    bindings: str | os.PathLike[str] | None = None,
    ops: str | Iterable[str] = (),
    level: Level = "core",
    basis: Basis = "observed",
    seed: int = 0,
    count: int | None = None,
    require_all: bool = False,
    allow: Mapping[str, float] | None = None,
    allow_absolute: Mapping[str, float] | None = None,
    min_input: float | None = None,
    max_input: float | None = None,
    max_declared_allowance: float | None = None,
    fail_on: str | Iterable[str] = GRADES,
    known_failures: str | os.PathLike[str] | None = None,
    timeout: float = 10.0,
    suite: str | os.PathLike[str] | None = None,
) -> Report:
    """Check an implementation against the spec, as `mathspec check` does. No settings file is read.

    A wrong answer raises nothing: look at the report's `conforms`.

    Args:
        backend: What `--backend` takes, or a module, an object or a dictionary of functions by operation id.
            Those three run in this process.
        command: A program that speaks the process protocol, in place of `backend`.
        bindings: The file that `discover` wrote, in place of `backend`. The report is then by function.
        ops: Globs, such as `"tecs.*"`, that choose the operations. By default, all.
        level: `"core"` or `"strict"`.
        basis: `"documented"` leaves out the observed rules.
        seed: Another seed gives other cases.
        count: Cases per operation.
        require_all: Whether an unsupported operation fails the run.
        allow: Wider allowances by operation glob, each a fraction of the operation's scale.
        allow_absolute: Wider allowances by operation glob, each a distance.
        min_input: Calls with a smaller float, other than zero, are left out.
        max_input: Calls with a larger float are left out.
        max_declared_allowance: The most that the backend may allow itself. 0 refuses what it declares.
        fail_on: The grades that fail the run, of `"wrong"`, `"breaks"`, `"differs"` and `"imprecise"`.
        known_failures: A file of the failures to expect.
        timeout: Seconds to wait for an answer from another process.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: An argument or a file is at fault, or the backend cannot be started.
    """
    if sum(given is not None for given in (backend, command, bindings)) != 1:
        raise MathspecError("mathspec.check(): give either a backend or a command, or else bindings")
    name, owner = name_or_object(backend)
    settings = _settings(
        "check", ops=ops, backend=name, command=command, level=level, basis=basis, seed=seed, count=count,
        require_all=require_all, allow=allow, known_failures=known_failures, timeout=timeout, suite=suite,
        allow_absolute=allow_absolute, min_input=min_input, max_input=max_input,
        max_declared_allowance=max_declared_allowance, fail_on=fail_on, bindings=bindings,
    )  # fmt: skip
    opened, known = open_suite(settings.suite), read_known_failures(settings)
    if settings.bindings:
        from ..runs.library import BoundLibrary

        with BoundLibrary(opened, settings) as library:
            report = library.run(lambda _: None)
    else:
        with start_backend(opened, settings, owner) as started:
            report = Checker(opened, started, settings).run()
    if known:
        known.apply(report)
    return report


def verify(
    *recordings: str | os.PathLike[str],
    ops: str | Iterable[str] = (),
    level: Level = "core",
    basis: Basis = "observed",
    require_all: bool = False,
    allow: Mapping[str, float] | None = None,
    allow_absolute: Mapping[str, float] | None = None,
    min_input: float | None = None,
    max_input: float | None = None,
    max_declared_allowance: float | None = None,
    fail_on: str | Iterable[str] = GRADES,
    known_failures: str | os.PathLike[str] | None = None,
    suite: str | os.PathLike[str] | None = None,
) -> Report:
    """Judge recorded calls, as `mathspec verify` does. The keywords are those of `check`.

    A file or a line that cannot be read is listed in the report's `input_errors`, and the rest is judged.

    Args:
        recordings: JSON Lines files of calls with their answers.

    Raises:
        MathspecError: An argument or the known-failures file is at fault.
    """
    from ..runs.verify import Verifier

    if not recordings or not all(isinstance(path, str | os.PathLike) for path in recordings):
        raise MathspecError("mathspec.verify(): give the path of each recording as an argument")
    settings = _settings(
        "verify", ops=ops, level=level, basis=basis, require_all=require_all, allow=allow,
        allow_absolute=allow_absolute, min_input=min_input, max_input=max_input,
        max_declared_allowance=max_declared_allowance, fail_on=fail_on, known_failures=known_failures, suite=suite,
    )  # fmt: skip
    known = read_known_failures(settings)
    report = Verifier(open_suite(settings.suite), settings).run([Path(path) for path in recordings])
    if known:
        known.apply(report)
    return report
