"""Python modules and packages, read by reflection and called in a child process."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict
from math import prod

from .....support.errors import MathspecError
from ...model import Component, Language, Library, LibraryFunction, Parameter, Shape, Slot, Source

_IMPORT_SECONDS = 120


def _command(verb: str, source: Source) -> list[str]:
    # -P keeps a user's own math.py or random.py from shadowing the modules that the host needs.
    return [sys.executable, "-P", "-m", f"{__name__}.host", verb, json.dumps(asdict(source))]


class Python(Language):
    def read(self, source: Source) -> Library:
        target = source.targets[0]
        try:
            run = subprocess.run(
                _command("list", source),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_IMPORT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise MathspecError(f"{target}: importing it did not end in {_IMPORT_SECONDS} s") from None
        if not run.stdout:
            said = run.stderr.decode(errors="replace").strip().splitlines()[-5:]
            raise MathspecError(
                "\n".join([f"{target}: Python ended with status {run.returncode} while importing it", *said])
            )
        listing = json.loads(run.stdout)
        if "failure" in listing:
            raise MathspecError(listing["failure"])
        shapes = {
            "float": Shape("float", (Component("", "f64"),)),
            **{
                name: Shape(
                    name, tuple(Component(path, shape["kind"]) for path in shape["paths"]), doc=shape["doc"]
                )
                for name, shape in listing["shapes"].items()
            },
            **{name: Shape(name, sequence=True) for name in listing["sequences"]},
        }
        functions = [
            LibraryFunction(
                **own
                | {
                    "parameters": tuple(
                        Parameter(**each | {"choices": tuple(each["choices"])}) for each in own["parameters"]
                    )
                }
            )
            for own in listing["functions"]
        ]
        templates = {name: shape["template"] for name, shape in listing["shapes"].items()}
        return Library(
            listing["name"],
            source,
            shapes,
            functions,
            tuple(listing["files"]),
            tuple(listing["warnings"]),
            templates,
        )

    def driver_command(self, library: Library) -> list[str]:
        return _command("serve", library.source)

    def show_value(self, library: Library, slot: Slot, numbers: Sequence[str]) -> str:
        if slot.shape is None:
            return repr(slot.constant)
        if not slot.dims:
            texts = [f'float("{n}")' if n in ("nan", "inf", "-inf") else n for n in numbers]
            return str(library.private.get(slot.shape, "{0}").format(*texts))
        inner = Slot("list" if slot.shape == "ndarray" else slot.shape, slot.dims[1:], slot.item)
        inner = inner if inner.dims else Slot(slot.item)
        each = len(numbers) // max(1, prod(slot.dims[:1]))
        items = ", ".join(
            self.show_value(library, inner, numbers[at * each :][:each]) for at in range(slot.dims[0])
        )
        return {"tuple": f"({items})", "list": f"[{items}]"}.get(slot.shape, f"np.array([{items}], float)")

    def show_call(self, library: Library, function: LibraryFunction, arguments: Sequence[str]) -> str:
        member = function.key.rpartition(".")[2]
        if not function.name.isidentifier():
            return f" {function.name} ".join(arguments) if arguments[1:] else f"{function.name}{arguments[0]}"
        if function.kind in ("method", "property"):
            rest = f"({', '.join(arguments[1:])})" if function.kind == "method" else ""
            return f"{arguments[0]}.{member}{rest}"
        return function.key if function.kind == "constant" else f"{function.key}({', '.join(arguments)})"


LANGUAGE = Python()
