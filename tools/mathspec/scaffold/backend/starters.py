"""The operations that a suite has written out for new backends."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from ...errors import MathspecError
from ...spec.validation import validated
from ...spec.yamlfile import read_yaml
from ...suite import Suite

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
    js: str | None = None
    lua: str | None = None


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    operations: dict[str, _Bodies]


def read_starters(suite: Suite, language: str) -> dict[str, Starter]:
    """The starters in a language, by operation id."""
    if not (path := suite.root / STARTERS_FILE).is_file():
        return {}
    document, starters = read_yaml(path), {}
    for operation_id, bodies in validated(_File, document).operations.items():
        where = document["operations"].place(operation_id)
        try:
            count = len(suite.spec.operation(operation_id).argument_names)
        except MathspecError as error:
            raise MathspecError(f"{where}: {error}") from None
        if len(bodies.args) != count:
            raise MathspecError(f"{where}: {operation_id} takes {count} arguments, not {len(bodies.args)}")
        if body := getattr(bodies, language):
            starters[operation_id] = Starter(bodies.args, body.rstrip())
    return starters
