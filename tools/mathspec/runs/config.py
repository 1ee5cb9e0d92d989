"""Settings from `mathspec.toml` or `[tool.mathspec]`, laid under those that a caller gives."""

import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..judging.results import GRADES, Grade
from ..spec.suite import open_suite
from ..support.errors import MathspecError, suggestion
from ..support.shell import is_program_file, shell_line, split_command
from ..support.text import read_text
from ..values.floats import LEVELS
from .settings import Settings

FORMAT_VERSION = 1
DEFAULT_REGRESSIONS = Path("mathspec-regressions.jsonl")
LONGEST_TIMEOUT = 86400
MAX_COUNT = 1_000_000


def _needs(expected: str, fits: Callable[[Any], object]) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not fits(value):
            raise ValueError(f"expected {expected}, found {value!r:.80}")
        return value

    return read


def _one_of(*choices: str) -> Callable[[Any], Any]:
    return _needs(" or ".join(f'"{choice}"' for choice in choices), lambda value: value in choices)


_text = _needs("text", lambda value: isinstance(value, str) and value.strip() and "\0" not in value)
_switch = _needs("true or false", lambda value: type(value) is bool)
_count = _needs("a whole number from 1 up", lambda value: type(value) is int and value >= 1)
_within_limit = _needs(f"at most {MAX_COUNT:,} cases an operation", lambda value: value <= MAX_COUNT)
_list = _needs('a list of globs, such as ["tecs.*"]', lambda value: isinstance(value, list | tuple))
_table = _needs('a table, such as {"tecs.vec2.rotate" = 0.002}', lambda value: isinstance(value, Mapping))
_fraction = _needs("a fraction between 0 and 1, such as 0.002", lambda v: isinstance(v, float) and 0 < v < 1)
_size = _needs("a number above 0, such as 0.01", lambda v: type(v) in (int, float) and 0 < v < 1e308)
_cap = _needs(
    "a fraction from 0 to 1, such as 0.002, or 0 to refuse every declared allowance",
    lambda value: type(value) in (int, float) and 0 <= value <= 1,
)


def _path(value: Any) -> Path:
    return Path(value if isinstance(value, os.PathLike) else _text(value))


def _globs(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, [value] if isinstance(value, str) else _list(value)))


def _allowances(table: Any, read: Callable[[Any], float], prefix: str = "") -> Iterator[tuple[str, float]]:
    for name, value in _table(table).items():
        if isinstance(value, Mapping):  # TOML reads an unquoted id as nested tables
            yield from _allowances(value, read, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", float(read(value))


def _grades(value: Any) -> tuple[Grade, ...]:
    """A list of grades, or one text with commas between them."""
    texts = value if isinstance(value, list | tuple | set | frozenset) else [value]
    names = [name.strip() for text in texts for name in _text(text).split(",")]
    if unknown := [name for name in names or [""] if name not in GRADES]:
        found = f"{unknown[0]!r:.80}{suggestion(unknown[0], GRADES)}" if names else "none"
        raise ValueError(f"expected one or more of {','.join(GRADES)}, found {found}")
    return tuple(grade for grade in GRADES if grade in names)


_READERS: dict[str, Callable[[Any], Any]] = {
    "suite": _path,
    "backend": _text,
    "exec": _text,
    "bindings": _path,
    "functions": _globs,
    "ops": _globs,
    "level": _one_of(*LEVELS),
    "basis": _one_of("documented", "observed"),
    "seed": _needs("a whole number", lambda value: type(value) is int),
    "count": lambda value: _within_limit(_count(value)),
    "require-all": _switch,
    "timeout": _needs(
        f"seconds, above 0 and at most {LONGEST_TIMEOUT}",
        lambda value: type(value) in (int, float) and 0 < value <= LONGEST_TIMEOUT,
    ),
    "in-process": _switch,
    "jobs": _count,
    "allow": lambda table: dict(_allowances(table, _fraction)),
    "allow-absolute": lambda table: dict(_allowances(table, _size)),
    "min-input": lambda value: float(_size(value)),
    "max-input": lambda value: float(_size(value)),
    "max-declared-allowance": lambda value: float(_cap(value)),
    "fail-on": _grades,
    "known-failures": _path,
    "regressions": _path,
}


@dataclass
class Layer:
    """Settings from one source, by the field of `Settings` that each sets."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    """Where a value was written, for messages."""


def read_setting(key: str, value: Any) -> Any:
    """The value as `Settings` holds it. A ValueError says what was expected."""
    return _READERS[key](value)


def parse_absolute_allowance(text: str) -> tuple[str, float]:
    """The GLOB=DISTANCE of a flag."""
    glob, _, distance = text.rpartition("=")
    try:
        return _text(glob), _size(float(distance))
    except ValueError:
        raise MathspecError(
            f"expected GLOB=DISTANCE, such as tecs.vec2.rotate=0.01, found {text!r}"
        ) from None


def parse_allowance(text: str) -> tuple[str, float]:
    """The GLOB=FRACTION of a flag."""
    glob, _, fraction = text.rpartition("=")
    try:
        return _text(glob), _fraction(float(fraction))
    except ValueError:
        raise MathspecError(
            f"expected GLOB=FRACTION with a fraction between 0 and 1, such as tecs.vec2.rotate=0.002, "
            f"found {text!r}"
        ) from None


def checked_layer(given: Mapping[str, Any], place: Callable[[str], str], folder: Path = Path()) -> Layer:
    """The settings among `given`, whose paths start from `folder`. A value of None is not a setting."""
    layer = Layer()
    for written, value in given.items():
        key = "exec" if written == "command" else written.replace("_", "-")
        if key not in _READERS:
            raise MathspecError(f"{place(written)}: unknown setting `{written}`{suggestion(key, _READERS)}")
        name = "command" if key == "exec" else key.replace("-", "_")
        if value is None:
            continue
        if name in layer.values:
            raise MathspecError(f"{place(written)}: `{key}` is set twice")
        try:
            layer.values[name] = _rebased(name, read_setting(key, value), folder)
        except (ValueError, MathspecError) as error:
            raise MathspecError(f"{place(written)}: `{written}`: {error}") from None
        layer.places[name] = place(written)
    if "backend" in layer.values and "command" in layer.values:
        raise MathspecError(f"{layer.places['command']}: give `backend` or `exec`, not both")
    if "bindings" in layer.values and layer.values.keys() & {"backend", "command"}:
        raise MathspecError(f"{layer.places['bindings']}: `bindings` takes the place of `backend` and `exec`")
    return layer


def _rebased(name: str, value: Any, folder: Path) -> Any:
    """The value, with the paths in it made to start from the current folder."""
    if folder.resolve() == Path.cwd().resolve():
        return value
    if isinstance(value, Path):
        return folder / value
    if name == "backend":
        target, member = re.split(r"(?=:[\w.]+$|$)", value, maxsplit=1)
        if member and os.path.isfile(folder / f"{target}.py"):
            return f"{folder / target}.py{member}"
        is_path = target.endswith(".py") or (not target.isidentifier() and os.path.isdir(folder / target))
        return f"{folder / target}{member}" if is_path else value
    if name == "command":
        # The program runs in the current folder, so each word that names a file gets that file's path.
        words = split_command(value)
        for index, word in enumerate(words):
            exists = os.path.exists if index else is_program_file
            if word and not word.isidentifier() and exists(folder / word):
                words[index] = str(folder / word)
        return shell_line(words)
    return value


def _read_file(path: Path) -> Layer | None:
    """The file's settings, or None for a pyproject.toml that has none."""
    text, is_pyproject = read_text(path), path.name == "pyproject.toml"
    section = re.search(
        r"""^[ \t\[]*["']?tool["']?\s*\.\s*["']?mathspec\b|^\s*\[tool\]""", text, re.MULTILINE
    )
    if is_pyproject and not section:
        return None
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        number = line[1] if line else len(text.rstrip().split("\n"))
        hint = "; write a Windows path with / or in 'single quotes'" if "\\" in str(error) else ""
        raise MathspecError(
            f"{path}:{number}: not valid TOML: {str(error).split(' (at ')[0]}{hint}"
        ) from None
    except (RecursionError, ValueError):
        raise MathspecError(f"{path}: a value is nested too deeply, or has too many digits") from None
    start = section.start() if section else 0

    def place(key: str) -> str:
        name = re.escape(key)
        found = re.compile(
            rf"""^(?:[^#\n]*?[.{{,\[])?[ \t]*["']?(?<!tool\.){name}["']?[ \t]*[=.\]]""", re.MULTILINE
        )
        match = found.search(text, start)
        return f"{path}:{len(text[: match.start() if match else start].splitlines()) + 1}"

    tools = document.get("tool")
    table = (
        tools.get("mathspec")
        if isinstance(tools, dict) and (is_pyproject or len(document) == 1)
        else document
    )
    if table is None and is_pyproject:
        return None
    if not isinstance(table, dict):
        raise MathspecError(f"{place('tool')}: expected settings under [tool.mathspec]")
    version = table.pop("mathspec", FORMAT_VERSION)
    if isinstance(version, dict):
        raise MathspecError(
            f"{place('mathspec')}: settings go at the top of the file, with no [mathspec] line"
        )
    if type(version) is not int or version != FORMAT_VERSION:
        raise MathspecError(
            f"{place('mathspec')}: format version {version!r} is not one that this mathspec reads; upgrade mathspec"
        )
    return checked_layer(table, place, path.parent)


def file_layer(named: Path | None, *folders: Path) -> Layer:
    """The settings of the named file, or else of the first of the folders that has any."""
    if named:
        if (layer := _read_file(named)) is None:
            raise MathspecError(f"{named}: there is no [tool.mathspec] in it")
        return layer
    for folder in folders:
        paths = [folder / name for name in ("mathspec.toml", "pyproject.toml")]
        layers = [layer for path in paths if os.path.isfile(path) and (layer := _read_file(path))]
        if len(layers) > 1:
            raise MathspecError(f"{paths[0]}: {paths[1]} has mathspec's settings too; keep them in one file")
        if layers:
            return layers[0]
    return Layer()


def merged(*layers: Layer) -> Settings:
    """The settings that the layers give, where a later one wins."""
    values: dict[str, Any] = {}
    places: dict[str, str | None] = {}
    for layer in layers:
        if layer.values.keys() & {"backend", "command", "bindings"}:
            values |= {"backend": None, "command": None, "bindings": None}
        values |= layer.values
        places |= {name: layer.places.get(name) for name in layer.values}
    for name in ("suite", "ops", "allow", "allow_absolute"):
        if place := places.get(name):
            try:
                open_suite(values.get("suite")).spec.select(
                    [] if name == "suite" else list(values[name]), having=()
                )
            except MathspecError as error:
                raise MathspecError(f"{place}: `{name}`: {error}") from None
    if (settings := Settings(**values)).min_input > settings.max_input:
        raise MathspecError(f"{places.get('min_input') or '--min-input'}: `min-input` is above `max-input`")
    return settings
