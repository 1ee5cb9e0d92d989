"""Reading a library, and building its driver to learn which of its functions can be called."""

import os
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from clang.cindex import CursorKind, LinkageKind

from ....compiler import rivals
from ...model import Library, Source, is_path
from .calls import CALL, calls_source
from .functions import Declared, Functions
from .parsing import Headers, compiling, complaint_about, kind_of, qualified_name, without_comments
from .program import Builder, BuildError
from .project import HEADERS, SOURCES, Project, project_of, text_of

UNDEFINED = "is declared but not defined"
_SYMBOL = re.compile(r"(?<![\w/\\.])[\w$?@]+(?![\w/\\]|\.\w)")  # and not part of a file's name


def read_library(source: Source) -> Library:
    given = project_of(source)
    project, warnings = compiling(given)
    headers = Headers(project)
    headers = _with_optional_headers(_with_implementation(headers))
    # All of a header may be for C++ alone.
    if (
        not headers.declarations
        and not project.cpp
        and not complaint_about(cpp := replace(project, standard="c++17"))
    ):
        headers = _with_implementation(Headers(cpp))
    project, functions = headers.project, Functions(headers)
    builder = Builder(project)
    calls = _calls_that_build(builder, headers, functions.declared)
    warnings += _advice(project, functions.declared)

    types = functions.types.named
    files = [*given.headers, *headers.files, *project.sources, *builder.source_headers()]
    files += rivals(files, [*map(Path, [*project.homes, *project.include])])
    files += [*filter(is_path, source.targets), *builder.named_libraries()]
    return Library(
        Path(project.headers[0]).stem,
        source,
        {name: one.shape for name, one in types.items()} | functions.sequences,
        [one.function for one in functions.declared],
        tuple(dict.fromkeys(files)),
        tuple(warnings),
        {
            "project": asdict(project),
            "calls": calls,
            "values": {name: one.value for name, one in types.items()},
            "spellings": {name: one.spelling for name, one in types.items()},
            "callees": {one.function.key: [one.callee, one.by_address] for one in functions.declared},
        },
    )


def _is_linked(project: Project) -> bool:
    return bool(project.sources or project.links)


def _undefined(headers: Headers) -> int:
    return sum(cursors[0].get_definition() is None for cursors in headers.declarations)


def _with_implementation(headers: Headers) -> Headers:
    """A single-header library defines its functions only where NAME_IMPLEMENTATION is defined."""
    project = headers.project
    if _is_linked(project) or not _undefined(headers):
        return headers
    text = "\n".join(map(text_of, project.headers))
    for macro in dict.fromkeys(
        re.findall(r"^\s*#\s*if.*?\b(\w*IMPL(?:EMENTATION|EMENT)?)\b", text, re.MULTILINE)
    ):
        tried = replace(headers.project, defines=[*headers.project.defines, macro])
        if not complaint_about(tried) and _undefined(fuller := Headers(tried)) < _undefined(headers):
            headers = fuller
    return headers


def _with_optional_headers(headers: Headers) -> Headers:
    """A header that the library includes only under some #if, such as one for left-handed cameras, is read too."""
    named = {
        os.path.normpath(Path(file).parent / name)
        for file in headers.own_files
        for name in re.findall(r'^\s*#\s*include\s*"([^"]+)"', without_comments(text_of(file)), re.MULTILINE)
    }
    optional = sorted(
        path for path in named - {*headers.files} if path.endswith(HEADERS) and os.path.isfile(path)
    )
    project = _with_those_that_compile(headers.project, optional)
    return headers if project is headers.project else Headers(project)


def _with_those_that_compile(project: Project, headers: Sequence[str]) -> Project:
    if headers and not complaint_about(tried := replace(project, optional=[*project.optional, *headers])):
        return tried
    if (half := len(headers) // 2) == 0:
        return project
    return _with_those_that_compile(_with_those_that_compile(project, headers[:half]), headers[half:])


def _calls_that_build(builder: Builder, headers: Headers, declared: Sequence[Declared]) -> str:
    """Leave out what the compiler or the linker objects to, until the rest builds."""
    project = headers.project
    inline = (
        set() if project.cpp else {one.cursor.spelling for one in declared if _is_bare_definition(one.cursor)}
    )
    emitted = set() if _is_linked(project) else inline
    if not _is_linked(project):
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


def _advice(project: Project, declared: Sequence[Declared]) -> list[str]:
    advice = []
    if undefined := [one.function.key for one in declared if one.function.obstacle.endswith(UNDEFINED)]:
        beside = [Path(header).with_suffix(suffix) for header in project.headers for suffix in SOURCES]
        likely = [
            path
            for path in beside
            if path.is_file() and str(path) not in (*project.sources, *project.headers)
        ]
        advice.append(
            f"Left out for want of a definition: {len(undefined)}, such as {undefined[0]}. "
            f"Give the sources or libraries that define them{f', such as {likely[0]}' if likely else ''}."
        )
    if templates := [one.function.key for one in declared if one.function.obstacle == "is a template"]:
        advice.append(
            f"Templates are not read: {len(templates)}, such as {templates[0]}. "
            "To check one, call it from a plain function in a header of your own."
        )
    return advice
