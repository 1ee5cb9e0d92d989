"""Every f32 as the argument of a function of one number, in chunks that shards divide between them."""

from typing import NamedTuple

import numpy as np

from ...spec.model import Operation, Spec
from ...spec.signature import Signature
from ...support.errors import MathspecError
from ...values.layouts import Layout
from ...values.table import Floats
from ...values.types import Float

CHUNK_LENGTH = CHUNKS = 1 << 16
# Chunks are visited in strides from that of 1.0, so that each shard, and each minute, meets floats of every size.
_FIRST_CHUNK, _STRIDE = 0x3F80, 40_503


class Shard(NamedTuple):
    """Part `number` of `total`, counted from 1."""

    number: int = 1
    total: int = 1

    @property
    def chunks(self) -> list[int]:
        return [
            (_FIRST_CHUNK + _STRIDE * turn) % CHUNKS for turn in range(self.number - 1, CHUNKS, self.total)
        ]

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"


def _takes_one_float(operation: Operation) -> bool:
    types = [type(param.domain.type) for param in operation.params]
    return types == [Float] and not operation.random and not operation.draft


def sweepable(spec: Spec, globs: tuple[str, ...]) -> list[Operation]:
    if found := list(filter(_takes_one_float, spec.select(globs))):
        return found
    others = [operation.id for operation in spec.operations.values() if _takes_one_float(operation)]
    hint = f"select one such as {others[0]}" if others else "the suite has none"
    raise MathspecError(f"a sweep needs a function of one float that is not random; {hint}")


def chunk_of_floats(signature: Signature, chunk: int) -> tuple[Layout, Floats]:
    """The finite floats whose bits start with the 16 of `chunk`, as one column."""
    floats = (np.arange(CHUNK_LENGTH, dtype=np.uint32) + np.uint32(chunk * CHUNK_LENGTH)).view(np.float32)
    return signature.read_arguments([1.0]).layout, floats[None, np.isfinite(floats)].astype(np.float64)
