from pathlib import Path

import click

from ..authoring.manuals.drafting import draft_spec
from ..authoring.manuals.markdown import read_manual
from ..authoring.manuals.writing import as_yaml, write_draft
from ..support.wording import counted, printable
from . import options


@click.command("import")
@click.argument("manual", type=options.FILE)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="A suite's folder, new or not, or a .yaml file. By default the YAML is printed.",
)
@click.option("--prefix", help="What the ids start with; by default the module that the signatures name.")
def command(manual: Path, out: Path | None, prefix: str | None) -> None:
    """Draft a spec from a Markdown manual. No file is overwritten."""
    draft = draft_spec(read_manual(manual), prefix)
    written = out and write_draft(draft, out)
    if not written:
        click.echo(as_yaml(draft).encode(), nl=False)
    operations = draft.document["operations"].values()
    examples = sum(len(operation.get("examples", ())) for operation in operations)
    lines = [f"{manual}:{line}: not read: {cause}" for line, cause in draft.unread]
    read = f"{counted(len(operations), 'signature')} and {counted(examples, 'example')}"
    lines.append(f"Read {read}; {len(draft.unread)} not read.")
    if written:
        lines.append(f"Wrote {written}. Each operation's `todo` lists what is still to decide.")
    click.echo(printable("\n".join(lines)), err=not written)
