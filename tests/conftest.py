import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathspec.cli import main

ROOT = Path(__file__).parents[1]

# Cases are cached by content, so the tests may keep theirs between runs, but not in the user's own cache.
os.environ.setdefault("MATHSPEC_CACHE", str(ROOT / "build" / "test-cache"))


@pytest.fixture
def cli():
    """Run the command line in this process. The result has `exit_code`, `stdout`, `stderr` and `output`."""

    def run(*words, input=None):
        return CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)

    return run


@pytest.fixture
def shared():
    """The manuals and the whole recordings, which are kept beside the project."""
    if not (folder := ROOT.parent / "shared").is_dir():
        pytest.skip("../shared is absent")
    return folder
