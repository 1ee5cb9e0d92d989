"""The process that runs a Python library's code: it lists the library, or is its driver.

python -m mathspec.backends.libraries.languages.python.host list|serve SOURCE
"""

import json
import numbers
import os
import sys
import traceback
import warnings
from array import array
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO

from .reflection import Reflection, import_target

_LONGEST_SEQUENCE = 4096


def _load(source: dict[str, Any]) -> Reflection:
    """Raises ImportError with words for the user."""
    sys.dont_write_bytecode = True  # A cached .pyc misses an edit of the same size within the same second.
    sys.path[:0] = source["include"]
    sys.path.append(source["folder"])
    modules = []
    for target in source["targets"]:
        try:
            modules.append(import_target(target))
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and target.startswith(error.name or "?"):
                raise ImportError(
                    f"{target}: there is no such file, and no such module in {sys.executable}"
                ) from None
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename[0] != "<"][3:]
            place = f"{frames[-1].filename}:{frames[-1].lineno}: " if frames else ""
            raise ImportError(
                f"{target} cannot be imported: {place}{type(error).__name__}: {error}"
            ) from None
    return Reflection(modules)


def _listing(source: dict[str, Any]) -> dict[str, Any]:
    before = set(sys.modules)
    library = _load(source)
    files = [getattr(sys.modules[name], "__file__", None) for name in set(sys.modules) - before]
    files += [target for target in source["targets"] if os.path.isfile(target)]
    name = source["targets"][0]
    return {
        "name": os.path.basename(name).partition(".")[0] if os.path.isabs(name) else name,
        "shapes": {
            key: {"paths": recipe.paths, "kind": recipe.kind, "template": recipe.template, "doc": ""}
            for key, recipe in library.recipes.items()
        },
        "sequences": ["ndarray", "list", "tuple"] if "numpy" in sys.modules else ["tuple", "list", "ndarray"],
        "functions": list(map(library.describe, library.members)),
        "files": sorted({file for file in files if isinstance(file, str)}),
        "warnings": library.warnings,
    }


class _Server:
    def __init__(self, library: Reflection) -> None:
        self._library = library

    def _builder(
        self, shape: str, dims: Sequence[int], item: str
    ) -> tuple[int, Callable[[Sequence[float]], Any]]:
        """How many numbers it takes, and a function that builds it from them."""
        if not dims:
            if shape == "float":
                return 1, lambda row: row[0]
            recipe = self._library.recipes[shape]
            return len(recipe.routes), recipe.build
        each, inner = self._builder(shape if dims[1:] else item, dims[1:], item)
        gather: Any = {"tuple": tuple, "list": list}.get(shape) or __import__("numpy").array
        return each * dims[0], lambda row: gather(
            [inner(row[at : at + each]) for at in range(0, len(row), each)]
        )

    def _described(self, value: Any, out: list[float], depth: int = 0) -> Any:
        kind = type(value)
        if value is None:
            return None
        if kind is float or kind.__name__ in ("bool", "bool_") or isinstance(value, numbers.Real):
            out.append(float(value))
            return True if kind.__name__ in ("bool", "bool_") else 0
        shape = next(filter(None, map(self._library.shape_of.get, kind.__mro__)), None)
        if shape:
            try:
                own = self._library.recipes[shape].read(value)
            except Exception:
                return kind.__name__
            out += own
            return {shape: [0] * len(own)}
        if hasattr(value, "tolist"):
            return self._described(value.tolist(), out, depth + 1) if depth < 4 else kind.__name__
        if isinstance(value, list | tuple) and depth < 4 and len(value) <= _LONGEST_SEQUENCE:
            return [self._described(item, out, depth + 1) for item in value]
        return kind.__name__

    def answer(self, header: dict[str, Any], doubles: Sequence[float]) -> bytes:
        count, slots = header["count"], header["slots"]
        forms: dict[str, int] = {}
        chosen: list[float] = []
        out: list[float] = []
        width = (len(doubles) - count) // max(count, 1)
        builders = None
        for start in range(count):
            own: list[float] = []
            try:
                builders = builders or [
                    self._builder(slot["shape"], slot.get("dims", ()), slot.get("item"))
                    if "shape" in slot
                    else None
                    for slot in slots
                ]
                at, arguments = count + start * width, list[Any]()
                for slot, builder in zip(slots, builders, strict=True):
                    if builder:
                        arguments.append(builder[1](doubles[at : (at := at + builder[0])]))
                    else:
                        arguments.append(arguments[slot["same"]] if "same" in slot else slot["constant"])
                returned = self._library.members[header["op"]].call(*arguments)
                after = [
                    value if builder else None for value, builder in zip(arguments, builders, strict=True)
                ]
                form: dict[str, Any] = {
                    "result": [self._described(value, own) for value in [returned, *after]]
                }
                out += own
            except Exception as error:
                form = {"error": f"{type(error).__name__}: {error}"[:200]}
            chosen.append(forms.setdefault(json.dumps(form), len(forms)))
        data = array("d", chosen + out)
        if sys.byteorder == "big":
            data.byteswap()
        return f'{{"bytes": {8 * len(data)}, "forms": [{", ".join(forms)}]}}\n'.encode() + data.tobytes()


def _serve(source: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    greeting: dict[str, Any] = {"mathspec": 1, "binary": True, "ops": []}
    try:
        server = _Server(_load(source))
    except ImportError as error:
        replies.write(f"{json.dumps(greeting | {'failure': str(error)})}\n".encode())
        return
    replies.write(f"{json.dumps(greeting)}\n".encode())
    replies.flush()
    for line in requests:
        header = json.loads(line)
        doubles = array("d", requests.read(header["bytes"]))
        if sys.byteorder == "big":
            doubles.byteswap()
        replies.write(server.answer(header, doubles.tolist()))
        replies.flush()


def main(verb: str, source: dict[str, Any]) -> None:
    warnings.simplefilter("ignore")
    # The protocol keeps the real streams. What the library prints goes to standard error, and it reads nothing.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        if verb == "serve":
            _serve(source, requests, replies)
            return
        try:
            listing = _listing(source)
        except ImportError as error:
            listing = {"failure": str(error)}
        replies.write(json.dumps(listing).encode())


if __name__ == "__main__":
    main(sys.argv[1], json.loads(sys.argv[2]))
    os._exit(0)  # A thread that the library started must not keep the process alive.
