"""Building a C or C++ program with the user's compiler, once.

A cached executable is named after its own checksum. One rename therefore installs it, and a damaged one
is noticed and built again.
"""

import atexit
import hashlib
import json
import os
import platform
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..support.cache import CacheFile, Manifest
from ..support.digests import Digests, digests_of, merge, unchanged
from ..support.errors import MathspecError
from ..support.shell import shell_line, split_command


class CompilerKind(NamedTuple):
    language: str
    standard: str
    variable: str
    usual: tuple[str, ...]


USUAL_COMPILERS = ("c++", "g++", "clang++", "cl")
CPP = CompilerKind("C++", "C++17", "CXX", USUAL_COMPILERS)
C = CompilerKind("C", "C99", "CC", ("cc", "gcc", "clang", "cl"))
# Variables that change what a compiler builds without showing on its command line.
COMPILER_VARIABLES = (
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "SDKROOT",
    "INCLUDE",
    "CL",
    "_CL_",
)
EXECUTABLE_SUFFIX = ".exe" if os.name == "nt" else ""
MOST_LINES_SHOWN = 30

# Builds that the cache could not take. They last as long as this process.
_uncached: dict[str, tuple[Path, Digests]] = {}


def compile_cpp(source: Path, *, include: Sequence[Path] = (), depends: Sequence[Path] = ()) -> Path:
    """Return the executable of `source`, compiling it unless the cache holds it.

    `include` names the folders to search for headers. A change to `source`, to any header that it includes,
    to a file in `depends`, to the compiler or to its flags causes a new build.
    """
    command = _command(find_compiler(CPP), include)
    inputs = [path.absolute() for path in (source, *depends)]

    def build(scratch: Path) -> tuple[Path, list[str] | None]:
        print(
            f"Compiling {source} with {Path(command[0]).name}. Later runs reuse the build.", file=sys.stderr
        )
        return _build(command, source, scratch), listed_headers(scratch)

    return cached_program(command, inputs, [inputs[0].parent, *include], build)


def cached_program(
    command: Sequence[str],
    inputs: Sequence[Path],
    folders: Sequence[Path],
    build: Callable[[Path], tuple[Path, list[str] | None]],
) -> Path:
    """The program that `build` makes in an empty folder, unless the cache holds it.

    `command` is the compiler and every other word that the program depends on, and `folders` are searched for
    headers. `build` also returns the headers that were read, or None if the compiler did not say.
    """
    key = _key(command, inputs)
    manifest = Manifest(inputs[0].parent, f"cpp/{key}", key)
    if (found := manifest.find()) and (ready := _intact_executable(_folder_for(found[0]))):
        return ready
    if key in _uncached and unchanged(_uncached[key][1]) and _uncached[key][0].is_file():
        return _uncached[key][0]

    scratch, started = scratch_folder(), time.time_ns()
    # A word of CXX may name a library or a file of flags.
    named = [word.removeprefix("@") for word in command[1:] if os.path.isfile(word.removeprefix("@"))]
    read = digests_of([*inputs, *named])
    built, headers = build(scratch)
    built = built.replace(scratch / _name_for(built))
    if headers is None:
        print(
            f"{command[0]} did not list the headers, so the build lasts for this run only.", file=sys.stderr
        )
        return built
    merge(read, digests_of([*headers, *rivals(headers, folders)]))
    if any(_edited_since(started, header) for header in headers) or not (file := manifest.record(read)):
        return built  # A file was edited during the build, so its digest may not describe it.
    if installed := _install(built, folder := _folder_for(file)):
        shutil.rmtree(scratch, ignore_errors=True)
        return installed
    print(f"{folder} cannot hold the build, so it lasts for this run only.", file=sys.stderr)
    _uncached[key] = built, read
    return built


def _folder_for(file: CacheFile) -> Path:
    path = Path(file.path).absolute()
    return path.parent.with_name(path.name)


def _edited_since(start: int, path: str) -> bool:
    try:
        status = os.stat(path)
    except OSError:
        return True
    return any(start <= moment <= time.time_ns() for moment in (status.st_mtime_ns, status.st_ctime_ns))


def listed_headers(scratch: Path) -> list[str] | None:
    """The files that the compiler says it read."""
    with suppress(OSError, ValueError, LookupError):
        return list(json.loads((scratch / "headers.json").read_bytes())["Data"]["Includes"])
    with suppress(OSError):
        rule = os.fsdecode((scratch / "headers.d").read_bytes())
        # A rule for make: a backslash escapes a space, a # or the end of a line, and is otherwise itself.
        words = re.findall(r"(?:\\[ #]|[^ \t\r\n])+", re.sub(r"\\\r?\n", " ", rule.partition(": ")[2]))
        return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words if word[-1] != ":"]
    return None


def rivals(headers: Sequence[str], folders: Sequence[Path]) -> list[str]:
    """The places where a new file would be included instead of one of these headers."""
    starts = [os.path.join(folder.absolute(), "") for folder in folders]
    return [
        earlier + header[len(start) :]
        for place, start in enumerate(starts)
        for header in map(os.path.normpath, headers)
        if os.path.normcase(header).startswith(os.path.normcase(start))
        for earlier in starts[:place]
    ]


def find_compiler(kind: CompilerKind) -> list[str]:
    """The compiler's path, followed by any other words of $CXX or $CC."""
    if chosen := os.environ.get(kind.variable, "").strip():
        # A bare path may hold spaces.
        name, *flags = [chosen] if shutil.which(chosen) else split_command(chosen)
        if program := shutil.which(name):
            return [program, *flags]
        raise MathspecError(
            f"{kind.variable} names {name!r}, which is not a program that can be run. "
            f"Set {kind.variable} to a {kind.standard} compiler, or unset it to use the one on PATH."
        )
    for name in kind.usual:
        if program := shutil.which(name):
            return [program]
    raise MathspecError(
        f"No {kind.language} compiler is on PATH (looked for {', '.join(kind.usual)}). "
        f"Install {kind.usual[1]} or {kind.usual[2]}, open a Visual Studio developer prompt, "
        f"or set {kind.variable} to a {kind.standard} compiler."
    )


def is_msvc(command: Sequence[str]) -> bool:
    # The second word counts too, as the first may be a launcher such as sccache.
    return any(Path(word).stem.lower() in ("cl", "clang-cl") for word in command[:2])


def _command(compiler: Sequence[str], include: Sequence[Path]) -> list[str]:
    """Everything but the source and the output. The user's own standard and optimisation level win."""
    if is_msvc(compiler):
        defaults = {"std:": "-std:c++17", "O": "-O1", "EH": "-EHsc", "nologo": "-nologo"}
    else:
        defaults = {"std=": "-std=c++17", "O": "-O1"}
    given = [word[1:] for word in compiler[1:] if word.startswith(("-", "/"))]
    flags = [flag for start, flag in defaults.items() if not any(word.startswith(start) for word in given)]
    return [*compiler, *flags, *(f"-I{folder.absolute()}" for folder in include)]


def _key(command: Sequence[str], inputs: Sequence[Path]) -> str:
    """A digest of all but the files' contents. The compiler is known by its file, so it is not started."""
    try:
        programs = [Path(found).resolve() for word in command[:2] if (found := shutil.which(word))]
        facts = [
            [sys.platform, platform.machine(), *command],
            [(str(program), program.stat().st_size, program.stat().st_mtime_ns) for program in programs],
            [os.environ.get(name) for name in COMPILER_VARIABLES],
            [str(path) for path in inputs if path.stat()],
        ]
    except OSError as error:
        raise MathspecError(f"{error.filename}: cannot be read: {error.strerror}") from error
    return _digest(json.dumps(facts).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _name_for(executable: Path) -> str:
    return _digest(executable.read_bytes()) + executable.suffix


def _intact_executable(folder: Path) -> Path | None:
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            with suppress(OSError):
                if os.access(path, os.X_OK) and path.name == _name_for(path):
                    return path
    return None


def scratch_folder() -> Path:
    try:
        folder = tempfile.mkdtemp(prefix="mathspec-")
    except OSError as error:
        raise MathspecError(f"There is no temporary folder to compile in: {error}. Set TMPDIR.") from error
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def listing_headers(command: Sequence[str], scratch: Path) -> list[str]:
    flags = ["-MD", "-MTprogram", f"-MF{scratch / 'headers.d'}"]
    if any(Path(word).stem.lower() == "clang-cl" for word in command[:2]):
        return [f"-clang:{flag}" for flag in flags]
    # Unlike /showIncludes, this reads the same in every language.
    return ["-sourceDependencies", str(scratch / "headers.json")] if is_msvc(command) else flags


def _build(command: Sequence[str], source: Path, scratch: Path) -> Path:
    output = scratch / f"program{EXECUTABLE_SUFFIX}"
    where = [f"-Fe{output}", f"-Fo{scratch / 'program.obj'}"] if is_msvc(command) else ["-o", str(output)]
    words = [*command, str(source.absolute()), *where, *listing_headers(command, scratch)]
    run = run_compiler(words, CPP)
    if run.returncode != 0 or not output.is_file():
        cause = f"exited with status {run.returncode}" if run.returncode else "wrote no program"
        raise MathspecError(
            f"{source}: does not build: the compiler {cause}.\n{shell_line(words)}\n{shortened(run.stdout)}"
            "The build needs C++17. Set CXX to choose another compiler or to add flags."
        )
    return output


def run_compiler(
    words: Sequence[str], kind: CompilerKind, **variables: str
) -> subprocess.CompletedProcess[str]:
    return run_merged(words, variables, advice=f". Set {kind.variable} to a {kind.standard} compiler.")


def run_merged(
    words: Sequence[str], variables: dict[str, str], timeout: float | None = None, advice: str = ""
) -> subprocess.CompletedProcess[str]:
    """All that it printed is in `stdout`. `advice` ends the message if it cannot be started."""
    try:
        return subprocess.run(
            words,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=timeout,
            env=os.environ | variables,
        )
    except OSError as error:
        raise MathspecError(f"{words[0]}: cannot be started: {error.strerror}{advice}") from error


def shortened(output: str) -> str:
    lines = output.splitlines()
    if len(lines) > MOST_LINES_SHOWN:
        lines[MOST_LINES_SHOWN:] = [f"... and {len(lines) - MOST_LINES_SHOWN} more lines"]
    return "".join(f"{line}\n" for line in lines)


def _install(built: Path, folder: Path) -> Path | None:
    """Copy `built` into the cache. None means the cache is read-only, full, or may not hold programs."""
    partial = folder / f".{secrets.token_hex(4)}.partial"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(built, partial)
        # Another run may have got there first, and may be running its copy.
        if not _intact_executable(folder):
            partial.replace(folder / built.name)
    with suppress(OSError):
        partial.unlink()
    return _intact_executable(folder)
