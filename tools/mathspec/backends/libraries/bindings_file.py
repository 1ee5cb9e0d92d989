"""Reading a bindings file. docs/discovery.md describes the format."""

import json
import os
import re
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...spec.model import Operation, Spec
from ...spec.yamlfile import Mapping, read_yaml
from ...support.errors import MathspecError, suggestion
from ...values.floats import PRECISIONS
from ...values.types import Float, List, Nullable, Tuple, Type
from .binding import MISSES, RETURNED, Argument, Binding, Miss, Piece, Place, answer_type, piece_type
from .languages import SUFFIXES, read_library
from .model import Library, LibraryFunction, Parameter, Shape, Slot, Source
from .spelling import CANONICAL, CHOICES, Spelling, parts_of, width_of, widths_of

FORMAT_VERSION = 1
UNMATCHED = "unmatched"
_TOP_KEYS = ("mathspec", "library", "precision", "spelling", "types", "functions")
_SWITCHES = {"aliasing": "aliasing", "changes inputs": "changes_inputs"}
_FUNCTION_KEYS = ("call", "result", "miss", "precision", *_SWITCHES, *CHOICES)
_OUTPUT = re.compile(r"out\d*")
_OTHER_FIELD_NAMES = {"min": ("center",), "max": ("extents", "size")}


@dataclass(frozen=True)
class Bindings:
    library: Library
    bound: dict[str, Binding]

    @property
    def unmatched(self) -> list[str]:
        used = {binding.function.key for binding in self.bound.values()}
        return [function.key for function in self.library.functions if function.key not in used]


def type_label(kind: Type) -> str:
    """What `types` calls it."""
    if isinstance(kind, Nullable):
        return type_label(kind.inner)
    if isinstance(kind, List):
        return f"list of {type_label(kind.item)}"
    if isinstance(kind, Tuple) and not kind.name and len({item.name for item in kind.items}) == 1:
        return f"{len(kind.items)} of {type_label(kind.items[0])}"
    return "float" if isinstance(kind, Float) else kind.name or type(kind).__name__.lower()


def function_for(key: str, functions: AnyMapping[str, LibraryFunction]) -> LibraryFunction | None:
    """A function that serves several operations has further keys, each with a remark in round brackets."""
    return functions.get(key) or functions.get(re.sub(r" ?\([^()]*\)$", "", key))


def declared_slot(
    parameter: Parameter, kind: Type, width: int, shapes: AnyMapping[str, Shape]
) -> Slot | None:
    """The slot that a parameter's declared type makes for a value of `width` numbers, if it decides."""
    if parameter.shape is None:
        return Slot("float") if isinstance(kind, Float) and width == 1 else None
    shape = shapes[parameter.shape]
    if not shape.sequence:
        return Slot(shape.name)
    if shape.item is None or not (each := len(shapes[shape.item].components)):
        return None
    return Slot(shape.name, (0 if isinstance(kind, List) else width // each,), shape.item)


def _split(text: str) -> list[str]:
    """At the commas that are in no brackets or quotes."""
    items, depth = [""], 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*"|.', text):
        depth += (token in "([{<") - (token in ")]}>")
        if token == "," and not depth:
            items.append("")
        else:
            items[-1] += token
    return [item.strip() for item in items] if text.strip() else []


def _mapping(document: Mapping, key: str, allowed: Any = None) -> Mapping:
    value = document.get(key) or Mapping(document.place(key))
    if not isinstance(value, Mapping):
        raise MathspecError(f"{document.place(key)}: expected lines of `key: value` under `{key}`")
    _only_keys(value, allowed)
    return value


def _only_keys(mapping: Mapping, allowed: Any) -> None:
    for key in mapping if allowed else ():
        if key not in allowed:
            raise MathspecError(f"{mapping.place(key)}: unknown key `{key}`{suggestion(key, allowed)}")


def _choice(mapping: Mapping, key: str, choices: Any, default: Any) -> Any:
    value = mapping.get(key, default)
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        said = " or ".join(f"`{str(choice).lower()}`" for choice in choices)
        raise MathspecError(f"{mapping.place(key)}: `{key}` is {said}, not `{value!s:.80}`")
    return value


def _spelling(mapping: Mapping, default: Spelling) -> Spelling:
    return {topic: _choice(mapping, topic, choices, default[topic]) for topic, choices in CHOICES.items()}


def read_document(path: Path) -> Mapping:
    document = read_yaml(path)
    if (version := document.get("mathspec")) is None:
        raise MathspecError(f"{document.where}: a bindings file starts with `mathspec: 1`")
    if type(version) is not int or version != FORMAT_VERSION:
        raise MathspecError(
            f"{document.place('mathspec')}: format version {version!r:.40} is not one that this mathspec reads; "
            "upgrade mathspec"
        )
    _only_keys(document, _TOP_KEYS)
    return document


def source_in(document: Mapping, path: Path) -> Source:
    stated = _mapping(document, "library", ("language", "targets", "include", "defines"))
    folder = os.path.abspath(path.parent)

    def words(key: str) -> list[str]:
        value = stated.get(key) or []
        if not isinstance(value, list) or not all(isinstance(word, str) and word for word in value):
            raise MathspecError(f"{stated.place(key)}: `{key}` is a list of words, such as [a, b]")
        return value

    def located(key: str, word: str) -> str:
        if key == "targets" and "/" not in word and "\\" not in word:
            return word
        if not os.path.exists(found := os.path.normpath(os.path.join(folder, word))):
            raise MathspecError(
                f"{stated.place(key)}: there is no {found}; a path starts from this file's folder"
            )
        return found

    if not words("targets"):
        raise MathspecError(f"{stated.where}: `library` needs `targets`, the files or modules to read")
    targets, include = (tuple(located(key, word) for word in words(key)) for key in ("targets", "include"))
    return Source(
        _choice(stated, "language", SUFFIXES, None), targets, include, tuple(words("defines")), folder
    )


class FileReader:
    """Reads the functions of a document. Its private methods raise a ValueError with the cause."""

    def __init__(self, document: Mapping, library: Library, spec: Spec) -> None:
        self._library, self._spec = library, spec
        self.functions = {function.key: function for function in library.functions}
        self.entries = _mapping(document, "functions")
        self.precision = _choice(document, "precision", PRECISIONS, "f32")
        self.spelling = _spelling(_mapping(document, "spelling", CHOICES), CANONICAL)
        self.types: dict[str, Slot] = {}
        for label, text in (types := _mapping(document, "types")).items():
            try:
                self.types[label] = self._slot(str(text))
            except ValueError as error:
                raise MathspecError(f"{types.place(label)}: {error}") from None

    def binding(self, key: str) -> Binding:
        entry, place = self.entries[key], self.entries.place(key)
        if not isinstance(entry, Mapping):
            entry = Mapping(place)
            entry["call"] = self.entries[key]
        _only_keys(entry, _FUNCTION_KEYS)
        if not (function := function_for(key, self.functions)):
            hint = suggestion(key, self.functions) or "; run `mathspec discover` again, or remove the line"
            raise MathspecError(f"{place}: {self._library.name} has no function `{key}`{hint}")
        at = "call"
        try:
            operation, texts = self._call(function, entry.get("call"))
            arguments = self._arguments(function, operation, texts)
            names = [text.partition(" as ")[0].strip() for text in texts]
            at = "result"
            written = str(entry.get("result", "out" if "out" in names else "return"))
            result = tuple(_place(text, names) for text in _split(written) or [""])
            at = "miss"
            miss = _miss(entry, operation, names)
        except ValueError as error:
            raise MathspecError(f"{entry.place(at)}: {key}: {error}") from None
        return Binding(
            *(key, function, operation, arguments, result, miss, _spelling(entry, self.spelling)),
            precision=_choice(entry, "precision", PRECISIONS, self.precision),
            **{
                name: _choice(entry, switch, (True, False), name == "aliasing")
                for switch, name in _SWITCHES.items()
            },
        )

    def _call(self, function: LibraryFunction, text: Any) -> tuple[Operation, list[str]]:
        if not (found := re.fullmatch(r"\s*([\w.]+)\s*\((.*)\)\s*", text) if isinstance(text, str) else None):
            raise ValueError(f"expected a call such as std.vec3.add(a, b, out), or `{UNMATCHED}`")
        if found[1] not in self._spec.operations:
            raise ValueError(f"unknown operation `{found[1]}`{self._spec.suggest(found[1])}")
        if function.obstacle:
            raise ValueError(f"it cannot be called, because it {function.obstacle}")
        texts, parameters = _split(found[2]), function.parameters
        if not sum(not parameter.optional for parameter in parameters) <= len(texts) <= len(parameters):
            names = ", ".join(parameter.name or "_" for parameter in parameters)
            raise ValueError(f"the call has {len(texts)} arguments, but the function takes ({names})")
        return self._spec.operations[found[1]], texts

    def _arguments(
        self, function: LibraryFunction, operation: Operation, texts: list[str]
    ) -> tuple[Argument, ...]:
        arguments = tuple(
            self._argument(parameter, operation, text)
            for parameter, text in zip(function.parameters, texts, strict=False)
        )
        used = {piece.param for argument in arguments for piece in argument.pieces}
        if unused := [param.name for index, param in enumerate(operation.params) if index not in used]:
            raise ValueError(f"no argument takes `{unused[0]}` of {operation.id}")
        return arguments

    def _argument(self, parameter: Parameter, operation: Operation, text: str) -> Argument:
        shapes = self._library.shapes
        if text.startswith("="):
            return Argument(_constant(text[1:].strip(), shapes.get(parameter.shape or "")))
        text, _, stated = map(str.strip, text.partition(" as "))
        pieces = (
            () if _OUTPUT.fullmatch(text) else tuple(_piece(word, operation) for word in text.split() or [""])
        )
        kinds = [Float() if piece.counted else piece_type(operation, piece) for piece in pieces]
        kinds = kinds or [answer_type(operation.returns)]
        width = sum(map(width_of, kinds))
        slot = self._slot(stated) if stated else declared_slot(parameter, kinds[0], width, shapes)
        if not (slot := slot or self.types.get(type_label(kinds[0]))):
            raise ValueError(f"say what to pass for `{text}`: write `{text} as TYPE`, or add it to `types`")
        held = Slot(slot.shape, tuple(length or 1 for length in slot.dims), slot.item).width(shapes)
        fits = held in widths_of(kinds[0]) if len(kinds) == 1 else held == width
        if pieces and not (held and width % held == 0 if isinstance(kinds[0], List) and slot.dims else fits):
            raise ValueError(f"`{text}` has {width} numbers, but a {slot.shape} holds {held}")
        return Argument(slot, pieces)

    def _slot(self, text: str) -> Slot:
        shapes = self._library.shapes
        if text in shapes and not shapes[text].sequence:
            return Slot(text)
        # A sequence's own name may end in brackets, as float[] does.
        names = sorted((name for name in shapes if shapes[name].sequence), key=len, reverse=True)
        found = re.fullmatch(rf"({'|'.join(map(re.escape, names))}) ?((?:\[\d{{0,3}}\])+)(?: of (.+))?", text)
        if found and found[1] in shapes and shapes[found[1]].sequence:
            item = found[3] or shapes[found[1]].item or "float"
            if item in shapes and not shapes[item].sequence:
                return Slot(found[1], tuple(int(n or 0) for n in re.findall(r"\[(\d*)\]", found[2])), item)
        hint = f"; give its length, as in {text}[3]" if text in shapes else suggestion(text, shapes)
        raise ValueError(f"`{text}` is no type of numbers in {self._library.name}{hint}")


def _constant(text: str, shape: Shape | None) -> Slot:
    if shape and text in shape.choices:
        return Slot(constant=shape.choices[text])
    try:
        if not isinstance(value := json.loads(text), list | dict) and not (
            shape and isinstance(value, str) and shape.components
        ):
            return Slot(constant=value)
    except ValueError:
        pass
    hint = suggestion(text, shape.choices if shape else ())
    raise ValueError(f'`={text}` is no constant, such as =1, =true, =null or ="XYZ"{hint}')


def _piece(word: str, operation: Operation) -> Piece:
    name, *steps = word.split(".")
    names = [param.name for param in operation.params]
    if name not in names:
        raise ValueError(f"`{word}` is not `out` or a parameter of {operation.id}({', '.join(names)})")
    piece = Piece(names.index(name))
    if steps == ["count"] and isinstance(piece_type(operation, piece), List):
        return piece._replace(counted=True)
    for step in steps:
        known = [own for own, _ in parts_of(piece_type(operation, piece))]
        found = [at for at, own in enumerate(known) if step in (own, *_OTHER_FIELD_NAMES.get(own, ()))]
        if not found:
            raise ValueError(f"`{word}` has no part `{step}`; it has {', '.join(known) or 'none'}")
        piece = piece._replace(path=(*piece.path, found[0]))
    return piece


def _place(text: str, names: list[str]) -> Place:
    starts = [(name, index) for index, name in [(RETURNED, "return"), *enumerate(names)] if name[:1] != "="]
    for name, index in sorted(starts, key=lambda pair: -len(pair[0])):
        if found := re.fullmatch(rf"{re.escape(name)}((?:\.\w+|\[\d+\])*)", text):
            return Place(index, found[1])
    raise ValueError(f"`{text}` is not `return` or an argument of the call, or a part of one")


def _miss(entry: Mapping, operation: Operation, names: list[str]) -> Miss | None:
    if not isinstance(operation.returns, Nullable):
        if "miss" in entry:
            raise ValueError(f"{operation.id} always has an answer, so it takes no `miss`")
        return None
    place, _, sign = str(entry.get("miss", "return is null")).rpartition(" is ")
    if sign not in MISSES or not place:
        raise ValueError(
            f"expected a place and a sign, as in `return is false`. The signs are {', '.join(MISSES)}"
        )
    return Miss(sign, _place(place.strip(), names))


def read_bindings(path: Path, spec: Spec) -> Bindings:
    document = read_document(path)
    library = read_library(source_in(document, path))
    reader = FileReader(document, library, spec)
    return Bindings(
        library, {key: reader.binding(key) for key, entry in reader.entries.items() if entry != UNMATCHED}
    )
