"""The whole suite as pytest items, one for each operation and kind of check."""

from collections.abc import Callable

import pytest


@pytest.mark.mathspec(backend="pure")
def test_conforms(mathspec_check: Callable[[], None]) -> None:
    mathspec_check()
