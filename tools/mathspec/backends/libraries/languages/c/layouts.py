"""Where the numbers of a type are, and how a value of it is written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from clang.cindex import AccessSpecifier, CursorKind, TypeKind

from ...model import Component, NumberKind, Shape
from .parsing import doc_of, is_invalid, kind_of, qualified_name, scopes_of

_FLOATS = (TypeKind.FLOAT, TypeKind.DOUBLE, TypeKind.LONGDOUBLE)
_SIGNED = (TypeKind.SCHAR, TypeKind.SHORT, TypeKind.INT, TypeKind.LONG, TypeKind.LONGLONG)
_UNSIGNED = (TypeKind.UCHAR, TypeKind.USHORT, TypeKind.UINT, TypeKind.ULONG, TypeKind.ULONGLONG)
_VECTORS = (TypeKind.VECTOR, TypeKind.EXTVECTOR)
_PADDING = re.compile(r"(m_|_*)(pad|padding|unused|reserved|dummy|ignored)_?\d*_?", re.IGNORECASE)
_SHORT_VECTOR = re.compile(r"(?:vec|vector|float|point)_?([23])[a-z]?(_t)?$", re.IGNORECASE)
_MOST_NUMBERS = 256
HOLE = "@"
"""Stands for each number in the way that a value is written."""


class NoNumbers(Exception):
    """A type is not made of numbers alone."""


class Number(NamedTuple):
    path: str
    offset: int
    size: int
    kind: str
    """As mathspec_driver.h has it."""
    in_register: bool = False
    is_hidden: bool = False


@dataclass(frozen=True)
class Layout:
    numbers: Sequence[Number]
    braces: str | None
    """Its initialiser, such as `{@, @}`, if one in the order of the numbers is right."""

    def within(self, path: str, offset: int) -> list[Number]:
        return [one._replace(path=path + one.path, offset=offset + one.offset) for one in self.numbers]


@dataclass(frozen=True)
class NumberType:
    shape: Shape
    numbers: Sequence[Number]
    size: int
    spelling: str
    """How the generated calls name it."""
    value: str
    """An expression of this type, with a HOLE for each number."""


def layout_of(declared: Any) -> Layout:
    layout = _whole_layout(declared)
    found = _SHORT_VECTOR.search(declared.spelling) or _SHORT_VECTOR.search(declared.get_canonical().spelling)
    # A vec3 that is four lanes of a register or an array has one to spare.
    if (
        found
        and len(layout.numbers) == 4
        and all(re.search(r"^[^[]*\[\d\]$", one.path) for one in layout.numbers)
    ):
        used = int(found[1])
        return Layout(
            layout.numbers[:used], layout.braces and layout.braces.replace(f", {HOLE}", "", 4 - used)
        )
    return layout


def _whole_layout(declared: Any) -> Layout:
    plain = declared.get_canonical()
    kind, size = kind_of(plain), plain.get_size()
    if size <= 0:
        raise NoNumbers
    if kind in (*_FLOATS, *_SIGNED, *_UNSIGNED, TypeKind.BOOL, TypeKind.ENUM):
        letter = (
            "f" if kind in _FLOATS else "b" if _is_boolean(declared) else "u" if kind in _UNSIGNED else "i"
        )
        return Layout([Number("", 0, size, letter)], HOLE)
    if kind in (TypeKind.CONSTANTARRAY, *_VECTORS):
        item, step, count = layout_of(plain.element_type), plain.element_type.get_size(), plain.element_count
        if count * len(item.numbers) > _MOST_NUMBERS:
            raise NoNumbers
        numbers = [one for place in range(count) for one in item.within(f"[{place}]", place * step)]
        if kind in _VECTORS:
            numbers = [one._replace(in_register=True) for one in numbers]
        return Layout(numbers, _braced([item.braces] * count))
    if kind == TypeKind.RECORD and not is_invalid(plain.get_declaration()):
        return _record_layout(plain)
    raise NoNumbers


def _is_boolean(declared: Any) -> bool:
    """`bool`, or a library's own name for a byte that is used as one."""
    return bool(
        declared.get_size() == 1 and "bool" in (declared.spelling + declared.get_canonical().spelling).lower()
    )


def _braced(parts: Sequence[str | None]) -> str | None:
    return None if None in parts else "{" + ", ".join(map(str, parts)) + "}"


def _record_layout(record: Any) -> Layout:
    declaration = record.get_declaration()
    members = list(declaration.get_children())
    bases = [member.type for member in members if kind_of(member) == CursorKind.CXX_BASE_SPECIFIER]
    filled = [base for base in bases if base.get_size() > 1]
    if len(filled) > 1 or any(member.is_virtual_method() for member in members):
        raise NoNumbers
    parts = [Layout(layout_of(base).numbers, None) for base in filled]
    is_union = kind_of(declaration) == CursorKind.UNION_DECL
    for field in record.get_fields():
        try:
            parts.append(_field_layout(field))
        except NoNumbers:
            if not is_union:
                raise
    if is_union and parts:
        best = max(parts, key=_fitness)
        parts = [best if best is parts[0] else replace(best, braces=None)]
    numbers = [one for part in parts for one in part.numbers]
    if (
        not numbers or numbers[0].offset > 0
    ):  # Something hidden comes first, such as a pointer to virtual methods.
        raise NoNumbers
    has_constructor = any(kind_of(member) == CursorKind.CONSTRUCTOR for member in members)
    return Layout(numbers, None if has_constructor or bases else _braced([part.braces for part in parts]))


def _field_layout(field: Any) -> Layout:
    name = field.spelling if field.spelling.isidentifier() else ""
    if _PADDING.fullmatch(name) and field.get_field_offsetof() > 0:
        return Layout([], None)
    if field.is_bitfield():
        raise NoNumbers
    inner = layout_of(field.type)
    if field.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED):
        inner = Layout([one._replace(is_hidden=True) for one in inner.numbers], None)
    return Layout(inner.within(f".{name}" if name else "", field.get_field_offsetof() // 8), inner.braces)


def _fitness(member: Layout) -> tuple[bool, bool, int, int]:
    """Of a union's members, the one to use: floats, not a register with a spare lane, and the plainest names."""
    numbers = member.numbers
    return (
        any(one.kind == "f" for one in numbers),
        not any(one.in_register for one in numbers),
        len(numbers),
        -sum(one.path.count(".") + 2 * one.path.count("[") for one in numbers),
    )


def without_sugar(declared: Any) -> Any:
    """The type under any typedefs, with the names of its parts left as they are."""
    while kind_of(declared) in (TypeKind.ELABORATED, TypeKind.TYPEDEF):
        if declared.kind == TypeKind.ELABORATED:
            declared = declared.get_named_type()
        else:
            declared = declared.get_declaration().underlying_typedef_type
    return declared.get_canonical() if kind_of(declared) in (TypeKind.AUTO, TypeKind.UNEXPOSED) else declared


def unqualified(spelling: str) -> str:
    return re.sub(r"\b(const|volatile)\b ?|\(anonymous namespace\)::", "", spelling).strip()


class NumberTypes:
    """The library's types that are made of numbers, by name."""

    def __init__(self, cpp: bool, namespace: str) -> None:
        self._cpp, self._namespace = cpp, namespace
        self.named: dict[str, NumberType] = {}

    def of(self, declared: Any) -> NumberType:
        full_name = self._full_name(declared)
        name = full_name.removeprefix(self._namespace)
        if name not in self.named:
            self.named[name] = self._read(declared, name, full_name)
        return self.named[name]

    def _full_name(self, declared: Any) -> str:
        plain = declared.get_canonical()
        if kind_of(plain) == TypeKind.BOOL:
            return "bool"
        if kind_of(plain) in (*_FLOATS, *_SIGNED, *_UNSIGNED) and not _is_boolean(declared):
            return unqualified(plain.spelling)
        if kind_of(declared) == TypeKind.CONSTANTARRAY:
            item, bracket, rest = self._full_name(declared.element_type).partition("[")
            return f"{item}[{declared.element_count}]{bracket}{rest}"
        declaration = declared.get_declaration()
        if kind_of(declaration) in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            return qualified_name(declaration)
        return unqualified(plain.spelling)

    def _read(self, declared: Any, name: str, full_name: str) -> NumberType:
        layout, plain = layout_of(declared), declared.get_canonical()
        if "(" in name:  # It has no name.
            raise NoNumbers
        declaration, choices = plain.get_declaration(), {}
        if kind_of(plain) == TypeKind.ENUM:
            scopes = [*scopes_of(declaration), *([declaration] if declaration.is_scoped_enum() else [])]
            start = "".join(f"{scope.spelling}::" for scope in scopes if self._cpp)
            values = [
                one for one in declaration.get_children() if kind_of(one) == CursorKind.ENUM_CONSTANT_DECL
            ]
            choices = {start + one.spelling: one.enum_value for one in values}
        components = tuple(Component(one.path, _number_kind(one)) for one in layout.numbers)
        doc = doc_of(declared.get_declaration()) or doc_of(declaration)
        return NumberType(
            Shape(name, components, choices=choices, doc=doc),
            layout.numbers,
            plain.get_size(),
            "_Bool" if kind_of(plain) == TypeKind.BOOL and not self._cpp else full_name,
            self._value(plain, layout, full_name),
        )

    def _value(self, plain: Any, layout: Layout, name: str) -> str:
        paths = [one.path for one in layout.numbers]
        if paths == [""]:
            return HOLE
        if not self._cpp or kind_of(plain) != TypeKind.RECORD:
            return f"({name}){layout.braces or _braced([f'{path} = {HOLE}' for path in paths])}"
        if layout.braces:
            return name + layout.braces
        if _is_built_from_its_numbers(plain.get_declaration(), paths):
            return f"{name}({', '.join([HOLE] * len(paths))})"
        return f"[] {{ {name} v; {' '.join(f'v{path} = {HOLE};' for path in paths)} return v; }}()"


def _number_kind(number: Number) -> NumberKind:
    if number.kind == "f":
        return "f32" if number.size == 4 else "f64"
    return "bool" if number.kind == "b" else "int"


def _is_built_from_its_numbers(record: Any, paths: Sequence[str]) -> bool:
    """Whether a constructor's parameters are named after the numbers in turn, as `xIn` is after `m_x`."""

    def stem(name: str) -> str:
        return re.sub(r"^\.?(m_|in_?(?=.)|_)?|(_?in|_)$", "", name.lower())

    # Four unnamed numbers could start with w.
    unnamed = len(paths) < 4 and all(path.endswith("]") for path in paths)
    names = list("xyz"[: len(paths)] if unnamed else map(stem, paths))
    return any(
        [stem(one.spelling) for one in member.get_arguments()] == names
        for member in record.get_children()
        if kind_of(member) == CursorKind.CONSTRUCTOR and member.access_specifier == AccessSpecifier.PUBLIC
    )
