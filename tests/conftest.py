import os
from collections import deque
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathspec.cases import store
from mathspec.cases.case import Selection
from mathspec.cli import main
from mathspec.spec.suite import open_suite
from mathspec.support.workers import core_count
from mathspec.values.floats import LEVELS

ROOT = Path(__file__).parents[1]

# Cases are cached by content, so the tests may keep theirs between runs, but not in the user's own cache.
os.environ.setdefault("MATHSPEC_CACHE", str(ROOT / "build" / "test-cache"))


def pytest_sessionstart(session):
    """Before a run of the long tests, generate the manuals' cases on all cores, so that no two workers make them."""
    config = session.config
    if (
        hasattr(config, "workerinput")
        or config.args_source != config.ArgsSource.TESTPATHS
        or config.option.keyword
        or "not long" in config.option.markexpr
    ):
        return
    suite = open_suite()
    wanted = [
        (operation, Selection(level, precision))
        for operation in suite.spec.select(["tecs.*", "fx2d.*", "moud.*"])
        for precision in {operation.precision, "f32"}
        for level in LEVELS
        if not store.is_cached(suite, operation, Selection(level, precision))
    ]
    if wanted and not config.option.collectonly:
        print(f"generating {len(wanted)} sets of cases, which takes a few minutes the first time", flush=True)
        deque(store.load_all(suite, wanted, core_count()), maxlen=0)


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
