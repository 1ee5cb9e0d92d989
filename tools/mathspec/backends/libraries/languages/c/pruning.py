"""Building the driver, to learn which functions can be called."""

import re
from collections.abc import Sequence
from typing import Any

from clang.cindex import CursorKind, LinkageKind

from .calls import CALL, calls_source
from .functions import Declared
from .parsing import Headers, kind_of, qualified_name
from .program import Builder, BuildError

UNDEFINED = "is declared but not defined"
_SYMBOL = re.compile(r"(?<![\w/\\.])[\w$?@]+(?![\w/\\]|\.\w)")  # and not part of a file's name


def calls_that_build(builder: Builder, headers: Headers, declared: Sequence[Declared]) -> str:
    """Leave out what the compiler or the linker objects to, until the rest builds."""
    project = headers.project
    inline = (
        set() if project.cpp else {one.cursor.spelling for one in declared if _is_bare_definition(one.cursor)}
    )
    emitted = set() if project.is_linked else inline
    if not project.is_linked:
        for one in declared:
            if one.cursor.get_definition() is None and not _is_compilers_own(one.cursor):
                one.leave_out(UNDEFINED)
    calls = calls_source(project, declared, emitted)
    while True:
        try:
            builder.program(calls)
            return calls
        except BuildError as error:
            words = set(_SYMBOL.findall(error.output))
            if error.stage == "link" and (missing := (inline & words) - emitted):
                emitted = inline if len(emitted) else missing
            elif error.stage == "link":
                _leave_out_unlinked(declared, error.output, words, headers)
            elif error.stage == "calls":
                _leave_out_uncompiled(declared, error.output)
            tried, calls = calls, calls_source(project, declared, emitted)
            if calls == tried:
                raise


def _is_bare_definition(cursor: Any) -> bool:
    return bool(
        cursor.kind == CursorKind.FUNCTION_DECL
        and cursor.is_definition()
        and cursor.linkage == LinkageKind.EXTERNAL
    )


def _is_compilers_own(cursor: Any) -> bool:
    return bool(cursor.is_default_method() or cursor.kind == CursorKind.VAR_DECL)


def _leave_out_uncompiled(declared: Sequence[Declared], output: str) -> None:
    for found in re.finditer(rf"{CALL}(\d+)[:(]\d", output):
        line = output.rfind("\n", 0, found.start()) + 1
        cause = re.compile(r"error[^:\n]*: (.*)").search(output, line)
        declared[int(found[1])].leave_out(
            f"cannot be called: {cause[1] if cause else 'the call does not compile'}"
        )


def _leave_out_unlinked(declared: Sequence[Declared], output: str, words: set[str], headers: Headers) -> None:
    """Those that the linker names as missing or as needing what is missing, and those that call them."""
    causes: dict[str, str] = {}

    def is_named(cursor: Any) -> bool:
        demangled = f"{qualified_name(cursor)}(" if headers.project.cpp else None
        return bool(
            cursor.mangled_name in words or (demangled and re.search(rf"\b{re.escape(demangled)}", output))
        )

    def missing_for(cursor: Any) -> str:
        """The name of something that it needs, and that is missing."""
        if (usr := cursor.get_usr()) not in causes:
            causes[usr] = ""
            if (definition := cursor.get_definition()) is None:
                causes[usr] = qualified_name(cursor) if is_named(cursor) else ""
            else:
                causes[usr] = next(filter(None, map(missing_for, _used_by(definition, headers))), "")
        return causes[usr]

    for place, one in enumerate(declared):
        if one.function.obstacle:
            continue
        if missing := missing_for(one.cursor):
            is_itself = one.cursor.get_definition() is None
            one.leave_out(UNDEFINED if is_itself else f"needs {missing}, which {UNDEFINED}")
        elif f"{CALL}{place}" in words or is_named(one.cursor):
            one.leave_out("needs something that is not defined")


def _used_by(definition: Any, headers: Headers) -> list[Any]:
    uses = (CursorKind.CALL_EXPR, CursorKind.DECL_REF_EXPR)
    found = [cursor.referenced for cursor in definition.walk_preorder() if kind_of(cursor) in uses]
    return [
        cursor
        for cursor in found
        if cursor is not None and cursor.linkage != LinkageKind.NO_LINKAGE and headers.is_own(cursor)
    ]
