"""Whether each function works in f32 or in f64."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ...backends.libraries.binding import Binding
from ...backends.libraries.model import Library, Slot
from ...values.floats import Precision
from .trials import Trial

# Fewer functions than this say too little of their class, and the whole library votes instead.
_FEWEST_VOTERS = 4
# An answer beyond f32 proves f64, but one within it proves nothing: a minimum of f32 inputs is always that.
_WEIGHT_OF_PROOF = 3


def _declared(binding: Binding, library: Library) -> Precision | None:
    names = [binding.function.returns, *(own.slot.item or own.slot.shape for own in binding.arguments)]
    shapes = [library.shapes[name] for name in names if name and name in library.shapes]
    if any(own.kind == "f32" for shape in shapes for own in shape.components):
        return "f32"
    return "f64" if library.source.is_statically_typed else None


def _kin(trial: Trial) -> tuple[str, bool]:
    """A class's functions of plain numbers vote apart, since they store nothing in its arrays."""
    binding = trial.binding
    return binding.function.owner, any(own.slot != Slot("float") for own in binding.arguments)


def precisions(trials: Sequence[Trial], library: Library) -> Iterator[Precision]:
    """Where no type says, a function is in f32 if its answers, and those of most of its class, all are."""
    by_kin: defaultdict[tuple[str, bool], Counter[bool]] = defaultdict(Counter)
    for own in trials:
        if not own.glance.error and not own.is_boolean and own.operation.tolerance:
            by_kin[_kin(own)][own.fit.beyond_f32] += 1
    overall = sum(by_kin.values(), Counter[bool]())
    for own in trials:
        votes = by_kin[_kin(own)] if by_kin[_kin(own)].total() >= _FEWEST_VOTERS else overall
        is_proved = not own.glance.error and own.fit.beyond_f32
        is_f64 = is_proved or _WEIGHT_OF_PROOF * votes[True] > votes[False]
        yield _declared(own.binding, library) or ("f64" if is_f64 else "f32")
