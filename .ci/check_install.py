"""Install mathspec from a wheel, an sdist and a git URL, and run every command outside the checkout.

    python .ci/check_install.py [PYTHON]...

Each interpreter, by default this one, gets all three. pip and uv take turns, so two interpreters try every pairing.
"""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UV = [sys.executable, "-m", "uv"]
ONE = ["--op", "tecs.vec2.reflect"]
MANUAL = ROOT / "tests" / "manuals" / "grid.md"
USER_TEST = """
import pytest

@pytest.mark.mathspec(backend="numpy", ops=["tecs.vec2.add"])
def test_conformance(mathspec_check):
    mathspec_check()
"""


def run(folder: Path, *command: object, status: int = 0) -> str:
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def run_commands(folder: Path, scripts: Path, whole_site: bool) -> None:
    commands: list[list[object]] = [
        *(
            ["check", "--backend", backend, *ONE, "--json", f"{backend}.json"]
            for backend in ("pure", "numpy", "cpp")
        ),
        ["report", "pure.json", "cpp.json", "--html", "report.html"],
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
        ["import", MANUAL, "--out", "drafted"],
        *([["docs", "--out", "site"]] if whole_site else []),
    ]
    for words in commands:
        run(folder, scripts / "mathspec", *words)
    # The manual has a constant, which a draft does not cover.
    run(folder, scripts / "mathspec", "audit", MANUAL, "--suite", "drafted", status=1)
    (folder / "test_mine.py").write_text(USER_TEST)
    run(folder, scripts / "pytest", "-q", "test_mine.py")


def check(python: str, installer: str, source: str, whole_site: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        run(folder, python, "-m", "venv", "venv")
        own = scripts / "python"
        install = (
            [*UV, "pip", "install", "--python", own] if installer == "uv" else [own, "-m", "pip", "install"]
        )
        run(folder, *install, f"mathspec @ {source}")
        if "mathspec[docs] @ " not in run(folder, scripts / "mathspec", "docs", "--out", "site", status=2):
            sys.exit("a missing extra does not name the command that installs it")
        run(folder, *install, f"mathspec[pytest,hunt,docs] @ {source}")
        run_commands(folder, scripts, whole_site)
    print(f"installed and ran every command: {python}, {installer}, {source.rpartition('/')[2]}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as built:
        run(ROOT, sys.executable, "-m", "build", "--outdir", built)
        wheel, sdist = (next(Path(built).glob(pattern)).as_uri() for pattern in ("*.whl", "*.tar.gz"))
        sources = [wheel, sdist, f"git+{ROOT.as_uri()}".replace(":///", "://localhost/")]
        installs = product(sys.argv[1:] or [sys.executable], sources)
        for turn, (python, source) in enumerate(installs):
            check(python, ("pip", "uv")[turn % 2], source, whole_site=turn == 0)


if __name__ == "__main__":
    main()
