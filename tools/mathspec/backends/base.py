"""What the runner needs of an implementation, however it is reached."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from typing import Any, Self

from ..spec.aliasing import Alias
from ..spec.model import Spec
from ..spec.signature import Signature
from ..support.errors import MathspecError
from ..values.floats import PRECISIONS
from ..values.table import Answers, Mask, Rows

# Whole SIMD registers of 4, 8 and 16 lanes, and lengths that leave a tail after them.
_FIRST_BATCHES = (1, 3, 8, 7, 17, 64, 37)
LONGEST_BATCH = 4093
_MOST_WARNINGS = 5


class Unsupported(Exception):
    """Raised by a Python backend to decline a call that it does not support. Its text says why."""


def checked_allowances(allow: Any, owner: str) -> dict[str, float]:
    """Wider allowances by operation glob, each a fraction of the operation's scale."""
    if not isinstance(allow, Mapping) or not all(
        type(v) in (int, float) and 0 < v < 1 for v in allow.values()
    ):
        raise MathspecError(f"{owner}: `allow` maps operation ids to numbers between 0 and 1, such as 0.002")
    return {str(glob): float(fraction) for glob, fraction in allow.items()}


class Backend(ABC):
    def __init__(
        self, spec: Spec, name: str, ids: Iterable[str], precision: Any = None, allow: Any = None
    ) -> None:
        if precision not in (None, *PRECISIONS):
            raise MathspecError(f'{name}: the precision is "f32" or "f64", not {precision!r}')
        ids = list(ids)
        self.name = name
        self.precision: str | None = precision
        self.ids = ids
        self.operations = frozenset(known for known in ids if known in spec.operations)
        self.allow = checked_allowances(allow or {}, name)
        unknown = [known for known in ids if known not in spec.operations]
        self.warnings = [
            f"{name} lists `{known[:200]}`, which is not an operation{spec.suggest(known)}"
            for known in unknown[:_MOST_WARNINGS]
        ]
        if len(unknown) > _MOST_WARNINGS:
            self.warnings.append(
                f"{name} lists {len(unknown) - _MOST_WARNINGS} more ids that are not operations"
            )

    @abstractmethod
    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        """An answer to each call. `raising` marks the calls that may rightly end in an error."""

    def can_alias(self, operation_id: str, alias: Alias) -> bool:
        """Whether `call_aliased` can really make these arguments, and perhaps the output, one object."""
        return False

    def call_aliased(self, signature: Signature, args: Rows, alias: Alias) -> Answers:
        """As `call`, with the aliasing. The aliased arguments are equal. A call that is declined is not missed."""
        raise NotImplementedError

    def start_afresh(self) -> None:  # noqa: B027
        """Forget earlier calls, where that is possible and quick."""

    def finish(self) -> str | None:
        """End the backend in an orderly way. Gives a complaint if it exited badly after its answers."""
        return None

    def close(self) -> None:  # noqa: B027
        """Release what the backend holds."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def batch_lengths() -> Iterator[int]:
    return chain(_FIRST_BATCHES, repeat(LONGEST_BATCH))


def cut(count: int, lengths: Iterator[int]) -> list[slice]:
    parts, start = [], 0
    while start < count:
        parts.append(slice(start, start := min(count, start + next(lengths))))
    return parts
