"""Draft operations from a manual's functions."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ...support.errors import MathspecError
from ...values.structures import plain
from ...values.types import Nullable, Type
from .constants import Constants, parse
from .descriptions import DocumentedFunction
from .markdown import Manual
from .signatures import Argument
from .snippets import StatedCall
from .tokens import Unread, tokenize
from .typenames import as_type, is_vague, spec_type

_DEFAULT = re.compile(
    r"\bdefaults? (?:to|is|of) `([^`]+)`|\bdefaults? (?:to|is|of) (\S+?)\.?(?:\s|$)", re.IGNORECASE
)
_OPTIONAL = re.compile(r"\(?optional\b", re.IGNORECASE)
_SHOWN = {int: "float", float: "float", bool: "bool", str: "string"}
_STILL_TO_WRITE = "Give each parameter a domain, write the reference and a tolerance, then remove `draft`."


@dataclass(frozen=True)
class Draft:
    document: dict[str, Any]
    """The spec file's content."""
    unread: list[Unread]


def draft_spec(manual: Manual, prefix: str | None = None) -> Draft:
    if not manual.functions:
        why = f"; at line {manual.unread[0].line}, {manual.unread[0].cause}" if manual.unread else ""
        raise MathspecError(
            f"{manual.path}: no signature was found, such as `### f(x)` or `function f(x: number): number`{why}"
        )
    module = _shared_start([function.declaration.path[:-1] for function in manual.functions])
    prefix = prefix or ".".join(module) or _word(manual.path.stem, "_") or "manual"
    if not re.fullmatch(r"\w+(\.\w+)*", prefix, re.ASCII):
        raise MathspecError(f"the prefix `{prefix}` is not made of letters, digits, _ and dots")
    unread = [
        *manual.unread,
        *(Unread(line, f"`{name}` has no signature") for name, line in manual.undeclared),
    ]
    types: dict[str, Any] = {}
    operations, seen = {}, Counter[str]()
    by_last_name: dict[str, list[_Operation]] = defaultdict(list)
    for function in manual.functions:
        operation = _Operation(function, prefix, types)
        seen[name := ".".join(function.declaration.path[len(module) :])] += 1
        if seen[name] > 1:
            operation.todo.append(f"It overloads `{name}`: replace the number in its id with a word.")
        operations[f"{name}.{seen[name]}" if seen[name] > 1 else name] = operation
        by_last_name[function.declaration.path[-1]].append(operation)
    for call in manual.calls:
        if cause := _place_example(call, by_last_name[call.name.rpartition(".")[2]]):
            unread.append(Unread(call.line, f"the example of `{call.name[:80]}`: {cause}"))
    prose = dict(manual.prose)
    summary, *introduction = prose.pop(manual.title, None) or [""]
    sections = {"Introduction": introduction, **prose}
    document = {
        "mathspec": 1,
        "title": manual.title or prefix,
        "summary": summary,
        "manual": manual.title or manual.path.name,
        "language": _word(manual.language, "-"),
        "prefix": prefix,
        "types": types,
        "notes": _notes(sections),
        "operations": {name: operation.entry() for name, operation in operations.items()},
    }
    return Draft(_given(document), sorted(unread))


def _shared_start(paths: list[tuple[str, ...]]) -> list[str]:
    return [names[0] for names in takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))]


def _word(text: str, joint: str) -> str:
    return joint.join(re.findall("[a-z0-9]+", text.lower()))[:60]


def _given(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value}


def _notes(sections: dict[str, list[Any]]) -> dict[str, Any]:
    notes: dict[str, Any] = {}
    for heading, paragraphs in sections.items():
        # A paragraph that ends in a colon leads into code, which the spec does not keep.
        if says := " ".join(paragraph for paragraph in paragraphs if not paragraph.endswith(":")):
            name = _word(heading, "-") or "note"
            notes[f"{name}-{len(notes)}" if name in notes else name] = _given(
                {"says": says, "source": heading}
            )
    return notes


def _place_example(call: StatedCall, namesakes: list["_Operation"]) -> str | None:
    """Give the example to the first overload that it fits. Returns why it fits none."""
    called = [op for op in namesakes if f".{op.name}".endswith(f".{call.name}")]
    # Otherwise the module goes by another name, as after `local v = require("lib")`.
    called = called or [op for op in namesakes if call.name.count(".") == 1]
    if len({operation.name for operation in called}) != 1:
        return "the manual gives no signature for it" if not called else "several functions have that name"
    causes = []
    for operation in called:
        try:
            operation.add_example(call)
            return None
        except ValueError as error:
            causes.append(str(error))
    return causes[0]


class _Operation:
    def __init__(self, function: DocumentedFunction, prefix: str, types: dict[str, Any]) -> None:
        self.name = function.declaration.name
        self.todo = [_STILL_TO_WRITE]
        self._function = function
        self._prefix = prefix
        self._named_types = types
        self._params: dict[str, dict[str, Any]] = {}
        self._types: list[Type] = []
        self._fewest = 0
        self._examples: list[dict[str, Any]] = []
        self._read_arguments()
        self._results = self._read_results()

    def _type(self, written: str, listed: str, of: str) -> Any:
        if written and listed and written.replace(" ", "") != listed.replace(" ", ""):
            self.todo.append(
                f"The type of {of} is `{written}` in the signature, but `{listed}` in the table."
            )
        if is_vague(kind := spec_type(written or listed)):
            self.todo.append(f"Choose a type for {of}; the manual has `{written or listed or 'none'}`.")
        return kind

    def _read_arguments(self) -> None:
        arguments, table = self._function.declaration.arguments, self._function.arguments
        listed, declared = {*(table or ())} - {"self"}, {argument.name for argument in arguments} - {"self"}
        if table is not None and (odd := listed ^ declared):
            self.todo.append(
                f"The signature and the table of arguments disagree on {', '.join(sorted(odd))}."
            )
        for argument in arguments:
            if argument.name == "...":
                self.todo.append("It takes any number of further arguments: make them one list.")
            else:
                self._read_argument(argument, *(table or {}).get(argument.name, ("", "")))
        # Only the last arguments can be left out; one before them can be nil.
        for param in list(self._params.values())[: self._fewest]:
            if param.pop("optional", False):
                param.update(nullable=True, **({"optional": False} if "default" in param else {}))

    def _read_argument(self, argument: Argument, listed: str, says: str) -> None:
        kind = self._type(argument.type, listed, f"`{argument.name}`")
        nullable = isinstance(kind, dict) and "nullable" in kind
        kind = kind["nullable"] if nullable else kind
        param = _given({"domain": self._type_name(kind), "says": says})
        if written := argument.default or "".join((_DEFAULT.findall(says) or [""])[0]):
            with suppress(ValueError):
                as_type(kind).read(default := Constants().value(parse(tokenize(written, 1))[0]), [])
                param.update({} if default is None else {"default": default})
        if optional := nullable or argument.optional or "default" in param or bool(_OPTIONAL.match(says)):
            param["optional"] = True
        else:
            self._fewest = len(self._params) + 1
        name = argument.name
        while name in self._params or name in ("each", "if"):  # these two are keys of every entry
            name += f"_{len(self._params) + 1}"
        self._params[name] = param
        self._types.append(Nullable(as_type(kind)) if optional else as_type(kind))

    def _type_name(self, kind: Any) -> str:
        """A parameter names its type, and a suite's files share their names, so the prefix goes in front."""
        if isinstance(kind, str):
            return kind
        name = f"{_word(self._prefix, '_')}_{_word(repr(kind).replace('[', 'group of '), '_')}"
        while self._named_types.setdefault(name, kind) != kind:
            name += "_"
        return name

    def _read_results(self) -> list[Any]:
        written, table = self._function.declaration.results, self._function.results or []
        written = [kind for kind in written if kind not in ("void", "None")]
        if written and table and len(written) != len(table):
            self.todo.append(f"The signature has {len(written)} results, but the table has {len(table)}.")
        listed = [kind for kind, _ in table] if len(written) in (0, len(table)) else [""] * len(written)
        pairs = enumerate(zip(written or listed, listed, strict=True), 1)
        results = [self._type(*pair, f"result {place}") for place, pair in pairs]
        if says := " ".join(says for _, says in table if says):
            self.todo.append(f"Make rules of what the manual says of the answer: {says}")
        return results

    @property
    def _returns(self) -> Any:
        return self._results[0] if len(self._results) == 1 else self._results or {"nullable": "any"}

    def add_example(self, call: StatedCall) -> None:
        """Raises ValueError if the call does not fit the signature."""
        if not self._fewest <= len(call.args) <= len(self._types):
            raise ValueError(f"the signature does not take {len(call.args)} arguments")
        if not self._results and not self._function.declaration.results:  # the first example shows them
            self._results = [_SHOWN.get(type(value), "any") for value in call.results.values()]
        count = len(self._results)
        if sorted(call.results) != list(range(count)):
            raise ValueError(f"it states {len(call.results)} of the signature's {count} results")
        result = call.results[0] if count == 1 else [call.results[place] for place in range(count)]
        if "${" in repr([call.args, result]):
            raise ValueError("a spec would read `${` in its text as a variable")
        for kind, value in [*zip(self._types, call.args, strict=False), (as_type(self._returns), result)]:
            if value is None and not isinstance(kind, Nullable):
                raise ValueError("it has nil where the signature has a value")
            kind.read(value, [])
        example = {"args": plain(call.args), "result": plain(result)}
        more = {"exact": call.exact, "within": call.within, "says": call.says, "source": "Examples"}
        self._examples.append(example | _given(more))

    def entry(self) -> dict[str, Any]:
        function, todo = self._function, list(self.todo)
        summary = " ".join(text for text in function.paragraphs if not text.endswith(":"))
        summary = summary or " ".join(function.paragraphs).rstrip(":")
        if not self._results:
            known = "It returns nothing" if function.declaration.is_typed else "The manual gives no result"
            todo.append(f"{known}: say in `returns` what an implementation answers with.")
        if not summary:
            todo.append("Write a summary; the manual has none.")
        if not self._examples:
            todo.append("Add an example; until then nothing is checked.")
        return _given(
            {
                "draft": True,
                "summary": summary or f"The function {self.name}.",
                "signature": function.declaration.text,
                "source": self.name,
                "params": self._params,
                "returns": self._returns,
                "examples": self._examples,
                "todo": todo,
            }
        )
