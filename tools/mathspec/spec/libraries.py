"""A suite's libraries. An optional one is loaded, and selected, only for those who ask for it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from ..support.digests import files_under

Value = TypeVar("Value")

LIBRARY_FILE = "library.yaml"
"""In spec/NAME/, it may say what holds for the whole library NAME."""


BUNDLED = "bundled"
"""What another suite calls the bundled suite's reference."""


def spec_files(root: Path) -> list[Path]:
    found = files_under(root / "spec")
    return [path for path in found if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."]


def library_of(operation_id: str) -> str:
    return operation_id.partition(".")[0]


def page_path(path: Path, folder: Path) -> str:
    return path.relative_to(folder).with_suffix("").as_posix()


def module_of(page: str) -> str:
    """The module of the reference that mirrors a spec file."""
    return page.replace("/", ".").replace("-", "_")


def part_of(path: Path, folder: Path, optional: Collection[str]) -> str | None:
    """The optional library that a spec file belongs to."""
    return first if (first := path.relative_to(folder).parts[0]) in optional else None


def _fixed_start(glob: str) -> str:
    return re.split(r"[*?[]", glob, maxsplit=1)[0]


def may_match(glob: str, library: str) -> bool:
    start = _fixed_start(glob)
    return f"{library}.".startswith(start) or library_of(start) == library


def asks_for(glob: str, library: str) -> bool:
    """`std.*` asks for its library. `*.lerp` only happens to reach it."""
    return bool(_fixed_start(glob)) and may_match(glob, library)


class ByLibrary(Mapping[str, Value]):
    """Values by operation id. A look-up loads that id's library, and going through them loads every one."""

    def __init__(self, loaded: dict[str, Value]) -> None:
        self.loaded = loaded
        self.loaders: dict[str, Callable[[], None]] = {}

    def load(self, *libraries: str) -> None:
        for library in libraries:
            if library in self.loaders:
                self.loaders[library]()
                del self.loaders[library]

    def __getitem__(self, operation_id: str) -> Value:
        if operation_id not in self.loaded:
            self.load(library_of(operation_id))
        return self.loaded[operation_id]

    def __iter__(self) -> Iterator[str]:
        self.load(*self.loaders)
        return iter(self.loaded)

    def __len__(self) -> int:
        self.load(*self.loaders)
        return len(self.loaded)
