"""C, and C++ without templates: read by libclang, and called by a program that the user's compiler builds."""

import re
from collections.abc import Sequence

from .....support.extras import require
from ...model import Language, Library, LibraryFunction, Slot, Source
from .program import Builder
from .project import Project

_NOT_FINITE = {"nan": "NAN", "inf": "INFINITY", "-inf": "-INFINITY"}


class CLanguage(Language):
    def read(self, source: Source) -> Library:
        require("c", "clang")
        from .reader import read_library

        return read_library(source)

    def driver_command(self, library: Library) -> list[str]:
        builder = Builder(Project(**library.private["project"]))
        return [str(builder.program(library.private["calls"], announce=True))]

    def show_value(self, library: Library, slot: Slot, numbers: Sequence[str]) -> str:
        if slot.shape is None:
            return "NULL" if slot.constant is None else str(slot.constant).lower()
        shape = library.shapes[slot.item or slot.shape]
        words = [_NOT_FINITE.get(number, number) for number in numbers]
        form = library.private["values"][shape.name]
        if slot.dims:
            spelling = library.private["spellings"][shape.name]
            items = [form.removeprefix(f"({spelling})")] * (len(words) // len(shape.components))
            form = f"({spelling}[]){{{', '.join(items)}}}"
        elif shape.choices:
            return next((name for name, value in shape.choices.items() if value == float(words[0])), words[0])
        elif form == "@" and shape.components[0].kind in ("f32", "f64") and words[0][-1].isdigit():
            # Overloads are chosen by a number's type.
            point = "" if re.search(r"[.e]", words[0]) else ".0"
            return words[0] + point + "f" * (shape.components[0].kind == "f32")
        rest = iter(words)
        return re.sub("@", lambda _: next(rest), form)

    def show_call(self, library: Library, function: LibraryFunction, arguments: Sequence[str]) -> str:
        callee, by_address = library.private["callees"][function.key]
        words = [
            f"&{word}" if address and word != "NULL" else word
            for word, address in zip(arguments, by_address, strict=False)
        ]
        symbol = function.name
        if function.kind == "constant":
            return str(callee)
        if symbol in ("()", "[]"):
            return f"{words[0]}{symbol[0]}{', '.join(words[1:])}{symbol[1]}"
        if not re.match(r"\w", symbol):
            return f" {symbol} ".join(words) if len(words) == 2 else symbol + words[0]
        if function.kind == "method":
            return f"{words[0]}.{callee}({', '.join(words[1:])})"
        return f"{callee}({', '.join(words)})"


LANGUAGE = CLanguage()
