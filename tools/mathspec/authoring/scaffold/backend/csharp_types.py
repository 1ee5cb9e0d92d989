"""The C# type for each type of the spec, as the harness reads and writes it."""

from collections.abc import Collection

from ....values.types import Boolean, Fields, Float, Integer, Kinds, List, Nullable, String, Tuple, Type
from .arguments import identifier

_NUMBERS = {"f64": "double", "f32": "float", "int": "long", "i32": "int", "u32": "uint", "u8": "byte"}
# A longer tuple keeps its last items in another.
_LONGEST_TUPLE = 7


class CSharpTypes:
    def __init__(self, reserved: Collection[str]) -> None:
        self._reserved = reserved
        self.classes: dict[tuple[str, ...], str] = {}
        """The classes that `name` has called for, by the declarations of their fields."""

    def name(self, kind: Type) -> str:
        match kind:
            case Float() | Integer():
                return _NUMBERS[kind.kind]
            case Boolean():
                return "bool"
            case String():
                return "string"
            case Nullable():
                inner = self.name(kind.inner)
                return f"{inner}?" if inner in (*_NUMBERS.values(), "bool") or inner[-1] == ")" else inner
            case List():
                return f"{self.name(kind.item)}[]"
            case Tuple():
                items = [self.name(item) for item in kind.items]
                if len(set(items)) == 1:
                    return f"{items[0]}[]"
                return f"({', '.join(items)})" if 0 < len(items) <= _LONGEST_TUPLE else "object[]"
            case Fields() if kind.fields and all(identifier(field, ()) == field for field in kind.fields):
                return self._class(kind)
            case Fields() | Kinds():
                return "Dictionary<string, object>"
        return "object"

    def _class(self, kind: Fields) -> str:
        fields = tuple(
            f"{self.name(Nullable(item) if field in kind.optional else item)} "
            f"{'@' * (field in self._reserved)}{field}"
            for field, item in kind.fields.items()
        )
        if fields not in self.classes:
            stem = "".join(field.title().replace("_", "") for field in kind.fields) + "Record"
            self.classes[fields] = f"{stem}{len(self.classes)}" if stem in self.classes.values() else stem
        return self.classes[fields]
