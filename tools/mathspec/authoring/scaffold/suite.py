"""A small working suite to start from."""

import json
import os
from pathlib import Path

from ...support.errors import MathspecError
from ...support.files import write_text

SCHEMA_FILE = "schema.json"
_FILES = Path(__file__).with_name("suite_files")
_NEXT_STEPS = """In that folder, try:
  mathspec validate --suite .
  mathspec check --suite . --backend plain
  mathspec docs --suite . --out site"""


def write_schema(directory: Path) -> None:
    """Give a suite the schema that editors complete and check its YAML with, unless it has one."""
    from ...spec.schema import json_schema

    if not os.path.lexists(path := directory / "spec" / SCHEMA_FILE):
        write_text(path, json.dumps(json_schema(), indent=2) + "\n")


def write_suite(directory: Path) -> str:
    """Write the suite, or nothing if one of its files exists. Returns the text to print."""
    found = (path for path in _FILES.rglob("*") if path.suffix in (".yaml", ".py", ".md"))
    names = sorted((path.relative_to(_FILES) for path in found), key=Path.as_posix)
    for name in names:
        if os.path.lexists(directory / name):
            raise MathspecError(f"{directory / name}: it exists already, so nothing was written")
        if blocked := [folder for folder in (directory / name).parents if os.path.isfile(folder)]:
            raise MathspecError(f"{blocked[0]}: it is a file, not a folder, so nothing was written")
    for name in names:
        write_text(directory / name, (_FILES / name).read_text(encoding="utf-8"))
    write_schema(directory)
    listed = "".join(f"  {name}\n" for name in [*names, Path("spec", SCHEMA_FILE)])
    return f"Wrote a suite of two operations in {directory}:\n{listed}{_NEXT_STEPS}"
