"""Install mathspec from a wheel, an sdist and a git URL, and run every command outside the checkout.

    python .ci/check_install.py [PYTHON]...

Each interpreter, by default this one, gets all three. pip and uv take turns, so two interpreters try every pairing.
The first also gets the lowest version of each dependency that pyproject.toml allows, and then an old pytest.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Container
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UV = [sys.executable, "-m", "uv"]
ONE = ["--op", "tecs.vec2.reflect"]
MANUAL = ROOT / "tests" / "manuals" / "grid.md"
ADAPTERS = ["pygame_ce", "pyglm_f32", "pyglm_f64", "scipy_spatial", "shapely_geos"]
OLDEST_PYTEST = "6.2.5"  # the first that runs on Python 3.11
LIBRARY = "def clamp(value, low, high):\n    return min(max(value, low), high)\n"
USER_TEST = """
import pytest

@pytest.mark.mathspec(backend="numpy", ops=["tecs.vec2.add"])
def test_conformance(mathspec_check):
    mathspec_check()
"""


def run(folder: Path, *command: object, status: Container[int] = (0,)) -> str:
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode not in status:
        sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def run_commands(folder: Path, scripts: Path, whole_site: bool) -> None:
    commands: list[list[object]] = [
        *(
            ["check", "--backend", backend, *ONE, "--json", f"{backend}.json"]
            for backend in ("pure", "numpy", "cpp")
        ),
        ["report", "pure.json", "cpp.json", "--html", "report.html"],
        ["check", "--backend", "pure", "--op", "moud.random.range"],  # statistics, which need SciPy
        ["list"],
        ["show", "moud.quat.slerp"],
        ["eval", "moud.math.noise", "[3.14, 42, 7]"],
        ["generate", "--out", "vectors", *ONE, "--count", 20],
        ["verify", "vectors/core/f64/tecs.vec2.reflect.jsonl", "--html", "verified.html"],
        ["hunt", "--backend", "pure", *ONE, "--seconds", 5],
        ["selftest", "--op", "tecs.vec2.cross"],
        ["new", "backend", "--lang", "python", "port"],
        ["new", "suite", "mine"],
        ["validate", "--suite", "mine"],
        ["docs", "--suite", "mine", "--out", "my-site"],
        ["discover", "mymath.py", "--out", "found"],
        ["check", "--config", "found/mathspec.toml"],
        ["generate", "--config", "found/mathspec.toml", "--out", "golden"],
        ["import", MANUAL, "--out", "drafted"],
        *([["docs", "--out", "site"]] if whole_site else []),
    ]
    (folder / "mymath.py").write_text(LIBRARY)
    for words in commands:
        run(folder, scripts / "mathspec", *words)
    # The manual has a constant, which a draft does not cover.
    run(folder, scripts / "mathspec", "audit", MANUAL, "--suite", "drafted", status=[1])
    (folder / "test_mine.py").write_text(USER_TEST)
    run(folder, scripts / "pytest", "-q", "test_mine.py")


def new_environment(folder: Path, python: str) -> Path:
    """Make a virtual environment, and give the folder of its programs."""
    run(folder, python, "-m", "venv", "venv")
    return folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")


def check(python: str, installer: str, source: str, whole_site: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scripts = new_environment(folder, python)
        own = scripts / "python"
        install = (
            [*UV, "pip", "install", "--python", own] if installer == "uv" else [own, "-m", "pip", "install"]
        )
        run(folder, *install, f"mathspec @ {source}")
        if "mathspec[docs] @ " not in run(folder, scripts / "mathspec", "docs", "--out", "site", status=[2]):
            sys.exit("a missing extra does not name the command that installs it")
        run(folder, *install, f"mathspec[pytest,hunt,docs] @ {source}")
        run_commands(folder, scripts, whole_site)
    print(f"installed and ran every command: {python}, {installer}, {source.rpartition('/')[2]}", flush=True)


def check_lowest_versions(python: str, source: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scripts = new_environment(folder, python)
        install = [*UV, "pip", "install", "--python", scripts / "python", "--resolution", "lowest-direct"]
        run(folder, *install, f"mathspec[pytest,hunt,docs,fast] @ {source}")
        run_commands(folder, scripts, whole_site=False)
        run(folder, *install, f"mathspec[adapters] @ {source}")  # afterwards, since it asks for a later SciPy
        for adapter in ADAPTERS:
            # A library has failures of its own, but it must have every function that its adapter calls.
            words = ["check", "--backend", adapter, "--count", 10, "-v"]
            said = run(folder, scripts / "mathspec", *words, status=[0, 1])
            if missing := re.search(r".*(Attribute|Import|Type)Error.*", said):
                sys.exit(f"{adapter} does not work with the lowest versions: {missing.group()}")
        (folder / "test_other.py").write_text("def test_other():\n    pass\n")
        run(folder, *install, f"pytest=={OLDEST_PYTEST}")
        old_pytest = [scripts / "pytest", "-p", "no:xdist", "-p", "no:xdist.looponfail", "--mathspec-seed=1"]
        run(folder, *old_pytest, "test_other.py")
        if "needs pytest 7" not in run(folder, *old_pytest, "test_mine.py", status=[4]):
            sys.exit("a pytest that is too old for the fixture is not told so")
    print(f"ran every command with the lowest versions: {python}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as built:
        run(ROOT, sys.executable, "-m", "build", "--outdir", built)
        wheel, sdist = (next(Path(built).glob(pattern)).as_uri() for pattern in ("*.whl", "*.tar.gz"))
        sources = [wheel, sdist, f"git+{ROOT.as_uri()}".replace(":///", "://localhost/")]
        pythons = sys.argv[1:] or [sys.executable]
        for turn, (python, source) in enumerate(product(pythons, sources)):
            check(python, ("pip", "uv")[turn % 2], source, whole_site=turn == 0)
        check_lowest_versions(pythons[0], wheel)


if __name__ == "__main__":
    main()
