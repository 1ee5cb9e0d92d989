"""Finding how the headers compile, and parsing them that way.

The user's compiler says whether a header is sound. libclang only lists what is in it: it borrows that compiler's
system headers, whose intrinsics it does not all know, so its own errors are not reported.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from clang import cindex
from clang.cindex import AccessSpecifier, CursorKind

from .....support.errors import MathspecError
from ....compiler import is_msvc, scratch_folder, shortened
from .project import Project, is_cpp, text_of

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL, CursorKind.UNION_DECL)
_CALLABLE = (
    CursorKind.FUNCTION_DECL,
    CursorKind.CXX_METHOD,
    CursorKind.CONSTRUCTOR,
    CursorKind.CONVERSION_FUNCTION,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.CLASS_TEMPLATE,
    CursorKind.VAR_DECL,
)
_SCOPES = (CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, *RECORDS)
_PRIVATE_NAMESPACES = ("detail", "details", "impl", "internal")
_LOOKS_LIKE_CPP = r"\b(namespace|class|template|operator|constexpr)\b\s*[\w<{*+]|\w::\w|#\s*include\s*<\w+>"


def compiling(project: Project) -> tuple[Project, list[str]]:
    """The project with a standard in which it compiles, and a warning for each header that had to be left out."""
    try:
        return _with_standard(project), []
    except MathspecError:
        if len(project.headers) == 1:
            raise
        kept, warnings = replace(project, headers=[]), []
        for header in project.headers:
            try:
                kept = _with_standard(replace(kept, headers=[*kept.headers, header]))
            except MathspecError as error:
                warnings.append(str(error))
        if not kept.headers:
            raise
        return kept, warnings


def _with_standard(project: Project) -> Project:
    standards = ["c++17", "c++20"]
    if not any(map(is_cpp, project.headers)) and not project.cpp:
        standards.insert(len(standards) if any(map(is_cpp, project.sources)) else 0, "c")
    looks_like_cpp = any(
        is_cpp(header) or re.search(_LOOKS_LIKE_CPP, without_comments(text_of(header)))
        for header in project.headers
    )
    complaints: dict[bool, str] = {}
    for standard in standards:
        for usual in (False, True):
            tried = replace(project, standard=standard, needs_usual_headers=usual)
            try:
                complaint = complaint_about(tried)
            except MathspecError:  # There is no such compiler, which matters only if it is the likely one.
                if tried.cpp == looks_like_cpp:
                    raise
                continue
            if complaint is None:
                return tried
            complaints.setdefault(tried.cpp, complaint)
    as_cpp = looks_like_cpp or False not in complaints
    raise MathspecError(
        f"{project.headers[-1]}: does not compile as {'C++' if as_cpp else 'C'}.\n{shortened(complaints[as_cpp])}"
        "Give the folders that it includes from with --include, and its macros with --define."
    )


def without_comments(text: str) -> str:
    return re.sub(r"//.*|/\*[\s\S]*?\*/", "", text)


def complaint_about(project: Project) -> str | None:
    """What the compiler says of a file that only includes the headers, or None if it compiles."""
    file = scratch_folder() / ("headers.cpp" if project.cpp else "headers.c")
    file.write_text(project.includes(), "utf-8")
    run = project.run(project.cpp, "-Zs" if is_msvc(project.compiler(project.cpp)) else "-fsyntax-only", file)
    lines = [line for line in run.stdout.splitlines() if str(file) not in line]
    return "\n".join(lines or run.stdout.splitlines()) if run.returncode else None


class Headers:
    """The parsed headers."""

    def __init__(self, project: Project) -> None:
        self.project = project
        compiler = project.compiler(project.cpp)
        system = [] if is_msvc(compiler) else _system_folders(project)
        name = "headers.cpp" if project.cpp else "headers.c"
        flags = [
            *project.flags(project.cpp),
            *(word for word in compiler if re.match(r"-([DUI].|std=|m(arch|avx|sse|fma|32|64))", word)),
            *(["-nostdinc"] if system else []),
            *(f"-isystem{folder}" for folder in system),
            *("-w", "-ferror-limit=0", "-fparse-all-comments", "-fretain-comments-from-system-headers"),
        ]
        try:
            self._unit = cindex.Index.create().parse(name, flags, [(name, project.includes())])
        except (cindex.TranslationUnitLoadError, cindex.LibclangError) as error:
            raise MathspecError(f"{project.headers[0]}: libclang cannot read it: {error}") from error
        homes = tuple(os.path.join(home, "") for home in project.homes if home not in system)
        self._is_at_home = cache(lambda file: os.path.normpath(file).startswith(homes))
        self.files = sorted({os.path.normpath(found.include.name) for found in self._unit.get_includes()})
        starts = {file: self._unit.get_location(file, 0) for file in self.files}
        self.own_files = [file for file, start in starts.items() if self._is_own(start)]
        found: dict[str, list[Any]] = {}
        for cursor in self._declared_in(self._unit.cursor):
            found.setdefault(cursor.get_usr(), []).append(cursor)
        self.declarations = list(found.values())
        """Each public function, template and variable of the library's own, as the list of its declarations."""

    def is_own(self, cursor: Any) -> bool:
        return self._is_own(cursor.location)

    def _is_own(self, place: Any) -> bool:
        return bool(place.file) and (not place.is_in_system_header or self._is_at_home(place.file.name))

    def _declared_in(self, scope: Any) -> Iterator[Any]:
        for cursor in scope.get_children():
            if not self.is_own(cursor):
                continue
            kind = kind_of(cursor)
            if kind == CursorKind.FRIEND_DECL:
                yield from (friend for friend in cursor.get_children() if kind_of(friend) in _CALLABLE)
            elif cursor.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED):
                continue
            elif kind in _CALLABLE:
                yield cursor
            elif kind in _SCOPES and cursor.spelling not in _PRIVATE_NAMESPACES:
                yield from self._declared_in(cursor)


def kind_of(cursor_or_type: Any) -> Any:
    """None for the kinds that libclang has and its bindings do not."""
    try:
        return cursor_or_type.kind
    except ValueError:
        return None


def scopes_of(cursor: Any) -> list[Any]:
    """The named namespaces and classes around a declaration, outermost first."""
    parent = cursor.semantic_parent
    if parent is None or kind_of(parent) == CursorKind.TRANSLATION_UNIT:
        return []
    named = kind_of(parent) in (CursorKind.NAMESPACE, *RECORDS) and parent.spelling.isidentifier()
    return [*scopes_of(parent), *([parent] if named else [])]


def qualified_name(cursor: Any) -> str:
    return "::".join(part.spelling for part in (*scopes_of(cursor), cursor))


def is_invalid(cursor: Any) -> bool:
    """libclang reads a type that it does not know as int."""
    function = cindex.conf.lib.clang_isInvalidDeclaration
    function.argtypes = [cindex.Cursor]
    return bool(function(cursor))


def doc_of(cursor: Any) -> str:
    try:
        comment = cursor.raw_comment or ""
    except UnicodeDecodeError as error:
        comment = error.object.decode(errors="replace")
    marks = r"^\s*(/\*[*!]*<?|//[/!]*<?|\*+(?!/)) ?|\s*\*+/\s*$"
    return "\n".join(re.sub(marks, "", line).rstrip() for line in comment.splitlines()).strip()


def _system_folders(project: Project) -> list[str]:
    bare = replace(project, headers=[], include=[])
    listing = bare.run(project.cpp, "-E", "-v", "-x", "c++" if project.cpp else "c", "-").stdout
    lines = listing.partition("#include <...>")[2].partition("End of search list")[0].splitlines()[1:]
    given = {os.path.normpath(word[2:]) for word in bare.compiler(project.cpp) if word.startswith("-I")}
    folders = [os.path.normpath(line.strip()) for line in lines]
    return [folder for folder in folders if os.path.isdir(folder) and folder not in given]
