import math
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NoReturn

import click

from ..judging.results import Report
from ..runs.hunting.budget import Budget
from ..runs.hunting.regressions import save_failures
from ..runs.hunting.sweep import CHUNKS, Shard
from ..runs.settings import Settings
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from . import options
from .output import finish, prepare, progress

DEFAULT_SECONDS = 30.0
# Fewer calls are over before a second copy of the backend is up.
_FEWEST_CALLS_SPREAD = 5000


def _finite(context: click.Context, option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not math.isfinite(seconds):
        raise click.BadParameter("give a number of seconds")
    return seconds


def _shard(context: click.Context, option: click.Parameter, text: str | None) -> Shard | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,5})/(\d{1,5})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= CHUNKS:
        raise click.BadParameter(f"give K/N, such as 3/8, with K from 1 to N and N at most {CHUNKS}")
    return Shard(int(found[1]), int(found[2]))


def _save_and_finish(report: Report, settings: Settings, given: dict[str, Any]) -> NoReturn:
    if settings.regressions and report.with_status("fail"):
        try:
            click.echo(save_failures(settings.regressions, report, open_suite(settings.suite).spec), err=True)
        except MathspecError as error:
            report.warnings.insert(0, f"the failing calls were not saved: {error}")
    finish(report, given)


@contextmanager
def _reported_if_interrupted(
    conclude: Callable[[], Report], settings: Settings, given: dict[str, Any]
) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        with suppress(SystemExit):
            _save_and_finish(conclude(), settings, given)
        raise


@click.command("hunt")
@options.backend
@options.ops
@options.level
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    callback=_finite,
    help=f"Stop after this long, shrinking included; the default is {DEFAULT_SECONDS:g}.",
)
@click.option(
    "--calls",
    type=click.IntRange(1),
    help="Stop after about this many calls. With --seed, it repeats a hunt.",
)
@click.option("--seed", type=int, help="By default each hunt has a new one.")
@click.option("--sweep", is_flag=True, help="Call each function of one float with every f32 in its domain.")
@click.option("--shard", metavar="K/N", callback=_shard, help="Sweep only part K of N.")
@options.jobs
@options.judging
@click.option("--known-failures", type=options.FILE, help="A YAML file of the failures to pass over.")
@options.regressions
@options.output
@options.report_formats
@options.suite
@options.config
def command(
    seconds: float | None, calls: int | None, seed: int | None, sweep: bool, shard: Shard | None, **given: Any
) -> None:
    """Search for failures beyond the fixed cases, shrink them, and save them for check to replay."""
    # The seed of a settings file is for check, where it must not change.
    settings = replace(options.settings_from(given), seed=secrets.randbelow(10**9) if seed is None else seed)
    suite = open_suite(settings.suite)
    known = prepare(settings, given)
    from ..runs.hunting.hunter import Hunter

    part = shard or (Shard() if sweep else None)
    if calls and calls < _FEWEST_CALLS_SPREAD:
        settings = replace(settings, jobs=1)
    seconds = seconds or (None if calls or part else DEFAULT_SECONDS)
    opening = f"Sweeping shard {part}" if part else f"Hunting with --seed {settings.seed}"
    if settings.bindings:
        from ..runs.hunting.library import LibraryHunter

        in_library = LibraryHunter(suite, settings, known, part)
        click.echo(opening, err=True)
        with (
            _reported_if_interrupted(lambda: in_library.report, settings, given),
            progress("Making calls", calls) as advance,
        ):
            in_library.run(seconds, calls, advance)
        _save_and_finish(in_library.report, settings, given)
    with Hunter(suite, settings, known, part) as hunter:
        click.echo(opening, err=True)
        with (
            _reported_if_interrupted(hunter.conclude, settings, given),
            progress("Making calls", calls) as advance,
        ):
            hunter.run(Budget.starting_now(seconds, calls), advance)
        report = hunter.conclude()
    _save_and_finish(report, settings, given)
