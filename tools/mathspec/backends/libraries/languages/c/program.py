"""Compiling and linking the driver."""

import hashlib
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from .....support.errors import MathspecError
from ....compiler import (
    EXECUTABLE_SUFFIX,
    cached_program,
    is_msvc,
    listed_headers,
    listing_headers,
    scratch_folder,
    shortened,
)
from ....harnesses import harness_folder
from ...model import is_path
from .project import Project, is_cpp

HARNESS = harness_folder("c")


class BuildError(MathspecError):
    def __init__(self, summary: str, output: str, stage: str) -> None:
        super().__init__(f"{summary}\n{shortened(output)}".rstrip())
        self.output = output
        self.stage = stage
        """`calls`, `source` or `link`."""


class Builder:
    """Builds a project's driver. It keeps the library's objects for a further try with fewer calls."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._msvc = is_msvc(project.compiler(project.cpp))
        self._objects: dict[str, tuple[Path, list[str] | None]] = {}
        self._links_cpp = project.cpp or any(map(is_cpp, project.sources))

    def program(self, calls: str, announce: bool = False) -> Path:
        """The driver whose generated half is `calls`."""
        project = self._project
        languages = dict.fromkeys([self._links_cpp, project.cpp, *map(is_cpp, project.sources)])
        digest = hashlib.sha256(json.dumps([calls, asdict(project)]).encode()).hexdigest()
        command = [*(word for cpp in languages for word in project.compiler(cpp)), digest]
        files = [*project.headers, *project.sources, *filter(is_path, project.links), __file__]
        inputs = [*map(Path, files), HARNESS / "driver.c", HARNESS / "mathspec_driver.h"]

        def build(scratch: Path) -> tuple[Path, list[str] | None]:
            if announce:
                print(f"Compiling {project.headers[0]}. Later runs reuse the build.", file=sys.stderr)
            return self._build(calls, scratch)

        return cached_program(command, inputs, [*map(Path, [*project.homes, *project.include])], build)

    def _build(self, calls: str, scratch: Path) -> tuple[Path, list[str] | None]:
        project = self._project
        generated = scratch / ("calls.cpp" if project.cpp else "calls.c")
        generated.write_text(calls, "utf-8")
        units = [str(generated), str(HARNESS / "driver.c"), *project.sources]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects, lists = zip(*pool.map(self._compile, units), strict=True)
        output = scratch / f"program{EXECUTABLE_SUFFIX}"
        run = project.run(self._links_cpp, *objects, *self._link_flags(output))
        if run.returncode or not output.is_file():
            summary = f"{project.headers[0]}: does not link. Give the sources or libraries that it needs."
            raise BuildError(summary, run.stdout, "link")
        if None in lists:
            return output, None
        headers = {header for listed in lists for header in listed} - {str(generated)}
        return output, [*sorted(headers), *filter(os.path.isfile, self.named_libraries())]

    def _compile(self, unit: str) -> tuple[Path, list[str] | None]:
        if unit in self._objects:
            return self._objects[unit]
        project, folder = self._project, scratch_folder()
        is_source, is_driver = unit in project.sources, unit == str(HARNESS / "driver.c")
        cpp = is_cpp(unit) if is_source else project.cpp
        output = folder / "unit.o"
        # Optimising a thousand inline functions takes several times as long as all the calls that it would speed up.
        flags = ["-O1"] if is_driver else ["-Dmain=mathspec_library_main"]
        flags += [f"-Fo{output}", "-Gy"] if self._msvc else ["-o", str(output), "-ffunction-sections"]
        flags += [f"-I{HARNESS}"] if not is_source else []
        run = project.run(cpp, "-c", unit, *flags, *listing_headers(project.compiler(cpp), folder))
        if run.returncode:
            name = unit if is_source or is_driver else project.headers[0]
            raise BuildError(f"{name}: does not compile.", run.stdout, "source" if name == unit else "calls")
        self._objects[unit] = output, listed_headers(folder)
        return self._objects[unit]

    def _link_flags(self, output: Path) -> list[str]:
        links = self._project.links
        if self._msvc:
            return [f"-Fe{output}", *(link if is_path(link) else f"{link}.lib" for link in links)]
        folders = dict.fromkeys(os.path.dirname(link) for link in links if is_path(link))
        return [
            *("-o", str(output)),
            *(link if is_path(link) else f"-l{link}" for link in links),
            "-lm",
            # Without this, a source that needs more than was given would fail for functions that are never called.
            "-Wl,-dead_strip" if sys.platform == "darwin" else "-Wl,--gc-sections",
            *(word for folder in folders for word in ("-Xlinker", "-rpath", "-Xlinker", folder)),
        ]

    def named_libraries(self) -> list[str]:
        """The files that the bare names of libraries may stand for."""
        names = [link for link in self._project.links if not is_path(link) and not self._msvc]
        files = [f"lib{name}{suffix}" for name in names for suffix in (".so", ".a")]
        found = [
            self._project.run(self._links_cpp, f"-print-file-name={file}").stdout.strip() for file in files
        ]
        # Unlike GCC's, Clang's answer takes no account of this variable.
        folders = filter(None, os.environ.get("LIBRARY_PATH", "").split(os.pathsep))
        return [
            *filter(is_path, found),
            *(os.path.join(folder, file) for folder in folders for file in files),
        ]

    def source_headers(self) -> list[str]:
        """What the library's sources were seen to include."""
        lists = [self._objects[unit][1] for unit in self._project.sources if unit in self._objects]
        return [header for listed in lists for header in listed or ()]
