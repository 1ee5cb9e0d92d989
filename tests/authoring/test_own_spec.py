"""The starter suite, and the page that teaches a spec."""

import re
import shutil
from pathlib import Path

import pytest
from pydantic import BaseModel

from mathspec.arithmetic import draws, functions, syntax
from mathspec.authoring.scaffold.suite import write_suite
from mathspec.spec import loader, schema, yamlfile
from mathspec.support.errors import MathspecError
from mathspec.values import types

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "examples" / "own_spec"
PAGE = (DOCS / "writing-a-spec.md").read_text(encoding="utf-8")


def section(title):
    return re.split(r"\n#+ ", PAGE.partition(f"# {title}\n")[2])[0]


@pytest.mark.long
def test_the_starter_suite_is_valid_and_its_backend_conforms(cli, tmp_path):
    assert "mathspec check --suite . --backend plain" in write_suite(tmp_path)
    assert cli("validate", "--suite", tmp_path).stdout.startswith("Valid. Problems: 0, warnings: 0.")
    for level in ("core", "strict"):
        assert cli("check", "--suite", tmp_path, "--backend", "plain", "--level", level).exit_code == 0
    assert '"operations"' in (tmp_path / "spec" / "schema.json").read_text()


@pytest.mark.parametrize("taken", ["spec/starter.yaml", "README.md", "reference"])
def test_the_starter_suite_never_overwrites(tmp_path, taken):
    (mine := tmp_path / taken).parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    with pytest.raises(MathspecError, match="nothing was written"):
        write_suite(tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


@pytest.mark.long
def test_the_tutorial_goes_as_the_page_says(cli, tmp_path, monkeypatch):
    write_suite(tmp_path)
    monkeypatch.chdir(tmp_path)
    for name, folder in (("game.yaml", "spec"), ("game.py", "reference"), ("port.py", ".")):
        shutil.copy(EXAMPLES / name, folder)
    assert cli("validate", "--suite", ".").stdout in PAGE
    check = ("check", "--suite", ".", "--backend", "port.py", "--op", "game.*")
    failing = cli(*check)
    assert failing.exit_code == 1
    assert "\n".join(failing.stdout.splitlines()[:4]) in PAGE
    with Path("port.py").open("a") as port:
        port.write((EXAMPLES / "fix.py").read_text())
    assert cli(*check).exit_code == 0


def test_the_page_lists_exactly_the_functions_and_constants_of_the_language():
    def listed(title):
        cells = [row.split("|")[1] for row in section(title).splitlines() if row.startswith("| `")]
        return set(re.findall(r"(?:^ |, )`(\w+)", "\n".join(cells), re.MULTILINE))

    assert listed("Constants and functions") == {*functions.NAMES, *functions.CONSTANTS}
    assert listed("Draw functions") == draws.NAMES - functions.NAMES


def test_the_page_names_every_key_and_type():
    models = [
        each for each in vars(schema).values() if isinstance(each, type) and issubclass(each, BaseModel)
    ]
    keys = {field.alias or name for model in models for name, field in model.model_fields.items()}
    named = set(re.findall(r"`\{?(\w+)[`:,]", PAGE)) | {"operations"}
    assert {*keys, *types.BUILT_IN} - named == set()


def test_the_page_states_the_limits():
    assert syntax.MAX_DEPTH == yamlfile.MAX_DEPTH
    assert [int(n.replace(",", "")) for n in re.findall(r"\| ([\d,]+) \|", section("Limits"))] == [
        *(syntax.MAX_CHARACTERS, syntax.MAX_DEPTH, syntax.MAX_COST, syntax.MAX_POWER, syntax.MAX_RANGE),
        *(types.MAX_LIST_ITEMS, yamlfile.MAX_VALUES, loader.MAX_OPERATIONS),
    ]
