"""C, C++ and C#, where every value has a declared type."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...backends.libraries.binding import Binding, Place
from ...backends.libraries.languages.c.project import USUAL_HEADERS, Project, is_cpp
from ...backends.libraries.model import VOID, Component, Library, Slot, is_path
from ...runs.golden.sampling import CallGroup
from ...support.shell import shell_line
from .dialect import RESULT, Dialect, Table, Unwritable

_SYSTEM_HEADERS = ("/usr/include/", "/usr/local/include/")
_CASTS = {"f32": "(float)", "f64": "", "int": "(int)"}


class _Typed(Dialect):
    def __init__(self, library: Library, folder: Path, bindings: Sequence[Binding]) -> None:
        super().__init__(library, folder)
        kinds = {
            own.kind
            for binding in bindings
            for argument in binding.arguments
            if argument.pieces and not argument.pieces[0].counted
            for own in library.shapes[str(argument.slot.item or argument.slot.shape)].components
        }
        self.real = "float" if kinds <= {"f32"} else "double"

    def relative(self, path: str) -> str:
        return path if path.startswith(("/usr/lib", "/usr/local/lib")) else super().relative(path)

    def given(self, index: int, component: Component) -> str:
        if component.kind == "bool":
            return f"(n[{index}] != 0)"
        return f"{_CASTS[component.kind] * (self.real == 'double')}n[{index}]"

    def literal(self, number: float, component: Component) -> str:
        if component.kind == "bool":
            return str(bool(number)).lower()
        return str(int(number)) if component.kind == "int" else f"{number!r}{'f' * (component.kind == 'f32')}"

    def choice(self, slot: Slot, words: Sequence[str]) -> str | None:
        """An enum's value, by its name if it has one."""
        choices = self.library.shapes[str(slot.shape)].choices
        named = (name for name, value in choices.items() if str(value) == words[0])
        return next(named, f"({slot.shape}){words[0]}") if choices else None

    def kinds_at(self, slot: Slot, group: CallGroup, place: Place) -> dict[str, Component]:
        paths, kinds = group.readings[place.argument].paths, self.components(slot)
        return dict(zip(paths, kinds, strict=False))


class C(_Typed):
    template = "c.jinja"
    missed = "if ({}) return GOLDEN_MISS;"
    reserved = frozenset({"isfinite"})

    def __init__(self, library: Library, folder: Path, bindings: Sequence[Binding]) -> None:
        super().__init__(library, folder, bindings)
        self._project = Project(**library.private["project"])
        self._files = {binding.function.file for binding in bindings}
        self._hidden: dict[str, list[int]] = library.private["hidden"]

    @property
    def file_name(self) -> str:
        return f"test_{self.stem}_golden.{'cpp' if self._project.cpp else 'c'}"

    def string(self, text: str) -> str:
        # Other characters would need universal names, and two question marks may start a trigraph.
        return super().string(text.encode("ascii", "backslashreplace").decode()).replace("??", "?\\?")

    def literal(self, number: float, component: Component) -> str:
        return str(int(bool(number))) if component.kind == "bool" else super().literal(number, component)

    def _value(self, shape: str, words: Sequence[str]) -> str:
        spelling, rest = self.library.private["spellings"][shape], iter(words)
        form: str = self.library.private["values"][shape]
        if form.startswith("[]") and shape in self._hidden:
            parts = ", ".join(
                f"golden_part({at}, {word})" for at, word in zip(self._hidden[shape], words, strict=True)
            )
            return f"golden_made<{spelling}>({parts})"
        return re.sub("@", lambda _: next(rest), re.sub(r"^\[\]", "[&]", form.removeprefix(f"({spelling})")))

    def declare(self, name: str, slot: Slot, words: Sequence[str], binding: Binding, at: int) -> list[str]:
        shape = str(slot.item or slot.shape)
        start, bracket, rest = self.library.private["spellings"][shape].partition("[")
        if not slot.dims:
            return [
                f"{start} {name}{bracket}{rest} = {self.choice(slot, words) or self._value(shape, words)};"
            ]
        if not words:
            raise Unwritable("C has no empty arrays")
        width = len(self.library.shapes[shape].components)
        items = ", ".join(self._value(shape, words[at : at + width]) for at in range(0, len(words), width))
        if binding.function.parameters[at].passing == "value":
            return [f"std::vector<{start}> {name} = {{{items}}};"]
        return [f"{start} {name}[]{bracket}{rest} = {{{items}}};"]

    def call(self, binding: Binding, arguments: Sequence[str]) -> str:
        if self._project.cpp:  # A const argument may choose another overload.
            parameters = binding.function.parameters
            is_overloaded = binding.function.key.endswith(" const") or "(const " in binding.function.key
            arguments = [
                f"std::as_const({word})"
                if is_overloaded and own.passing == "const" and word != "NULL"
                else word
                for word, own in zip(arguments, parameters, strict=False)
            ]
        return super().call(binding, arguments)

    def invoke(self, binding: Binding, call: str, *, keeps: bool) -> tuple[list[str], str]:
        function = binding.function
        if not keeps or function.returns == VOID:
            return [f"{call};" if function.returns == VOID else f"(void)({call});"], ""
        spelling = self.library.private["spellings"][function.returns]
        declared = "" if function.kind == "constructor" else function.signature.partition("(")[0]
        declared = declared.partition("operator")[0]
        if "*" in declared or "optional<" in declared:
            kind = "const auto " if self._project.cpp else f"{spelling} const *"
            missing = "GOLDEN_MISS" if binding.miss else "GOLDEN_ERROR"
            return [f"{kind}{RESULT} = {call};", f"if (!{RESULT}) return {missing};"], f"(*{RESULT})"
        return [f"{spelling} {RESULT} = {call};"], RESULT

    def numbers(self, holder: str, slot: Slot, group: CallGroup, place: Place) -> list[str]:
        kinds, shape = self.kinds_at(slot, group, place), str(slot.item or slot.shape)
        words = []
        for path in self.paths(group, place):
            kind, word = kinds[path], holder + path
            if shape in self._hidden:
                offset = self._hidden[shape][self.library.shapes[shape].components.index(kind)]
                real = {"f32": "float", "f64": "double"}.get(kind.kind, kind.kind)
                word = f"golden_at<{real}>({word.removesuffix(kind.path)}, {offset})"
            words.append(word if kind.kind in ("f32", "f64") else f"(double){word}")
        return words

    def says_miss(self, sign: str, number: str, component: Component | None) -> str:
        return (
            super()
            .says_miss(sign, number.removeprefix("(double)"), component)
            .replace("isfinite", "std::isfinite" if self._project.cpp else "isfinite")
        )

    def answer(self, numbers: Sequence[str]) -> str:
        return f"GOLDEN_ANSWER({', '.join(numbers)});"

    def _include(self, header: str) -> str:
        for folder in _SYSTEM_HEADERS:
            if header.startswith(folder):
                return f"<{header.removeprefix(folder)}>"
        if re.search(r'["\n]', path := self.relative(header)):
            raise Unwritable(f"{header}: no #include can name this path")
        return f'"{path}"'

    def facts(self, tables: Sequence[Table]) -> dict[str, Any]:
        project, program = self._project, Path(self.file_name).stem
        cpp = project.cpp or any(map(is_cpp, project.sources))

        def own(folders: Sequence[str]) -> list[str]:
            return [self.relative(each) for each in folders if not f"{each}/".startswith(_SYSTEM_HEADERS)]

        def as_written(file: str) -> list[str]:
            """A C++ compiler would take a C file for C++."""
            return ["-x", "c", file, "-x", "none"] if cpp and not is_cpp(file) else [file]

        words = [
            "c++" if cpp else "cc",
            *([f"-std={project.standard.replace('c', 'gnu')}"] if project.cpp else []),
            *(f"-I{folder}" for folder in own(project.include)),
            *(f"-iquote{folder}" for folder in own(project.homes) if project.sources),
            *(f"-D{define}" for define in ("NDEBUG", *project.defines) if project.sources),
            *(
                word
                for file in [self.file_name, *map(self.relative, project.sources)]
                for word in as_written(file)
            ),
            *(self.relative(link) if is_path(link) else f"-l{link}" for link in project.links),
            *("-lm", "-o", program),
        ]
        defines = [define.partition("=") for define in ("NDEBUG", *project.defines)]
        emitted = re.findall(r"^extern __typeof__.*", self.library.private["calls"], re.MULTILINE)
        optional = [header for header in project.optional if emitted or header in self._files]
        return {
            "cpp": project.cpp,
            "real": self.real,
            "commands": [f"{shell_line(words)} && ./{program}"],
            "defines": [(name, value if equals else "1") for name, equals, value in defines],
            "includes": [
                *(f"<{name}>" for name in USUAL_HEADERS if project.needs_usual_headers),
                *map(self._include, [*project.headers, *optional]),
            ],
            "emitted": emitted,
            "has_hidden": any(
                "golden_at<" in line or "golden_made<" in line for own in tables for line in own.body
            ),
        }


class CSharp(_Typed):
    template = "csharp.jinja"
    missed = "if ({}) return null;"
    reserved = frozenset(
        {
            "base",
            "checked",
            "default",
            "event",
            "fixed",
            "in",
            "is",
            "object",
            "out",
            "params",
            "ref",
            "string",
        }
    )

    @property
    def file_name(self) -> str:
        return f"{self.stem.title().replace('_', '')}GoldenTests.cs"

    def _value(self, shape: str, words: Sequence[str]) -> str:
        rest = iter(words)
        return re.sub("#", lambda _: next(rest), self.library.private["expressions"][shape])

    def declare(self, name: str, slot: Slot, words: Sequence[str], binding: Binding, at: int) -> list[str]:
        if not slot.dims:
            return [f"var {name} = {self.choice(slot, words) or self._value(str(slot.shape), words)};"]
        if "*" in binding.function.signature.partition("(")[2]:
            raise Unwritable("it takes a pointer, which needs unsafe code")
        width = len(self.library.shapes[str(slot.item)].components)
        items = (self._value(str(slot.item), words[at : at + width]) for at in range(0, len(words), width))
        return [f"var {name} = new {slot.shape} {{ {', '.join(items)} }};"]

    def invoke(self, binding: Binding, call: str, *, keeps: bool) -> tuple[list[str], str]:
        function = binding.function
        if not keeps or function.returns == VOID:
            is_statement = function.returns == VOID or function.name.isidentifier()
            return [f"{call};" if is_statement else f"_ = {call};"], ""
        if binding.miss and binding.miss.sign == "null":
            value = f"var {RESULT} = ({function.returns})found_;"
            return [f"var found_ = {call};", self.missed.format("found_ == null"), value], RESULT
        return [f"var {RESULT} = {call};"], RESULT

    def numbers(self, holder: str, slot: Slot, group: CallGroup, place: Place) -> list[str]:
        kinds, words = self.kinds_at(slot, group, place), []
        for path in self.paths(group, place):
            kind = kinds[path].kind if path in kinds else "f64"
            word = holder + path
            words.append({"bool": f"({word} ? 1 : 0)", "int": f"(double){word}"}.get(kind, word))
        return words

    def says_miss(self, sign: str, number: str, component: Component | None) -> str:
        if sign == "not finite":
            return f"double.IsNaN({number} - (double){number})"
        if flag := re.fullmatch(r"\((.*) \? 1 : 0\)", number):
            return f"!{flag[1]}"
        return super().says_miss(sign, number, None)

    def answer(self, numbers: Sequence[str]) -> str:
        return f"return new double[] {{ {', '.join(numbers)} }};"

    def facts(self, tables: Sequence[Table]) -> dict[str, Any]:
        name = Path(self.file_name).stem
        # Mono finds its own assemblies by name.
        targets = self.library.source.targets
        own = [self.relative(each) for each in targets if is_path(each) and "/lib/mono/" not in each]
        named = [Path(each).name if is_path(each) else f"{each}.dll" for each in targets]
        references = own + [each for each in named if each not in {Path(path).name for path in own}]
        folders = ":".join(dict.fromkeys(Path(path).parent.as_posix() for path in own))
        build = shell_line(["mcs", *(f"-r:{each}" for each in references), self.file_name])
        run = f"MONO_PATH={shell_line([folders])} " * bool(folders) + f"mono -O=float32 {name}.exe"
        return {
            "real": self.real,
            "name": name if name[0].isalpha() else f"_{name}",
            "commands": [f"{build} && {run}"],
            "namespaces": sorted(
                {"System", "System.Collections.Generic", "System.Globalization", "System.Linq"}
                | {own for own in self.library.private["namespaces"] if re.fullmatch(r"[\w.]+", own)}
            ),
        }
