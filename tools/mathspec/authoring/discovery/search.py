"""Deciding, for each function of a library, which operation it is: by its name, its answers, then its siblings."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from ...backends.libraries.binding import Binding, topics_in
from ...backends.libraries.driver import Driver
from ...backends.libraries.model import LibraryFunction
from ...spec.suite import Suite
from ...values.types import Boolean
from . import traits
from .choosing import Chooser, held_to_one_handedness
from .conventions import Conventions
from .holders import Holders, is_typed
from .names import NameIndex, Strength, Suggestion, family_name
from .precision import precisions
from .probing import Prober
from .suspicion import Suspicion
from .trials import MOSTLY, PARTLY, Trial, Trier

Item = TypeVar("Item")
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

_LONGEST_ERROR = 100
# Enough that one or two broken functions do not decide it.
_ASKED_ABOUT_PADDING = 8
_FORBIDS_ALIASING = re.compile(
    r"(not|n't|never|cannot) (be )?(the )?(same|alias|overlap|equal to)|no alias|must be (different|distinct)"
)


@dataclass
class Findings:
    bindings: list[Binding]
    suspects: dict[str, str]
    """Why each function that was bound against its answers is suspected."""
    unmatched: dict[str, str]
    """With a remark where there is more to say than that no operation fits."""
    conventions: Conventions
    breakdowns: dict[str, str]


class Search:
    def __init__(self, suite: Suite, driver: Driver, jobs: int, progress: Progress) -> None:
        self._library, self._progress = driver.library, progress
        self._operations = [own for own in suite.spec.select(["std.*"]) if not own.random]
        self._functions = [function for function in self._library.functions if not function.obstacle]
        self._names = NameIndex(self._operations, self._functions)
        self._prober = Prober(suite, driver, jobs)
        self._holders = self._fitting_holders()
        self._trier = Trier(self._library, self._names, self._holders, self._prober)

    def run(self) -> Findings:
        named = self._try_names()
        conventions = Conventions([_voting(trials) for trials in named.values()])
        suspicion = Suspicion(conventions, self._prober.breakdowns)
        chooser = Chooser(conventions, suspicion)
        chosen = {own.key: chooser.by_name(own, named[own.key]) for own in self._functions}
        left = [own for own in self._functions if not chosen[own.key]]
        for key, trials in self._try_answers(left, conventions).items():
            chosen[key] = chooser.by_answers(trials)
        chosen |= self._by_siblings(chosen, conventions, suspicion)
        firsts = [trials[0] for trials in chosen.values() if trials]
        chosen |= {own.binding.key: [own] for own in held_to_one_handedness(firsts, self._operations)}
        remarks = {key: _remark(trials, suspicion.doubts.get(key, "")) for key, trials in named.items()}
        return self._findings([own for trials in chosen.values() for own in trials], conventions, remarks)

    def _fitting_holders(self) -> Holders:
        """An array has no declared length, so a few functions of 3x3 matrices are asked whether it is padded."""
        plain, padded = Holders(self._library), Holders(self._library, pads_mat3=True)
        if self._library.source.is_statically_typed:
            return plain
        takers = (
            (function, named)
            for function in self._functions
            if self._names.name_of(function).mentions("mat3")
            and (named := list(filter(_plainly_takes_mat3, self._names.suggestions(function))))
        )
        asked = list(islice(takers, _ASKED_ABOUT_PADDING))

        def fitting(holders: Holders) -> int:
            trier = Trier(self._library, self._names, holders, self._prober)
            tried = (trier.in_every_way(*own).until(lambda trial: trial.looks_right) for own in asked)
            return sum(any(own.looks_right for own in trials) for trials in tried)

        return max(plain, padded, key=fitting)

    def _each(self, label: str, items: Sequence[Item]) -> Iterator[Item]:
        with self._progress(label, len(items)) as advance:
            for item in items:
                yield item
                advance(1)

    def _prepare(self, trials: Iterable[list[Trial]]) -> None:
        wanted = {own.operation.id: own.operation for some in trials for own in some if own.glance.fits}
        with self._progress("Working out exact answers", len(wanted)) as advance:
            for _ in self._prober.prepare(wanted.values()):
                advance(1)

    def _try_names(self) -> dict[str, list[Trial]]:
        """One call of each comes first, so that the probes of all that may fit can be made together."""
        trials = {}
        for function in self._each("Calling functions", self._functions):
            near = [own for own in self._names.suggestions(function) if own.strength >= Strength.NEAR]
            trials[function.key] = self._trier.in_every_way(function, near)
            trials[function.key].until(lambda own: own.looks_right)
        self._prepare(own.made for own in trials.values())
        return {
            key: trials[key].until(lambda own: own.looks_right and own.fit.passed >= MOSTLY)
            for key in self._each("Comparing answers", list(trials))
        }

    def _try_answers(
        self, functions: list[LibraryFunction], conventions: Conventions
    ) -> dict[str, list[Trial]]:
        """For those whose names say little or nothing."""
        tried = {}
        for function in self._each("Calling the other functions", functions):
            found = self._trier.in_the_usual_way(function, self._guesses(function), conventions)
            tried[function.key] = [own for own in found if own.glance.fits and (own.strength or own.is_apt)]
        self._prepare(tried.values())
        return tried

    def _guesses(self, function: LibraryFunction) -> list[Suggestion]:
        """What its name loosely suggests, and, if it has types, whatever it has room for."""
        name, only_copies = self._names.name_of(function), self._prober.only_copies
        suggested = {own.operation.id: own for own in self._names.suggestions(function)}
        loose = [
            own
            for own in suggested.values()
            if own.strength == Strength.LOOSE and not (own.operation.params and only_copies(own.operation))
        ]
        is_declared = all(map(is_typed, function.parameters)) and (function.returns or name.subject)
        if not is_declared or function.key in self._prober.breakdowns:
            return loose
        return (
            loose
            + [
                Suggestion(own, Strength.NONE)
                for own in self._operations
                if own.id not in suggested
                and own.params
                and self._names.is_about(own, name)
                # A truth value fits by chance too easily, unless the name has the types of both sides.
                and (name.types[1:] or not isinstance(own.returns, Boolean))
                and self._holders.may_serve(function, own)
                and own.examples
                and not traits.is_easing(own)
                and not only_copies(own)
            ]
        )

    def _by_siblings(
        self, chosen: dict[str, list[Trial]], conventions: Conventions, suspicion: Suspicion
    ) -> dict[str, list[Trial]]:
        """A name that the spec does not list still says what it means for the library's other types."""
        learnt: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for trials in chosen.values():
            for trial in trials:
                if trial.strength <= Strength.LOOSE and trial.name.core:
                    learnt[trial.name.core].add(family_name(trial.operation))
        found = {}
        for function in self._functions:
            name = self._names.name_of(function)
            if chosen[function.key] or name.core not in learnt:
                continue
            suggestions = [
                Suggestion(own, Strength.NEAR)
                for own in self._operations
                if family_name(own) in learnt[name.core] and self._names.is_about(own, name)
            ]
            trials = self._trier.in_the_usual_way(function, suggestions, conventions)
            suspect = suspicion.claim(function, trials)
            # Failing on a few special calls is more likely another policy than a slip.
            if suspect and (suspect.fit.passed < PARTLY or suspect.is_right):
                found[function.key] = [suspicion.explained(suspect, trials)]
        return found

    def _findings(self, trials: list[Trial], conventions: Conventions, remarks: dict[str, str]) -> Findings:
        bindings: dict[str, Binding] = {}
        suspects = {}
        for trial, precision in zip(trials, precisions(trials, self._library), strict=True):
            binding = trial.binding
            key = _further_key(trial) if binding.key in bindings else binding.key
            own_spelling = {topic: binding.spelling[topic] for topic in topics_in(binding.operation)}
            bindings[key] = replace(
                binding,
                key=key,
                precision=precision,
                spelling=conventions.spelling | own_spelling,
                aliasing=not _FORBIDS_ALIASING.search(" ".join(binding.function.doc.lower().split())),
            )
            if trial.suspicion:
                suspects[key] = trial.suspicion
        conventions.seen &= {topic for own in bindings.values() for topic in topics_in(own.operation)}
        breakdowns = self._prober.breakdowns
        unmatched = {
            own.key: f"it {why}"
            if (why := breakdowns.get(own.key, own.obstacle))
            else remarks.get(own.key, "")
            for own in self._library.functions
            if own.key not in bindings
        }
        return Findings(list(bindings.values()), suspects, unmatched, conventions, breakdowns)


def _plainly_takes_mat3(suggestion: Suggestion) -> bool:
    kinds = (param.domain.type.name for param in suggestion.operation.params)
    return suggestion.strength >= Strength.PLAIN and "mat3" in kinds


def _voting(trials: list[Trial]) -> list[Binding]:
    """The bindings by which a function votes on spelling: the right ones, of those that it names most plainly."""
    plain = [own for own in trials if own.is_plainly_named and own.is_apt and own.glance.fits]
    literal = [own for own in plain if own.strength == Strength.LITERAL]
    return [own.binding for own in literal or plain if own.is_natural and own.is_right]


def _remark(trials: list[Trial], doubt: str) -> str:
    """What to say of a function if it is left. Some errors mean only that it was not called as it wants."""
    errors = [own.glance.error for own in trials if own.glance.error and own.is_plainly_named]
    if not errors:
        return doubt
    always = len(errors) == len(trials)
    return f"it has the name of an operation, but gave {errors[0][:_LONGEST_ERROR]}" if always else ""


def _further_key(trial: Trial) -> str:
    """For a function's second operation, and later ones: its key, and what it is given."""
    key = trial.binding.key
    given = (
        str(slot.constant) if slot.shape is None else slot.shape + "".join(f"[{n}]" for n in slot.dims)
        for slot in trial.inputs
    )
    return f"{key}{' ' * key.endswith(')')}({', '.join(given)})"
