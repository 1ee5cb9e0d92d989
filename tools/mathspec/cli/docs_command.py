from pathlib import Path
from typing import Any

import click

from ..runs.settings import Settings
from ..spec.suite import Suite, open_suite
from ..support.errors import MathspecError
from ..support.extras import require
from ..support.files import require_writable
from ..support.wording import counted, printable
from . import options
from .output import progress


def _library_site(suite: Suite, settings: Settings, out: Path) -> None:
    from ..api.runs import read_known_failures
    from ..output.site.library.contents import gather
    from ..output.site.library.extension import build_library_site
    from ..output.site.publishing import Destination
    from ..runs.library import BoundLibrary

    Destination(out).check_free("index.html")
    library, known = BoundLibrary(suite, settings), read_known_failures(settings)
    if not library.selected:
        raise MathspecError(
            f"{settings.bindings}: no chosen function is bound, so there is nothing to publish"
        )
    with library, progress("Measuring functions", 2 * len(library.selected)) as advance:
        contents = gather(library, advance)
    if known:
        known.apply(contents.report)
    click.echo(f"Building the site for {counted(len(library.selected), 'function')}...", err=True)
    build_library_site(suite, contents, out)
    click.echo(printable(str(out / "index.html")))


@click.command("docs")
@click.option("--out", type=options.FOLDER, required=True, help="The folder for the site.")
@options.bindings
@options.cases
@options.suite
@options.config
@options.jobs
def command(out: Path, **given: Any) -> None:
    """Build the reference site: of a suite, or with --config or --bindings of a discovered library.

    It needs no network, and any warning fails the build. Files in the folder that an earlier build did not
    write are never replaced or deleted.
    """
    require("docs", "sphinx", "furo", "myst_parser", "matplotlib", "latex2mathml", "sphinx_copybutton")
    from ..output.site.builder import build_site

    # Only a settings file that is named is read, so that none can change what a plain `docs` builds.
    settings = options.settings_from(given) if given["config"] or given["bindings"] else None
    if not (settings and settings.bindings) and (given["functions"] or given["count"] or given["seed"]):
        raise MathspecError(
            "--function, --count and --seed are for a library: add its --config or --bindings"
        )
    opened = open_suite(settings.suite if settings else given["suite"])
    require_writable(out)
    if settings and settings.bindings:
        _library_site(opened, settings, out)
        return
    count = len(opened.spec.operations)
    click.echo(f"Building the site for {count:,} operation{'' if count == 1 else 's'}...", err=True)
    build_site(opened, out, ["mathspec.cli.manual_directives"])
    click.echo(printable(str(out / "index.html")))
