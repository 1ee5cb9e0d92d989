import shutil
import sys
from typing import Any

import click

from ..spec.model import Operation
from ..spec.search import search
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..support.wording import printable, shortened
from . import options

_NARROWEST_SUMMARY = 24


def table(operations: list[Operation], width: int) -> list[str]:
    rows = [("Operation", "Precision", "Summary")]
    rows += [(operation.id, operation.precision, operation.summary) for operation in operations]
    longest = max(len(row[0]) for row in rows)
    starts = [f"{name:<{longest}}  {precision:<9}  " for name, precision, _ in rows]
    room = max(width - len(starts[0]), _NARROWEST_SUMMARY)
    return [start + shortened(row[2], room) for start, row in zip(starts, rows, strict=True)]


@click.command("list")
@click.argument("words", nargs=-1)
@options.ops
@options.suite
@options.config
def command(words: tuple[str, ...], ops: tuple[str, ...], **given: Any) -> None:
    """List the operations: a table on a terminal, and otherwise one id a line.

    With WORDS, only those that have every word in their id, their other names, their variant or their summary.
    Those that are named so come first:

    \b
        mathspec list magnitude
        mathspec list vec3 moveTowards
    """
    operations = open_suite(options.settings_from(given).suite).spec.select(ops)
    if words and not (operations := search(operations, words)):
        raise MathspecError(f"no operation has `{' '.join(words)[:200]}` in its id, names or summary")
    if sys.stdout.isatty():
        lines = table(operations, shutil.get_terminal_size().columns)
    else:
        lines = [operation.id for operation in operations]
    click.echo("".join(f"{printable(line)}\n" for line in lines), nl=False)
