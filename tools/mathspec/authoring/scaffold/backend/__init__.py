"""A new backend: a harness, one operation from the suite's starters, and the other signatures to fill in."""

import os
from dataclasses import dataclass
from pathlib import Path

import jinja2

from ....runs.settings import Settings
from ....spec.libraries import library_of
from ....spec.model import Operation, Spec, snake_case
from ....spec.suite import open_suite
from ....support.errors import MathspecError, suggestion
from ....support.files import write_text
from .arguments import arguments_of, describe, identifier
from .cpp_types import CppTypes
from .csharp_types import CSharpTypes
from .languages import LANGUAGES, TEMPLATES, Language
from .starters import Starter, read_starters


@dataclass(frozen=True)
class PortedOperation:
    """An operation as the new backend lists it."""

    operation: Operation
    starter: Starter | None
    name: str
    """Unique in the backend."""


def write_backend(
    language_name: str, folder: Path, library: str | None, ops: tuple[str, ...], suite_root: Path | None
) -> str:
    """Write the files, and return what to tell the user."""
    suite, language = open_suite(suite_root), LANGUAGES[language_name]
    starters = read_starters(suite, language_name)
    globs = _globs(suite.spec, library, ops, starters)
    chosen = {operation.id: operation for operation in suite.spec.select(globs, having=())}
    libraries = set(map(library_of, chosen))
    done = min(starters, key=lambda op: (op not in chosen, library_of(op) not in libraries), default=None)
    if done and done not in chosen:
        globs.append(done)
    operations = list(({done: suite.spec.operations[done]} if done else {}) | chosen)
    names = _function_names(operations, language)
    functions = [
        PortedOperation(suite.spec.operations[op], starters[op] if op == done else None, name)
        for op, name in zip(operations, names, strict=True)
    ]
    files = {name: source.read_text(encoding="utf-8") for name, source in language.copies.items()}
    files = {language.port: _render(language_name, functions), **files}
    if taken := [str(folder / name) for name in files if os.path.lexists(folder / name)]:
        raise MathspecError(f"nothing was written, because this would overwrite {', '.join(taken)}")
    for name, text in files.items():
        write_text(folder / name, text)

    reach = language.reach(folder)
    settings = Settings(suite_root, reach.get("backend"), reach.get("command"))
    more = [word for glob in globs[1:] for word in ("--op", glob)]
    left = len(functions) - bool(done)
    state = (
        f"{done} is done; operations left to write: {left}."
        if done
        else f"No operation is done yet, so nothing can be judged; operations left to write: {left}."
    )
    return (
        f"Wrote {', '.join(files)} in {folder}\n{state}\n"
        f"Write one in {language.port} and change its `todo` to `done`. Check them with:\n\n"
        f"    {settings.command_line('check', globs[0], *more)}"
    )


def _globs(spec: Spec, library: str | None, ops: tuple[str, ...], starters: dict[str, Starter]) -> list[str]:
    libraries = sorted(set(map(library_of, spec.operations)))
    if library is not None and library not in libraries:
        hint = suggestion(library, libraries) or f"; the suite has {', '.join(libraries)}"
        raise MathspecError(f"there is no library `{library}`{hint}")
    if library or ops:
        return [f"{library}.*", *ops] if library else list(ops)
    return [f"{library_of(next(iter(starters)))}.*" if starters else "*"]


def _function_names(operation_ids: list[str], language: Language) -> list[str]:
    names: dict[str, None] = {}
    for operation_id in operation_ids:
        name = identifier(snake_case(operation_id.partition(".")[2]), language.reserved)
        while name in names:
            name += "_"
        names[name] = None
    return list(names)


def _comment(text: str) -> str:
    """Text that cannot leave a one-line comment, not even by a closing backslash or its trigraph."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return f"{line}." if line.endswith(("\\", "/")) else line


def _render(language_name: str, functions: list[PortedOperation]) -> str:
    language = LANGUAGES[language_name]
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / language_name),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

    def notes(operation: Operation) -> list[str]:
        told = [f"{a.name}: {describe(a.type)}" for a in arguments_of(operation, language.reserved)]
        lines = (
            operation.summary,
            f"({', '.join(told)}) -> {describe(operation.returns.at(operation.precision))}",
        )
        return list(map(_comment, lines))

    return environment.get_template(f"{language.port}.jinja").render(
        functions=functions,
        notes=notes,
        arguments=lambda f: arguments_of(f.operation, language.reserved, f.starter and f.starter.args),
        cpp=CppTypes(language.reserved),
        csharp=CSharpTypes(language.reserved),
    )
