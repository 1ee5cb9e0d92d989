"""What differs between the languages that a backend can be started in."""

import builtins
import keyword
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from ....backends.harnesses import harness_folder
from ....support.shell import shell_line

TEMPLATES = Path(__file__).with_name("templates")
_CPP_HARNESS = harness_folder("cpp")


@dataclass(frozen=True)
class Language:
    port: str
    """The file that holds the operations. Its template has the same name, with .jinja after it."""
    words: str
    """Words that cannot name an argument or a function."""
    copies: dict[str, Path] = field(default_factory=dict)
    """Files that are written as they are."""
    interpreters: tuple[str, ...] = ()
    """Programs that run the port, best first."""
    python_backend: str | None = None
    """The file for --backend, where there is no interpreter for --exec."""

    @property
    def reserved(self) -> frozenset[str]:
        return frozenset([*self.words.split(), "done", "todo"])

    def reach(self, folder: Path) -> dict[str, str]:
        """The setting that makes `check` use the port in a folder."""
        path = (folder / (self.python_backend or self.port)).as_posix()
        path = f"./{path}" if path.startswith("-") else path
        if self.python_backend:
            return {"backend": path}
        words = [next(filter(shutil.which, self.interpreters), self.interpreters[0]), path]
        return {"command": shell_line(words)}


LANGUAGES = {
    "python": Language(
        "port.py",
        " ".join([*keyword.kwlist, *dir(builtins), "name operations prefix precision batch allow command"]),
        python_backend="port.py",
    ),
    "cpp": Language(
        "port.cpp",
        """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl const
        constexpr continue decltype default delete do double else enum explicit export extern false float for
        friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq
        private protected public register return short signed sizeof static struct switch template this throw
        true try typedef typeid typename union unsigned using virtual void volatile while xor xor_eq
        unwritten""",
        {
            "build.py": TEMPLATES / "cpp" / "build.py.txt",
            **{
                f"harness/{name}": _CPP_HARNESS / name
                for name in ("server.hpp", "operation.hpp", "binary.hpp", "codec.hpp", "json.hpp")
            },
        },
        python_backend="build.py",
    ),
    "csharp": Language(
        "Port.cs",
        """abstract as base bool break byte case catch char checked class const continue decimal default delegate do
        double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
        interface internal is lock long namespace new null object operator out override params private protected
        public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true
        try typeof uint ulong unchecked unsafe ushort using virtual void volatile while""",
        {
            "build.py": TEMPLATES / "csharp" / "build.py.txt",
            **{
                f"harness/{name}": harness_folder("csharp") / name
                for name in ("Harness.cs", "Channel.cs", "Json.cs")
            },
        },
        python_backend="build.py",
    ),
    "js": Language(
        "port.mjs",
        """arguments await break case catch class const continue debugger default delete do else enum eval
        export extends false finally for function if implements import in instanceof interface let new null
        package private protected public return static super switch this throw true try typeof var void while
        with yield""",
        {"harness.mjs": harness_folder("js") / "harness.mjs"},
        ("node",),
    ),
    "lua": Language(
        "port.lua",
        """and break do else elseif end error false for function goto if in local nil not or repeat return
        then true until while""",
        {name: harness_folder("lua") / name for name in ("harness.lua", "json.lua")},
        ("luajit", "lua", "lua5.4", "lua5.3", "lua5.1"),
    ),
}
