from pathlib import Path

import pytest

from mathspec.support.errors import glob_suggestion, path_suggestion

IDS = [
    "tecs.vec2.dot",
    "tecs.vec2.add",
    "moud.quat.slerp",
    "moud.quat.mul",
    "fx2d.FxVec2f.dot",
    "fx2d.FxVec2f.norm",
]


@pytest.mark.parametrize(
    ("glob", "meant"),
    [
        ("tecs", "tecs.*"),
        ("tces.*", "tecs.*"),
        ("'tecs.*'", "tecs.*"),
        ("moud.qaut.*", "moud.quat.*"),
        ("fx2d.fxvec2f.*", "fx2d.FxVec2f.*"),
        ("quat.*", "*.quat.*"),
        ("slerp", "moud.quat.slerp"),
        ("dot", "*.dot"),
        ("*.slrep", "moud.quat.slerp"),
        ("tecs.vec2.dto", "tecs.vec2.dot"),
        ("zzzz.*", None),
    ],
)
def test_a_misspelt_glob(glob, meant):
    assert glob_suggestion(glob, IDS) == (f"; did you mean `{meant}`?" if meant else "")


def test_globs_joined_by_commas():
    assert "an --op of its own" in glob_suggestion("tecs.*,moud.*", IDS)


@pytest.mark.parametrize("path", ["recordings/cals.jsonl", "recording/calls.jsonl", "recordings/calls"])
def test_a_misspelt_path(cli, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    Path("recordings").mkdir()
    (meant := Path("recordings/calls.jsonl")).touch()
    assert f"no such file; did you mean `{meant}`?" in cli("verify", path).output
    assert path_suggestion(meant) == path_suggestion("recordings/other.jsonl") == ""
