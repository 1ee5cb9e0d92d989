"""Checks the bundled backends and every adapter, and writes the matrix that docs/libraries.md includes.

python tools/compare_libraries.py [--write-known-failures]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parents[1]
KNOWN_FAILURES = ROOT / "conformance" / "adapters" / "known_failures"
MATRIX = ROOT / "docs" / "_libraries-matrix.md"
BUNDLED = ("pure", "numpy", "cpp")


def adapters() -> list[str]:
    """Each adapter has a known-failures file, even one that lists nothing."""
    return sorted(path.stem for path in KNOWN_FAILURES.glob("*.yaml"))


def mathspec(*words: str | Path) -> int:
    return subprocess.call([sys.executable, "-m", "mathspec", *words], cwd=ROOT)


def check(backend: str, report: Path, refresh: bool) -> int:
    words: list[str | Path] = ["check", "--backend", backend, "--level", "core", "--json", report]
    if backend not in BUNDLED:
        words += ["--known-failures", KNOWN_FAILURES / f"{backend}.yaml"]
        words += ["--write-known-failures"] if refresh else []
    return mathspec(*words)


@click.command(help=__doc__.splitlines()[0])
@click.option(
    "--write-known-failures",
    "refresh",
    is_flag=True,
    help="Bring each adapter's file up to date. Examine every new entry, and write its reason.",
)
def main(refresh: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        reports = {backend: Path(folder, f"{backend}.json") for backend in (*BUNDLED, *adapters())}
        if unexpected := [backend for backend, report in reports.items() if check(backend, report, refresh)]:
            raise click.ClickException(
                f"{MATRIX.name} is unchanged, because these did not run as expected: {', '.join(unexpected)}"
            )
        sys.exit(mathspec("report", "--matrix", "--markdown", MATRIX, *reports.values()))


if __name__ == "__main__":
    main()
