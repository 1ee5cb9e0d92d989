"""A comparison in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from .tables import Comparison

_STYLES = {"fail": "bold red", "known": "yellow", "pass": "green", "unsupported": "dim", None: ""}
# A log or a pipe has no width of its own, and an id that is kept whole can be searched for.
_WIDTH_OF_A_LOG = 200


def print_comparison(comparison: Comparison, *, verbose: bool = False) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_OF_A_LOG
    for table in comparison.shown(verbose):
        columns = (Column(Text(name), overflow="fold") for name in table.header)
        laid_out = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in table.rows:
            laid_out.add_row(*(Text(str(cell), _STYLES[cell.tone]) for cell in row))
        console.print(Text(table.title, "bold"), laid_out, "")
    console.print(Text(comparison.summary, "bold red" if comparison.exit_status else "bold"))
