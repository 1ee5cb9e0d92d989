"""Options that several commands share. Each is named after the field of `Settings` that it sets."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click

from ..settings import Settings
from ..values.floats import LEVELS
from ..workers import core_count

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


suite = click.option("--suite", type=FOLDER, help="Use this suite instead of the bundled one.")
ops = click.option(
    "--op", "ops", multiple=True, metavar="GLOB", help="Only these operations. May be repeated."
)
level = click.option("--level", type=click.Choice(LEVELS), help="core (the default) or strict.")
jobs = click.option(
    "--jobs", type=click.IntRange(1), help="Processes that work out exact answers; by default one a core."
)
cases = _together(
    click.option("--seed", type=int, help="Another seed gives other cases; the default is 0."),
    click.option("--count", type=click.IntRange(1), help="Cases per operation."),
)
backend = _together(
    click.option(
        "--backend",
        metavar="NAME",
        help="pure, numpy, cpp, an adapter, an entry point, a .py file or module:object.",
    ),
    click.option("--exec", "command", metavar="COMMAND", help="A program that speaks the process protocol."),
    click.option(
        "--timeout",
        type=click.FloatRange(0, 86400, min_open=True),
        help="Seconds to wait for an answer; the default is 10.",
    ),
    click.option(
        "--in-process", is_flag=True, default=None, help="Run a Python backend in this process, to debug it."
    ),
)
judging = _together(
    click.option(
        "--basis",
        type=click.Choice(["documented", "observed"]),
        help="documented leaves out the observed rules.",
    ),
    click.option("--require-all", is_flag=True, default=None, help="Fail if an operation is unsupported."),
)
output = _together(
    click.option("--json", "json_path", type=FILE, help="Write the report as JSON."),
    click.option("-v", "--verbose", is_flag=True, help="Show every failing operation and rule in full."),
)


def settings_from(given: dict[str, Any]) -> Settings:
    """The settings that the options give. Options that are not settings are ignored."""
    names = {field.name for field in fields(Settings)}
    chosen = {name: value for name, value in given.items() if name in names and value not in (None, ())}
    return Settings(**{"jobs": core_count(), **chosen})
