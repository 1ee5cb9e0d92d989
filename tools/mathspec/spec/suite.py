"""A suite: a folder that holds `spec/`, `reference/` and, if it likes, `conformance/`."""

import importlib.machinery
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..support.cache import Manifest, engine_digest, engine_files
from ..support.digests import digest_of_bytes, digests_of, merge, unchanged
from ..support.errors import MathspecError, path_suggestion, suggestion
from .libraries import BUNDLED, LIBRARY_FILE, part_of, spec_files
from .model import Operation, Spec

if TYPE_CHECKING:
    from ..support.tracing import Trace
    from .fingerprints import Dependencies


def bundled_root() -> Path:
    """The bundled suite: inside an installed package, or at the root of a checkout."""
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


def _provide_package(name: str, folder: Path) -> None:
    if name not in sys.modules:
        package = importlib.machinery.ModuleSpec(name, None, is_package=True)
        package.submodule_search_locations = [str(folder)]
        sys.modules[name] = importlib.util.module_from_spec(package)


class Suite:
    """One reading of the folder. `open_suite` makes another after an edit, so it is a safe key for a cache."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._package = f"mathspec_suite_{digest_of_bytes(bytes(root))[:12]}"
        self._modules: dict[str, ModuleType] = {}
        self._spec_files: list[Path] | None = None
        self._read: dict[str, str] = {}
        self._versions: dict[str | None, str] = {}

    def __reduce__(self) -> tuple[Callable[..., "Suite"], tuple[Path, dict[str | None, str]]]:
        return _in_worker, (self.spec.root, self._versions)

    @property
    def is_bundled(self) -> bool:
        return self.root == bundled_root()

    @cached_property
    def spec(self) -> Spec:
        if not (paths := spec_files(self.root)):
            hint = path_suggestion(self.root)
            raise MathspecError(
                f"{self.root}: not a suite: there is no spec/ folder with YAML files in it{hint}"
            )
        spec = self._load(paths, None)
        self._spec_files = paths
        spec.operations.loaders = {name: partial(self._add, paths, name) for name in spec.optional}
        return spec

    def _add(self, paths: list[Path], library: str) -> None:
        self.spec.add(self._load(paths, library))

    def _load(self, paths: list[Path], part: str | None) -> Spec:
        """One optional library, or all the rest."""
        name, folder = f"spec/{self._package}{f'-{part}' if part else ''}", self.root / "spec"
        manifest = Manifest(self.root, name, engine_digest("spec"), list(map(str, [*paths, bundled_root()])))
        if (found := manifest.find()) and isinstance(spec := found[0].load(), Spec):
            read = found[1]
        else:
            from ..support.tracing import files_of
            from .bundled import Bundled
            from .fingerprints import with_fingerprints
            from .loader import load_spec

            read, bundled = digests_of(paths), None if self.is_bundled else Bundled(bundled_root())
            spec = with_fingerprints(load_spec(folder, paths, self.reference_function, part, bundled))
            for path in paths:
                if part_of(path, folder, spec.optional) and path.name != LIBRARY_FILE:
                    del read[str(path)]
            merge(read, bundled.read if bundled else {}, files_of(self._reference_traces()))
            if unchanged(engine_files("spec")) and (file := manifest.record(read)):
                file.store(spec)
        merge(self._read, read)
        self._versions[part] = digest_of_bytes(
            "".join(op.fingerprint for op in spec.operations.values()).encode()
        )
        return spec

    @cached_property
    def _dependencies(self) -> "Dependencies":
        from .fingerprints import Dependencies

        return Dependencies(self.spec)

    def _traces(self, names: Iterable[str]) -> "set[Trace]":
        from ..support.tracing import reachable, trace_of

        return reachable([trace_of(self.module(name)) for name in names])

    def _reference_traces(self) -> "set[Trace]":
        return self._traces(name for name in self._modules if name.startswith(("reference", BUNDLED)))

    def traces_for(self, operation: Operation) -> "set[Trace]":
        """What the reference has depended on so far, as far as this operation can reach it."""
        return self._traces(map(self._module_of, self._dependencies.references(operation)))

    def _is_current(self) -> bool:
        if self._modules:
            from ..support.tracing import forget_edited

            if untraceable := [trace for trace in self._reference_traces() if trace.untraceable]:
                forget_edited(untraceable)
                return False
            if not all(unchanged(trace.files) for trace in self._traces(self._modules)):
                return False
        return unchanged(self._read) and self._spec_files in (None, spec_files(self.root))

    def has_module(self, name: str) -> bool:
        first, *rest = name.split(".")
        stem = str((bundled_root() / "reference" if first == BUNDLED else self.root / first).joinpath(*rest))
        places = f"{stem}.py", os.path.join(stem, "__init__.py")
        merge(self._read, digests_of(places))
        return any(map(os.path.isfile, places))

    def module(self, name: str) -> ModuleType:
        """Import a module of the suite by its path from the root, such as "reference.tecs.vec2"."""
        if name in self._modules:
            return self._modules[name]
        from ..support.tracing import forget_edited, import_traced

        forget_edited()
        _provide_package(self._package, self.root)
        # Under this suite's package, the bundled reference is traced as the suite's own modules are.
        if not any((self.root / name).exists() for name in (BUNDLED, f"{BUNDLED}.py")):
            _provide_package(f"{self._package}.{BUNDLED}", bundled_root() / "reference")
        try:
            return self._modules.setdefault(name, import_traced(f"{self._package}.{name}"))
        except MathspecError:
            raise
        except Exception as error:
            raise MathspecError(f"{name} cannot be imported: {describe_exception(error)}") from error

    def _module_of(self, reference: str) -> str:
        own = f"reference.{reference}".rpartition(".")[0]
        is_bundled = reference.startswith(f"{BUNDLED}.") and not self.has_module(own)
        return own.removeprefix("reference.") if is_bundled else own

    def reference_function(self, path: str, where: str) -> Callable[..., Any]:
        module_name, name = self._module_of(path), path.rpartition(".")[2]
        file = f"{module_name.replace('.', '/')}.py"
        if not self.has_module(module_name):
            raise MathspecError(f"{where}: the reference function `{name}` is missing: there is no {file}")
        module = self.module(module_name)
        if not callable(function := getattr(module, name, None)):
            hint = suggestion(name, vars(module))
            raise MathspecError(f"{where}: the reference function `{name}` is missing from {file}{hint}")
        return function  # type: ignore[no-any-return]


_opened: dict[Path, Suite] = {}


def open_suite(root: str | Path | None = None) -> Suite:
    """The suite in a folder, or the bundled one. It is read again only if a file that it uses has changed."""
    folder = bundled_root() if root is None else Path(root).resolve()
    if folder not in _opened or not _opened[folder]._is_current():
        _opened[folder] = Suite(folder)
    return _opened[folder]


def last_opened(root: Path) -> Suite:
    """The suite that a run is already using, with no look for edits."""
    return _opened.get(root) or _opened.setdefault(root, Suite(root))


def _in_worker(root: Path, versions: dict[str | None, str]) -> Suite:
    """A worker reads the spec for itself, and must not make cases for another version of it."""
    (suite := last_opened(root)).spec.operations.load(*filter(None, versions))
    if not versions.items() <= suite._versions.items():
        raise MathspecError(f"{root / 'spec'}: it was edited during the run; run the command again")
    return suite
