import pytest


@pytest.mark.mathspec(backend="port.py", ops=["tecs.vec2.add", "tecs.vec2.normalize"], require_all=True)
def test_conforms(mathspec_check):
    mathspec_check()
