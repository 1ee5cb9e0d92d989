"""From a spec to cases: inputs, the exact answer to each, and what passes."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ..spec.suite import Suite
from ..values.floats import Level, Precision

if TYPE_CHECKING:
    from .oracle import Oracle


@lru_cache(maxsize=1024)
def oracle_for(suite: Suite, operation_id: str, level: Level, precision: Precision) -> "Oracle":
    from .oracle import Oracle  # mpmath loads only when an exact answer is needed

    return Oracle(suite, suite.spec.operations[operation_id], level, precision)
