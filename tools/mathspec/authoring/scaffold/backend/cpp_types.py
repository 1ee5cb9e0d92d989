"""The C++ type for each type of the spec, as the harness's codecs read and write it."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from ....values.types import Boolean, Fields, Float, Integer, List, Nullable, String, Tuple, Type
from .arguments import identifier

_NUMBERS = {
    "f64": "double",
    "f32": "float",
    "int": "std::int64_t",
    "i32": "std::int32_t",
    "u32": "std::uint32_t",
    "u8": "std::uint8_t",
}


@dataclass(frozen=True)
class Member:
    name: str
    type: str
    key: str | None
    """The field's name as a string literal; None in a struct that stands for an array of unlike values."""


class CppTypes:
    def __init__(self, reserved: Collection[str]) -> None:
        self._reserved = reserved
        self.has_strings = False
        self.structs: dict[tuple[Member, ...], str] = {}
        """The structs that `name` has called for, each after those that it holds."""

    def name(self, kind: Type) -> str:
        match kind:
            case Float() | Integer():
                return _NUMBERS[kind.kind]
            case Boolean():
                return "bool"
            case String():
                self.has_strings = True
                return "std::string"
            case Nullable():
                return f"std::optional<{self.name(kind.inner)}>"
            case List():
                return f"std::vector<{self.name(kind.item)}>"
            case Tuple():
                items = [self.name(item) for item in kind.items]
                if len(set(items)) == 1:
                    return f"std::array<{items[0]}, {len(items)}>"
                return self._struct(
                    "Values", [Member(f"item{i}", item, None) for i, item in enumerate(items)]
                )
            case Fields():
                members = [
                    Member(
                        identifier(field, self._reserved),
                        self.name(Nullable(item) if field in kind.optional else item),
                        json.dumps(field).replace("?", "\\?"),
                    )
                    for field, item in kind.fields.items()
                ]
                return self._struct("".join(member.name.title() for member in members), members)
        return "Json"

    def _struct(self, stem: str, members: list[Member]) -> str:
        if tuple(members) not in self.structs:
            taken = {"Json", *self.structs.values()}
            names = (f"{stem}{number}" if number > 1 else stem for number in range(1, len(taken) + 2))
            self.structs[tuple(members)] = next(name for name in names if name and name not in taken)
        return self.structs[tuple(members)]
