"""Measure mathspec beside its baselines in one run, and print the table in docs/performance.md.

python tools/benchmark.py [--streaming]
"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import numpy as np
from mpmath import libmp, mp

from mathspec.support.jsonlines import parse_line
from mathspec.support.shell import shell_line
from mathspec.support.workers import core_count

ROOT = Path(__file__).resolve().parents[1]
MATHSPEC = [sys.executable, "-m", "mathspec"]
ONE_OPERATION = ["--op", "tecs.vec2.normalize"]
BASELINE_CASES = 5000
REPEATS = 3

NORMALIZE = """
import math, random, pytest

def check(x, y):
    size = math.sqrt(x * x + y * y)
    assert (x / size, y / size) == pytest.approx((x / math.hypot(x, y), y / math.hypot(x, y)))
"""
PARAMETRISED = f"""{NORMALIZE}
@pytest.mark.parametrize(("x", "y"), [(random.uniform(1, 9), random.uniform(1, 9)) for _ in range({BASELINE_CASES})])
def test_normalize(x, y):
    check(x, y)
"""
HYPOTHESIS = f"""{NORMALIZE}
from hypothesis import given, settings, strategies as st

@settings(max_examples={BASELINE_CASES}, database=None, deadline=None)
@given(st.floats(1, 9), st.floats(1, 9))
def test_normalize(x, y):
    check(x, y)
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    processor_seconds: float
    megabytes: float
    """The peak of the largest process, where the platform tells."""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # An installed package has its bytecode, so a checkout is allowed to keep some too.
        self.environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        self.environment["MATHSPEC_CACHE"] = str(folder / "cache")

    def once(self, *command: object) -> Timing:
        start, before = time.perf_counter(), os.times()
        words, peak = list(map(str, command)), 0.0
        with subprocess.Popen(
            words, cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL
        ) as process:
            if sys.platform == "linux":
                _, status, usage = os.wait4(process.pid, 0)
                process.returncode, peak = os.waitstatus_to_exitcode(status), usage.ru_maxrss / 1024
        if process.returncode:
            raise click.ClickException(f"{shell_line(words)} ended with status {process.returncode}")
        after = os.times()
        return Timing(time.perf_counter() - start, sum(after[2:4]) - sum(before[2:4]), peak)

    def best(self, *command: object) -> float:
        return min(self.once(*command).seconds for _ in range(REPEATS))

    def pytest_rate(self, source: str) -> float:
        (self.folder / "test_baseline.py").write_text(source)
        return BASELINE_CASES / self.best(sys.executable, "-m", "pytest", "-q", "test_baseline.py")

    def warm_check(self, *words: object) -> tuple[int, float]:
        """The cases of a check, without its random draws, and its best time once they are cached."""
        report = self.folder / "report.json"
        self.once(*MATHSPEC, "check", *words, "--json", report)
        document: Any = parse_line(report.read_text())
        cases = sum(found["cases"] - found.get("draws", 0) for found in document["operations"].values())
        return cases, self.best(*MATHSPEC, "check", *words)


def rate_of(work: Callable[[], object], times: int) -> float:
    def seconds() -> float:
        start = time.perf_counter()
        for _ in range(times):
            work()
        return time.perf_counter() - start

    return times / min(seconds() for _ in range(REPEATS))


def bare_slerp() -> list[float]:
    """The textbook formula at 50 digits, from floats and back to floats."""
    q, r = ([mp.mpf(random.uniform(0, 0.5)) for _ in range(4)] for _ in range(2))
    t, angle = mp.mpf(random.random()), mp.acos(sum(a * b for a, b in zip(q, r, strict=True)))
    sine = mp.sin(angle)
    first, second = mp.sin((1 - t) * angle) / sine, mp.sin(t * angle) / sine
    return [float(first * a + second * b) for a, b in zip(q, r, strict=True)]


def row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def measure_checks(bench: Bench) -> None:
    mp.dps = 50
    columns = np.random.default_rng(0).random((2, 1_000_000, 2))
    by_pytest, by_mpmath = bench.pytest_rate(PARAMETRISED), rate_of(bare_slerp, 3000)
    row("What", "Cases", "Seconds", "Cases a second", "Ratio")
    row(*["---"] * 5)
    baselines = {
        "one parametrised pytest test per case": by_pytest,
        "Hypothesis": bench.pytest_rate(HYPOTHESIS),
        "bare mpmath slerp": by_mpmath,
        "NumPy `isclose`": len(columns[0])
        * rate_of(lambda: np.isclose(columns[0], columns[1]).all(axis=1), 3),
    }
    for name, rate in baselines.items():
        row(f"Baseline: {name}", "", "", f"{rate:,.0f}", "")

    cold = bench.once(*MATHSPEC, "check", "--backend", "numpy")
    checks: dict[str, list[object]] = {
        "everything, numpy": ["--backend", "numpy"],
        "everything, cpp": ["--backend", "cpp"],
        "one operation, numpy": ["--backend", "numpy", *ONE_OPERATION, "--count", 100_000],
    }
    if shutil.which("node"):
        port = shell_line(["node", str(ROOT / "docs" / "examples" / "checking" / "serve.mjs")])
        checks["tecs, a JavaScript port by `--exec`"] = ["--exec", port, "--count", 6000]
    measured = {name: bench.warm_check(*words) for name, words in checks.items()}
    for name, (cases, seconds) in sorted(measured.items()):
        rate = cases / seconds
        ratio = f"{rate / by_pytest:.0f} x pytest"
        row(f"Warm check of {name}", f"{cases:,}", f"{seconds:.2f}", f"{rate:,.0f}", ratio)
    cases, warm = measured["everything, numpy"]
    per_core = cases / (cold.processor_seconds - warm)
    row(
        "First check of everything, numpy",
        f"{cases:,}",
        f"{cold.seconds:.0f}",
        f"{cases / cold.seconds:,.0f}",
        "",
    )
    row(
        "Generating those cases, per core", "", "", f"{per_core:,.0f}", f"{per_core / by_mpmath:.2f} x mpmath"
    )
    for words in (["check", "--backend", "numpy", *ONE_OPERATION], ["list"], ["show", "moud.quat.slerp"]):
        row(f"`mathspec {' '.join(words)}`", "", f"{bench.best(*MATHSPEC, *words):.2f}", "", "")


def measure_streaming(bench: Bench) -> None:
    row("What", "Cases", "Seconds", "Peak MB of a process")
    row(*["---"] * 4)
    for count in (100_000, 1_000_000):
        out = bench.folder / f"vectors-{count}"
        chosen = ["--op", "tecs.vec2.dot", "--level", "core", "--precision", "f64", "--count", str(count)]
        timings = {"generate": bench.once(*MATHSPEC, "generate", "--out", out, *chosen)}
        timings["verify"] = bench.once(*MATHSPEC, "verify", *out.rglob("*.jsonl"))
        for name, timing in timings.items():
            row(f"`{name}`", f"{count:,}", f"{timing.seconds:.0f}", f"{timing.megabytes:.0f}")


@click.command(help=__doc__)
@click.option("--streaming", is_flag=True, help="Time generate and verify on up to a million cases instead.")
def main(streaming: bool) -> None:
    click.echo(
        f"{core_count()} cores, Python {platform.python_version()}, mpmath on {libmp.BACKEND} integers\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        (measure_streaming if streaming else measure_checks)(Bench(Path(folder)))


if __name__ == "__main__":
    main()
