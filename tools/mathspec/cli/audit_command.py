import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click

from ..authoring.manuals.audit import audit
from ..spec.suite import open_suite
from ..support.wording import counted, printable
from . import options


@click.command("audit")
@click.argument("manual", type=options.FILE)
@options.ops
@options.suite
@options.config
def command(manual: Path, **given: Any) -> None:
    """Hold a manual against the spec.

    It reports names that the spec lacks, names that the manual dropped, changed signatures, and examples that
    the reference contradicts. Exit status: 0 nothing found, 1 something found, 2 the input is at fault.
    """
    settings = options.settings_from(given)
    found = audit(open_suite(settings.suite), manual, settings.ops)
    lines = [
        *(f"{manual}:{line}: not read: {cause}" for line, cause in found.unread),
        *map(str, found.findings),
    ]
    kinds = Counter(finding.kind for finding in found.findings)
    verdict = ", ".join(f"{count} {kind}" for kind, count in kinds.items()) or "nothing"
    lines.append(
        f"Found {verdict}. Held against {found.library}: {counted(found.names, 'name')}, "
        f"{counted(found.signatures, 'signature')}, {counted(found.examples, 'example')}."
    )
    click.echo(printable("\n".join(lines)))
    sys.exit(1 if found.findings else 0)
