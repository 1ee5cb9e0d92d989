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
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import click
import numpy as np
import psutil
from mpmath import libmp, mp

from mathspec.spec.model import Operation
from mathspec.spec.suite import open_suite
from mathspec.support.jsonlines import parse_line
from mathspec.support.shell import shell_line
from mathspec.support.workers import core_count
from mathspec.values.types import is_fixed_size

ROOT = Path(__file__).resolve().parents[1]
MATHSPEC = [sys.executable, "-m", "mathspec"]
ONE_OPERATION = ["--op", "tecs.vec2.normalize"]
BASELINE_CASES = 5000
REPEATS = 3
HUNT_SECONDS = 15
BRIEF_HUNT_SECONDS = 5
HUNTED_OPERATIONS = 11
DERIVED_OPERATIONS = 100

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
    megabytes: float
    """The peak of the memory that its processes hold together."""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # An installed package has its bytecode, so a checkout is allowed to keep some too.
        self.environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        self.environment["MATHSPEC_CACHE"] = str(folder / "cache")

    def once(self, *command: object) -> Timing:
        start, words, peak = time.perf_counter(), list(map(str, command)), 0
        with psutil.Popen(words, cwd=self.folder, env=self.environment, stdout=subprocess.DEVNULL) as process:
            done = threading.Event()

            def watch() -> None:
                nonlocal peak
                while not done.wait(0.5):
                    with suppress(psutil.Error):
                        tree = [process, *process.children(recursive=True)]
                        peak = max(peak, sum(each.memory_info().rss for each in tree))

            threading.Thread(target=watch).start()
            process.communicate()
            done.set()
        if process.returncode:
            raise click.ClickException(f"{shell_line(words)} ended with status {process.returncode}")
        return Timing(time.perf_counter() - start, peak / 2**20)

    def best(self, *command: object) -> float:
        return min(self.once(*command).seconds for _ in range(REPEATS))

    def pytest_rate(self, source: str) -> float:
        (self.folder / "test_baseline.py").write_text(source)
        return BASELINE_CASES / self.best(sys.executable, "-m", "pytest", "-q", "test_baseline.py")

    def judged(self, *words: object) -> tuple[int, Timing]:
        """The calls that one run judges, without its random draws, and its timing."""
        report = self.folder / "report.json"
        timing = self.once(*MATHSPEC, *words, "--json", report)
        document: Any = parse_line(report.read_text())
        return sum(
            found["cases"] - found.get("draws", 0) for found in document["operations"].values()
        ), timing

    def warm_check(self, *words: object) -> tuple[int, float]:
        """The cases of a check, and its best time once they are cached."""
        return self.judged("check", *words)[0], self.best(*MATHSPEC, "check", *words)

    @cached_property
    def users_backend(self) -> Path:
        """A copy of the NumPy backend, which is reached as any user's batch backend is."""
        return shutil.copytree(
            ROOT / "conformance" / "backends" / "numpy", self.folder / "users-port" / "port"
        )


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


def fixed_size(*globs: str) -> list[Operation]:
    """The operations that take and give a fixed count of numbers."""
    return [
        operation
        for operation in open_suite().spec.select(globs)
        if operation.params
        and not operation.random
        and all(map(is_fixed_size, [operation.returns, *(param.domain.type for param in operation.params)]))
    ]


def evenly(operations: list[Operation], count: int) -> list[str]:
    return [operations[place].id for place in np.linspace(0, len(operations) - 1, count).astype(int)]


def measure_baselines(bench: Bench) -> float:
    """Gives the rate of parametrised pytest."""
    mp.dps = 50
    columns = np.random.default_rng(0).random((2, 1_000_000, 2))
    baselines = {
        "one parametrised pytest test per case": (by_pytest := bench.pytest_rate(PARAMETRISED)),
        "Hypothesis": bench.pytest_rate(HYPOTHESIS),
        "bare mpmath slerp": rate_of(bare_slerp, 3000),
        "NumPy `isclose`": len(columns[0])
        * rate_of(lambda: np.isclose(columns[0], columns[1]).all(axis=1), 3),
    }
    for name, rate in baselines.items():
        row(f"Baseline: {name}", "", "", f"{rate:,.0f}", "")
    return by_pytest


def rate_row(what: str, calls: int, seconds: float, by_pytest: float, remark: str = "") -> None:
    rate = calls / seconds
    row(what, f"{calls:,}", f"{seconds:.2f}", f"{rate:,.0f}", f"{rate / by_pytest:,.0f} x pytest{remark}")


def measure_checks(bench: Bench, by_pytest: float) -> None:
    cases, cold = bench.judged("check", "--backend", "numpy")
    rate_row("First check of the three manuals", cases, cold.seconds, by_pytest)
    sizes: dict[str, list[object]] = {
        "the three manuals": [],
        "one operation": [*ONE_OPERATION, "--count", 100_000],
    }
    for name, words in sizes.items():
        cases, bundled = bench.warm_check("--backend", "numpy", *words)
        users = bench.best(*MATHSPEC, "check", "--backend", bench.users_backend, *words)
        remark = f"; {users / bundled:.2f} x the bundled one's time"
        rate_row(f"Warm check of {name}, a user's batch backend", cases, users, by_pytest, remark)
    rate_row("Warm check of the three manuals, C++", *bench.warm_check("--backend", "cpp"), by_pytest)
    if shutil.which("node"):
        port = shell_line(["node", str(ROOT / "docs" / "examples" / "checking" / "serve.mjs")])
        measured = bench.warm_check("--exec", port, "--count", 6000)
        rate_row("Warm check of tecs, JavaScript over JSON Lines", *measured, by_pytest)
    derived = [op for op in fixed_size("std.*") if op.tolerance and op.tolerance.auto]
    chosen = [f"--op={known}" for known in evenly(derived, DERIVED_OPERATIONS)]
    cases, cold = bench.judged("check", "--backend", "pure", *chosen)
    rate_row(f"First check of {len(chosen)} operations with `auto`", cases, cold.seconds, by_pytest)
    for short in (["check", "--backend", "numpy", *ONE_OPERATION], ["list"], ["show", "moud.quat.slerp"]):
        row(f"`mathspec {' '.join(short)}`", "", f"{bench.best(*MATHSPEC, *short):.2f}", "", "")


def measure_hunts(bench: Bench, by_pytest: float) -> None:
    sample = evenly(fixed_size("tecs.*", "fx2d.*", "moud.*"), HUNTED_OPERATIONS)
    for name, backend in (("a user's batch backend", bench.users_backend), ("C++", "cpp")):
        hunt = ["hunt", "--backend", backend, "--seed", 1, "--seconds"]
        calls, timing = bench.judged(*hunt, HUNT_SECONDS, "--op", "tecs.vec2.rotate")
        rate_row(
            f"Hunt of `tecs.vec2.rotate`, {name}",
            calls,
            timing.seconds,
            by_pytest,
            f"; {timing.megabytes:.0f} MB",
        )
        hunts = [bench.judged(*hunt, BRIEF_HUNT_SECONDS, "--op", known) for known in sample]
        calls, timing = sorted(hunts, key=lambda each: each[0] / each[1].seconds)[len(hunts) // 2]
        peak = f"; at most {max(each.megabytes for _, each in hunts):.0f} MB"
        rate_row(f"Hunt of the median fixed-size operation, {name}", calls, timing.seconds, by_pytest, peak)


def measure_speed(bench: Bench) -> None:
    row("What", "Calls", "Seconds", "Calls a second", "Ratio")
    row(*["---"] * 5)
    by_pytest = measure_baselines(bench)
    measure_checks(bench, by_pytest)
    measure_hunts(bench, by_pytest)


def measure_streaming(bench: Bench) -> None:
    row("What", "Cases", "Seconds", "Peak MB")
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
        (measure_streaming if streaming else measure_speed)(Bench(Path(folder)))


if __name__ == "__main__":
    main()
