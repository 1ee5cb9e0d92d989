"""The files to import for what the user pointed at: a file, a package's folder, or a package's name."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .....support.errors import MathspecError, path_suggestion
from .....support.text import read_text
from ...model import Source, is_path

_SUFFIXES = (".js", ".mjs", ".cjs")
_CONDITIONS = ("node", "import", "default", "require")


class Module(NamedTuple):
    file: Path
    name: str
    """An identifier, for its namespace or for a default export that has no name."""


class Package(NamedTuple):
    name: str
    modules: list[Module]
    manifest: Path | None = None


def locate(target: str, source: Source) -> Package:
    path = Path(target) if is_path(target) else _installed(target, source)
    if path.is_file():
        return Package(path.stem, [Module(path, _identifier(path.stem))])
    if not path.is_dir():
        raise MathspecError(f"{path}: there is no such file or folder{path_suggestion(path)}")
    manifest = path / "package.json"
    fields = _read_manifest(manifest) if manifest.is_file() else {}
    name = str(fields.get("name") or path.name)
    return Package(name, _modules(path, fields, name), manifest if manifest.is_file() else None)


def _installed(name: str, source: Source) -> Path:
    start = Path(source.folder).absolute()
    folders = [*map(Path, source.include), *(above / "node_modules" for above in (start, *start.parents))]
    for folder in folders:
        if (folder / name).exists():
            return folder / name
    raise MathspecError(f"{name}: no such package is installed in {start} or above it: run `npm install`")


def _read_manifest(path: Path) -> dict[str, Any]:
    try:
        fields = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise MathspecError(f"{path}:{error.lineno}: is not JSON: {error.msg}") from None
    if not isinstance(fields, dict):
        raise MathspecError(f"{path}: is not a JSON object")
    return fields


def _modules(folder: Path, fields: dict[str, Any], name: str) -> list[Module]:
    """What Node would import, or else what a bundler would, or else each module that there is."""
    exports = fields.get("exports")
    by_path = isinstance(exports, dict) and any(key.startswith(".") for key in exports)
    subpaths: dict[str, Any] = fields["exports"] if by_path else {".": exports}
    stated = [*_targets(subpaths.get(".")), *_targets(fields.get("main")), *_targets(fields.get("module"))]
    if file := _first_file(folder, [*stated, "index"]):
        return [Module(file, _identifier(name.rpartition("/")[2]))]
    files = {Path(key).stem: _first_file(folder, list(_targets(value))) for key, value in subpaths.items()}
    if not any(files.values()):
        if stated:
            raise MathspecError(
                f"{folder / 'package.json'}: names {stated[0]}, which is missing: "
                "build the package, or point at its source files"
            )
        files = {path.stem: path for path in sorted(folder.iterdir()) if _is_module(path)}
    if not any(files.values()):
        raise MathspecError(f"{folder}: has no `exports`, `main` or index.js: point at its source files")
    return [Module(file, _identifier(stem)) for stem, file in files.items() if file]


def _is_module(path: Path) -> bool:
    """Not a test or a tool's settings, such as `vec3.test.js` and `rollup.config.js`."""
    return path.suffix in _SUFFIXES and "." not in path.stem and path.stem not in ("test", "tests")


def _targets(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for inner in value if isinstance(value, list) else map(value.get, _CONDITIONS):
            yield from _targets(inner)


def _first_file(folder: Path, names: list[str]) -> Path | None:
    paths = (folder / f"{name}{tail}" for name in names for tail in ("", *_SUFFIXES, "/index.js"))
    return next((path for path in paths if path.suffix in _SUFFIXES and path.is_file()), None)


def _identifier(name: str) -> str:
    return re.sub(r"\W|^(?=\d)", "_", name)
