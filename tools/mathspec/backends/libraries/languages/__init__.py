"""The kinds of library that can be read. Each is a module or package here, with a `LANGUAGE`."""

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ....support.errors import MathspecError
from ..model import Language, is_path

SUFFIXES = {
    "c": (
        ".h",
        ".hh",
        ".hpp",
        ".hxx",
        ".inl",
        ".c",
        ".cc",
        ".cpp",
        ".cxx",
        ".a",
        ".so",
        ".dylib",
        ".lib",
        ".o",
    ),
    "javascript": (".js", ".mjs", ".cjs"),
    "dotnet": (".dll", ".exe"),
    "python": (".py", ".pyd"),
}


def language_named(name: str) -> Language:
    language: Language = import_module(f"{__name__}.{name}").LANGUAGE
    return language


def language_of(targets: Sequence[str]) -> str:
    """The first in SUFFIXES that a target belongs to, so that a header may come with a DLL."""
    found = {_language_of(target) for target in targets}
    for name in SUFFIXES:
        if name in found:
            return name
    raise MathspecError(
        f"{targets[0]}: is no C or C++ header, JavaScript file or package folder, .NET assembly, "
        "or Python file or package"
    )


def _language_of(target: str) -> str | None:
    path = Path(target)
    if not is_path(target):
        return "python"
    if path.is_dir():
        if (path / "package.json").is_file():
            return "javascript"
        return "python" if any(path.glob("*.py")) else None
    if re.search(r"\.(cpython-[^.]+|abi3)\.so$", path.name):
        return "python"
    suffix = Path(re.sub(r"(\.\d+)+$", "", path.name)).suffix.lower()  # libbox2d.so.2
    return next((name for name, suffixes in SUFFIXES.items() if suffix in suffixes), None)
