"""Importing users' Python from its source, and noting every file that it then depends on.

Python's own `.pyc` files go by a file's size and its time in whole seconds, and so miss a quick edit.
"""

import ast
import importlib
import marshal
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import MAGIC_NUMBER, resolve_name
from types import CodeType, FrameType, ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from .cache import CacheFile
from .digests import digest_of, digest_of_bytes, digests_of, merge, unchanged

# Starts the name of each suite's package, whose modules are traced wherever they lie.
_SUITE_PACKAGE = "mathspec_suite_"

# The engine has a digest of its own, and a seed gives the same cases with any version of the others.
_TRUSTED = sys.stdlib_module_names | {"mathspec", "mpmath", "numpy"}
# Ways to depend on the world that raise no audit event, or whose reads are out of sight.
_UNTRACEABLE = {
    *("exists", "is_file", "is_dir", "isfile", "isdir", "stat", "environ", "getenv"),
    *("import_module", "__import__", "spec_from_file_location", "runpy", "exec"),
    *("subprocess", "popen", "system", "ctypes", "sqlite3", "socket", "urllib"),
}
_AUDITED = frozenset({"open", "os.listdir", "os.scandir"})


class Trace:
    """What one module depends on."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.files: dict[str, str] = {}
        self.imports: set[Trace] = set()
        self.not_yet_imported: set[str] = set()
        self.untraceable = ""
        """Why `files` may not be all, if so."""

    def link_imports(self) -> None:
        """An import of a module that is already loaded raises no event, so the statements are followed."""
        for name in [name for name in self.not_yet_imported if name in sys.modules]:
            self.not_yet_imported.discard(name)
            self.imports.add(trace_of(sys.modules[name]))
            found = None if "." in name else PathFinder.find_spec(name)
            if found and found.origin not in (None, getattr(sys.modules[name], "__file__", None)):
                self.untraceable = f"two modules are named `{name}`"


_traces: WeakKeyDictionary[ModuleType, Trace] = WeakKeyDictionary()


def _is_installed(path: str) -> bool:
    return f"site-packages{os.sep}" in path + os.sep or f"dist-packages{os.sep}" in path + os.sep


def trace_of(module: object) -> Trace:
    if not isinstance(module, ModuleType):
        return Trace("")
    if module not in _traces:
        trace = _traces[module] = Trace(module.__name__)
        if not (file := vars(module).get("__file__")):
            folders = vars(module).get("__path__", ())
            trace.files = digests_of(os.path.join(folder, "__init__.py") for folder in folders)
        elif _is_installed(file):
            # The folder's names hold the version of each package.
            trace.files = digests_of([file, file[: file.rindex("-packages")] + "-packages"])
        else:
            trace.files, trace.untraceable = digests_of([file]), f"other code imported {file} first"
    return _traces[module]


def reachable(traces: Iterable[Trace]) -> set[Trace]:
    found: set[Trace] = set()
    waiting = set(traces)
    while waiting:
        found.add(trace := waiting.pop())
        trace.link_imports()
        waiting |= trace.imports - found
    return found


def files_of(traces: Iterable[Trace]) -> dict[str, str]:
    return merge({}, *(trace.files for trace in reachable(traces)))


def _can_run_again(module: ModuleType) -> bool:
    """A module that other code imported stays, unless its own source is what changed."""
    if module.__name__.startswith(_SUITE_PACKAGE) or _trace_in(module.__spec__):
        return True
    file = vars(module).get("__file__") or ""
    edited = _traces[module].files.get(file) != digest_of(file)
    return edited and file.endswith(".py") and not _is_installed(file)


def forget_edited(also: Iterable[Trace] = ()) -> None:
    """Have the next import run again each module that depends on an edited file, or on one of `also`."""
    loaded = {trace: module for module, trace in _traces.items() if sys.modules.get(trace.name) is module}
    edited = {trace for trace in reachable(loaded) if not unchanged(trace.files)}.union(also)
    for trace in [trace for trace in loaded if edited and edited & reachable([trace])]:
        if _can_run_again(loaded[trace]):
            del sys.modules[trace.name]
            package, _, name = trace.name.rpartition(".")
            if getattr(sys.modules.get(package), name, None) is loaded[trace]:
                delattr(sys.modules[package], name)
    if loaded:
        importlib.invalidate_caches()


def _scan(tree: ast.Module) -> tuple[set[str], str]:
    """What the import statements may name, and an untraceable name that the module uses, if any."""
    imports: set[str] = set()
    used: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                imports.update(alias.name for alias in names)
            case ast.ImportFrom(module=module, level=level, names=names):
                start = "." * level + (f"{module}." if module else "")
                imports.update(start + alias.name for alias in names)
            case ast.Attribute(attr=name) | ast.Call(func=ast.Name(id=name)):
                used.add(name)
    used.update(part for name in imports for part in name.split("."))
    return imports, min(used & _UNTRACEABLE, default="")


def _with_packages(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]


class TracingLoader(SourceFileLoader):
    def __init__(self, fullname: str, path: str) -> None:
        super().__init__(fullname, path)
        self.trace = Trace(fullname)
        _start_tracing()

    def _compiled(self, source: bytes, digest: str) -> tuple[CodeType, set[str], str]:
        name = f"modules/{digest_of_bytes(os.fsencode(self.path))[:16]}"
        stored = CacheFile(name, digest, MAGIC_NUMBER, sys.flags.optimize, digest_of(__file__))
        if not (found := stored.load()):
            tree = ast.parse(source, self.path)
            code = compile(tree, self.path, "exec", dont_inherit=True)
            stored.store(found := (marshal.dumps(code), *_scan(tree)))
        return marshal.loads(found[0]), found[1], found[2]

    def exec_module(self, module: ModuleType) -> None:
        trace = _traces[module] = self.trace
        source = self.get_data(self.path)
        trace.files[self.path] = digest = digest_of_bytes(source)
        code, imports, unseen = self._compiled(source, digest)
        trace.untraceable = unseen and f"{self.path} uses `{unseen}`"
        names = [self.name.rpartition(".")[0]]
        for name in imports:
            with suppress(ImportError):
                names.append(resolve_name(name, module.__package__))
        wanted = (name for name in names if name.partition(".")[0] not in _TRUSTED)
        trace.not_yet_imported = {part for name in wanted for part in _with_packages(name)}
        exec(code, vars(module))
        trace.link_imports()


def _trace_in(spec: object) -> Trace | None:
    loader = getattr(spec, "loader", None)
    return loader.trace if isinstance(loader, TracingLoader) else None


def _trace_running(frame: FrameType) -> Trace | None:
    return _trace_in(frame.f_globals.get("__spec__"))


class _Finder:
    """Gives the tracing loader to a suite's modules, and to the users' modules that a traced one imports."""

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in _TRUSTED:
            return None
        frame = sys._getframe(1)
        while frame.f_back and str(frame.f_globals.get("__name__")).startswith(("importlib", "_frozen")):
            frame = frame.f_back
        importer, in_suite = _trace_running(frame), name.startswith(_SUITE_PACKAGE)
        if not (importer or in_suite or frame.f_code is import_traced.__code__):
            return None
        others = (finder for finder in sys.meta_path if finder is not cls and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        owner = None if spec else importer
        if (
            spec
            and type(spec.loader) is SourceFileLoader
            and (in_suite or not _is_installed(str(spec.origin)))
        ):
            spec.loader = loader = TracingLoader(name, str(spec.origin))
            owner = loader.trace
        if owner:
            # A file that appears in one of these places may change what the import finds.
            stems = [os.path.join(folder, name.rpartition(".")[2]) for folder in path or sys.path]
            rivals = (stem + end for stem in stems for end in (".py", f"{os.sep}__init__.py"))
            merge(owner.files, digests_of(rivals))
        return spec


def _audit(event: str, args: tuple[Any, ...]) -> None:
    if event not in _AUDITED or isinstance(args[0], int) or (event == "open" and args[2] & os.O_WRONLY):
        return
    readers: set[Trace] = set()
    frame = sys._getframe().f_back
    # Reads by the engine, this hook among them, and by Python's importer are not the caller's own.
    while frame and frame.f_code.co_name != "_find_and_load":
        if trace := _trace_running(frame):
            readers.add(trace)
            if frame.f_code.co_name == "<module>":
                break
        elif str(frame.f_globals.get("__name__")).startswith("mathspec."):
            break
        frame = frame.f_back
    if readers:
        read = digests_of([os.fsdecode(args[0] or ".")])
        importing = frame and frame.f_code.co_name == "<module>"
        # What a call reads may be left in any module within its reach, for another operation to find.
        for trace in readers if importing else reachable(readers):
            merge(trace.files, read)


@cache
def _start_tracing() -> None:
    sys.meta_path.insert(0, _Finder)
    sys.addaudithook(_audit)


def import_traced(name: str) -> ModuleType:
    _start_tracing()
    return importlib.import_module(name)
