"""three.js, run by Node."""

import shutil
from pathlib import Path

from mathspec import MathspecError
from mathspec.kit import harness_folder


def command() -> list[str]:
    if not (node := shutil.which("node")):
        raise MathspecError("this needs `node` on PATH: install Node.js 20 or later")
    adapter, harness = Path(__file__).with_name("adapter.mjs"), harness_folder("js") / "harness.mjs"
    # The seed makes Math.random give the same draws in every run.
    return [node, "--random-seed=1", str(adapter), harness.as_uri()]
