"""Writing a bindings file, or adding to one that a person may have edited."""

import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import yaml

from ...backends.libraries.binding import (
    RETURNED,
    Argument,
    Binding,
    Piece,
    Place,
    answer_type,
    piece_type,
    topics_in,
)
from ...backends.libraries.bindings_file import (
    FORMAT_VERSION,
    UNMATCHED,
    FileReader,
    declared_slot,
    function_for,
    read_document,
    type_label,
)
from ...backends.libraries.model import Library, Slot, Source, is_path
from ...backends.libraries.spelling import BOXES, Spelling, parts_of, width_of
from ...spec.model import Spec
from ...spec.yamlfile import Mapping as Document
from ...support.errors import MathspecError
from ...support.text import read_text
from ...values.types import Float, Type
from .search import Findings

_HEADING = f"""\
# Which operation each function is. Review it, correct it and commit it: `check` never guesses again.
# A call lists the function's own arguments, by the operation's names for them. `{UNMATCHED}` leaves a function out.
mathspec: {FORMAT_VERSION}"""
SETTINGS = """\
mathspec = 1
bindings = "bindings.yaml"
fail-on = ["wrong", "breaks"]
"""


class Defaults(NamedTuple):
    """What the top of the file says for every function."""

    precision: str
    spelling: Spelling
    types: Mapping[str, Slot]


def _text(value: str) -> str:
    """As YAML on one line, in quotes only if need be."""
    is_plain = re.fullmatch(r"[\w./(][^#\n]*", value) and ": " not in value and value[-1] not in ": "
    return value if is_plain and isinstance(yaml.safe_load(value), str) else json.dumps(value)


def _comment(text: str) -> str:
    return f"  # {' '.join(re.sub(r'[^ -~]', ' ', text).split())}" if text else ""


def _slot_text(slot: Slot, library: Library) -> str:
    item = (
        f" of {slot.item}" if slot.item not in (None, library.shapes[str(slot.shape)].item or "float") else ""
    )
    return f"{slot.shape}{''.join(f'[{length or str()}]' for length in slot.dims)}{item}"


def _piece_text(binding: Binding, piece: Piece) -> str:
    param = binding.operation.params[piece.param]
    kind, words = param.domain.type, [param.name]
    for step in piece.path:
        is_box, (name, kind) = kind.name in BOXES, parts_of(kind)[step]
        words.append(binding.spelling["boxes"].split()[step] if is_box else name)
    return ".".join([*words, *(["count"] if piece.counted else [])])


def _kinds(binding: Binding, argument: Argument) -> list[Type]:
    kinds = [Float() if piece.counted else piece_type(binding.operation, piece) for piece in argument.pieces]
    return kinds or [answer_type(binding.operation.returns)]


def _undeclared(binding: Binding, library: Library) -> Iterator[tuple[int, str, Slot, bool]]:
    """The arguments whose slots the function's own types do not give, and whether those give any."""
    for at, (argument, parameter) in enumerate(
        zip(binding.arguments, binding.function.parameters, strict=False)
    ):
        kinds = _kinds(binding, argument)
        declared = declared_slot(parameter, kinds[0], sum(map(width_of, kinds)), library.shapes)
        if argument.slot.shape and argument.slot != declared:
            yield at, type_label(kinds[0]), argument.slot, declared is not None


def _entry(binding: Binding, library: Library, defaults: Defaults, remark: str) -> list[str]:
    names: list[str] = []
    for argument, parameter in zip(binding.arguments, binding.function.parameters, strict=False):
        if argument.slot.shape is None:
            choices = library.shapes[parameter.shape].choices if parameter.shape else {}
            named = [name for name, value in choices.items() if value == argument.slot.constant]
            names.append(f"={named[0] if named else json.dumps(argument.slot.constant)}")
        elif argument.is_output:
            count = sum(own.is_output for own in binding.arguments[: len(names)])
            names.append(f"out{count + 1 if count else ''}")
        else:
            names.append(" ".join(_piece_text(binding, piece) for piece in argument.pieces))
    texts = list(names)
    for at, label, slot, is_declared in _undeclared(binding, library):
        if is_declared or defaults.types.get(label) != slot:
            texts[at] += f" as {_slot_text(slot, library)}"

    def place_text(place: Place) -> str:
        return ("return" if place.argument == RETURNED else names[place.argument]) + place.part

    result, miss = ", ".join(map(place_text, binding.result)), binding.miss
    more = {
        "result": result if result != ("out" if "out" in names else "return") else None,
        "miss": miss and f"{place_text(miss.place)} is {miss.sign}",
        **{
            t: binding.spelling[t]
            for t in topics_in(binding.operation)
            if binding.spelling[t] != defaults.spelling[t]
        },
        "precision": binding.precision if binding.precision != defaults.precision else None,
    }
    call = f"{binding.operation.id}({', '.join(texts)})"
    lines = [f"    {key}: {_text(value)}" for key, value in more.items() if value]
    lines += [] if binding.aliasing else ["    aliasing: false"]
    if not lines:
        return [f"  {_text(binding.key)}: {_text(call)}{_comment(remark)}"]
    return [f"  {_text(binding.key)}:{_comment(remark)}", f"    call: {_text(call)}", *lines]


def _entries(findings: Findings, library: Library, defaults: Defaults) -> dict[str, list[str]]:
    suspected = {key: f"suspect: {why}" for key, why in findings.suspects.items()}
    bound = {own.key: _entry(own, library, defaults, suspected.get(own.key, "")) for own in findings.bindings}
    return bound | {
        key: [f"  {_text(key)}: {UNMATCHED}{_comment(why)}"] for key, why in findings.unmatched.items()
    }


def _library_lines(source: Source, folder: Path) -> list[str]:
    def relative(word: str) -> str:
        if not is_path(word):
            return word
        try:
            # What is outside the project, such as /usr/include, is in the same place for everyone.
            if len(Path(os.path.commonpath([word, os.path.abspath(folder)])).parts) < 2:
                return Path(word).as_posix()
            path = Path(os.path.relpath(word, folder)).as_posix()
        except ValueError:  # another drive
            return Path(word).as_posix()
        return path if "/" in path else f"./{path}"

    lists = {
        "targets": map(relative, source.targets),
        "include": map(relative, source.include),
        "defines": source.defines,
    }
    written = {key: json.dumps(list(words)) for key, words in lists.items()}
    return [
        "library:",
        f"  language: {source.language}",
        *(f"  {k}: {v}" for k, v in written.items() if v != "[]"),
    ]


def new_file(findings: Findings, library: Library, folder: Path) -> str:
    slots: defaultdict[str, Counter[Slot]] = defaultdict(Counter)
    for binding in findings.bindings:
        for _, label, slot, is_declared in _undeclared(binding, library):
            if not is_declared:
                slots[label][slot] += 1
    types = {label: counts.most_common(1)[0][0] for label, counts in sorted(slots.items())}
    precision = Counter(own.precision for own in findings.bindings).most_common(1)[0][0]
    conventions = findings.conventions
    stated = {topic: value for topic, value in conventions.spelling.items() if topic in conventions.seen}
    lines = [_HEADING, *_library_lines(library.source, folder), f"precision: {precision}"]
    for key, mapping in (
        ("spelling", stated),
        ("types", {k: _slot_text(v, library) for k, v in types.items()}),
    ):
        lines += (
            [f"{key}:", *(f"  {name}: {_text(value)}" for name, value in mapping.items())] if mapping else []
        )
    entries = _entries(findings, library, Defaults(precision, conventions.spelling, types))
    return "\n".join([*lines, "", "functions:", *(line for own in entries.values() for line in own), ""])


class Update(NamedTuple):
    text: str
    new: list[str]
    gone: list[str]
    differing: list[str]
    """Lines that were kept, though discovery would now give another operation or none."""


def _span(lines: list[str], place: str) -> slice:
    """The lines of the key that is at this place, and of what is indented under it."""
    start = end = int(place.rpartition(":")[2]) - 1
    depth = len(lines[start]) - len(lines[start].lstrip())
    for at, line in enumerate(lines[start + 1 :], start + 1):
        if line.strip() and not line.lstrip().startswith("#"):
            if len(line) - len(line.lstrip()) <= depth:
                break
            end = at
    return slice(start, end + 1)


def updated_file(
    path: Path, findings: Findings, library: Library, spec: Spec, stated: Source | None
) -> Update:
    """The file as it is, with new functions added and those that are gone turned into comments."""
    document: Document = read_document(path)
    reader, lines = FileReader(document, library, spec), read_text(path).rstrip("\n").split("\n")
    entries = _entries(findings, library, Defaults(reader.precision, reader.spelling, reader.types))
    gone = [key for key in reader.entries if not function_for(key, reader.functions)]
    present = {own.key for key in reader.entries if (own := function_for(key, reader.functions))}
    new = [key for key in entries if (own := function_for(key, reader.functions)) and own.key not in present]
    found = {own.key: own.operation.id for own in findings.bindings}
    kept = {
        key: None if entry == UNMATCHED else reader.binding(key).operation.id
        for key, entry in reader.entries.items()
        if key not in gone
    }
    if "functions" not in document:
        lines.append("functions:")
    block = (
        _span(lines, document.place("functions"))
        if "functions" in document
        else slice(len(lines) - 1, len(lines))
    )
    if (new or gone) and "{" in lines[block.start].partition("#")[0]:
        raise MathspecError(
            f"{document.place('functions')}: write each function on a line of its own, with no {{ }} around them"
        )
    first = next((lines[_span(lines, reader.entries.place(key)).start] for key in reader.entries), "  ")
    indent = first[: len(first) - len(first.lstrip())]
    edits = [(slice(block.stop, block.stop), [indent + line[2:] for key in new for line in entries[key]])]
    for key in gone:
        span = _span(lines, reader.entries.place(key))
        edits.append((span, [f"{indent}# gone: {line.removeprefix(indent)}" for line in lines[span]]))
    if stated != library.source:
        edits.append((_span(lines, document.place("library")), _library_lines(library.source, path.parent)))
    for span, written in sorted(edits, key=lambda edit: -edit[0].start):
        lines[span] = written
    return Update(
        "\n".join([*lines, ""]), new, gone, [key for key, known in kept.items() if found.get(key) != known]
    )
