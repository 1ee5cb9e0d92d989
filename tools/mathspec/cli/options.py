"""Options that several commands share. Each is named after the field of `Settings` that it sets."""

from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import click

from ..runs.config import (
    DEFAULT_REGRESSIONS,
    LONGEST_TIMEOUT,
    MAX_COUNT,
    Layer,
    file_layer,
    merged,
    parse_absolute_allowance,
    parse_allowance,
    read_setting,
)
from ..runs.settings import Settings
from ..support.errors import MathspecError
from ..support.workers import core_count
from ..values.floats import LEVELS

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def _allowances(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, float] | None:
    try:
        return (
            dict(map(parse_allowance if option.name == "allow" else parse_absolute_allowance, texts)) or None
        )
    except MathspecError as error:
        raise click.BadParameter(str(error)) from None


def _as_in_a_file(context: click.Context, option: click.Parameter, value: Any) -> Any:
    """Hold a flag to the rules of the setting of its name."""
    try:
        return None if value in (None, ()) else read_setting(option.opts[0].removeprefix("--"), value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


config = click.option(
    "--config", type=FILE, help="Read settings from this file, not from mathspec.toml or pyproject.toml."
)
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
    click.option(
        "--count", type=int, callback=_as_in_a_file, help=f"Cases per operation, at most {MAX_COUNT:,}."
    ),
)
bindings = _together(
    click.option("--bindings", type=FILE, help="A library's bindings, as discover writes them."),
    click.option(
        "--function",
        "functions",
        multiple=True,
        metavar="GLOB",
        help="Only these bound functions. May be repeated.",
    ),
)
backend = _together(
    click.option(
        "--backend",
        metavar="NAME",
        help="pure, numpy, cpp, an adapter, an entry point, a .py file or module:object.",
    ),
    click.option("--exec", "command", metavar="COMMAND", help="A program that speaks the process protocol."),
    bindings,
    click.option(
        "--timeout",
        type=click.FloatRange(0, LONGEST_TIMEOUT, min_open=True),
        help="Seconds to wait for an answer; the default is 10.",
    ),
    click.option(
        "--in-process/--no-in-process",
        default=None,
        help="Run a Python backend in this process, to debug it.",
    ),
)
leeway = _together(
    click.option(
        "--allow",
        multiple=True,
        metavar="GLOB=FRACTION",
        callback=_allowances,
        help="Allow these operations an error of this fraction of their scale. May be repeated.",
    ),
    click.option(
        "--allow-absolute",
        multiple=True,
        metavar="GLOB=DISTANCE",
        callback=_allowances,
        help="Allow each float of these operations' answers to be off by this much. May be repeated.",
    ),
    click.option(
        "--min-input",
        type=float,
        callback=_as_in_a_file,
        help="Leave out calls with a smaller non-zero float.",
    ),
    click.option(
        "--max-input", type=float, callback=_as_in_a_file, help="Leave out calls with a larger float."
    ),
)
fail_on = click.option(
    "--fail-on",
    multiple=True,
    metavar="GRADES",
    callback=_as_in_a_file,
    help="The grades that fail the run; the default is wrong,breaks,differs,imprecise.",
)
judging = _together(
    click.option(
        "--basis",
        type=click.Choice(["documented", "observed"]),
        help="documented leaves out the observed rules.",
    ),
    click.option("--require-all/--no-require-all", default=None, help="Fail if an operation is unsupported."),
    leeway,
    click.option(
        "--max-declared-allowance",
        type=float,
        metavar="FRACTION",
        callback=_as_in_a_file,
        help="Cap the allowances that a backend or a recording declares for itself; 0 refuses them.",
    ),
    fail_on,
)
known_failures = _together(
    click.option("--known-failures", type=FILE, help="A YAML file of the failures to expect."),
    click.option("--write-known-failures", is_flag=True, help="Bring that file up to date with this run."),
)
regressions = click.option(
    "--regressions",
    type=FILE,
    help=f"Calls that hunt saves and check replays; the default is {DEFAULT_REGRESSIONS}.",
)
tolerance_use = click.option(
    "--tolerance-use", is_flag=True, help="Show how much of its tolerance each operation used."
)
report_formats = _together(
    click.option("--html", "html_path", type=FILE, help="Write the report as a web page."),
    click.option("--junit", "junit_path", type=FILE, help="Write the report as JUnit XML."),
    click.option(
        "--markdown",
        "markdown_path",
        type=FILE,
        help="Write the report as Markdown. The file of $GITHUB_STEP_SUMMARY is added to.",
    ),
)
output = _together(
    click.option("--json", "json_path", type=FILE, help="Write the report as JSON."),
    click.option("-v", "--verbose", is_flag=True, help="Show every failing operation and rule in full."),
)


def settings_from(given: dict[str, Any]) -> Settings:
    """The settings of the options, over those of the settings file. Options that are not settings are ignored."""
    names = {field.name for field in fields(Settings)}
    chosen = {name: value for name, value in given.items() if name in names and value not in (None, ())}
    defaults = Layer({"jobs": core_count(), "regressions": DEFAULT_REGRESSIONS})
    if "bindings" in chosen and chosen.keys() & {"backend", "command"}:
        raise MathspecError("--bindings takes the place of --backend and --exec")
    settings = merged(defaults, file_layer(given.get("config"), Path()), Layer(chosen))
    if settings.functions and not settings.bindings:
        raise MathspecError("--function chooses among the functions of --bindings; without them, use --op")
    return settings
