"""three.js, run by Node."""

import shutil
from pathlib import Path

from mathspec.errors import MathspecError
from mathspec.scaffold.backend.languages import TEMPLATES


def command() -> list[str]:
    if not (node := shutil.which("node")):
        raise MathspecError("this needs `node` on PATH: install Node.js 20 or later")
    adapter, harness = Path(__file__).with_name("adapter.mjs"), TEMPLATES / "js" / "harness.mjs"
    # The seed makes Math.random give the same draws in every run.
    return [node, "--random-seed=1", str(adapter), harness.as_uri()]
