"""JavaScript and Python, where a value's form is known from what the function was seen to give."""

import json
import keyword
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ...backends.libraries.binding import Binding, Place
from ...backends.libraries.driver import Seen
from ...backends.libraries.languages import javascript
from ...backends.libraries.model import Slot, is_path
from ...runs.golden.sampling import CallGroup
from ...support.errors import MathspecError
from .dialect import RESULT, Dialect, Table, Unwritable

_LISTS_EXPORTS = (
    "console.log('\\n' + JSON.stringify(Object.keys(await import(process.argv[1])))); process.exit(0)"
)


def _has_shapes(seen: Seen) -> bool:
    return seen.kind == "shape" or any(map(_has_shapes, seen.items))


class _Script(Dialect):
    spread: str

    def numbers(self, holder: str, slot: Slot, group: CallGroup, place: Place) -> list[str]:
        seen = group.readings[place.argument].seen
        if seen.kind == "array" and not _has_shapes(seen):
            return [f"{self.spread}flat({holder}{place.part})"]
        return [holder + path for path in self.paths(group, place)]

    def miss_test(self, sign: str, holder: str, slot: Slot, group: CallGroup, place: Place) -> str:
        return f'is_miss("{sign}", {holder}{place.part})' if sign != "null" or place != Place() else ""


class JavaScript(_Script):
    template = "javascript.jinja"
    missed = "if ({}) return null;"
    spread = "..."
    reserved = frozenset({"default", "in", "new", "function", "class", "var", "is_miss", "arguments", "eval"})

    @property
    def file_name(self) -> str:
        return f"{self.stem.replace('_', '-')}.golden.test.mjs"

    def declare(self, name: str, slot: Slot, words: Sequence[str], binding: Binding, at: int) -> list[str]:
        return [f"const {name} = {self.language.show_value(self.library, slot, words)};"]

    def invoke(self, binding: Binding, call: str, *, keeps: bool) -> tuple[list[str], str]:
        if not keeps:
            return [f"{call};"], ""
        missed = [self.missed.format(f"{RESULT} == null")] if binding.miss else []
        return [f"const {RESULT} = {call};", *missed], RESULT

    def miss_test(self, sign: str, holder: str, slot: Slot, group: CallGroup, place: Place) -> str:
        return super().miss_test(sign, holder, slot, group, place).replace("is_miss", "isMiss", 1)

    def answer(self, numbers: Sequence[str]) -> str:
        whole = len(numbers) == 1 and numbers[0].startswith(self.spread)
        return f"return {numbers[0].removeprefix(self.spread) if whole else '[' + ', '.join(numbers) + ']'};"

    def _specifier(self, file: str) -> str:
        path = quote(self.relative(file), safe="/@")
        return path if path.startswith("../") else f"./{path}"

    def _exports(self, file: str) -> set[str]:
        command = [
            *javascript.node_command(),
            "--input-type=module",
            "-e",
            _LISTS_EXPORTS,
            Path(file).as_uri(),
        ]
        try:
            run = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=javascript.READING_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise MathspecError(f"{file}: importing it did not end") from None
        return set() if run.returncode else set(json.loads(run.stdout.splitlines()[-1]))

    def facts(self, tables: Sequence[Table]) -> dict[str, Any]:
        private, code = self.library.private, "\n".join(line for own in tables for line in own.body)
        keys = [*(own.key for own in self.library.functions), *(own["name"] for own in private["shapes"])]
        roots = {key.removeprefix("new ").partition(".")[0] for key in keys}
        declared = set(re.findall(r"const (\w+) =", code))
        used = set(re.findall(r"(?<![\w$.])[\w$]+(?=[.(;])", code))
        called = {re.sub(r"^new |[.(].*", "", own.call) for own in tables}
        names = sorted(roots & (used - declared | called & {own.key for own in self.library.functions}))
        (first, *others), bundler = private["entries"], bool(private["bundler"])
        is_plain = not (others or bundler or first.get("globals")) and self._exports(first["file"]) >= set(
            names
        )
        loader = Path(javascript.__file__).with_name("load.mjs").read_text("utf-8")
        loader = loader[loader.index("import ") : loader.index("/** A shape's `expression`")]
        return {
            "commands": [f"node --test {self.file_name}"],
            "names": names,
            "entries": [{**own, "file": self._specifier(own["file"])} for own in private["entries"]],
            "bundler": bundler,
            "loader": "" if is_plain else re.sub(r"^export ", "", loader, flags=re.MULTILINE).rstrip(),
        }


class Python(_Script):
    template = "python.jinja"
    missed = "if {}:\n    return None"
    spread = "*"
    reserved = frozenset({*keyword.kwlist, "float", "is_miss"})

    @property
    def file_name(self) -> str:
        return f"test_{self.stem}_golden.py"

    def literal(self, number: float, component: Any) -> str:
        return repr(number)

    def declare(self, name: str, slot: Slot, words: Sequence[str], binding: Binding, at: int) -> list[str]:
        value = self.language.show_value(self.library, slot, words)
        if "<" in value:  # The class is built empty, and then its numbers are set.
            if slot.dims or not value.endswith(">"):
                raise Unwritable(f"it takes a {slot.item or slot.shape}, whose parts have no constructor")
            paths = [own.path for own in self.components(slot)]
            return [f"{name} = lib.{slot.shape}()", *map(f"{name}{{}} = {{}}".format, paths, words)]
        if slot.shape == "tuple" and slot.dims[:1] == (1,):
            value = f"{value[:-1]},)"
        classes = [*self.library.private, str(slot.item or slot.shape)]
        keys = {key.rpartition(".")[2]: key for key in classes if key in self.library.private}
        value = re.sub(
            r"(?<![\w.])\w+(?=\()", lambda at: f"lib.{keys[at[0]]}" if at[0] in keys else at[0], value
        )
        return [f"{name} = {value}"]

    def call(self, binding: Binding, arguments: Sequence[str]) -> str:
        call = super().call(binding, arguments)
        is_named = binding.function.kind in ("function", "constant") and binding.function.name.isidentifier()
        return f"lib.{call}" if is_named else call

    def invoke(self, binding: Binding, call: str, *, keeps: bool) -> tuple[list[str], str]:
        if binding.function.name.endswith("="):  # `a += b` is a statement, which rebinds its left side.
            left = call.partition(" ")[0]
            return [f"{RESULT} = {left}", RESULT + call.removeprefix(left)], RESULT
        if not keeps:
            return [call], ""
        missed = self.missed.format(f"{RESULT} is None").split("\n") if binding.miss else []
        return [f"{RESULT} = {call}", *missed], RESULT

    def answer(self, numbers: Sequence[str]) -> str:
        whole = len(numbers) == 1 and numbers[0].startswith(self.spread)
        return f"return {numbers[0].removeprefix(self.spread) if whole else '[' + ', '.join(numbers) + ']'}"

    def facts(self, tables: Sequence[Table]) -> dict[str, Any]:
        source, code = self.library.source, "\n".join(line for own in tables for line in own.body)
        folders, modules = [*source.include], []
        for target in source.targets:
            path = Path(target).parent if Path(target).name == "__init__.py" else Path(target)
            names = [path.name.partition(".")[0]] if is_path(target) else target.split(".")
            while is_path(target) and ((path := path.parent) / "__init__.py").is_file():
                names.insert(0, path.name)
            home = str(path) if is_path(target) else source.folder
            if is_path(target) or any(Path(home, names[0] + ending).exists() for ending in ("", ".py")):
                folders.append(home)
            modules.append(".".join(names))
        # A package need not import its own modules.
        files = {re.sub(r"(/__init__)?\.[^/]*$", "", Path(file).as_posix()) for file in self.library.files}
        homes = {module.rpartition(".")[2] + "." if modules[1:] else "": module for module in modules}
        inner = {
            ".".join([module, *parts[:end]])
            for start, module in homes.items()
            for used in set(re.findall(rf"\blib\.{re.escape(start)}([\w.]+)", code))
            for parts in [used.split(".")]
            for end in range(1, len(parts))
        }
        return {
            "commands": [f"pytest {self.file_name}", f"python {self.file_name}"],
            "folders": list(dict.fromkeys(map(self.relative, folders))),
            "modules": modules,
            "inner": sorted(
                own for own in inner if any(f.endswith("/" + own.replace(".", "/")) for f in files)
            ),
            "numpy": "np.array(" in code,
        }
