"""A suite: a folder that holds `spec/`, `reference/` and, if it likes, `conformance/`."""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import sys
import traceback
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from ..support.cache import Entry, digest_of_files
from ..support.errors import MathspecError, suggestion
from .model import Spec


def bundled_root() -> Path:
    """The three libraries' suite: inside an installed package, or at the root of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def describe_exception(error: BaseException) -> str:
    """An exception in someone's own code as one line: where it was raised, and what it says."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    frames = [frame for frame in frames if not frame[0].startswith("<")]
    own = [frame for frame in frames if "site-packages" not in frame[0]] or frames
    place = f"{own[-1][0]}:{own[-1][1]}: " if own else ""
    return f"{place}{type(error).__name__}: {error}".removesuffix(": ")


class Suite:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._package = f"mathspec_suite_{hashlib.sha256(bytes(root)).hexdigest()[:12]}"

    def __reduce__(self) -> tuple[Callable[..., "Suite"], tuple[Path]]:
        return _suite_at, (self.root,)

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @cached_property
    def reference_digest(self) -> str:
        folder = self.root / "reference"
        paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return digest_of_files(folder, sorted(paths))

    @cached_property
    def spec(self) -> Spec:
        folder = self.root / "spec"
        found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
        paths = sorted((path for path in found if not path.name.startswith(".")), key=Path.as_posix)
        if not paths:
            raise MathspecError(f"{self.root}: not a suite: there is no spec/ folder with YAML files in it")
        entry = Entry(f"spec/{self._package}", digest_of_files(folder, paths), self.reference_digest)
        if not isinstance(spec := entry.load(), Spec):
            from .loader import load_spec

            entry.store(spec := load_spec(folder, paths, self.reference_function))
        return spec

    def has_module(self, name: str) -> bool:
        path = self.root.joinpath(*name.split("."))
        return path.with_name(f"{path.name}.py").is_file() or (path / "__init__.py").is_file()

    def module(self, name: str) -> ModuleType:
        """Import a module of the suite by its path from the root, such as "reference.tecs.vec2"."""
        if self._package not in sys.modules:
            package = importlib.machinery.ModuleSpec(self._package, None, is_package=True)
            package.submodule_search_locations = [str(self.root)]
            sys.modules[self._package] = importlib.util.module_from_spec(package)
        try:
            return importlib.import_module(f"{self._package}.{name}")
        except MathspecError:
            raise
        except Exception as error:
            raise MathspecError(f"{name} cannot be imported: {describe_exception(error)}") from error

    def reference_function(self, path: str, where: str) -> Callable[..., Any]:
        module_name, _, name = f"reference.{path}".rpartition(".")
        file = f"{module_name.replace('.', '/')}.py"
        if not self.has_module(module_name):
            raise MathspecError(f"{where}: the reference function `{name}` is missing: there is no {file}")
        module = self.module(module_name)
        if not callable(function := getattr(module, name, None)):
            hint = suggestion(name, vars(module))
            raise MathspecError(f"{where}: the reference function `{name}` is missing from {file}{hint}")
        return function  # type: ignore[no-any-return]


@cache
def _suite_at(root: Path) -> Suite:
    return Suite(root)


def open_suite(root: str | Path | None = None) -> Suite:
    """The suite in a folder, or the bundled one. A process reads each suite once."""
    return _suite_at(bundled_root() if root is None else Path(root).resolve())
