"""The backend that is mutated: its sources, and fresh copies of it with one change or instrumented for coverage."""

import ast
import importlib
import importlib.abc
import sys
from functools import cache
from importlib.machinery import ModuleSpec
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ...spec.suite import Suite
from ...support.errors import MathspecError
from .mutations import FunctionLocation, Mutant, mutants_of, mutated

FOLDER = "conformance/backends/pure"
_ID_TABLES = "bindings/"
_PROBE = "__covered__"
_copies = count()


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Imports compiled files as a package that nothing else shares."""

    def __init__(self, code: dict[str, CodeType], extra: dict[str, Any]) -> None:
        self._package = f"mathspec_target_{next(_copies)}"
        self._code = code
        self._extra = extra

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, *parts = fullname.split(".")
        for file, is_package in ("/".join([*parts, "__init__.py"]), True), (f"{'/'.join(parts)}.py", False):
            if package == self._package and file in self._code:
                return ModuleSpec(fullname, self, origin=file, is_package=is_package)
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        vars(module).update(self._extra)
        exec(self._code[module.__spec__.origin], vars(module))

    def load(self) -> ModuleType:
        sys.meta_path.insert(0, self)
        try:
            return importlib.import_module(self._package)
        finally:
            sys.meta_path.remove(self)
            for name in [name for name in sys.modules if name.partition(".")[0] == self._package]:
                del sys.modules[name]


class MutationTarget:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        paths = sorted(folder.rglob("*.py"), key=Path.as_posix)
        try:
            self.sources = {
                path.relative_to(folder).as_posix(): path.read_text("utf-8-sig") for path in paths
            }
            self._code = {file: self._compile(file, source) for file, source in self.sources.items()}
        except (OSError, SyntaxError, ValueError) as error:
            raise MathspecError(f"{folder}: cannot be read as Python: {error}") from None
        self._library = [file for file in self.sources if not file.startswith(_ID_TABLES)]
        self._instrumented = {file: self._compile(file, self._instrument(file)) for file in self._library}

    def _compile(self, file: str, source: str | ast.Module) -> CodeType:
        return compile(source, self._folder / file, "exec", dont_inherit=True)

    def _instrument(self, file: str) -> ast.Module:
        tree = ast.parse(self.sources[file])
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                node.body[:0] = ast.parse(f"{_PROBE}.add({(file, node.lineno)!r})").body
        return tree

    def mutants(self) -> list[Mutant]:
        return [mutant for file in self._library for mutant in mutants_of(file, self.sources[file])]

    def load(self, mutant: Mutant | None = None) -> ModuleType:
        changed = (
            {mutant.file: self._compile(mutant.file, mutated(self.sources[mutant.file], mutant))}
            if mutant
            else {}
        )
        return _Importer(self._code | changed, {}).load()

    def load_instrumented(self, covered: set[FunctionLocation]) -> ModuleType:
        """A copy that adds each function to `covered` as it is called."""
        return _Importer(self._code | self._instrumented, {_PROBE: covered}).load()


@cache
def target_of(suite: Suite) -> MutationTarget:
    return MutationTarget(suite.root / FOLDER)
