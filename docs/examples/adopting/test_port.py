import pytest


@pytest.mark.mathspec(backend="port.py", ops=["tecs.vec2.length", "tecs.vec2.normalize"])
def test_conforms(mathspec_check):
    mathspec_check()
