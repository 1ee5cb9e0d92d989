"""Sweeping every f32 of a function of one number."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from mathspec.runs.hunting.sweep import CHUNKS, Shard

PORT = """
import numpy as np
prefix, batch = "moud.angle", True
def wrap(angle):
    with open("seen", "ab") as seen:
        seen.write(np.asarray(angle, np.float64).tobytes())
    return np.where(abs(angle) < 3, angle, np.arctan2(np.sin(angle), np.cos(angle))) + (angle == %r)
"""
ONE_WRONG = float(np.float32(1.003))
FIRST = f"1/{CHUNKS}"
"""The floats from 1 up to 1 + 1/128, which wrap to themselves."""


@pytest.fixture
def sweep(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(wrong_at, *words):
        Path("port.py").write_text(PORT % wrong_at)
        return cli("hunt", "--backend", "port.py", "--in-process", "--json", "run.json", *words)

    return run


def swept():
    return json.loads(Path("run.json").read_text())["operations"]["moud.angle.wrap"]


@pytest.mark.parametrize("total", [1, 7, 64])
def test_the_shards_hold_every_chunk_once(total):
    chunks = [chunk for number in range(1, total + 1) for chunk in Shard(number, total).chunks]
    assert sorted(chunks) == list(range(2**32 // 2**16))


def test_every_float_of_a_shard_is_called_once(sweep):
    assert sweep(-5.0, "--shard", FIRST).exit_code == 0
    assert np.array_equal(np.sort(np.fromfile("seen")), 1 + np.arange(2**16) / 2**23)
    assert swept()["cases"] == 2**16


def test_one_wrong_float_is_found(sweep):
    assert sweep(ONE_WRONG, "--sweep").exit_code == 1
    assert swept()["failures"][0]["args"] == [ONE_WRONG]


def test_a_sweep_that_is_cut_short_has_not_passed(sweep):
    result = sweep(-5.0, "--sweep", "--calls", 1000)
    assert result.exit_code == 2
    assert "did not reach every float" in " ".join(result.output.split())


def test_only_a_function_of_one_float_is_swept(sweep):
    result = sweep(-5.0, "--sweep", "--op", "tecs.vec2.add")
    assert result.exit_code == 2
    assert "fx2d.FxAngleWrap" in result.stderr


@pytest.mark.parametrize("shard", ["0/4", "5/4", "1", "1/0", "a/b", "1/65537"])
def test_a_bad_shard_is_refused(sweep, shard):
    result = sweep(-5.0, "--shard", shard)
    assert result.exit_code == 2
    assert "K/N" in result.stderr


@pytest.mark.long
def test_pytest_has_an_item_for_each_shard(tmp_path):
    (tmp_path / "port.py").write_text(PORT % ONE_WRONG)
    marker = f'@pytest.mark.mathspec(backend="port.py", ops=["moud.angle.*"], sweep={CHUNKS // 32})'
    (tmp_path / "test_it.py").write_text(
        f"import pytest\n{marker}\ndef test_it(mathspec_check): mathspec_check()"
    )
    words = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-k", "sweep-1of or sweep-2of"]
    told = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed, 2046 deselected" in told
    assert "moud.angle.wrap(1.003000020980835)" in told
