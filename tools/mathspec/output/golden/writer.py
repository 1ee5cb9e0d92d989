"""Writing the test file."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

import jinja2

from ...runs.golden.sampling import FunctionTests, sample_library
from ...runs.library import BoundLibrary
from ...support.errors import MathspecError
from ...support.wording import counted
from ..vectors.seal import BLANK_SEAL, objection, write_sealed
from .compiled import C, CSharp
from .dialect import Dialect, Table, Unwritable, comment_text, identifier, unique
from .scripts import JavaScript, Python

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "=": "assign"}
_MARKS = {
    "known": "[known] failed when this file was written. Its right answer is listed, and it fails no test.",
    "skip": "[skip] is a known failure that is not run, for the reason that it gives.",
    "pinned": "[pinned] has many right answers. mathspec judged the library's own to be one, and the test is that "
    "it stays within 1%. If you change it on purpose, write this file again.",
}


class Test(NamedTuple):
    name: str
    key: str
    notes: list[str]
    tables: list[Table]


class Written(NamedTuple):
    path: Path
    functions: int
    calls: int
    marks: Counter[str]
    untested: dict[str, str]
    command: str


def _dialect(library: BoundLibrary, folder: Path) -> Dialect:
    model, language = library.model, library.model.source.language
    if language in ("c", "dotnet"):
        return (C if language == "c" else CSharp)(model, folder, library.selected)
    return (JavaScript if language == "javascript" else Python)(model, folder)


def _test(dialect: Dialect, found: FunctionTests, library: BoundLibrary, taken: set[str]) -> Test:
    """With no tables, its last note says why."""
    binding, operation = found.binding, found.binding.operation
    words = "".join(f"_{_OPERATORS[each]}_" if each in _OPERATORS else each for each in binding.key)
    name, tables, notes = unique(identifier(words), taken), list[Table](), found.notes
    if allowance := library.settings.allowance(operation.id, {}):
        notes = [f"It is allowed an error of {allowance}.", *notes]
    for group in found.groups:
        own = unique(f"{name}_in_place" if group.alias else name, taken) if tables else name
        try:
            tables.append(dialect.table(own, binding, group))
        except Unwritable as why:
            notes = (
                [*notes, f"Some calls are left out: {why}"]
                if f"Some calls are left out: {why}" not in notes
                else notes
            )
    return Test(name, binding.key, [f"{operation.summary} ({operation.id})", *notes], tables)


def _preface(library: BoundLibrary, commands: Sequence[str], marks: Counter[str]) -> list[str]:
    settings = library.settings
    bounds = (
        "Tolerances allow only the rounding errors of a sound implementation."
        if "imprecise" in settings.fail_on
        else "Tolerances are wide enough to pass a merely imprecise answer: about 1% of the size of the terms "
        "that make it up. For tight ones, write this file with `--fail-on wrong,breaks,imprecise`."
    )
    allowed = " A function with a wider allowance says so." * bool(settings.allow or settings.allow_absolute)
    limits = f" It has only {settings.input_limits}." * bool(settings.input_limits)
    paragraphs = [
        "A row is `ARGUMENTS -> ANSWER +- TOLERANCE # RULE`: one call, in the library's own layout and units. "
        "There is one tolerance, or one for each number, and `inf` admits anything. `or` gives another answer "
        "that passes, `mod` the period of an angle, and `miss` stands for no answer.",
        *(text for mark, text in _MARKS.items() if marks[mark]),
        f"Level {settings.level}, seed {settings.seed}, failing on {', '.join(settings.fail_on)}. "
        f"{bounds}{allowed}{limits}",
    ]
    return [
        f"Golden tests of {library.model.name}. They need only the library. In this folder, run:",
        "",
        *(f"    {comment_text(command)}" for command in commands),
        *(line for text in paragraphs for line in ["", *wrap(text, 100, break_on_hyphens=False)]),
        "",
        f"Written by `mathspec generate`, which replaces it only while it is unedited ({BLANK_SEAL}).",
    ]


def write_tests(
    library: BoundLibrary,
    known: dict[str, dict[str, str]],
    out: Path,
    size: int,
    advance: Callable[[int], None],
) -> Written:
    dialect = _dialect(library, out.absolute())
    path = out / dialect.file_name
    if why := objection(path):
        raise MathspecError(f"{path}: {why}; move it out of the way, or choose another --out")
    sampled = {}
    for found in sample_library(library, known, size):
        sampled[found.binding.key] = found
        advance(1)
    taken = set[str]()
    every = [_test(dialect, sampled[binding.key], library, taken) for binding in library.selected]
    tests, untested = (
        [own for own in every if own.tables],
        {o.key: o.notes[-1] for o in every if not o.tables},
    )
    if not tests:
        causes = "".join(f"\n  {key}: {why}" for key, why in untested.items())
        raise MathspecError(f"nothing to write: no chosen function has a call to test{causes}")
    tables = [table for test in tests for table in test.tables]
    rows = [row for table in tables for row in table.rows]
    marks = Counter(row[1 : row.index("]")] for row in rows if row.startswith("["))
    try:
        facts = dialect.facts(tables)
    except Unwritable as error:
        raise MathspecError(str(error)) from None
    preface = _preface(library, facts["commands"], marks)
    if untested:
        preface += ["", f"{counted(len(untested), 'function')} with no test:"]
        preface += [f"    {comment_text(f'{key}: {why}')}" for key, why in untested.items()]
    preface[0] = comment_text(preface[0])
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"string": dialect.string, "comment": comment_text}
    text = environment.get_template(dialect.template).render(facts, preface=preface, tests=tests)
    write_sealed(path, text.encode().splitlines(keepends=True))
    return Written(path, len(tests), len(rows), marks, untested, facts["commands"][0])
