"""Reading each declaration as a function of the model, with the statement that calls it."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import Any

from clang.cindex import AvailabilityKind, CursorKind, TokenKind, TypeKind

from ...model import VOID, FunctionKind, LibraryFunction, Parameter, Passing, Shape
from .layouts import NoNumbers, NumberType, NumberTypes, unqualified, without_sugar
from .parsing import RECORDS, Headers, doc_of, is_invalid, kind_of, qualified_name, scopes_of
from .project import text_of

_REFERENCES = (TypeKind.LVALUEREFERENCE, TypeKind.RVALUEREFERENCE)
_TEMPLATES = (CursorKind.FUNCTION_TEMPLATE, CursorKind.CLASS_TEMPLATE)
_COUNT = re.compile(r"^(n|cnt|len|length|size)$|count|^n(um)?_|^num|^n[A-Z]|^n(points|verts)", re.IGNORECASE)


class Uncallable(Exception):
    """Its text is the obstacle."""


@dataclass
class Declared:
    function: LibraryFunction
    cursor: Any
    types: list[NumberType | None] = field(default_factory=list)
    """Of the result, and then of each parameter or of its items."""
    body: str = ""
    """Of its `mathspec_call`."""
    by_address: list[bool] = field(default_factory=list)
    """For each parameter, whether a caller writes `&`."""
    callee: str = ""

    def leave_out(self, obstacle: str) -> None:
        if not self.function.obstacle:
            self.function = replace(self.function, obstacle=obstacle)


class Functions:
    def __init__(self, headers: Headers) -> None:
        self._cpp = headers.project.cpp
        self._lines = cache(lambda file: text_of(file).split("\n"))
        listed = [cursors for cursors in headers.declarations if _is_listed(cursors[0])]
        self._namespace = _shared_namespace([cursors[0] for cursors in listed])
        self.types = NumberTypes(self._cpp, self._namespace)
        self.sequences: dict[str, Shape] = {}
        self.declared = [self._read(cursors) for cursors in listed]
        _tell_overloads_apart(self.declared, self._namespace)

    def _read(self, cursors: Sequence[Any]) -> Declared:
        cursor = cursors[0].get_definition() or cursors[0]
        kind = _function_kind(cursor)
        scopes = [scope.spelling for scope in scopes_of(cursor)]
        owner = ".".join(scopes[self._namespace.count("::") :])
        name = "new" if kind == "constructor" else re.sub(r"^operator(?=\W)\s*", "", cursor.spelling)
        docs = [doc_of(one) or self._trailing_comment(one) for one in cursors]
        function = LibraryFunction(
            ".".join(filter(None, [owner, cursor.spelling])),
            f"to_{name}" if cursor.kind == CursorKind.CONVERSION_FUNCTION else name,
            owner,
            kind,
            signature=_signature(cursor),
            doc=next(filter(None, docs), ""),
            file=os.path.normpath(cursor.location.file.name),
            line=cursor.location.line,
        )
        declared = Declared(function, cursor)
        try:
            self._prepare_call(declared, cursors)
        except Uncallable as obstacle:
            declared.leave_out(str(obstacle))
        return declared

    def _trailing_comment(self, cursor: Any) -> str:
        end = cursor.extent.end
        line = "".join(self._lines(end.file.name)[end.line - 1 : end.line]) if end.file else ""
        found = re.search(r"[;}]\s*/[/*][/*!<]*(.*?)(\*/)?\s*$", line)
        return found[1].strip() if found else ""

    def _prepare_call(self, declared: Declared, cursors: Sequence[Any]) -> None:
        cursor, kind = declared.cursor, declared.function.kind
        if cursor.kind in _TEMPLATES:
            raise Uncallable("is a template")
        if is_invalid(cursor):
            raise Uncallable("has a type that libclang cannot read")
        if kind_of(cursor.type) == TypeKind.FUNCTIONPROTO and cursor.type.is_function_variadic():
            raise Uncallable("takes any number of arguments")
        read = [self._receiver(cursor)] if kind == "method" else []
        arguments = list(cursor.get_arguments())
        has_count = any(_is_count(argument) for argument in arguments)
        for twins in zip(*(one.get_arguments() for one in (cursor, *cursors)), strict=False):
            read.append(self._parameter(twins, has_count))
        parameters = tuple(parameter for parameter, _, _ in read)
        result, statement = self._result(cursor, kind)
        types = [result, *(numbers for _, numbers, _ in read)]
        if not result and all(one.passing in ("value", "const") for one in parameters):
            raise Uncallable("gives no numbers")
        if not any(number.kind == "f" for one in types if one for number in one.numbers):
            raise Uncallable("has no floating-point numbers")

        words = [
            expression.replace("#", f"mathspec_a[{place}]") for place, (*_, expression) in enumerate(read)
        ]
        declared.callee = _callee(cursor, cursors, kind)
        fewest = sum(not one.optional for one in parameters)
        for given in range(fewest, len(words) + 1):
            guard = f"if (mathspec_n == {given}) " if given < len(words) else ""
            call = self._call(declared.callee, kind, words[:given])
            declared.body += f"{guard}{{ {statement.replace('#', call)} }} "
        declared.types = types
        declared.by_address = [False] * (kind == "method") + [
            kind_of(without_sugar(argument.type)) == TypeKind.POINTER and one.shape not in self.sequences
            for argument, one in zip(arguments, parameters[kind == "method" :], strict=True)
        ]
        returns = result.shape.name if result else VOID
        declared.function = replace(declared.function, parameters=parameters, returns=returns)

    def _call(self, callee: str, kind: FunctionKind, words: Sequence[str]) -> str:
        if kind == "constant":
            return callee
        if kind == "method":
            return f"({words[0]}).{callee}({', '.join(words[1:])})"
        # In brackets, a C function is not taken for a macro of the same name.
        return f"{callee if self._cpp else f'({callee})'}({', '.join(words)})"

    def _numbers(self, declared: Any, obstacle: str) -> NumberType:
        try:
            return self.types.of(declared)
        except NoNumbers:
            raise Uncallable(obstacle) from None

    def _sequence_of(self, numbers: NumberType) -> str:
        name = f"{numbers.shape.name}[]"
        self.sequences[name] = Shape(name, sequence=True, item=numbers.shape.name)
        return name

    def _receiver(self, method: Any) -> tuple[Parameter, NumberType, str]:
        record = method.semantic_parent
        numbers = self._numbers(record.type, f"belongs to {record.spelling}, which holds more than numbers")
        const = method.is_const_method()
        parameter = Parameter("this", numbers.shape.name, "const" if const else "reference")
        return parameter, numbers, f"*({'const ' * const}{numbers.spelling} *)#"

    def _parameter(self, twins: Sequence[Any], has_count: bool) -> tuple[Parameter, NumberType, str]:
        """The parameter as all of its declarations have it, its numbers, and its argument with # for its address."""
        declared = twins[0].type
        bare, plain, obstacle = (
            without_sugar(declared),
            declared.get_canonical(),
            f"takes a {declared.spelling}",
        )
        kind, name = kind_of(bare), next(filter(None, (twin.spelling for twin in twins)), "")
        container = plain.get_pointee() if kind in _REFERENCES else plain
        if item := _held_by(container, "vector", "span"):
            # It is built for the call, so what is written to it would not be seen.
            if kind == TypeKind.LVALUEREFERENCE and not container.is_const_qualified():
                raise Uncallable(obstacle)
            numbers = self._numbers(item, obstacle)
            start, whole = f"({numbers.spelling} *)", container.spelling.removeprefix("const ")
            parameter = Parameter(name, self._sequence_of(numbers), "value")
            return parameter, numbers, f"{whole}({start}#, {start}mathspec_end(#))"
        if kind in (TypeKind.POINTER, *_REFERENCES):
            target = bare.get_pointee()
        else:
            target = bare.element_type if kind == TypeKind.INCOMPLETEARRAY else declared
        numbers = self._numbers(target, obstacle)
        shape, is_scalar = numbers.shape.name, numbers.numbers[0].path == ""
        if kind == TypeKind.INCOMPLETEARRAY or (kind == TypeKind.POINTER and (is_scalar or has_count)):
            if numbers.size == 1 and numbers.numbers[0].kind != "b":  # Bytes are text or data.
                raise Uncallable(obstacle)
            shape = self._sequence_of(numbers)

        is_address = kind in (TypeKind.POINTER, TypeKind.INCOMPLETEARRAY, TypeKind.CONSTANTARRAY)
        const = plain.spelling.startswith("const ")
        passing: Passing = "const" if const else "reference"
        if not is_address and kind != TypeKind.LVALUEREFERENCE:
            passing = "value"
        if is_address and not self._cpp:
            expression = "#"
        elif is_address:
            item = plain.get_pointee() if kind == TypeKind.POINTER else plain.element_type
            spelling = f"{'const ' * const}mathspec_type<{unqualified(item.spelling)}>"
            expression = f"({spelling} *)#"
        else:
            spelling = f"mathspec_type<{numbers.spelling}>" if self._cpp else numbers.spelling
            expression = f"*({'const ' * (passing == 'const')}{spelling} *)#"
            if kind == TypeKind.RVALUEREFERENCE:
                expression = f"{spelling}({expression})"
        hint = unqualified(declared.spelling).strip("*& ")
        parameter = Parameter(
            name,
            shape,
            passing,
            optional=self._cpp and any(_has_default(twin) for twin in twins),
            hint=hint if is_scalar and hint != numbers.shape.name else "",
            restrict=any(re.search(r"\b(__)?restrict", twin.type.spelling) for twin in twins)
            or plain.is_restrict_qualified(),
        )
        return parameter, numbers, expression

    def _result(self, cursor: Any, kind: FunctionKind) -> tuple[NumberType | None, str]:
        """Its numbers, and the statement that gives their address, with # for the call."""
        declared = cursor.type if kind == "constant" else cursor.result_type
        if kind == "constructor":
            declared = cursor.semantic_parent.type
        bare, obstacle = without_sugar(declared), f"gives a {declared.spelling}"
        nothing = None, "(void)#; return 0;"
        if kind_of(bare) == TypeKind.VOID:
            return nothing
        if item := _held_by(declared.get_canonical(), "optional"):
            numbers = self._numbers(item, obstacle)
            copy = f"::new (mathspec_r) mathspec_type<{numbers.spelling}>(*mathspec_v)"
            return numbers, f"auto mathspec_v = #; return mathspec_v ? {copy} : nullptr;"
        if kind_of(bare) == TypeKind.POINTER:
            numbers = self._numbers(bare.get_pointee(), obstacle)
            # A `float *` has no length. It is usually the destination, which is seen as an argument.
            return nothing if numbers.numbers[0].path == "" else (numbers, "return #;")
        numbers = self._numbers(bare.get_pointee() if kind_of(bare) in _REFERENCES else declared, obstacle)
        if kind == "constant" or kind_of(bare) == TypeKind.LVALUEREFERENCE:
            return numbers, "return &#;"
        if self._cpp:
            return numbers, f"return ::new (mathspec_r) mathspec_type<{numbers.spelling}>(#);"
        return numbers, f"*({numbers.spelling} *)mathspec_r = #; return mathspec_r;"


def _is_listed(cursor: Any) -> bool:
    if cursor.kind == CursorKind.VAR_DECL:
        plain = cursor.type.get_canonical()
        return bool(plain.is_const_qualified() and kind_of(plain) == TypeKind.RECORD)
    copies = cursor.is_copy_constructor() or cursor.is_move_constructor() or cursor.spelling == "operator="
    in_template = kind_of(cursor.semantic_parent) == CursorKind.CLASS_TEMPLATE
    deleted = cursor.availability == AvailabilityKind.NOT_AVAILABLE
    return not (copies or in_template or deleted or cursor.spelling == "main")


def _function_kind(cursor: Any) -> FunctionKind:
    if cursor.kind == CursorKind.VAR_DECL:
        return "constant"
    if cursor.kind == CursorKind.CONSTRUCTOR:
        return "constructor"
    return (
        "method"
        if kind_of(cursor.semantic_parent) in RECORDS and not cursor.is_static_method()
        else "function"
    )


def _callee(cursor: Any, cursors: Sequence[Any], kind: FunctionKind) -> str:
    if kind == "constructor":
        return qualified_name(cursor.semantic_parent)
    # A friend that is declared only in its class is found only through its arguments.
    hidden = cursor.kind == CursorKind.FUNCTION_DECL and all(
        kind_of(one.lexical_parent) in RECORDS for one in cursors
    )
    return str(cursor.spelling) if kind == "method" or hidden else qualified_name(cursor)


def _held_by(plain: Any, *templates: str) -> Any:
    """The type of the items, if this is one of these templates of the standard library."""
    if re.match(rf"(const )?std::({'|'.join(templates)})<", plain.spelling):
        return plain.get_template_argument_type(0)
    return None


def _is_count(argument: Any) -> bool:
    spelling = argument.type.get_canonical().spelling
    return bool(
        re.fullmatch(r"((const|unsigned|int|long|short) ?)+", spelling) and _COUNT.search(argument.spelling)
    )


def _has_default(argument: Any) -> bool:
    """An expression within a parameter is its default, or else the length of an array."""
    kinds = map(kind_of, argument.get_children())
    marks = (token.spelling for token in argument.get_tokens() if token.kind == TokenKind.PUNCTUATION)
    return any(kind is None or kind.is_expression() for kind in kinds) and "=" in marks


def _shared_namespace(cursors: Sequence[Any]) -> str:
    """Such as `geometry::`, or nothing."""
    paths = [
        [one.spelling for one in scopes_of(cursor) if one.kind == CursorKind.NAMESPACE] for cursor in cursors
    ]
    shared = takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))
    return "".join(f"{names[0]}::" for names in shared)


def _signature(cursor: Any) -> str:
    def declare(spelling: str, name: str) -> str:
        start, bracket, rest = spelling.partition("[")
        return f"{start}{'' if start.endswith(('*', '&')) or not name else ' '}{name}{bracket}{rest}"

    name = qualified_name(cursor)
    if cursor.kind == CursorKind.VAR_DECL:
        return declare(cursor.type.spelling, name)
    if cursor.kind in _TEMPLATES:
        return f"template {cursor.displayname}"
    if cursor.kind not in (CursorKind.CONSTRUCTOR, CursorKind.CONVERSION_FUNCTION):
        name = declare(cursor.result_type.spelling, name)
    parameters = ", ".join(declare(one.type.spelling, one.spelling) for one in cursor.get_arguments())
    return f"{name}({parameters}){' const' * cursor.is_const_method()}"


def _tell_overloads_apart(declared: Sequence[Declared], namespace: str) -> None:
    """Each overload's key gets its parameters' types: bare if that is enough, or else as they are declared."""

    def brief(cursor: Any) -> str:
        spellings = [unqualified(one.type.spelling).rstrip(" &") for one in cursor.get_arguments()]
        return f"({', '.join(spelling.removeprefix(namespace) for spelling in spellings)})"

    def full(cursor: Any) -> str:
        spellings = ", ".join(one.type.spelling for one in cursor.get_arguments())
        return f"({spellings}){' const' * cursor.is_const_method()}"

    def placed(cursor: Any) -> str:
        return f"{full(cursor)} at line {cursor.location.line}"

    names = [one.function.key for one in declared]
    for suffix in (brief, full, placed):
        uses = Counter(one.function.key for one in declared)
        for name, one in zip(names, declared, strict=True):
            if uses[one.function.key] > 1:
                one.function = replace(one.function, key=name + suffix(one.cursor))
