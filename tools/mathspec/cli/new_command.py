from pathlib import Path
from typing import Any

import click

from ..authoring.scaffold.backend import write_backend
from ..authoring.scaffold.backend.languages import LANGUAGES
from ..support.wording import printable
from . import options


@click.group("new")
def command() -> None:
    """Start a backend or a suite."""


@command.command("backend")
@click.argument("directory", metavar="[DIR]", type=options.FOLDER, default="backend")
@click.option("--lang", type=click.Choice(list(LANGUAGES)), required=True, help="The backend's language.")
@click.option("--library", metavar="NAME", help="Every operation of this library: tecs, moud or fx2d.")
@options.ops
@options.suite
@options.config
def backend(directory: Path, lang: str, library: str | None, ops: tuple[str, ...], **given: Any) -> None:
    """Write a harness that runs at once, with signatures to fill in. DIR is `backend` by default."""
    click.echo(printable(write_backend(lang, directory, library, ops, options.settings_from(given).suite)))


@command.command("suite")
@click.argument("directory", metavar="DIR", type=options.FOLDER)
def suite(directory: Path) -> None:
    """Write a small working suite, to describe a library of your own."""
    from ..authoring.scaffold.suite import write_suite

    click.echo(printable(write_suite(directory)))
