"""In this folder the plugin's options also have short names: `pytest conformance --backend numpy`."""

import pytest

from mathspec.pytest_plugin import add_options


def pytest_addoption(parser: pytest.Parser) -> None:
    # pytest-repeat and pytest-timeout own these two names.
    add_options(parser, "--", leave_out=("count", "timeout"))
