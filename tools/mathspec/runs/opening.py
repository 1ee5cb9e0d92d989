"""Opening the backend that a run's settings name. NumPy is imported late, so a process can start meanwhile."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..backends.importing import import_backend, module_in_suite
from ..spec.suite import Suite
from ..support.errors import MathspecError
from .settings import Settings

if TYPE_CHECKING:
    from ..backends.base import Backend

# Importing a large library, or compiling an adapter, can take this many seconds.
_PYTHON_STARTUP = 180.0


def _process(
    suite: Suite, command: Sequence[str], label: str, settings: Settings, startup: float | None = None
) -> "Backend":
    from ..backends.protocol.process import Process

    process = Process(command)
    try:
        from ..backends.process import ProcessBackend

        return ProcessBackend(
            suite.spec, process, label, settings.timeout, startup and max(startup, settings.timeout)
        )
    except BaseException:
        process.stop()
        raise


def from_object(suite: Suite, owner: Any, label: str, settings: Settings) -> "Backend":
    """A Python backend in this process. One that has `command()` names a program that speaks the protocol."""
    if callable(command := getattr(owner, "command", None)):
        return _process(suite, command(), label, settings)
    from ..backends.python import PythonBackend

    return PythonBackend(suite.spec, owner, label)


def open_backend(suite: Suite, settings: Settings) -> "Backend":
    if settings.backend and settings.command:
        raise MathspecError("give --backend or --exec, not both")
    if settings.bindings:
        from .library import BoundLibrary, in_rounds

        library = BoundLibrary(suite, settings)
        return library.backend(next(iter(in_rounds(library.selected)), []))
    if settings.command:
        from ..support.shell import split_command

        return _process(suite, split_command(settings.command), settings.command, settings)
    if not (target := settings.backend):
        raise MathspecError(
            "name what to check: --backend NAME, such as pure or port.py, or --exec 'COMMAND'"
        )
    if settings.in_process or (suite.is_bundled and ".backends." in (module_in_suite(suite, target) or "")):
        return from_object(suite, import_backend(suite, target), target, settings)
    # -P keeps a user's own math.py or random.py from shadowing the modules that mathspec needs.
    serve = [sys.executable, "-P", "-m", "mathspec.backends.serve", str(suite.root), target]
    return _process(suite, serve, target, settings, _PYTHON_STARTUP)
