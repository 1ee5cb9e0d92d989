"""Reading a library into the model."""

import os
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from ....compiler import rivals
from ...model import Library, Source, is_path
from .functions import Declared, Functions
from .parsing import Headers, compiling, complaint_about, doc_of, without_comments
from .program import Builder
from .project import HEADERS, SOURCES, Project, is_cpp, project_of, text_of
from .pruning import UNDEFINED, calls_that_build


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
    calls = calls_that_build(builder, headers, functions.declared)
    _find_definitions(project, functions.declared)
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
            "hidden": {
                name: [number.offset for number in one.numbers]
                for name, one in types.items()
                if any(number.is_hidden for number in one.numbers)
            },
            "callees": {one.function.key: [one.callee, one.by_address] for one in functions.declared},
        },
    )


def _undefined(headers: Headers) -> int:
    return sum(cursors[0].get_definition() is None for cursors in headers.declarations)


def _with_implementation(headers: Headers) -> Headers:
    """A single-header library defines its functions only where NAME_IMPLEMENTATION is defined."""
    project = headers.project
    if project.is_linked or not _undefined(headers):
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


def _find_definitions(project: Project, declared: Sequence[Declared]) -> None:
    """A bug is in a function's definition, so that is the place to name, where one of the sources has it."""
    sought = {
        one.cursor.get_usr(): one
        for one in declared
        if not one.function.obstacle and one.cursor.get_definition() is None
    }
    for source in project.sources:
        if not {one.cursor.spelling for one in sought.values()} & {
            *re.findall(r"operator[^\w(]+|\w+", text_of(source))
        }:
            continue
        standard = "c" if not is_cpp(source) else project.standard if project.cpp else "c++17"
        unit = Headers(replace(project, headers=[source, *project.headers], optional=[], standard=standard))
        for cursors in unit.declarations:
            if (found := cursors[0].get_definition()) is not None and (
                one := sought.pop(found.get_usr(), None)
            ):
                place, doc = found.location, one.function.doc or doc_of(found)
                one.function = replace(
                    one.function, file=os.path.normpath(place.file.name), line=place.line, doc=doc
                )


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
