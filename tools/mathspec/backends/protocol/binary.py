"""Binary batches, for either side: a line of JSON that lists the forms of some values, then doubles.

A form is a sample value, each of whose numbers and booleans stands for the next double. The doubles say
first which form each value has, and then give each value's numbers.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from ...values.table import Table, starts_of
from ..base import cut

Packed: TypeAlias = Table[str]
"""Values whose layouts are forms, as JSON text."""


@dataclass(frozen=True)
class BinaryBatch:
    calls: Packed
    options: Mapping[str, object] = field(default_factory=dict)
    """Further keys of the header. Send one only to a backend whose greeting asks for it."""

    def __len__(self) -> int:
        return len(self.calls)

    def part(self, start: int, stop: int) -> "BinaryBatch":
        starts = self.calls.starts[start : stop + 1]
        numbers = self.calls.numbers[starts[0] : starts[-1]]
        calls = Table(self.calls.layouts, self.calls.layout_of[start:stop], starts - starts[0], numbers)
        return BinaryBatch(calls, self.options)

    def cut(self, lengths: Iterator[int]) -> list["BinaryBatch"]:
        return [self.part(part.start, part.stop) for part in cut(len(self), lengths)]


def fill(form: Any, take: Callable[[float], Any]) -> Any:
    """The form, with each of its numbers and booleans replaced by what `take` makes of it."""
    if isinstance(form, list):
        return [fill(item, take) for item in form]
    if isinstance(form, dict):
        return {name: fill(item, take) for name, item in form.items()}
    return take(form) if isinstance(form, int | float) else form


def _width(form: Any) -> int:
    if isinstance(form, list | dict):
        return sum(map(_width, form.values() if isinstance(form, dict) else form))
    return isinstance(form, int | float)


def pack(values: Packed, **header: object) -> bytes:
    """A header line with these keys and the forms that are used, then the doubles."""
    used = np.bincount(values.layout_of) > 0
    doubles = np.concatenate([(used.cumsum() - 1)[values.layout_of], values.numbers], dtype="<f8")
    forms = ", ".join([values.layouts[place] for place in np.flatnonzero(used).tolist()])
    start = json.dumps({"bytes": doubles.nbytes, **header})[:-1]
    return b"".join([f'{start}, "forms": [{forms}]}}\n'.encode(), doubles.data])


def unpack(forms: list[Any], data: bytes, count: int) -> Packed:
    """The arguments or answers of `count` calls. A ValueError's words follow "the backend"."""
    if len(data) % 8 or len(data) < 8 * count:
        raise ValueError(f"wrote {len(data)} bytes for a batch of {count}. {_CONTENT}")
    doubles = np.frombuffer(data, "<f8")
    choices, numbers = doubles[:count], doubles[count:]
    with np.errstate(invalid="ignore"):
        form_of = choices.astype(np.intp)
    if not ((form_of == choices) & (form_of >= 0) & (form_of < len(forms))).all():
        raise ValueError(f"wrote an answer that has none of its {len(forms)} forms. {_CONTENT}")
    widths = [_width(form.get("result") if isinstance(form, dict) else form) for form in forms]
    starts = starts_of(np.array(widths)[form_of])
    if starts[-1] != len(numbers):
        raise ValueError(f"wrote {len(numbers)} numbers where its forms have {starts[-1]}. {_CONTENT}")
    return Table(list(map(json.dumps, forms)), form_of, starts, numbers)


def answer_at(answers: Packed, place: int) -> dict[str, Any]:
    """One answer as it would have come in JSON."""
    form, numbers = answers.row(place)
    answer: dict[str, Any] = json.loads(str(form))
    rest: Iterator[float] = iter(numbers)
    if "result" in answer:
        answer["result"] = fill(
            answer["result"], lambda sample: bool(next(rest)) if isinstance(sample, bool) else next(rest)
        )
    return answer


_CONTENT = "It must write little-endian doubles: the index of each answer's form, then each answer's numbers"
