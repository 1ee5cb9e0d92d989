"""The command line. Each command is a module with a `command`, loaded only when it runs."""

import importlib
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from ..support.errors import MathspecError
from ..support.shell import expanded
from ..support.wording import printable
from .report_files import remove_earlier_reports

_COMMANDS = {
    "discover": "Bind a library's functions to the standard operations.",
    "check": "Check an implementation against the spec.",
    "verify": "Judge calls that were recorded elsewhere.",
    "hunt": "Search for failures beyond the fixed cases.",
    "generate": "Write golden vectors.",
    "list": "List the operations.",
    "show": "Show an operation's spec entry.",
    "eval": "Give the exact answer to a call, and its bounds.",
    "report": "Compare the JSON reports of several runs.",
    "docs": "Build the reference site.",
    "new": "Start a backend or a suite.",
    "import": "Draft a spec from a Markdown manual.",
    "audit": "Hold a manual against the spec.",
    "validate": "Check that a suite's reference obeys its own spec.",
    "selftest": "Measure what the suite catches.",
}


def _suite_hint(error: MathspecError) -> str:
    from ..spec.suite import bundled_root

    in_a_suite = Path("spec").is_dir() and Path.cwd() != bundled_root()
    forgotten = in_a_suite and "operation" in str(error) and "--suite" not in " ".join(sys.argv)
    return "\nTo use the suite in this folder, add --suite ." if forgotten else ""


@contextmanager
def _errors_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except MathspecError as error:
        click.echo(f"error: {printable(str(error))}{_suite_hint(error)}", err=True)
        ctx.exit(2)
    except KeyboardInterrupt:
        click.echo("\ninterrupted", err=True)
        ctx.exit(130)


def _with_file_names(words: list[str]) -> list[str]:
    """Expand the words that may name files, where the shell does not."""
    if words[:1] in (["eval"], ["show"]):
        return words
    return [
        name
        for before, word in pairwise(["", *words])
        for name in ([word] if before in ("--op", "--function", "--allow", "--call") else expanded(word))
    ]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}_command").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> Any:
        # Click would expand every word on Windows, `--op "tecs.*"` among them.
        return super().main(_with_file_names(sys.argv[1:]) if args is None else args, *more, **named)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            with _errors_as_messages(ctx):
                remove_earlier_reports(args, self.get_command(ctx, args[0]) if args else None)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_messages(ctx):
            return super().invoke(ctx)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="mathspec")
def main() -> None:
    """A conformance suite for game maths.

    Exit status: 0 conforms, 1 does not conform, 2 nothing could be judged or the input is at fault.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
