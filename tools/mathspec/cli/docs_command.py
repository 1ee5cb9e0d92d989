from pathlib import Path

import click

from ..spec.suite import open_suite
from ..support.extras import require
from ..support.files import require_writable
from ..support.wording import printable
from . import options


@click.command("docs")
@click.option("--out", type=options.FOLDER, required=True, help="The folder for the site.")
@options.suite
def command(out: Path, suite: Path | None) -> None:
    """Build the reference site.

    It needs no network, and any warning fails the build. Files in the folder that an earlier build did not
    write are never replaced or deleted.
    """
    require("docs", "sphinx", "furo", "myst_parser", "matplotlib", "latex2mathml", "sphinx_copybutton")
    from ..output.site.builder import build_site

    opened = open_suite(suite)
    require_writable(out)
    count = len(opened.spec.operations)
    click.echo(f"Building the site for {count:,} operation{'' if count == 1 else 's'}...", err=True)
    build_site(opened, out, ["mathspec.cli.manual_directives"])
    click.echo(printable(str(out / "index.html")))
