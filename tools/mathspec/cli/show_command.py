from typing import Any

import click

from ..api.entries import describe
from ..support.wording import printable
from . import options


@click.command("show")
@click.argument("op")
@options.suite
@options.config
def command(op: str, **given: Any) -> None:
    """Show an operation's spec entry: its parameters, tolerance, rules, properties and examples."""
    click.echo(printable(describe(op, suite=options.settings_from(given).suite)))
