"""The generated half of the driver: a call of each function, and the tables of mathspec_driver.h."""

import json
from collections.abc import Iterable, Sequence

from .functions import Declared
from .layouts import NumberType
from .project import Project

CALL = "mathspec_call_"
"""Starts the name of each call, and of the file that the compiler takes it to be in."""

_START = """
#include "mathspec_driver.h"
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
#define MATHSPEC_CALL(name) static const void *name(void **mathspec_a, int mathspec_n, void *mathspec_r)
#define MATHSPEC_START (void)mathspec_a, (void)mathspec_n, (void)mathspec_r;
/* Offsets come from libclang, so the compiler must lay the type out as it does. */
#define MATHSPEC_SIZE(size, ...) (void)sizeof(char[sizeof(__VA_ARGS__) == size ? 1 : -1]);
"""
_INVOKE = "const void *mathspec_invoke(mathspec_call call, void **arguments, int given, void *result)"
_C = f"{_INVOKE} {{ return call(arguments, given, result); }}"
_CPP = f"""
#include <exception>
#include <new>
template <class T> using mathspec_type = T;
{_INVOKE} {{
    try {{
        return call(arguments, given, result);
    }} catch (const std::exception &error) {{
        mathspec_fail("exception", error.what());
    }} catch (...) {{
        mathspec_fail("exception", "not a std::exception");
    }}
    return nullptr;
}}
"""


def calls_source(project: Project, declared: Sequence[Declared], emitted: Iterable[str]) -> str:
    """`emitted` names C's `inline` functions whose one external definition is to be here."""
    callable_ = {place: one for place, one in enumerate(declared) if not one.function.obstacle}
    types = {numbers.shape.name: numbers for one in callable_.values() for numbers in one.types if numbers}
    index = {name: place for place, name in enumerate(types)}
    # Our own code comes first, out of reach of the library's macros.
    lines = [_START, _CPP if project.cpp else _C, project.includes()]
    lines += [
        "#ifdef __GNUC__",
        *(f"extern __typeof__({name}) ({name});" for name in sorted(emitted)),
        "#endif",
    ]
    rows = []
    for place, one in callable_.items():
        sizes = {f"MATHSPEC_SIZE({numbers.size}, {numbers.spelling}) " for numbers in one.types if numbers}
        shapes = ", ".join(str(index[numbers.shape.name] if numbers else -1) for numbers in one.types)
        lines += [
            f'#line 1 "{CALL}{place}"',
            f"MATHSPEC_CALL({CALL}{place}) {{ MATHSPEC_START {''.join(sorted(sizes))}{one.body}}}",
            f"static const int mathspec_shapes_{place}[] = {{{shapes}}};",
        ]
        parameters = one.function.parameters
        counts = f"{sum(not parameter.optional for parameter in parameters)}, {len(parameters)}"
        rows.append(f"{{{_string(one.function.key)}, {CALL}{place}, {counts}, mathspec_shapes_{place}}},")
    lines += ['#line 1 "mathspec_tables"', *_shape_table(list(types.values()))]
    lines += ["const mathspec_function mathspec_functions[] = {", *rows, "{0, 0, 0, 0, 0}};", ""]
    return "\n".join(lines)


def _shape_table(types: Sequence[NumberType]) -> list[str]:
    lines, rows = [], []
    for place, one in enumerate(types):
        numbers = ", ".join(f"{{{number.offset}, {number.size}, '{number.kind}'}}" for number in one.numbers)
        lines.append(f"static const mathspec_number mathspec_numbers_{place}[] = {{{numbers}}};")
        facts = f"{one.size}, {len(one.numbers)}, {int(one.numbers[0].path == '')}"
        rows.append(f"{{{_string(one.shape.name)}, {facts}, mathspec_numbers_{place}}},")
    return [*lines, "const mathspec_shape mathspec_shapes[] = {", *rows, "{0, 0, 0, 0, 0}};"]


def _string(text: str) -> str:
    """A C literal of the text as it stands in a request."""
    return json.dumps(json.dumps(text)[1:-1])
