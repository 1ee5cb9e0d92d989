import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from ..authoring.discovery.search import Search
from ..authoring.discovery.summary import named, summary
from ..authoring.discovery.writing import SETTINGS, new_file, updated_file
from ..backends.libraries.bindings_file import read_document, source_in
from ..backends.libraries.driver import Driver
from ..backends.libraries.languages import SUFFIXES, language_of, read_library
from ..backends.libraries.model import Source
from ..spec.suite import open_suite
from ..support.errors import MathspecError, path_suggestion
from ..support.files import require_writable, write_text
from ..support.shell import prompt_line
from ..support.wording import printable
from ..support.workers import core_count
from . import options
from .output import progress


def _target(word: str) -> str:
    """A path, or else the name of a module, a package or a library to link."""
    if os.path.exists(word):
        return os.path.abspath(word)
    is_file_name = Path(word).suffix.lower() in {suffix for own in SUFFIXES.values() for suffix in own}
    if is_file_name or "/" in word or "\\" in word:
        raise MathspecError(f"{word}: no such file or folder{path_suggestion(word)}")
    return word


def _source(
    targets: tuple[str, ...], include: tuple[Path, ...], defines: tuple[str, ...], out: Path
) -> Source:
    located = tuple(map(_target, targets))
    language = language_of(located)
    if language == "python":
        # A module beside the user is a part of the project, and is found again by its path.
        located = tuple(
            os.path.abspath(f"{own}.py") if os.path.isfile(f"{own}.py") else own for own in located
        )
    return Source(language, located, tuple(map(os.path.abspath, include)), defines, os.path.abspath(out))


@click.command("discover")
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True)
@click.option(
    "--out", type=options.FOLDER, required=True, help="The folder for mathspec.toml and bindings.yaml."
)
@click.option(
    "-I",
    "--include",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder to search for headers, modules or assemblies. May be repeated.",
)
@click.option(
    "-D",
    "--define",
    "defines",
    multiple=True,
    metavar="NAME[=VALUE]",
    help="A macro for C and C++. May be repeated.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=4.0,
    help="Seconds to wait for an answer; the default is 4.",
)
@options.jobs
@click.option("-v", "--verbose", is_flag=True, help="Name every function that is suspected or left.")
def command(
    targets: tuple[str, ...],
    out: Path,
    include: tuple[Path, ...],
    defines: tuple[str, ...],
    timeout: float,
    jobs: int | None,
    verbose: bool,
) -> None:
    """Bind a library's functions to the standard operations, for check to judge. It runs the library's code.

    A TARGET is a C or C++ header, with any sources or libraries that it needs; a JavaScript file or package
    folder; a .NET assembly; or a Python file or importable module.
    """
    path, settings = out / "bindings.yaml", out / "mathspec.toml"
    require_writable(path)
    source, stated = _source(targets, include, defines, out), None
    if path.exists():
        document = read_document(path)
        with suppress(MathspecError):  # The library may have moved, and the command says where to.
            stated = source_in(document, path)
        if stated and stated.targets == source.targets and not include and not defines:
            source = stated
    click.echo(f"Reading {', '.join(targets)}", err=True)
    suite, library = open_suite(), read_library(source)
    with Driver(library, timeout) as driver:
        findings = Search(suite, driver, jobs or core_count(), progress).run()
    lines = list(summary(findings, library, verbose=verbose))
    if not findings.bindings:
        click.echo(printable("\n".join(lines)))
        click.echo("error: no function could be bound, so nothing was written", err=True)
        sys.exit(2)
    if path.exists():
        text, *changes = updated_file(path, findings, library, suite.spec, stated)
        leads = (
            "new",
            "gone, and turned into comments",
            "kept as written, though discovery would now say otherwise",
        )
        lines += [
            f"{lead}: {named(keys, verbose)}" for lead, keys in zip(leads, changes, strict=True) if keys
        ]
    else:
        text = new_file(findings, library, out)
    write_text(path, text)
    if not settings.exists():
        write_text(settings, SETTINGS)
    lines.append(f"Review {path}, then run: {prompt_line(['mathspec', 'check', '--config', str(settings)])}")
    click.echo(printable("\n".join(lines)))
