"""What each language's test file must spell in its own way, and the parts that all of them share."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ...backends.libraries.binding import RETURNED, Binding, Place, is_within
from ...backends.libraries.languages import language_named
from ...backends.libraries.model import Component, Library, Slot
from ...runs.golden.bounds import Expected
from ...runs.golden.sampling import CallGroup, GoldenCall, Result
from ...support.wording import printable, shortened
from ...values.floats import shortest_f32

RESULT = "result"


class Unwritable(Exception):
    """Its text says why a test file cannot make this call."""


class Table(NamedTuple):
    """Some calls, and the code that makes one of them from its numbers, `n`."""

    name: str
    call: str
    body: list[str]
    rows: list[str]


def number_text(number: float) -> str:
    return repr(number).removesuffix(".0").replace("e-0", "e-") if number or repr(number) == "0.0" else "-0.0"


def _numbers_text(numbers: Sequence[float], *, once: bool = False) -> str:
    return " ".join(map(number_text, numbers[:1] if once and len(set(numbers)) == 1 else numbers))


def _result_text(result: Result) -> str:
    if not isinstance(result, Expected):
        return result
    text = _numbers_text(result.values)
    text += f" +- {_numbers_text(result.tolerances, once=True)}" * any(result.tolerances)
    return text + f" mod {_numbers_text(result.periods, once=True)}" * any(result.periods)


def comment_text(text: str) -> str:
    """For a comment that ends with its line, which nothing in the text can end, continue or reinterpret."""
    return re.sub(r"(\\|\?\?/)+$", "", printable(shortened(text, 2000)))


def identifier(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_")


def unique(name: str, taken: set[str]) -> str:
    names = (name if turn == 1 else f"{name}_{turn}" for turn in count(1))
    taken.add(free := next(each for each in names if each not in taken))
    return free


class Dialect(ABC):
    template: ClassVar[str]
    reserved: ClassVar[frozenset[str]] = frozenset()
    """Words that a library may use for a parameter, and that a test cannot use for a variable."""
    missed: ClassVar[str]
    """The statement that gives up if `{}` holds."""
    both: ClassVar[str] = " && "

    def __init__(self, library: Library, folder: Path) -> None:
        self.library, self.folder = library, folder
        self.language = language_named(library.source.language)
        self.stem = identifier(library.name).lower() or "library"

    @property
    @abstractmethod
    def file_name(self) -> str: ...

    @abstractmethod
    def facts(self, tables: Sequence[Table]) -> dict[str, Any]:
        """What the template needs, once every table is written."""

    @abstractmethod
    def declare(self, name: str, slot: Slot, words: Sequence[str], binding: Binding, at: int) -> list[str]:
        """The statements that make argument `at` a variable."""

    @abstractmethod
    def invoke(self, binding: Binding, call: str, *, keeps: bool) -> tuple[list[str], str]:
        """The statements of the call, and, if it `keeps` what is returned, the expression for that."""

    @abstractmethod
    def numbers(self, holder: str, slot: Slot, group: CallGroup, place: Place) -> list[str]:
        """Expressions for the numbers of a place."""

    @abstractmethod
    def answer(self, numbers: Sequence[str]) -> str: ...

    def literal(self, number: float, component: Component) -> str:
        return number_text(number)

    def given(self, index: int, component: Component) -> str:
        return f"n[{index}]"

    def says_miss(self, sign: str, number: str, component: Component | None) -> str:
        """The test of one number of a miss's sign."""
        is_flag = component is not None and component.kind == "bool"
        return {
            "false": f"!{number}" if is_flag else f"{number} == 0",
            "negative": f"{number} < 0",
            "not finite": f"!isfinite({number})",
        }[sign]

    def miss_test(self, sign: str, holder: str, slot: Slot, group: CallGroup, place: Place) -> str:
        if sign == "null":
            return ""  # `invoke` has seen to it.
        numbers = self.numbers(holder, slot, group, place)
        kinds = self.components(slot) if not place.part else []
        kind = kinds[0] if len(kinds) == 1 else None
        return self.both.join(self.says_miss(sign, number, kind) for number in numbers)

    def string(self, text: str) -> str:
        return json.dumps(printable(text))

    def relative(self, path: str) -> str:
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # It is on another drive.
            return Path(path).as_posix()

    def components(self, slot: Slot) -> list[Component]:
        shape = self.library.shapes.get(slot.item or slot.shape or "")
        return list(shape.components) * int(np.prod(slot.dims)) if shape else []

    def paths(self, group: CallGroup, place: Place) -> list[str]:
        return [path for path in group.readings[place.argument].paths if is_within(path, place.part)]

    def constant(self, slot: Slot) -> str:
        return self.language.show_value(self.library, slot, [])

    def call(self, binding: Binding, arguments: Sequence[str]) -> str:
        return self.language.show_call(self.library, binding.function, arguments)

    def _names(self, binding: Binding) -> list[str]:
        words = " ".join([binding.function.key, *self.library.shapes])
        taken = {"n", "lib", "flat", "math", "np", RESULT, *self.reserved, *re.findall(r"\w+", words)}
        wanted = [
            "it" if own.name in ("this", "self") else own.name for own in binding.function.parameters
        ] + [""] * len(binding.arguments)
        return [
            unique(name if re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) else f"arg{at + 1}", taken)
            for at, name in enumerate(wanted[: len(binding.arguments)])
        ]

    def table(self, name: str, binding: Binding, group: CallGroup) -> Table:
        names, body, arguments, inputs, numbered = self._names(binding), [], list[str](), [], count()
        sources = self._sources(binding, group)
        for at, slot in enumerate(group.slots):
            if slot.shape is None:
                arguments.append(self.constant(slot) if slot.same is None else arguments[slot.same])
                continue
            kinds = self.components(slot)
            if at in sources:
                words = [self.given(next(numbered), kind) for kind in kinds]
                inputs.append((at, names[at], kinds))
            else:
                words = list(map(self.literal, group.calls[0].values[at].tolist(), kinds))
            body += self.declare(names[at], slot, words, binding, at)
            arguments.append(names[at])
        places = [*binding.result, *([binding.miss.place] if binding.miss else [])]
        call = self.call(binding, arguments)
        statements, returned = self.invoke(binding, call, keeps=any(at == RETURNED for at, _ in places))
        body += statements

        def where(place: Place) -> tuple[str, Slot, CallGroup, Place]:
            if place.argument == RETURNED:
                return returned, Slot(binding.function.returns), group, place
            same = group.slots[place.argument].same
            return (
                arguments[place.argument],
                group.slots[place.argument if same is None else same],
                group,
                place,
            )

        if binding.miss and (test := self.miss_test(binding.miss.sign, *where(binding.miss.place))):
            body += self.missed.format(test).split("\n")
        body.append(self.answer([each for place in binding.result for each in self.numbers(*where(place))]))
        return Table(name, call, body, [_row(own, inputs) for own in group.calls])

    def _sources(self, binding: Binding, group: CallGroup) -> set[int]:
        """The slots whose numbers differ from call to call."""
        return {
            at if group.slots[at].same is None else int(group.slots[at].same or 0)
            for at, argument in enumerate(binding.arguments)
            if argument.pieces and not argument.pieces[0].counted
        }


def _given(call: GoldenCall, inputs: list[tuple[int, str, list[Component]]]) -> Iterator[str]:
    for at, name, kinds in inputs:
        with np.errstate(over="ignore"):
            numbers = [
                shortest_f32(float(np.float32(number))) if kind.kind == "f32" and number else number
                for number, kind in zip(call.values[at].tolist(), kinds, strict=True)
            ]
        yield f"{name}: {_numbers_text(numbers)}"


def _row(call: GoldenCall, inputs: list[tuple[int, str, list[Component]]]) -> str:
    answers = " or ".join(map(_result_text, call.passing)) or "any right answer"
    words = [*(f"[{mark}]" for mark in call.marks), ", ".join(_given(call, inputs)), "->", answers]
    return " ".join(filter(None, words)) + f" # {shortened(call.remark, 200)}" * bool(call.remark)
