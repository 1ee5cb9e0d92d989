"""Trying a function as the operations that it may be, in ever less likely ways."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...backends.libraries.binding import Binding, topics_in
from ...backends.libraries.model import Library, LibraryFunction, Slot
from ...spec.model import Operation
from ...values.types import Boolean, Fields, Tuple
from . import traits
from .arrangements import Arrangement, Arranger, Order
from .conventions import Conventions, spellings_for
from .holders import Holders, Style
from .names import Name, NameIndex, Strength, Suggestion
from .probing import Fit, Glance, Prober
from .words import types_of_text

# Fractions of the probes, or of their numbers.
MOSTLY = 0.8
"""A function that is wrong only in a corner still passes this many."""
PARTLY = 0.3
"""One right component in three, which chance does not give."""
SOMETIMES = 0.1
"""More than the few probes, such as zeros, on which unrelated operations agree."""

# A vague name suggests hundreds of operations, so only the likeliest styles are worth their calls.
_STYLES_FOR_VAGUE_NAMES = 3
_PLAIN_TUPLES = frozenset([None, "vec2", "vec3", "vec4", "euler"])


@dataclass
class Trial:
    """A function taken as an operation in one way."""

    glance: Glance
    suggestion: Suggestion
    arrangement: Arrangement
    name: Name
    prober: Prober = field(repr=False)
    suspicion: str = ""
    """Why `check` is expected to fail it, once it has been chosen."""

    @property
    def binding(self) -> Binding:
        return self.glance.binding

    @property
    def operation(self) -> Operation:
        return self.binding.operation

    @property
    def strength(self) -> Strength:
        return self.suggestion.strength

    @cached_property
    def fit(self) -> Fit:
        """This makes every probe, so ask for it last."""
        return self.prober.fit(self.binding)

    @property
    def looks_right(self) -> bool:
        """After one call, which says nothing of a truth value."""
        return self.glance.fits and not self.is_boolean

    @property
    def is_right(self) -> bool:
        return self.fit.passed == 1

    @property
    def is_plainly_named(self) -> bool:
        return self.strength >= Strength.PLAIN

    @property
    def is_apt(self) -> bool:
        """Whether the signature is right, and does not only have room for the numbers."""
        return traits.is_color(self.operation) or all(map(self.name.mentions, self.arrangement.borrowed))

    @property
    def presumes_a_type(self) -> bool:
        """Whether it takes some numbers for a plane, a matrix or the like, with nothing to say that they are."""
        function = self.binding.function
        said = [function.key, *(f"{own.name} {own.hint}" for own in function.parameters)]
        said += (own.slot.shape or "" for own in self.binding.arguments)
        mentioned = types_of_text(" ".join(said)) | self.name.subject
        kinds = [param.domain.type for param in self.operation.params]
        return any(
            isinstance(kind, Fields | Tuple) and kind.name not in _PLAIN_TUPLES | mentioned for kind in kinds
        )

    @property
    def is_natural(self) -> bool:
        return self.arrangement.order == "natural"

    @property
    def is_boolean(self) -> bool:
        return isinstance(self.operation.returns, Boolean)

    @property
    def inputs(self) -> tuple[Slot, ...]:
        return tuple(own.slot for own in self.binding.arguments if not own.is_output)


class Trials:
    """A function's trials so far, and the stages that are still to be tried."""

    def __init__(self, stages: Iterator[list[Trial]]) -> None:
        self._stages = stages
        self.made: list[Trial] = []

    def until(self, is_enough: Callable[[Trial], bool]) -> list[Trial]:
        while not any(map(is_enough, self.made)) and (more := next(self._stages, None)) is not None:
            self.made += more
        return self.made


class Trier:
    def __init__(self, library: Library, names: NameIndex, holders: Holders, prober: Prober) -> None:
        self._library, self._names, self._holders, self._prober = library, names, holders, prober
        self._arranger = Arranger(holders)

    def in_every_way(self, function: LibraryFunction, suggestions: Sequence[Suggestion]) -> Trials:
        return Trials(self._stages(function, suggestions, None))

    def in_the_usual_way(
        self, function: LibraryFunction, suggestions: Sequence[Suggestion], conventions: Conventions
    ) -> list[Trial]:
        """Only in the natural order, and in the library's own spelling."""
        return Trials(self._stages(function, suggestions, conventions)).until(lambda own: own.looks_right)

    def _stages(
        self, function: LibraryFunction, suggestions: Sequence[Suggestion], usual: Conventions | None
    ) -> Iterator[list[Trial]]:
        if not suggestions:
            return
        name = self._names.name_of(function)
        only_fitting = bool(usual) and all(own.strength < Strength.NEAR for own in suggestions)
        stages: list[list[Order]] = [["natural"]] if usual else [["natural"], ["tolerated", "private"]]
        origins: dict[object, tuple[Suggestion, Arrangement]] = {}
        for style in self._holders.styles(function)[: _STYLES_FOR_VAGUE_NAMES if usual else None]:
            for orders in stages:
                drafts = []
                for suggestion, arrangement in self._ways(function, suggestions, style):
                    key = suggestion.operation.id, arrangement.arguments
                    if arrangement.order not in orders or key in origins:
                        continue
                    origins[key] = suggestion, arrangement
                    draft = Binding(function.key, function, suggestion.operation, arrangement.arguments)
                    spellings = usual.usual_spellings(draft) if usual else spellings_for(draft, self._library)
                    drafts += [replace(draft, spelling=own) for own in spellings]
                yield [
                    Trial(own, *origins[own.binding.operation.id, own.binding.arguments], name, self._prober)
                    for own in self._prober.glance(drafts, only_fitting=only_fitting)
                ]

    def _ways(
        self, function: LibraryFunction, suggestions: Sequence[Suggestion], style: Style
    ) -> Iterator[tuple[Suggestion, Arrangement]]:
        """The vaguer the name, the plainer the call must be: enough freedom makes anything fit something."""
        name = self._names.name_of(function)
        for suggestion in suggestions:
            operation, is_near = suggestion.operation, suggestion.strength >= Strength.NEAR
            may_split = is_near or (suggestion.strength and "boxes" not in topics_in(operation))
            for arrangement in self._arranger.arrangements(function, operation, style):
                may_borrow = is_near or all(map(name.mentions, arrangement.borrowed))
                if may_borrow and (may_split or not arrangement.parts_passed):
                    yield suggestion, arrangement
