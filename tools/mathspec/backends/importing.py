"""From the name that a user gives a backend to the Python module or object."""

import importlib.util
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from ..spec.suite import Suite, describe_exception
from ..support.errors import MathspecError, path_suggestion, suggestion
from ..support.tracing import TracingLoader, forget_edited, import_traced

ENTRY_POINT_GROUP = "mathspec.backends"
_FOLDERS = ("backends", "adapters")


def module_in_suite(suite: Suite, name: str) -> str | None:
    """The module of one of the suite's own backends or adapters."""
    modules = (f"conformance.{folder}.{name.replace('-', '_')}" for folder in _FOLDERS)
    return next(
        (module for module in modules if name.replace("-", "_").isidentifier() and suite.has_module(module)),
        None,
    )


def _names_in_suite(suite: Suite) -> list[str]:
    stems = (
        path.stem
        for folder in _FOLDERS
        for path in sorted((suite.root / "conformance" / folder).glob("[!_.]*"))
    )
    return [stem for stem in dict.fromkeys(stems) if module_in_suite(suite, stem)]


def _import_file(path: Path) -> Any:
    """Import a script or a package folder, with its own folder on the path as if it were run."""
    source = path / "__init__.py" if path.is_dir() else path
    if not source.is_file():
        raise MathspecError(f"{source}: there is no such file{path_suggestion(source)}")
    taken = path.stem in sys.modules or path.stem in sys.stdlib_module_names
    name = f"mathspec_backend_{path.stem}" if taken else path.stem
    spec = importlib.util.spec_from_file_location(
        name, source, loader=TracingLoader(name, str(source.absolute()))
    )
    assert spec and spec.loader
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_named(suite: Suite, name: str) -> Any:
    from importlib.metadata import entry_points

    registered = entry_points(group=ENTRY_POINT_GROUP)
    if name in registered.names:
        return registered[name].load()
    sys.path.insert(0, str(Path.cwd()))
    try:
        return import_traced(name)
    except ModuleNotFoundError as error:
        if error.name is None or not f"{name}.".startswith(f"{error.name}."):
            raise
    known = [*_names_in_suite(suite), *registered.names]
    raise MathspecError(
        f"there is no backend `{name}`{suggestion(name, known) or '.'} "
        f"Give {', '.join([*known, 'a .py file'])} or module:object; for another language, use --exec"
    )


def import_backend(suite: Suite, target: str) -> Any:
    """A backend of the suite, an entry point, a module or a file, then perhaps `:object`. A class is instantiated."""
    forget_edited()
    place, _, member = target.rpartition(":")
    if not place or not member.replace(".", "_").isidentifier():
        place, member = target, ""
    try:
        if module := module_in_suite(suite, place):
            found = suite.module(module)
        elif place.endswith(".py") or (Path(place).is_dir() and not place.isidentifier()):
            found = _import_file(Path(place))
        else:
            found = _import_named(suite, place)
        found = reduce(getattr, member.split("."), found) if member else found
        return found() if isinstance(found, type) else found
    except MathspecError:
        raise
    except (Exception, SystemExit) as error:
        raise MathspecError(
            f"the backend `{target}` cannot be loaded: {describe_exception(error)}"
        ) from error
