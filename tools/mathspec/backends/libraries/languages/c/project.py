"""A library's files and flags, and the compiler's commands for them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from subprocess import CompletedProcess

from .....support.errors import MathspecError, path_suggestion
from ....compiler import CPP, C, find_compiler, is_msvc, run_compiler
from ...model import Source, is_path

HEADERS = (".h", ".hh", ".hpp", ".hxx", ".inl")
SOURCES = (".c", ".cc", ".cpp", ".cxx")
# What a header may take for granted, where its own project includes these first.
USUAL_HEADERS = ("float.h", "math.h", "stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h")
_OTHER_STANDARD_HEADERS = ("assert.h", "complex.h", "limits.h", "memory.h", "stdio.h", "time.h")


@dataclass(frozen=True)
class Project:
    """Plain data, kept in `Library.private`."""

    headers: Sequence[str]
    sources: Sequence[str]
    links: Sequence[str]
    """Libraries and objects: paths, or bare names."""
    include: Sequence[str]
    defines: Sequence[str]
    standard: str = "c"
    """`c`, `c++17` or `c++20`: how the headers are compiled."""
    needs_usual_headers: bool = False
    optional: Sequence[str] = ()
    """Further headers, which the library includes only under some condition."""

    @property
    def cpp(self) -> bool:
        return self.standard != "c"

    @property
    def is_linked(self) -> bool:
        return bool(self.sources or self.links)

    @property
    def homes(self) -> list[str]:
        return list(dict.fromkeys(map(os.path.dirname, self.headers)))

    def includes(self) -> str:
        """The start of a file that uses the library."""
        usual = [f"#include <{name}>\n" for name in USUAL_HEADERS if self.needs_usual_headers]
        return "".join(
            [
                *usual,
                *(f'#include "{Path(header).as_posix()}"\n' for header in (*self.headers, *self.optional)),
            ]
        )

    def flags(self, cpp: bool, msvc: bool = False) -> list[str]:
        """What the compiler and the parser must agree on."""
        standard = self.standard if self.cpp else "c++17"
        dialect = [f"-std:{standard}", "-EHsc"] if msvc else [f"-std={standard.replace('c', 'gnu')}"]
        return [
            *(dialect if cpp else []),
            *(f"-I{folder}" for folder in self.include),
            # Only for "...", so that a library's math.h does not hide the system's.
            *(f"{'-I' if msvc else '-iquote'}{folder}" for folder in self.homes),
            # A release build: an assert states a library's policy, and only its maths is judged.
            *(f"-D{define}" for define in ("NDEBUG", *self.defines)),
        ]

    def compiler(self, cpp: bool) -> list[str]:
        """The user's own flags come last, so that they win."""
        words = find_compiler(CPP if cpp else C)
        split = next((place for place, word in enumerate(words) if word.startswith("-")), len(words))
        return [*words[:split], *self.flags(cpp, is_msvc(words)), "-w", *words[split:]]

    def run(self, cpp: bool, *words: str | Path) -> CompletedProcess[str]:
        # Messages are read, so they must be in English, with the linker's symbols left as the parser has them.
        command = [*self.compiler(cpp), *map(str, words)]
        return run_compiler(command, CPP if cpp else C, LC_ALL="C", COLLECT_NO_DEMANGLE="1")


def is_cpp(path: str) -> bool:
    return Path(path).suffix.lower() in {*HEADERS, *SOURCES} - {".h", ".c"}


def text_of(path: str) -> str:
    try:
        return Path(path).read_text("utf-8", errors="replace")
    except OSError as error:
        raise MathspecError(f"{path}: cannot be read: {error.strerror}{path_suggestion(path)}") from error


def project_of(source: Source) -> Project:
    headers, sources, links = [], [], []
    for target in source.targets:
        if not is_path(target):
            links.append(target.removeprefix("-l"))
        elif os.path.isdir(target):
            headers += _files_in(target, HEADERS)
            sources += _files_in(target, SOURCES)
        elif not os.path.exists(target):
            raise MathspecError(f"{target}: no such file{path_suggestion(target)}")
        else:
            suffix = Path(target).suffix.lower()
            (headers if suffix in HEADERS else sources if suffix in SOURCES else links).append(target)
    if not headers:
        headers, sources = sources, []
    if not headers:
        raise MathspecError(f"{source.targets[0]}: give the header that declares its functions too")
    include = [*source.include, *_implied_folders(headers, sources)]
    return Project(headers, sources, links, list(dict.fromkeys(include)), source.defines)


def _files_in(folder: str, suffixes: Sequence[str]) -> list[str]:
    return sorted(str(path) for path in Path(folder).iterdir() if path.suffix.lower() in suffixes)


def _implied_folders(headers: Sequence[str], sources: Sequence[str]) -> list[str]:
    """A library that includes its own files as <vec.h> or <name/vec.h> means those folders to be searched."""
    text = "\n".join(map(text_of, [*headers, *sources]))
    named = set(re.findall(r'^\s*#\s*include\s*(?:<|"(?=[^"]*/))([^/">.][^">]*)', text, re.MULTILINE))
    folders = []
    for home in dict.fromkeys(Path(header).parent for header in headers):
        if any((home / name).is_file() for name in named - {*USUAL_HEADERS, *_OTHER_STANDARD_HEADERS}):
            folders.append(home)
        for folder in (home, *home.parents):
            if any(name.startswith(f"{folder.name}/") and (folder.parent / name).is_file() for name in named):
                folders.append(folder.parent)
    return list(map(str, folders))
