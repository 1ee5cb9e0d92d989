"""The classes and functions of some modules, by the names that their users write."""

import importlib
import importlib.machinery
import importlib.util
import inspect
import operator
import os
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from .classes import recipes_for

_SYMBOLS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "matmul": "@"}
_OPERATORS = {**_SYMBOLS, **{f"i{word}": f"{symbol}=" for word, symbol in _SYMBOLS.items()}, "neg": "-"}
_NOT_LIBRARY = re.compile(r"_.*|tests?|test_.*|testing|examples?|demos?|docs?|setup|conftest|bench.*")
_MOST_UNNAMED = 6


class Member(NamedTuple):
    name: str
    owner: str
    kind: str
    call: Callable[..., Any]
    source: Any
    """What has its signature, its doc and its place."""


def import_target(target: str) -> ModuleType:
    if not os.path.isabs(target):
        return importlib.import_module(target)
    path = Path(target)
    path = path.parent if path.name == "__init__.py" else path
    names = [path.name.partition(".")[0]]
    while ((path := path.parent) / "__init__.py").is_file():
        names.insert(0, path.name)
    sys.path.insert(0, str(path))
    # A file may share its name with a module that is loaded already, such as math.py.
    if names[0] in sys.modules and not str(getattr(sys.modules[names[0]], "__file__", "")).startswith(
        str(path)
    ):
        found = importlib.machinery.PathFinder.find_spec(names[0], [str(path)])
        if found and found.loader and len(names) == 1 and not Path(target).is_dir():
            found = importlib.util.spec_from_file_location(f"{names[0]}_", found.origin)
            assert found and found.loader
            module = sys.modules[found.name] = importlib.util.module_from_spec(found)
            found.loader.exec_module(module)
            return module
    return importlib.import_module(".".join(names))


class Reflection:
    def __init__(self, modules: list[ModuleType]) -> None:
        self.warnings: list[str] = []
        self.members: dict[str, Member] = {}
        self._classes: dict[str, type] = {}
        self._roots = {module.__name__.partition(".")[0] for module in modules}
        self._seen: set[int] = set()
        for module in modules:
            self._read_module(module, module.__name__.rpartition(".")[2] if modules[1:] else "")
        self.recipes = recipes_for(self._classes)
        self.shape_of = {self._classes[key]: key for key in self.recipes}
        for key, kind in self._classes.items():
            self._read_class(key, kind)

    def _is_own(self, value: Any) -> bool:
        """An extension module may call itself by its last name alone, and its functions by none."""
        home = getattr(value, "__module__", None)
        if not isinstance(home, str):
            return True
        file = getattr(sys.modules.get(home), "__name__", home)
        return file.partition(".")[0] in self._roots or home not in sys.modules or self._is_beside(home)

    def _is_beside(self, home: str) -> bool:
        """Whether a module is in the folder of a lone file that was pointed at."""
        folders = {
            os.path.dirname(getattr(sys.modules.get(root), "__file__", None) or "") for root in self._roots
        }
        folder = os.path.dirname(getattr(sys.modules[home], "__file__", None) or "")
        return bool(folder) and folder in folders and "site-packages" not in folder

    def _read_module(self, module: ModuleType, prefix: str) -> None:
        self._seen.add(id(module))
        public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
        # Of a class's several names, its own comes first.
        for name, value in sorted(
            public.items(), key=lambda pair: getattr(pair[1], "__name__", None) != pair[0]
        ):
            key = f"{prefix}.{name}" if prefix else name
            if (
                id(value) in self._seen
                or isinstance(value, ModuleType)
                or not callable(value)
                or not self._is_own(value)
            ):
                continue
            if isinstance(value, type):
                self._classes[key] = value
            elif inspect.isroutine(value) or hasattr(value, "__wrapped__"):
                self.members[key] = Member(name, prefix, "function", value, value)
            self._seen.add(id(value))
        inner = {
            name: value
            for name, value in public.items()
            if isinstance(value, ModuleType) and value.__name__.startswith(f"{module.__name__}.")
        }
        for found in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if found.name not in inner and not _NOT_LIBRARY.fullmatch(found.name):
                try:
                    inner[found.name] = importlib.import_module(f"{module.__name__}.{found.name}")
                except (Exception, SystemExit) as error:
                    self.warnings.append(f"{module.__name__}.{found.name} cannot be imported: {error!r:.200}")
        for name, value in inner.items():
            if id(value) not in self._seen and not _NOT_LIBRARY.fullmatch(name):
                self._read_module(value, f"{prefix}.{name}" if prefix else name)

    def _read_class(self, key: str, kind: type) -> None:
        found = {
            name: value
            for base in reversed(kind.__mro__)
            if self._is_own(base)
            for name, value in vars(base).items()
        }
        for name, value in found.items():
            if member := self._member(key, kind, name, value):
                self.members[f"{key}.{name}"] = member

    def _member(self, owner: str, kind: type, name: str, value: Any) -> Member | None:
        word, is_shape = name.strip("_"), owner in self.recipes
        if name == f"__{word}__" and is_shape and callable(value):
            if word in _OPERATORS:
                return Member(_OPERATORS[word], owner, "method", getattr(operator, word), value)
            if word[0] == "r" and word[1:] in _SYMBOLS and inspect.isfunction(value):
                return Member(
                    _SYMBOLS[word[1:]], owner, "reflected", lambda left, right: value(right, left), value
                )
        if name.startswith("_"):
            return None
        if isinstance(value, staticmethod | classmethod) or type(value).__name__ == "classmethod_descriptor":
            return Member(name, owner, "function", getattr(kind, name), getattr(kind, name))
        if not is_shape:
            return None
        if isinstance(value, kind):
            return Member(name, owner, "constant", lambda: getattr(kind, name), None)
        if inspect.isdatadescriptor(value):
            is_component = any(re.match(rf"\._?{name}\b", path) for path in self.recipes[owner].paths)
            source = getattr(value, "fget", value)
            return (
                None if is_component else Member(name, owner, "property", operator.attrgetter(name), source)
            )
        if callable(value) or hasattr(value, "__get__"):
            return Member(name, owner, "method", lambda it, *rest: getattr(it, name)(*rest), value)
        return None

    def describe(self, key: str) -> dict[str, Any]:
        """The fields of a LibraryFunction."""
        name, owner, kind, _, source = self.members[key]
        doc = (inspect.getdoc(source) or "") if source else ""
        parameters = (
            [] if kind in ("property", "constant") else list(self._parameters(name, kind, source, doc))
        )
        receiver = [_parameter("self", shape=owner)] if kind in ("method", "property", "reflected") else []
        parameters = parameters + receiver if kind == "reflected" else receiver + parameters
        code = getattr(
            inspect.unwrap(getattr(source, "__func__", source)) if callable(source) else None,
            "__code__",
            None,
        )
        signature = f"{key}({', '.join(own['name'] or '_' for own in parameters)})"
        returns = None
        with suppress(TypeError, ValueError):
            signature = f"{key}{inspect.signature(source)}"
            returns = self._shape_named(_hint(inspect.signature(source).return_annotation))
        return {
            "key": key,
            "name": name,
            "owner": owner,
            "kind": "function" if kind == "reflected" else kind,
            "parameters": parameters,
            "returns": returns,
            "signature": signature,
            "doc": doc,
            "file": code.co_filename if code and os.path.isfile(code.co_filename) else "",
            "line": code.co_firstlineno if code else 0,
        }

    def _shape_named(self, hint: str) -> str | None:
        return next((key for key in ["float", *self.recipes] if key.rpartition(".")[2] == hint), None)

    def _parameters(self, name: str, kind: str, source: Any, doc: str) -> Iterator[dict[str, Any]]:
        try:
            declared = list(inspect.signature(source).parameters.values())
        except (TypeError, ValueError):
            yield from _parameters_in_doc(name, doc)
            return
        is_receiver = kind != "function" and declared and declared[0].kind != declared[0].VAR_POSITIONAL
        for own in declared[1:] if is_receiver else declared:
            if own.kind == own.VAR_POSITIONAL:
                yield from _parameters_in_doc(name, doc)
            elif own.kind in (own.POSITIONAL_ONLY, own.POSITIONAL_OR_KEYWORD):
                hint = _hint(own.annotation)
                choices = [own.default] if isinstance(own.default, str | bool) else []
                yield _parameter(
                    own.name, self._shape_named(hint), own.default is not own.empty, hint, choices
                )


def _hint(annotation: Any) -> str:
    if annotation is inspect.Parameter.empty:
        return ""
    is_generic = getattr(annotation, "__args__", None)
    return str(annotation if is_generic else getattr(annotation, "__name__", annotation)).strip("'\"")


def _parameter(
    name: str, shape: str | None = None, optional: bool = False, hint: str = "", choices: Any = ()
) -> dict[str, Any]:
    return {"name": name, "shape": shape, "optional": optional, "hint": hint, "choices": list(choices)}


def _parameters_in_doc(name: str, doc: str) -> Iterator[dict[str, Any]]:
    """An extension's functions have signatures only in their docs, one for each overload, and often none."""
    lists = [
        [
            word
            for part in re.sub(r"\[[^\]]*\]|\([^)]*\)", "", found).split(",")
            if (word := part.strip()) not in ("", "/", "self")
        ]
        for found in re.findall(rf"^\s*(?:\w+\.)?{re.escape(name)}\((.*?)\)(?: ->.*)?$", doc, re.MULTILINE)
    ]
    if not lists or any(word.startswith("*") for own in lists for word in own):
        yield from (_parameter("", optional=True) for _ in range(_MOST_UNNAMED))
        return
    fewest = min(sum("=" not in word for word in own) for own in lists)
    for place in range(max(map(len, lists))):
        # A name that the overloads do not agree on says nothing.
        names = {re.split(r"\W", own[place])[0] for own in lists if place < len(own)}
        yield _parameter(names.pop() if len(names) == 1 else "", optional=place >= fewest)
