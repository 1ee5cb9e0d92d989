"""What a function claims to be when its answers fit nothing, and why it is suspected."""

import re
from typing import NamedTuple

from ...backends.libraries.model import LibraryFunction
from ...values.types import Fields, List
from . import traits
from .conventions import Conventions
from .holders import is_typed
from .names import Strength
from .trials import MOSTLY, PARTLY, Trial
from .words import stem, types_of_text

# Each costs a round of probes.
_MOST_WEIGHED = 40
# No argument of the wrong type raises these.
_FAULT_OF_ITS_OWN = re.compile(r"(Reference|Name|UnboundLocal|ZeroDivision|Recursion|Range)Error")
_COUNTS = {(stem("length"),), (stem("size"),)}
# A slip leaves a number or two of an output unwritten, and a setter of one part leaves more.
_LEFT_BY_A_SETTER = 3
_AROUND_A_3X3_BLOCK = 4 * 4 - 3 * 3
_HALF = 0.5


class _Promise(NamedTuple):
    """How likely a trial is before it is probed. Earlier fields outrank later ones."""

    answers: bool
    strength: Strength
    is_apt: bool
    is_own_name: bool
    is_spelt_as_usual: bool


class _Likelihood(NamedTuple):
    """How likely a trial is to be what its author meant. Earlier fields outrank later ones."""

    mostly_passes: bool
    is_mostly_finite: bool
    is_apt: bool
    is_plainly_named: bool
    keeps_inputs: bool
    passes_whole_values: bool
    passes_no_arrays: bool
    resembles: bool
    strength: Strength
    rough_closeness: float
    """Rounded, so that the name and the spelling settle a near tie."""
    is_own_name: bool
    is_spelt_as_usual: bool
    is_wide: bool
    passed: float
    closeness: float


class Suspicion:
    def __init__(self, conventions: Conventions, breakdowns: dict[str, str]) -> None:
        self._conventions, self._breakdowns = conventions, breakdowns
        self.doubts: dict[str, str] = {}
        """For a function whose claim was too weak to hold it to, what it was named like."""

    def claim(self, function: LibraryFunction, trials: list[Trial]) -> Trial | None:
        """What the function claims to be, if its name is plain and its signature right."""
        natural = [own for own in trials if own.is_natural and not self._conventions.dissent(own.binding)]
        natural.sort(key=self._promise, reverse=True)
        credible = [own for own in natural[:_MOST_WEIGHED] if self._is_credible(own)]
        if natural and not credible and not natural[0].glance.error:
            doubt = f"it is named like {natural[0].operation.id}, but gives other answers"
            self.doubts.setdefault(function.key, doubt)
        if answering := [own for own in credible if not own.glance.error]:
            return max(answering, key=self._likelihood)
        return next(iter(credible), None)

    def explained(self, trial: Trial, trials: list[Trial]) -> Trial:
        """The trial, with any reason to suspect it. `trials` are the function's others."""
        trial.suspicion = self._reason(trial, trials)
        return trial

    def _reason(self, trial: Trial, trials: list[Trial]) -> str:
        operation, key = trial.operation, trial.binding.function.key
        if trial.glance.error:
            return f"it {self._breakdowns.get(key, f'raised {trial.glance.error}')}"
        if trial.is_right:
            return "it changes an argument that is only an input" if trial.fit.changes_inputs else ""
        for other in trials:
            if other.glance.fits and other.operation is operation and other.is_right:
                topics = self._conventions.dissent(other.binding)
                spelt = " and ".join(f"{topic} {other.binding.spelling[topic]}" for topic in topics)
                how = f"{spelt}, unlike the rest" if topics else "its arguments swapped"
                return f"it is {operation.id} only with {how}"
        return f"{1 - trial.fit.passed:.0%} of its answers are not those of {operation.id}"

    def _promise(self, trial: Trial) -> _Promise:
        return _Promise(
            answers=not trial.glance.error,
            strength=trial.strength,
            is_apt=trial.is_apt,
            is_own_name=trial.suggestion.is_own_name,
            is_spelt_as_usual=self._conventions.is_usual(trial.binding),
        )

    def _likelihood(self, trial: Trial) -> _Likelihood:
        fit = trial.fit
        resembles = fit.close >= PARTLY and not trial.is_boolean
        return _Likelihood(
            mostly_passes=fit.passed >= MOSTLY,
            is_mostly_finite=fit.finite > _HALF,
            is_apt=trial.is_apt,
            is_plainly_named=trial.is_plainly_named,
            keeps_inputs=not fit.changes_inputs,
            passes_whole_values=not trial.arrangement.parts_passed,
            passes_no_arrays=not _passes_arrays(trial),
            resembles=resembles,
            strength=trial.strength,
            rough_closeness=round(fit.close, 1) if resembles or trial.is_boolean else 0,
            is_own_name=trial.suggestion.is_own_name,
            is_spelt_as_usual=self._conventions.is_usual(trial.binding),
            is_wide=not traits.is_narrow(trial.operation),
            passed=fit.passed,
            closeness=fit.close,
        )

    def _is_credible(self, trial: Trial) -> bool:
        """Whether the fault would be the function's, and not that of the way in which it was called."""
        function, name = trial.binding.function, trial.name
        given = function.parameters[: len(trial.binding.arguments)]
        is_declared = all(map(is_typed, given))
        is_plain = trial.is_plainly_named and trial.is_apt
        is_of_colors = "color" in types_of_text(function.owner)
        if is_of_colors and trial.arrangement.borrowed and not traits.is_color(trial.operation):
            return False  # The arithmetic of colours often clamps, or leaves alpha alone.
        if trial.glance.error:
            return is_plain and self._is_to_blame_for_error(trial, is_declared)
        if _has_another_job(trial, is_declared):
            return False
        fit = trial.fit
        if not is_plain and not trial.operation.params:
            return False  # A constant has one answer, so half of its numbers agree by chance.
        if not is_plain:
            return fit.close >= (MOSTLY if trial.is_boolean else PARTLY) and not fit.changes_inputs
        if is_declared:
            return True
        if not fit.finite and not (name.subject or name.types):
            return False
        # An optional parameter may be all that a function of another meaning needs.
        return fit.close >= PARTLY or not any(own.optional or not own.name for own in given)

    def _is_to_blame_for_error(self, trial: Trial, is_declared: bool) -> bool:
        function, error = trial.binding.function, trial.glance.error
        if not is_declared and not function.name.isidentifier():
            return False  # An operator with no types may not be meant for these.
        if function.key in self._breakdowns or _FAULT_OF_ITS_OWN.match(error):
            return True
        return is_declared and not _passes_arrays(trial) and "IndexError" in error


def _passes_arrays(trial: Trial) -> bool:
    return any(own.slot.dims for own in trial.binding.arguments)


def _has_another_job(trial: Trial, is_declared: bool) -> bool:
    binding, fit, name = trial.binding, trial.fit, trial.name
    read = {place.argument for place in binding.result}
    has_unread_output = any(own.is_output and at not in read for at, own in enumerate(binding.arguments))
    counts_components = fit.is_constant and name.core in _COUNTS
    sets_a_part = fit.unwritten == _AROUND_A_3X3_BLOCK or (
        fit.unwritten >= _LEFT_BY_A_SETTER and name.words[0] == "set"
    )
    return (
        (has_unread_output and not binding.miss and not is_declared)
        or counts_components
        or sets_a_part
        or fit.answered < _HALF
        or (fit.passed < MOSTLY and not _is_about_it(trial, is_declared))
    )


def _is_about_it(trial: Trial, is_declared: bool) -> bool:
    """Whether anything says that these numbers are angles, or a box or a list, where the operation has those."""
    function = trial.binding.function
    said = " ".join([function.key, *(own.name for own in function.parameters)])
    if traits.is_of_angles(trial.operation):
        return bool(re.search("(?i)ang|rad|deg|rot|pi", said))
    mentioned = types_of_text(said) | trial.name.subject
    kinds = [param.domain.type for param in trial.operation.params]
    return is_declared or all(
        kind.name in mentioned
        if isinstance(kind, Fields)
        else not isinstance(kind, List) or "polygon" in mentioned
        for kind in kinds
    )
