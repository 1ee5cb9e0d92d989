"""The kinds of library that can be read. Each is a module or package here, with a `LANGUAGE`."""

import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ....support.cache import Manifest, digest_of_files
from ....support.digests import digests_of, files_under
from ....support.errors import MathspecError
from ..model import Language, Library, Source, is_path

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


def read_library(source: Source) -> Library:
    """From the cache, unless a file of the library or of its reader has changed."""
    package = Path(__file__).parents[1]
    own = [
        path
        for path in (*files_under(package / "languages"), *files_under(package.parent / "harnesses"))
        if "__pycache__" not in path.parts
    ]
    reader = digest_of_files(package.parent, [package / "model.py", *own])
    settings = [os.environ.get(name) for name in ("CC", "CXX", "CPATH", "NODE_PATH", "PYTHONPATH")]
    manifest = Manifest(
        Path(source.folder), f"libraries/{source.language}", source, reader, sys.prefix, settings
    )
    if (found := manifest.find()) and isinstance(library := found[0].load(), Library):
        return library
    library = language_named(source.language).read(source)
    if library.files and (file := manifest.record(digests_of(library.files))):
        file.store(library)
    return library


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
        if any(path.glob("*.py")):
            return "python"
        return "c" if any(path.rglob("*.h")) or any(path.rglob("*.hpp")) else None
    if re.search(r"\.(cpython-[^.]+|abi3)\.so$", path.name):
        return "python"
    suffix = Path(re.sub(r"(\.\d+)+$", "", path.name)).suffix.lower()  # libbox2d.so.2
    return next((name for name, suffixes in SUFFIXES.items() if suffix in suffixes), None)
