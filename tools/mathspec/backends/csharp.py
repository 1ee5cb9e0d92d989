"""Building a C# program once, with the .NET SDK or Mono. Neither needs a project file or the network."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..support.errors import MathspecError
from .compiler import cached_program, run_merged, shortened
from .harnesses import harness_folder

INSTALL_SDK = "the .NET SDK 6 or later, with `dotnet` on PATH or DOTNET_ROOT set"
INSTALL_MONO = "Mono, with `mono` and `mcs` on PATH (on Debian: mono-mcs)"


class Toolchain(NamedTuple):
    name: str
    compiler: tuple[str, ...]
    runtime: tuple[str, ...]
    framework: Path | None = None
    """The folder of the runtime's own assemblies, if the compiler must be told."""

    def build(self, sources: Sequence[Path], references: Sequence[Path] = (), notice: str = "") -> list[str]:
        """The command that runs the program, which is compiled unless the cache holds it."""
        inputs = [path.absolute() for path in (*sources, *references)]

        def compile_in(scratch: Path) -> tuple[Path, list[str]]:
            if notice:
                print(notice, file=sys.stderr)
            program, options = scratch / "program.exe", scratch / "options.rsp"
            lines = [
                f'-nologo -optimize -unsafe -out:"{program}"',
                *(f'-r:"{path}"' for path in [*self._framework_assemblies(), *inputs[len(sources) :]]),
                *(f'"{path}"' for path in inputs[: len(sources)]),
            ]
            options.write_text("\n".join(lines), "utf-8")
            run = run_tool([*self.compiler, f"@{options}"])
            if run.returncode or not program.is_file():
                said = shortened(run.stdout).rstrip()
                raise MathspecError(f"{sources[0]}: does not build with {self.name}.\n{said}")
            program.chmod(0o755)
            return program, []

        return [*self.runtime, str(cached_program([*self.compiler, *self.runtime], inputs, [], compile_in))]

    def _framework_assemblies(self) -> list[Path]:
        found = sorted(self.framework.glob("*.dll")) if self.framework else []
        return [
            path
            for path in found
            if re.match(r"System\b|Microsoft\.CSharp|mscorlib|netstandard", path.name)
            and ".Native" not in path.name
        ]


def run_tool(words: Sequence[str], timeout: float | None = None) -> subprocess.CompletedProcess[str]:
    # Without this, the compiler needs libicu.
    return run_merged(words, {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}, timeout)


def _newest(folders: Iterable[Path]) -> Path | None:
    return max(folders, key=lambda path: list(map(int, re.findall(r"\d+", path.name)[:3])), default=None)


def find_sdk() -> Toolchain | None:
    root = os.environ.get("DOTNET_ROOT")
    for found in filter(None, (root and shutil.which("dotnet", path=root), shutil.which("dotnet"))):
        host = Path(found).resolve()
        sdk = _newest(path.parents[2] for path in host.parent.glob("sdk/*/Roslyn/bincore/csc.dll"))
        framework = _newest(host.parent.glob("shared/Microsoft.NETCore.App/*"))
        if sdk and framework:
            settings = str(harness_folder("csharp") / "runtimeconfig.json")
            return Toolchain(
                f".NET {framework.name}",
                (str(host), str(sdk / "Roslyn/bincore/csc.dll"), "-noconfig", "-nostdlib", "-define:NET"),
                (str(host), "exec", "--runtimeconfig", settings, "--fx-version", framework.name),
                framework,
            )
    return None


def find_mono() -> Toolchain | None:
    mono, mcs = shutil.which("mono"), shutil.which("mcs")
    if not mono or not mcs:
        return None
    # mcs leaves System.Numerics out unless told, and Debian packs it apart.
    framework = Path(mono).resolve().parents[1] / "lib/mono/4.5"
    numerics = [f"-r:{path}" for path in framework.glob("System.Numerics.dll")]
    # Older Monos widen float arithmetic to double unless told not to.
    return Toolchain("Mono", (mcs, "-langversion:latest", *numerics), (mono, "-O=float32"))


def toolchains_for(assemblies: Sequence[Path]) -> list[Toolchain]:
    """Those that are installed and may run these assemblies, the likeliest first."""
    sdk, mono = find_sdk(), find_mono()
    contents = {path: _content(path) for path in assemblies}
    for path, content in contents.items():
        if b".NETCoreApp,Version=" in content:
            if not sdk:
                raise MathspecError(f"{path}: is built for modern .NET, so it needs {INSTALL_SDK}")
            return [sdk]
    is_for_framework = any(b"\0mscorlib\0" in content for content in contents.values())
    if found := [own for own in ((mono, sdk) if is_for_framework else (sdk, mono)) if own]:
        return found
    raise MathspecError(f"C# and .NET assemblies need {INSTALL_SDK}, or {INSTALL_MONO}")


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MathspecError(f"{path}: cannot be read: {error.strerror}") from error


def csharp_command(sources: Sequence[Path], *, references: Sequence[Path] = ()) -> list[str]:
    """Return the command that runs a C# program, compiling it unless the cache holds it.

    `references` are the assemblies that it uses. Their folders are its arguments. A change to any of these files,
    or to the compiler, causes a new build.
    """
    files, assemblies = [*map(Path, sources)], [*map(Path, references)]
    toolchain = toolchains_for(assemblies)[0]
    notice = f"Compiling {files[0]} with {toolchain.name}. Later runs reuse the build."
    folders = dict.fromkeys(str(path.absolute().parent) for path in assemblies)
    return [*toolchain.build(files, assemblies, notice), *folders]
