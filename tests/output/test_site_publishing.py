"""Putting a built site in a folder without harming what is there."""

import json
from pathlib import Path

import pytest
from site_support import files_in

from mathspec.output.site.publishing import MANIFEST, Destination
from mathspec.support.errors import MathspecError


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def publish(tmp_path_factory, out):
    def run(files):
        built = tmp_path_factory.mktemp("built")
        for name, text in files.items():
            (built / name).parent.mkdir(parents=True, exist_ok=True)
            (built / name).write_text(text)
        Destination(out).receive(built)

    return run


def contents(out):
    return {name: data.decode() for name, data in files_in(out).items() if name != MANIFEST}


def test_a_new_build_replaces_and_deletes_only_its_own_files(publish, out):
    publish({"index.html": "1", "gone/a.html": "1", "mixed/b.html": "1", "edited.html": "1"})
    (out / "mixed/notes.txt").write_text("mine")
    (out / "edited.html").write_text("mine now")
    publish({"index.html": "2"})
    assert contents(out) == {"index.html": "2", "mixed/notes.txt": "mine", "edited.html": "mine now"}
    assert not (out / "gone").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.html", "was changed since"), ("b.html", "was not written"), ("c", "was not written")],
)
def test_a_file_in_the_way_stops_the_build_before_anything_changes(publish, out, name, cause):
    publish({"a.html": "1", "0.html": "1"})
    (out / name).write_text("mine")
    before = files_in(out)
    with pytest.raises(MathspecError, match=f"{name}: {cause}"):
        publish({"0.html": "2", "a.html": "2", "b.html": "2", "c/d.html": "2"})
    assert files_in(out) == before


def test_someone_elses_file_with_the_same_content_stays_theirs(publish, out):
    out.mkdir()
    (out / ".nojekyll").write_text("")
    publish({".nojekyll": "", "index.html": "1"})
    publish({"index.html": "2"})
    assert contents(out) == {".nojekyll": "", "index.html": "2"}


def test_a_failure_part_way_puts_the_old_site_back(publish, out, monkeypatch):
    old = {"a.html": "1", "b.html": "1", "stale.html": "1"}
    publish(old)
    replace = Path.replace

    def locked(source, target):
        if source == out / "b.html":
            raise PermissionError(13, "in use")
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        with pytest.raises(MathspecError, match="cannot be written: in use"):
            publish({"a.html": "2", "b.html": "2"})
    assert contents(out) == old
    publish({"a.html": "3"})
    assert contents(out) == {"a.html": "3"}


def test_a_manifest_cannot_claim_a_file_outside_the_folder(publish, out):
    publish({"a.html": "1"})
    (out.parent / "theirs").write_text("1")
    digests = json.loads((out / MANIFEST).read_text())["files"]["a.html"]
    (out / MANIFEST).write_text(
        json.dumps({"files": {"../theirs": digests, str(out.parent / "theirs"): digests}})
    )
    publish({"b.html": "2"})
    assert (out.parent / "theirs").read_text() == "1"


def test_a_damaged_manifest_is_refused(publish, out):
    publish({"a.html": "1"})
    (out / MANIFEST).write_text("[")
    with pytest.raises(MathspecError, match="damaged"):
        publish({"a.html": "2"})
