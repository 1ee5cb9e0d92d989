"""Choosing, from a function's trials, those to which it is bound."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...backends.libraries.binding import piece_type
from ...backends.libraries.bindings_file import type_label
from ...backends.libraries.model import LibraryFunction, Slot
from ...spec.model import Operation
from . import traits
from .conventions import Conventions
from .names import Strength
from .suspicion import Suspicion
from .trials import MOSTLY, PARTLY, SOMETIMES, Trial

# A function with no types may take each of three vectors and a quaternion, and one with a flag six Euler orders.
_MOST_OPERATIONS = 4
_MOST_OPERATIONS_BY_FLAG = 6
# A slip in one branch leaves most of its numbers right. A branch with another meaning does not.
_LIKE_ITS_OTHER_BRANCHES = 0.5
_FEWEST_TO_OUTVOTE_A_HAND = 2
_SAYS_ITS_HAND = re.compile(r"(?i:left.?hand|right.?hand|(?<![a-z])[lr]h(?![a-z]))|[LR][Hh]")


class _Preference(NamedTuple):
    """Which of several fitting trials to bind. Earlier fields outrank later ones."""

    passed: float
    keeps_inputs: bool
    is_apt: bool
    strength: Strength
    optional_inputs_used: int
    """The fuller call checks more of the function."""
    is_spelt_as_usual: bool
    is_natural: bool
    presumes_no_type: bool
    is_wide: bool
    is_own_name: bool
    has_output: bool
    """Only then can aliasing be checked."""
    fewest_parts: int
    is_3d: bool
    """The commonest use of a function that takes vectors of any size."""
    fewest_result_places: int


class Chooser:
    def __init__(self, conventions: Conventions, suspicion: Suspicion) -> None:
        self._conventions, self._suspicion = conventions, suspicion

    def by_name(self, function: LibraryFunction, trials: list[Trial]) -> list[Trial]:
        """What it fits, unless its name says more plainly that it is something else."""
        fitting = sorted(filter(self._is_fitting, trials), key=self._preference, reverse=True)
        best = next(iter(fitting), None)
        if not (best and best.is_right and best.strength == Strength.LITERAL):
            plainer = [own for own in trials if not best or own.strength > best.strength]
            suspect = self._suspicion.claim(function, plainer)
            if suspect and (not best or _outweighs(suspect, best)):
                return [self._suspicion.explained(suspect, trials)]
        if not best:
            return []
        chosen = _with_other_types(self._suspicion.explained(best, trials), fitting)
        for inputs, suspect in self._broken_branches(best, fitting, trials):
            chosen = {inputs: suspect} | chosen
        return list(chosen.values())

    def by_answers(self, trials: list[Trial]) -> list[Trial]:
        """Where the name says little, every answer must be right."""
        right = [own for own in trials if own.is_right and not own.fit.changes_inputs]
        return [max(right, key=self._preference)] if right else []

    def _is_fitting(self, trial: Trial) -> bool:
        return (
            trial.glance.fits
            and trial.arrangement.order != "private"
            and not self._conventions.dissent(trial.binding)
            and trial.fit.passed >= MOSTLY
            and (trial.is_plainly_named or not trial.fit.changes_inputs)
        )

    def _preference(self, trial: Trial) -> _Preference:
        binding, operation = trial.binding, trial.operation
        kinds = [piece_type(operation, piece) for own in binding.arguments for piece in own.pieces]
        has_optional = any(own.optional for own in binding.function.parameters)
        return _Preference(
            passed=trial.fit.passed,
            keeps_inputs=not trial.fit.changes_inputs,
            is_apt=trial.is_apt,
            strength=trial.strength,
            optional_inputs_used=sum(bool(slot.shape) for slot in trial.inputs) if has_optional else 0,
            is_spelt_as_usual=self._conventions.is_usual(binding),
            is_natural=trial.is_natural,
            presumes_no_type=not trial.presumes_a_type,
            is_wide=not traits.is_narrow(operation),
            is_own_name=trial.suggestion.is_own_name,
            has_output=any(own.is_output for own in binding.arguments),
            fewest_parts=-trial.arrangement.parts_passed,
            is_3d="vec3" in map(type_label, kinds),
            fewest_result_places=-len(binding.result),
        )

    def _broken_branches(
        self, best: Trial, fitting: list[Trial], trials: list[Trial]
    ) -> Iterator[tuple[tuple[Slot, ...], Trial]]:
        """A function that is right with one flag, or without an optional argument, may be wrong otherwise."""
        fitted = {own.inputs for own in fitting}
        for inputs in dict.fromkeys(own.inputs for own in trials):
            if inputs in fitted or not _is_another_branch(inputs, best.inputs):
                continue
            alike = [own for own in trials if own.inputs == inputs]
            orders = {str(slot.constant).lower() for slot in inputs}
            stated = [own for own in alike if own.operation.variant.get("euler") in orders]
            suspect = self._suspicion.claim(best.binding.function, stated or alike)
            if (
                suspect
                and suspect.is_plainly_named
                and not suspect.glance.error
                and suspect.fit.close >= _LIKE_ITS_OTHER_BRANCHES
            ):
                yield inputs, self._suspicion.explained(suspect, trials)


def _outweighs(suspect: Trial, fitting: Trial) -> bool:
    """A fit under a vaguer name does not excuse a function that is partly what its name plainly says."""
    fit = suspect.fit
    is_partly = fit.close >= PARTLY or fit.passed >= SOMETIMES
    is_rival = suspect.inputs == fitting.inputs and (not suspect.is_boolean or fit.passed >= MOSTLY)
    return is_partly and is_rival and suspect.is_plainly_named


def _with_other_types(best: Trial, fitting: list[Trial]) -> dict[tuple[Slot, ...], Trial]:
    """A function with no types, or with a flag, may serve several operations: one for each kind of call."""
    chosen = {best.inputs: best}
    for own in fitting:
        # Code that takes any sequence takes a plane's numbers too, which makes it no function of planes.
        if own.presumes_a_type and not best.presumes_a_type:
            continue
        is_whole = own.is_right and own.is_apt and own.is_plainly_named and not own.fit.changes_inputs
        is_new = all(own.operation is not other.operation for other in chosen.values())
        has_flag = any(slot.shape is None for slot in own.inputs)
        has_room = len(chosen) < (_MOST_OPERATIONS_BY_FLAG if has_flag else _MOST_OPERATIONS)
        if is_whole and is_new and has_room and len(own.inputs) == len(best.inputs):
            chosen.setdefault(own.inputs, own)
    return chosen


def _is_another_branch(inputs: tuple[Slot, ...], right: tuple[Slot, ...]) -> bool:
    """Whether a call differs from a right one only by a further argument, or by an order such as "XYZ"."""
    if len(inputs) != len(right):
        return inputs[: len(right)] == right and all(slot.shape for slot in inputs[len(right) :])
    differing = [slot for slot, other in zip(inputs, right, strict=True) if slot != other]
    return bool(differing) and all(isinstance(slot.constant, str) for slot in differing)


def held_to_one_handedness(chosen: Iterable[Trial], operations: Sequence[Operation]) -> Iterator[Trial]:
    """Each view or projection that is alone in its hand, as one of the usual hand: one wrong sign does that."""
    unstated = [
        own
        for own in chosen
        if traits.is_view_or_projection(own.operation)
        and own.is_right
        and not _SAYS_ITS_HAND.search(f"{own.binding.key} {own.binding.function.doc}")
    ]
    hands = Counter(own.operation.variant["handedness"] for own in unstated)
    for own in unstated:
        hand, (usual, votes) = own.operation.variant["handedness"], hands.most_common(1)[0]
        if hands[hand] > 1 or votes < _FEWEST_TO_OUTVOTE_A_HAND:
            continue
        family, variant = own.operation.id.rpartition(".")[0], own.operation.variant | {"handedness": usual}
        for other in operations:
            if other.id.startswith(f"{family}.") and other.variant == variant:
                glance = own.glance._replace(binding=replace(own.binding, operation=other))
                why = f"it is {hand}-handed, and the rest are {usual}-handed"
                yield replace(own, glance=glance, suspicion=why)
                break
