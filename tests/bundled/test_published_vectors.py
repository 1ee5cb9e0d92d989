"""conformance/vectors/ is what its documented commands write today."""

import json
import shlex
from collections import defaultdict
from pathlib import Path

import pytest

from mathspec.spec.suite import open_suite

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT / "conformance" / "vectors"
OPTIONS = ["--by-group", "--sample", "6"]
STD_OPTIONS = ["--by-group", "--sample", "1", "--op", "std.*"]
COMMANDS = [
    f"mathspec generate --out conformance/vectors {shlex.join(each)}" for each in (OPTIONS, STD_OPTIONS)
]
COMMAND = " && ".join(COMMANDS)


def tree(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_command_is_documented():
    assert "\n$ ".join(COMMANDS) in (ROOT / "docs" / "vectors.md").read_text(encoding="utf-8")


def test_regenerating_one_group_changes_no_byte(cli, tmp_path):
    group = ("--op", "moud.angle.*", "--level", "core", "--precision", "f64")
    assert cli("generate", "--out", tmp_path, *OPTIONS, *group).exit_code == 0
    name = "core/f64/moud.angle.jsonl"
    assert tree(tmp_path) == {name: (PUBLISHED / name).read_bytes()}, f"run `{COMMAND}`"


@pytest.mark.long
def test_regenerating_changes_no_byte(cli, tmp_path):
    for options in (OPTIONS, STD_OPTIONS):
        assert cli("generate", "--out", tmp_path, *options).exit_code == 0
    fresh, published = tree(tmp_path), tree(PUBLISHED)
    assert not sorted(published.keys() - fresh.keys()), "delete these, which are no longer generated"
    assert not [name for name in fresh if published.get(name) != fresh[name]], f"run `{COMMAND}`"


def test_the_set_is_under_eight_megabytes():
    assert 0 < sum(map(len, tree(PUBLISHED).values())) < 8_000_000


def test_the_set_shows_every_operation_and_every_rule_that_binds():
    shown = defaultdict(set)
    for content in tree(PUBLISHED).values():
        for operation_id, rules in json.loads(content.partition(b"\n")[0])["rules"].items():
            shown[operation_id].update(rules)
    operations = open_suite().spec.operations
    assert shown.keys() == operations.keys()
    binding = [
        (op.id, rule.name) for op in operations.values() for rule in op.rules.values() if rule.basis != "open"
    ]
    assert not [(operation_id, name) for operation_id, name in binding if name not in shown[operation_id]]
