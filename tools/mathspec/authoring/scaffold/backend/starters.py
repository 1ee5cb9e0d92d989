"""The operations that a suite has written out for new backends."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from ....spec.suite import Suite
from ....spec.validation import validated
from ....spec.yamlfile import read_yaml
from ....support.errors import MathspecError

STARTERS_FILE = "conformance/starters/operations.yaml"


@dataclass(frozen=True)
class Starter:
    args: list[str]
    body: str


class _Bodies(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    args: list[str]
    python: str | None = None
    cpp: str | None = None
    csharp: str | None = None
    js: str | None = None
    lua: str | None = None


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    operations: dict[str, _Bodies]


def read_starters(suite: Suite, language: str) -> dict[str, Starter]:
    """The starters in a language, by operation id."""
    if not (path := suite.root / STARTERS_FILE).is_file():
        return {}
    document, starters, known = read_yaml(path), {}, suite.spec.operations
    listed = validated(_File, document).operations
    for operation_id, bodies in listed.items():
        where = document["operations"].place(operation_id)
        if operation_id not in known:
            if known.keys() & listed.keys():
                continue  # A copy of a suite may have dropped a library.
            raise MathspecError(
                f"{where}: unknown operation `{operation_id}`{suite.spec.suggest(operation_id)}"
            )
        if len(bodies.args) != (count := len(known[operation_id].argument_names)):
            raise MathspecError(f"{where}: {operation_id} takes {count} arguments, not {len(bodies.args)}")
        if body := getattr(bodies, language):
            starters[operation_id] = Starter(bodies.args, body.rstrip())
    return starters
