"""A draft as YAML, and as a file of a suite."""

import os
import re
import tempfile
from pathlib import Path
from typing import Any

import yaml

from ...spec.loader import load_spec
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.files import write_text
from ..scaffold.suite import SCHEMA_FILE, write_schema
from .drafting import Draft

# A spec takes `1e5` for a number and `nULL` for nil, where PyYAML would see no need for quotes.
_NEEDS_NO_QUOTES = re.compile(r"(?!(?:true|false|null)$)[A-Za-z_]", re.IGNORECASE)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = None if _NEEDS_NO_QUOTES.match(text) and text.isprintable() else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text.replace("${", "$ {"), style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    is_long = any(isinstance(item, dict) or (isinstance(item, str) and len(item) > 30) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not is_long)


def _mapping(dumper: yaml.SafeDumper, entries: dict[str, Any]) -> yaml.Node:
    is_param = isinstance(entries.get("domain"), str)
    return dumper.represent_mapping("tag:yaml.org,2002:map", entries, flow_style=is_param)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(dict, _mapping)


def as_yaml(draft: Draft) -> str:
    """The spec file, which has been loaded once to make sure that it can be."""
    text = yaml.dump(draft.document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    with tempfile.TemporaryDirectory() as folder:
        write_text(path := Path(folder, "draft.yaml"), text)
        try:
            load_spec(path.parent, [path], Suite(path.parent).reference_function)
        except MathspecError as error:
            raise MathspecError(
                f"the draft would not load: {str(error).replace(str(path), 'line')}"
            ) from None
    return text


def _refuse_known_ids(draft: Draft, root: Path) -> None:
    """A second definition of an operation would stop the whole suite from loading."""
    try:
        known = Suite(root.resolve()).spec.operations
    except MathspecError:
        return
    for name in draft.document["operations"]:
        if taken := known.get(f"{draft.document['prefix']}.{name}"):
            raise MathspecError(
                f"{taken.where}: `{taken.id}` is specified already; give another --prefix or --out"
            )


def write_draft(draft: Draft, out: Path) -> Path:
    """`out` is a YAML file, or the folder of a suite, new or not. Returns the file, which did not exist before."""
    text, is_file = as_yaml(draft), out.suffix.lower() in (".yaml", ".yml")
    path = out if is_file else out / "spec" / f"{draft.document['prefix'].replace('.', '_')}.yaml"
    if os.path.lexists(path):
        raise MathspecError(f"{path}: it exists already, and may hold your edits; give another --out")
    if not is_file:
        _refuse_known_ids(draft, out)
        write_schema(out)
        text = f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}"
    write_text(path, text)
    return path
