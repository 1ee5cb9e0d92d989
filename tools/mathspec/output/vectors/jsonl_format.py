"""JSON Lines: a header, then a case a line. Such a file is also a recording."""

import math
from collections.abc import Iterator, Sequence
from typing import IO, Any

from ...cases.case import Alternative
from ...values.answers import is_value, to_answer
from ...values.layouts import assemble, to_json
from .entries import GoldenVector
from .format import Contents, Format, compact, facts, json_bound


def _answer(option: Alternative, bounded: bool) -> dict[str, Any]:
    answer = to_answer(option.outcome, option.value)
    if bounded and is_value(option.outcome):
        pairs = enumerate(zip(option.low, option.high, strict=True))
        limits = ((*ends, math.tau) if place in option.periodic else ends for place, ends in pairs)
        answer["bounds"] = assemble(
            option.outcome, lambda kind: [json_bound(end, kind) for end in next(limits)]
        )
    return answer


class JsonLines(Format):
    ending = "jsonl"

    def entry(self, entry: GoldenVector) -> tuple[str, ...]:
        line = {"id": entry.id, "op": entry.operation.id, "args": to_json(*entry.case.args)}
        if not self.volume.calls_only:
            first, *others = (_answer(option, entry.bounded) for option in entry.answers)
            rule, *more_rules = entry.case.rules
            optional = {"alternatives": others, "more_rules": more_rules, "partial": entry.partial}
            line |= {"rule": rule} | first | {key: value for key, value in optional.items() if value}
        return (f"{compact(line)}\n" * entry.repeat,)

    def file(self, contents: Contents, sections: Sequence[IO[bytes]]) -> Iterator[bytes]:
        rules = {} if self.volume.calls_only else {"rules": contents.explained()}
        yield f"{compact(facts(self.volume, contents) | rules)}\n".encode()
        yield from sections[0]
