"""JavaScript, read and called by Node. The .mjs files beside this one are the part that runs there."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .....support.digests import digest_of_bytes
from .....support.errors import MathspecError
from .....support.files import cache_directory, write_text
from .....support.wording import printable, shortened
from ...model import Component, Language, Library, LibraryFunction, Parameter, Shape, Slot, Source
from .packages import locate

READING_SECONDS = 60.0
_HERE = Path(__file__).parent
_ARRAY_ITEMS = {"Array": None, "Float32Array": "float32", "Float64Array": "float"}
_NUMBERS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}
_UNRESOLVED = ("ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT")


class JavaScript(Language):
    def read(self, source: Source) -> Library:
        packages = [locate(target, source) for target in source.targets]
        modules = [module for package in packages for module in package.modules]
        entries = [{"file": str(module.file.resolve()), "name": module.name} for module in modules]
        answer, printed = _ask_reader({"entries": entries})
        if bundler := answer.get("code") in _UNRESOLVED:
            answer, printed = _ask_reader({"entries": entries, "bundler": True})
        if "failure" in answer:
            place = answer.get("place") or modules[0].file
            raise MathspecError(f"{place}: throws when it is imported: {_excerpt(answer['failure'])}")
        if not answer["functions"]:
            raise MathspecError(f"{modules[0].file}: exports no functions or classes")
        files = [*answer["files"], *(package.manifest for package in packages), *_HERE.glob("*.mjs")]
        return Library(
            name=packages[0].name,
            source=source,
            shapes=_shapes(answer),
            functions=[_function(fields) for fields in answer["functions"]],
            files=tuple(str(file) for file in files if file),
            warnings=(f"{modules[0].file} prints when it is imported: {printed}",) if printed else (),
            private={"entries": answer["entries"], "bundler": bundler, "shapes": answer["shapes"]},
        )

    def driver_command(self, library: Library) -> list[str]:
        served = {f.key: [f.kind, f.owner, f.name] for f in library.functions if not f.obstacle}
        plan = json.dumps({**library.private, "functions": served})
        path = cache_directory() / "javascript" / f"{digest_of_bytes(plan.encode())}.json"
        if not path.is_file():
            write_text(path, plan)
        return [*node_command(), str(_HERE / "driver.mjs"), str(path.absolute())]

    def show_value(self, library: Library, slot: Slot, numbers: Sequence[str]) -> str:
        if slot.shape is None:
            return json.dumps(slot.constant)
        if slot.dims:
            inner = Slot(slot.shape, slot.dims[1:], slot.item) if slot.dims[1:] else Slot(slot.item)
            width = len(numbers) // max(1, slot.dims[0])
            rows = (numbers[place * width : (place + 1) * width] for place in range(slot.dims[0]))
            items = ", ".join(self.show_value(library, inner, row) for row in rows)
            return f"[{items}]" if slot.shape == "Array" or inner.dims else f"new {slot.shape}([{items}])"
        shapes = library.private["shapes"]
        expression = next((shape["expression"] for shape in shapes if shape["name"] == slot.shape), "#0")
        spelt = [_NUMBERS.get(number, number) for number in numbers]
        return re.sub(r"#(\d+)", lambda hole: spelt[int(hole[1])], expression)

    def show_call(self, library: Library, function: LibraryFunction, arguments: Sequence[str]) -> str:
        if function.kind == "constant":
            return function.key
        if function.kind in ("function", "constructor"):
            return f"{function.key}({', '.join(arguments)})"
        member = f"{arguments[0]}.{function.name}"
        return member if function.kind == "property" else f"{member}({', '.join(arguments[1:])})"


def node_command() -> list[str]:
    if not (node := shutil.which("node")):
        raise MathspecError("this needs `node` on PATH: install Node.js 20 or later")
    # The seed makes Math.random give the same draws in every run.
    return [node, "--no-warnings", "--random-seed=1"]


def _ask_reader(request: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The answer of read.mjs, and the start of whatever the library printed."""
    file = request["entries"][0]["file"]
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        exchange = Path(folder, "exchange.json")
        exchange.write_text(json.dumps(request), "utf-8")
        # Node's own parser is among its internals.
        command = [*node_command(), "--expose-internals", str(_HERE / "read.mjs"), str(exchange)]
        try:
            ended = subprocess.run(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, timeout=READING_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise MathspecError(f"{file}: importing it did not end in {READING_SECONDS:g} s") from None
        answer = json.loads(exchange.read_text("utf-8"))
        output.seek(0)
        printed = _excerpt(output.read(4096).decode(errors="replace"))
    if "files" in answer:
        return answer, printed
    if ended.returncode == 13:  # Node's status for a top-level `await` that nothing is left to settle.
        raise MathspecError(f"{file}: importing it never ends: it awaits something that does not come")
    said = f", and printed: {printed}" if printed else ""
    raise MathspecError(f"{file}: Node exited with status {ended.returncode} while importing it{said}")


def _excerpt(text: str) -> str:
    return shortened(printable(" ".join(text.split())), 400)


def _shapes(answer: dict[str, Any]) -> dict[str, Shape]:
    arrays = sorted(_ARRAY_ITEMS, key=lambda name: name != answer["arrayType"])
    shapes = [
        Shape("float", (Component("", "f64"),)),
        *(Shape(s["name"], tuple(map(Component, s["paths"], s["kinds"]))) for s in answer["shapes"]),
        *(Shape(name, sequence=True, item=_ARRAY_ITEMS[name]) for name in arrays),
        Shape("float32", (Component("", "f32"),), doc="An item of a Float32Array."),
    ]
    return {shape.name: shape for shape in shapes}


def _function(fields: dict[str, Any]) -> LibraryFunction:
    parameters = [Parameter(**{**p, "choices": tuple(p.get("choices", ()))}) for p in fields["parameters"]]
    fields["aliases"] = tuple(fields.get("aliases", ()))
    return LibraryFunction(**{**fields, "parameters": tuple(parameters)})


LANGUAGE = JavaScript()
