"""The exact answers on each side of a call's near thresholds, and which of them make one answer."""

from typing import Any, NamedTuple

from mpmath import mp

from ..arithmetic import exact
from ..arithmetic.exact import Real
from ..values.floats import FORMATS
from .bounds import Flat


class Branch(NamedTuple):
    """The exact answer on one side of every near threshold."""

    flat: Flat
    scales: list[Real]
    """S for each of its numbers."""
    distance: float
    """The relative change of the inputs that leads here."""
    args: Any
    losses: list[Real]
    """For each of its numbers, what takes the place of S where the reference's own formula loses more."""


def finite_size(number: Real) -> Real:
    return abs(number) if mp.isfinite(exact.real(number)) else 0


def is_alike(first: Flat, second: Flat) -> bool:
    """Whether two answers differ in nothing but their floats."""
    return first.layout == second.layout and all(
        a == b or (kind in FORMATS and mp.isfinite(a - b))
        for a, b, kind in zip(first.numbers, second.numbers, first.kinds, strict=True)
    )


def merged(own: Flat, branches: list[Branch], error: float) -> list[tuple[Branch, list[Real]]]:
    """The answers that pass, led by `own`, each with what it needs beyond its error times S.

    A branch whose answer meets another's is a kink and no jump, so the two make one answer with the larger S.
    """
    first = branches[0]
    # The settled answer is another only where the noise of the working precision chose a branch.
    if first.flat.layout == own.layout and first.flat.rounded() == own.rounded():
        scales, losses, branches = first.scales, first.losses, branches[1:]
    else:
        scales = losses = list(map(finite_size, own.numbers))
    found = [(first._replace(flat=own, scales=scales, losses=losses), [0] * len(own.numbers))]
    for branch in branches:
        for place, (known, extra) in enumerate(found):
            scales, reach = (
                list(map(max, known.scales, branch.scales)),
                error + branch.distance + known.distance,
            )
            pairs = zip(known.flat.numbers, branch.flat.numbers, scales, strict=False)
            if is_alike(known.flat, branch.flat) and all(
                a == b or abs(a - b) <= reach * s for a, b, s in pairs
            ):
                found[place] = (
                    known._replace(scales=scales, losses=list(map(max, known.losses, branch.losses))),
                    extra,
                )
                break
        else:
            found.append((branch, drift(branch)))
    return found


def radii_of(branch: Branch, error: float, extra: list[Real]) -> list[Real]:
    """How far each number may be from the branch's answer."""
    each = zip(branch.scales, branch.losses, extra, strict=True)
    return [max(scale, loss) * error + more for scale, loss, more in each]


def drift(branch: Branch) -> list[Real]:
    """How far a branch's answer may have moved on the way across its threshold."""
    return [scale * branch.distance if branch.distance else 0 for scale in branch.scales]
