import json
import sys
from pathlib import Path
from typing import Any

import click

from ..output.reports.document import FORMAT_VERSION
from ..runs.selftest.parts import PARTS
from ..runs.settings import Settings
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..support.files import write_text
from ..support.wording import printable
from . import options, output


@click.command("selftest")
@click.option(
    "--part", "names", type=click.Choice(list(PARTS)), multiple=True, help="Only this part. May be repeated."
)
@options.ops
@click.option("--seed", type=int, help="Score the cases of another seed; the default is 0.")
@click.option("--json", "json_path", type=options.FILE, help="Write every score as JSON.")
@click.option("-v", "--verbose", is_flag=True, help="List every survivor, unnamed fault and tight tolerance.")
@options.suite
@options.config
@options.jobs
def command(names: tuple[str, ...], json_path: Path | None, verbose: bool, **given: Any) -> None:
    """Measure what the suite catches, and how much slack its tolerances leave.

    Exit status: 0 it meets its goals, 1 it falls short, 2 nothing, or a part named by --part, could be measured.
    """
    chosen = options.settings_from(given)
    # The score is that of a default check, whatever a project's settings allow its own backend.
    settings = Settings(ops=chosen.ops, seed=chosen.seed, timeout=chosen.timeout, jobs=chosen.jobs)
    suite = open_suite(chosen.suite)
    suite.spec.select(settings.ops)
    output.prepare(settings, {"json_path": json_path})
    parts = {}
    for name in (name for name in PARTS if name in names or not names):
        parts[name] = part = PARTS[name](suite, settings, output.progress, verbose)
        click.echo(printable("\n  ".join([name.capitalize(), *part.lines])))
    unmeasured = [name for name, part in parts.items() if not part.data]
    if unmeasured and (names or len(unmeasured) == len(parts)):
        raise MathspecError(f"{suite.root}: nothing to measure for {', '.join(unmeasured)}")
    shortfalls = [shortfall for part in parts.values() for shortfall in part.shortfalls]
    if json_path:
        measured = {name: part.data or None for name, part in parts.items()}
        document = {"mathspec": FORMAT_VERSION, "shortfalls": shortfalls, **measured}
        write_text(json_path, json.dumps(document, indent=1) + "\n")
    click.echo(
        f"Falls short: {'; '.join(shortfalls)}." if shortfalls else "Meets the goals that were measured."
    )
    sys.exit(1 if shortfalls else 0)
