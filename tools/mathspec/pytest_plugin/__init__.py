"""The pytest plugin. It loads into every run of every project, so the engine waits until a test asks for it."""

# Annotations stay unevaluated, because an old pytest lacks the names in them.
from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

import pytest

from ..support.errors import MathspecError

if TYPE_CHECKING:
    from .plans import Item

FIXTURE = "mathspec_check"
_OUTCOME = "mathspec_outcome"
"""The property that carries an item's outcome from a worker of xdist to the main process."""
USAGE_ERROR = "mathspec: error: "

_PYTEST_IS_TOO_OLD = not hasattr(pytest, "version_tuple")  # it came in pytest 7, with much that the plans use
_SWITCH = {"action": "store_true"}
OPTIONS: dict[str, dict[str, Any]] = {
    "backend": {"metavar": "NAME", "help": "pure, numpy, cpp, an adapter, a .py file or module:object."},
    "exec": {"metavar": "COMMAND", "help": "A program that speaks the process protocol."},
    "bindings": {"metavar": "FILE", "help": "A library's bindings, as mathspec discover writes them."},
    "op": {"metavar": "GLOB", "action": "append", "help": "Only these operations. May be repeated."},
    "level": {"metavar": "LEVEL", "help": "core (the default) or strict."},
    "basis": {"metavar": "BASIS", "help": "documented leaves out the observed rules."},
    "require-all": {**_SWITCH, "help": "Fail an unsupported operation instead of skipping it."},
    "allow": {"metavar": "GLOB=FRACTION", "action": "append", "help": "A wider allowance. May be repeated."},
    "allow-absolute": {"metavar": "GLOB=DISTANCE", "action": "append", "help": "An absolute allowance."},
    "min-input": {"metavar": "SIZE", "type": float, "help": "Leave out calls with a smaller non-zero float."},
    "max-input": {"metavar": "SIZE", "type": float, "help": "Leave out calls with a larger float."},
    "max-declared-allowance": {
        "metavar": "FRACTION",
        "type": float,
        "help": "Cap the allowances that the backend declares; 0 refuses them.",
    },
    "fail-on": {
        "metavar": "GRADES",
        "action": "append",
        "help": "The grades that fail, such as wrong,breaks.",
    },
    "known-failures": {"metavar": "FILE", "help": "A YAML file of the failures to expect."},
    "regressions": {"metavar": "FILE", "help": "Calls that mathspec hunt saved, to replay."},
    "seed": {"metavar": "N", "type": int, "help": "Another seed gives other cases."},
    "count": {"metavar": "N", "type": int, "help": "Cases per operation."},
    "sweep": {
        "metavar": "SHARDS",
        "type": int,
        "help": "Call each function of one float with every f32 instead, in this many items.",
    },
    "timeout": {"metavar": "SECONDS", "type": float, "help": "How long to wait for an answer."},
    "in-process": {**_SWITCH, "help": "Run a Python backend in this process, to debug it."},
    "suite": {"metavar": "FOLDER", "help": "Use this suite instead of the bundled one."},
    "config": {"metavar": "FILE", "help": "Read settings from this file."},
}


def add_options(parser: pytest.Parser, prefix: str, leave_out: Collection[str] = ()) -> None:
    group = parser.getgroup("mathspec", "mathspec (conformance of game maths)")
    for name, details in OPTIONS.items():
        if name not in leave_out:
            group.addoption(f"{prefix}{name}", dest=f"mathspec-{name}", default=None, **details)


def given_options(config: pytest.Config) -> dict[str, Any]:
    return {name: value for name in OPTIONS if (value := config.getoption(f"mathspec-{name}")) is not None}


class _Ending:
    """Prints the items' remarks, and keeps a run in which they judged nothing from passing."""

    def __init__(self) -> None:
        self._judged: list[int] = []
        self._remarks: list[object] = []
        self._misused = False

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._misused |= report.failed and str(report.longrepr).startswith(USAGE_ERROR)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        outcome: Any = dict(report.user_properties).get(_OUTCOME)
        if outcome is None:
            return
        # The JUnit file would get it next, and the xunit2 schema allows a test case no properties.
        report.user_properties = [pair for pair in report.user_properties if pair[0] != _OUTCOME]
        if report.when == "call":
            self._judged.append(outcome["judged"])
            self._remarks += outcome["remarks"]
            self._misused |= outcome["misused"]

    @property
    def _judged_nothing(self) -> bool:
        return bool(self._judged) and not any(self._judged) and not self._misused

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._misused:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif self._judged_nothing and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for remark in dict.fromkeys(self._remarks):
            terminalreporter.write_line(f"mathspec: {remark}")
        if self._judged_nothing:
            terminalreporter.write_line(
                f"mathspec: nothing was judged, so this run fails: every item was skipped, or never called {FIXTURE}()",
                red=True,
            )


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser, "--mathspec-")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        f"mathspec(backend=..., ops=..., ...): settings for a test that takes the {FIXTURE} fixture.",
    )
    if not hasattr(config, "workerinput"):  # one xdist worker sees only a part of the run
        config.pluginmanager.register(_Ending())
    if given_options(config) and not _PYTEST_IS_TOO_OLD:
        from .plans import flag_layers

        try:
            flag_layers(config)
        except MathspecError as error:
            raise pytest.UsageError(f"mathspec: {error}") from None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if FIXTURE not in metafunc.fixturenames:
        return
    if _PYTEST_IS_TOO_OLD:
        raise pytest.Collector.CollectError(f"{USAGE_ERROR}{FIXTURE} needs pytest 7 or later")
    from .plans import Plan, usage_error

    try:
        items = Plan(metafunc.config, metafunc.definition).items()
    except MathspecError as error:
        raise pytest.Collector.CollectError(usage_error(error)) from None
    metafunc.parametrize(FIXTURE, items, indirect=True, ids=[item.name for item in items])


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """This comes after the test's body, and only if that ended well."""
    told: Any = dict(item.user_properties).get(_OUTCOME)
    if told and not told["called"]:
        pytest.fail(f"the test takes {FIXTURE} but never called it; add the line {FIXTURE}()", pytrace=False)


@pytest.fixture
def mathspec_check(request: pytest.FixtureRequest) -> Callable[[], None]:
    """Makes the test one item for each operation and kind of check. Call it to run that check."""
    item: Item = request.param
    told = {"called": False, "judged": 0, "remarks": [], "misused": False}
    request.node.user_properties.append((_OUTCOME, told))

    def check() -> None:
        __tracebackhide__ = True
        told["called"] = True
        outcome = (
            item.plan.run_function(item.binding) if item.binding else item.plan.run(item.operation, item.kind)
        )
        misused = outcome.message.startswith(USAGE_ERROR)
        told.update(judged=outcome.judged, remarks=list(outcome.remarks), misused=misused)
        if outcome.verdict == "fail":
            pytest.fail(outcome.message, pytrace=False)
        elif outcome.verdict == "xfail":
            pytest.xfail(outcome.message)
        elif outcome.verdict == "skip":
            pytest.skip(outcome.message)

    return check
