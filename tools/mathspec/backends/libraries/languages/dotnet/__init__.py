""".NET assemblies, read by reflection. The .cs files beside this one are the part that runs in the runtime."""

import json
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .....support.errors import MathspecError
from .....support.wording import printable, shortened
from ....csharp import Toolchain, run_tool, toolchains_for
from ....harnesses import harness_folder
from ...model import Component, Language, Library, LibraryFunction, Parameter, Shape, Slot, Source, is_path

READING_SECONDS = 120.0
_NOT_FINITE = {"nan": "NaN", "inf": "PositiveInfinity", "-inf": "NegativeInfinity"}


class DotNet(Language):
    def read(self, source: Source) -> Library:
        from .documentation import read_documentation

        first = source.targets[0]
        listings: list[dict[str, Any]] = []
        for toolchain in _toolchains(source):
            listings.append(_listing(toolchain, source) | {"toolchain": toolchain.name})
            if listings[-1].get("functions") and not listings[-1]["warnings"]:
                break
        listing = max(listings, key=lambda own: len(own.get("functions", ())))
        if not listing.get("functions"):
            why = listing.get("failure") or "; ".join(["has no public functions", *listing["warnings"]])
            raise MathspecError(f"{first}: {printable(why)} (read with {listing['toolchain']})")
        assemblies = [*filter(is_path, source.targets), *listing["files"]]
        manuals = [Path(file).with_suffix(".xml") for file in assemblies]
        docs, warnings = read_documentation(manuals)
        return Library(
            name=Path(first).stem if is_path(first) else first,
            source=source,
            shapes={own["name"]: _shape(own, docs) for own in listing["shapes"]},
            functions=[_function(own, docs) for own in listing["functions"]],
            # With the runtimes among them, installing or removing one has the library read again.
            files=(*assemblies, *map(str, manuals), *(own.runtime[0] for own in _toolchains(source))),
            warnings=(*(f"{first}: {printable(own)}" for own in listing["warnings"]), *warnings),
            private={
                "toolchain": listing["toolchain"],
                "namespaces": listing["namespaces"],
                "expressions": {own["name"]: own["expression"] for own in listing["shapes"]},
                "prefixes": {f["key"]: [p["prefix"] for p in f["parameters"]] for f in listing["functions"]},
            },
        )

    def driver_command(self, library: Library) -> list[str]:
        found = _toolchains(library.source)
        toolchain = next((own for own in found if own.name == library.private["toolchain"]), found[0])
        return _command(toolchain, library.source)

    def show_value(self, library: Library, slot: Slot, numbers: Sequence[str]) -> str:
        if slot.shape is None:
            return json.dumps(slot.constant)
        shape = library.shapes[slot.item or slot.shape]
        if slot.dims:
            width = len(shape.components)
            rows = (numbers[start : start + width] for start in range(0, len(numbers), width))
            items = ", ".join(self.show_value(library, Slot(slot.item), row) for row in rows)
            return f"new {slot.shape} {{ {items} }}"
        literals = map(_literal, numbers, shape.components)
        return re.sub("#", lambda _: next(literals), library.private["expressions"][shape.name])

    def show_call(self, library: Library, function: LibraryFunction, arguments: Sequence[str]) -> str:
        prefixes = library.private["prefixes"][function.key]
        words = [
            prefix + _as_declared(argument, library.shapes[str(parameter.shape)])
            for prefix, argument, parameter in zip(prefixes, arguments, function.parameters, strict=False)
        ]
        name = function.name
        if name.startswith("operator "):
            return f"({name.removeprefix('operator ')}){words[0]}"
        if not name.isidentifier():
            return f" {name} ".join(words) if words[1:] else f"{name}{words[0]}"
        if function.kind == "constructor":
            return f"new {function.owner}({', '.join(words)})"
        member = f"{words.pop(0) if function.kind in ('method', 'property') else function.owner}.{name}"
        return member if function.kind in ("property", "constant") else f"{member}({', '.join(words)})"


def _toolchains(source: Source) -> list[Toolchain]:
    return toolchains_for([Path(target) for target in source.targets if is_path(target)])


def _command(toolchain: Toolchain, source: Source) -> list[str]:
    shared = [harness_folder("csharp") / name for name in ("Channel.cs", "Json.cs")]
    program = toolchain.build([*sorted(Path(__file__).parent.glob("*.cs")), *shared])
    return [*program, json.dumps({"targets": source.targets, "include": source.include})]


def _listing(toolchain: Toolchain, source: Source) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "listing.json")
        try:
            run = run_tool([*_command(toolchain, source), str(file)], READING_SECONDS)
        except subprocess.TimeoutExpired:
            return {"failure": f"reading it did not end in {READING_SECONDS:g} s"}
        if file.is_file():
            return dict(json.loads(file.read_bytes()))
    said = shortened(" ".join(run.stdout.split()), 400)
    return {"failure": f"the runtime exited with status {run.returncode} while reading it. {said}".strip()}


def _shape(fields: Mapping[str, Any], docs: Mapping[str, str]) -> Shape:
    return Shape(
        fields["name"],
        tuple(map(Component, fields["paths"], fields["kinds"])),
        sequence=bool(fields["item"]),
        item=fields["item"],
        choices=fields["choices"],
        doc=docs.get(fields["documented"], ""),
    )


def _function(fields: Mapping[str, Any], docs: Mapping[str, str]) -> LibraryFunction:
    place = fields["place"]
    return LibraryFunction(
        **{
            name: fields[name]
            for name in ("key", "name", "owner", "kind", "returns", "signature", "obstacle")
        },
        parameters=tuple(
            Parameter(own["name"], own["shape"], own["passing"], own["optional"])
            for own in fields["parameters"]
        ),
        doc=docs.get(fields["documented"], ""),
        **(place if place and Path(place["file"]).is_file() else {}),
    )


def _literal(number: str, component: Component) -> str:
    if number in _NOT_FINITE:
        return f"{'float' if component.kind == 'f32' else 'double'}.{_NOT_FINITE[number]}"
    if component.kind == "bool":
        return "false" if number == "false" or (number != "true" and not float(number)) else "true"
    if component.kind == "int":
        return str(int(float(number)))
    # The suffix also picks the overload, and keeps the sign of a zero.
    return f"{number}f" if component.kind == "f32" else number if re.search("[.e]", number) else f"{number}.0"


def _as_declared(argument: str, shape: Shape) -> str:
    """An enum's number, by its name."""
    return next((name for name, value in shape.choices.items() if argument == str(value)), argument)


LANGUAGE = DotNet()
