"""Deciding, for each function of a library, which operation it is."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from ...backends.libraries.binding import Binding, piece_type, topics_in
from ...backends.libraries.bindings_file import type_label
from ...backends.libraries.driver import Driver
from ...backends.libraries.model import LibraryFunction, Slot
from ...spec.model import Operation
from ...spec.suite import Suite
from ...values.floats import Precision
from ...values.types import Boolean, Fields, List
from .arrangements import Arrangement, Arranger, Style, is_typed
from .conventions import Conventions, spellings_for
from .names import Name, NameIndex, Strength, Suggestion, family_name
from .probing import Fit, Glance, Prober
from .words import types_of_text

Item = TypeVar("Item")
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

_MOSTLY = 0.8
_PARTLY = 0.3
_SOMETIMES = 0.1
_MOST_OPERATIONS = 4
_MOST_SUSPECTED = 40
# Where both fit, the operation that takes more calls checks more.
_NARROW = re.compile(
    r"_affine|_rigid|enclosing|unit|slide|std\.quat\.(multiply|inverse$|exp|log)|\.transform_point|from_mat[34]$"
)
_FAULT_OF_ITS_OWN = re.compile(r"(Reference|Name|UnboundLocal|ZeroDivision|Recursion|Range)Error")
_SAYS_ITS_HAND = re.compile(r"(?i:left.?hand|right.?hand|(?<![a-z])[lr]h(?![a-z]))|[LR][Hh]")
_VIEWS = re.compile(r"std\.camera\.(look_|perspective|frustum\.|orthographic)")


@dataclass
class Trial:
    """A function taken as an operation in one way."""

    glance: Glance
    suggestion: Suggestion
    arrangement: Arrangement
    prober: Prober = field(repr=False)

    @property
    def binding(self) -> Binding:
        return self.glance.binding

    @property
    def strength(self) -> Strength:
        return self.suggestion.strength

    @cached_property
    def fit(self) -> Fit:
        return self.prober.fit(self.binding)

    @property
    def is_right(self) -> bool:
        return self.fit.passed == 1

    @property
    def inputs(self) -> tuple[Slot, ...]:
        return tuple(own.slot for own in self.binding.arguments if not own.is_output)

    @property
    def is_boolean(self) -> bool:
        return isinstance(self.binding.operation.returns, Boolean)


@dataclass
class Findings:
    bindings: list[Binding]
    suspects: dict[str, str]
    """Why each function that was bound against its answers is suspected."""
    unmatched: dict[str, str]
    """With a remark where there is more to say than that no operation fits."""
    conventions: Conventions
    breakdowns: dict[str, str]


def _looks_right(trial: Trial) -> bool:
    return trial.glance.fits and not trial.is_boolean


def _until(
    stages: Iterator[list[Trial]], trials: list[Trial], is_enough: Callable[[Trial], bool]
) -> list[Trial]:
    """Add stages to the trials until one of them is enough."""
    while not any(map(is_enough, trials)) and (more := next(stages, None)) is not None:
        trials += more
    return trials


class Search:
    def __init__(self, suite: Suite, driver: Driver, jobs: int, progress: Progress) -> None:
        self._library, self._progress = driver.library, progress
        self._operations = [own for own in suite.spec.select(["std.*"]) if not own.random]
        self._functions = [function for function in self._library.functions if not function.obstacle]
        self._names = NameIndex(self._operations, self._functions)
        self._arranger = Arranger(self._library)
        self._prober = Prober(suite, driver, jobs)
        self._trials: dict[str, list[Trial]] = {}
        self._chosen: dict[str, list[Trial]] = {}
        self._suspects: dict[int, str] = {}
        self._remarks = {own.key: f"it {own.obstacle}" for own in self._library.functions if own.obstacle}

    def run(self) -> Findings:
        stages = {}
        for function in self._each("Calling functions", self._functions):
            named = [own for own in self._names.suggestions(function) if own.strength >= Strength.NEAR]
            stages[function.key] = self._stages(function, named)
            self._trials[function.key] = _until(stages[function.key], [], _looks_right)
        self._prepare(self._trials.values())
        for key in self._each("Comparing answers", list(stages)):
            _until(
                stages[key], self._trials[key], lambda own: _looks_right(own) and own.fit.passed >= _MOSTLY
            )
        right = [
            [
                own.binding
                for own in self._rivals(trials)
                if own.glance.fits and own.arrangement.order == "natural" and own.is_right
            ]
            for trials in self._trials.values()
        ]
        self._conventions = Conventions(right)
        self._conventions.count_products(right)
        for function in self._functions:
            self._chosen[function.key] = self._by_name(function, self._trials[function.key])
        self._by_answers([function for function in self._functions if not self._chosen[function.key]])
        self._by_siblings()
        self._hold_to_one_handedness()
        return self._findings()

    def _each(self, label: str, items: Sequence[Item]) -> Iterator[Item]:
        with self._progress(label, len(items)) as advance:
            for item in items:
                yield item
                advance(1)

    def _prepare(self, trials: Iterable[list[Trial]]) -> None:
        wanted = {
            own.binding.operation.id: own.binding.operation
            for some in trials
            for own in some
            if own.glance.fits
        }
        with self._progress("Working out exact answers", len(wanted)) as advance:
            for _ in self._prober.prepare(wanted.values()):
                advance(1)

    def _stages(
        self, function: LibraryFunction, suggestions: Sequence[Suggestion], *, usual: bool = False
    ) -> Iterator[list[Trial]]:
        """Ever less likely ways to call it. With `usual`, only the natural order and the library's own spelling."""
        asked: set[object] = set()
        for style in self._arranger.styles(function)[: 3 if usual else None] if suggestions else ():
            for orders in (["natural"],) if usual else (["natural"], ["tolerated", "private"]):
                yield self._glanced(function, suggestions, style, orders, asked, usual)

    def _tried(self, function: LibraryFunction, suggestions: Sequence[Suggestion]) -> list[Trial]:
        return _until(self._stages(function, suggestions, usual=True), [], _looks_right)

    def _glanced(
        self,
        function: LibraryFunction,
        suggestions: Sequence[Suggestion],
        style: Style,
        orders: list[str],
        asked: set[object],
        usual: bool,
    ) -> list[Trial]:
        drafts, origins, name = [], {}, self._names.name_of(function.name, function.owner)
        for suggestion in suggestions:
            operation = suggestion.operation
            for arrangement in self._arranger.arrangements(function, operation, style):
                key = operation.id, arrangement.arguments
                if suggestion.strength < Strength.NEAR and not all(map(name.mentions, arrangement.borrowed)):
                    continue
                is_plain_call = suggestion.strength >= Strength.NEAR or (
                    suggestion.strength and "boxes" not in topics_in(operation)
                )
                if not is_plain_call and any(
                    len(piece.path) for own in arrangement.arguments for piece in own.pieces
                ):
                    continue
                if arrangement.order in orders and key not in asked:
                    asked.add(key)
                    origins[key] = suggestion, arrangement
                    draft = Binding(function.key, function, operation, arrangement.arguments)
                    spellings = (
                        self._conventions.usual_spellings(draft)
                        if usual
                        else spellings_for(draft, self._library)
                    )
                    drafts += [replace(draft, spelling=own) for own in spellings]
        return [
            Trial(glance, *origins[glance.binding.operation.id, glance.binding.arguments], self._prober)
            for glance in self._prober.glance(
                drafts, only_fitting=usual and all(own.strength < Strength.NEAR for own in suggestions)
            )
        ]

    def _is_apt(self, trial: Trial) -> bool:
        """Whether the signature is right, and does not only have room for the numbers."""
        function = trial.binding.function
        if ".color." in trial.binding.operation.id:
            return True
        return all(
            map(self._names.name_of(function.name, function.owner).mentions, trial.arrangement.borrowed)
        )

    def _rivals(self, trials: list[Trial]) -> list[Trial]:
        plain = [own for own in trials if own.strength >= Strength.PLAIN and self._is_apt(own)]
        return [own for own in plain if own.strength == Strength.LITERAL and own.glance.fits] or plain

    def _preference(self, trial: Trial) -> tuple[object, ...]:
        binding = trial.binding
        labels = {
            type_label(piece_type(binding.operation, piece))
            for own in binding.arguments
            for piece in own.pieces
        }
        return (
            trial.fit.passed,
            not trial.fit.changes_inputs,
            self._is_apt(trial),
            trial.strength,
            sum(bool(slot.shape) for slot in trial.inputs)
            * any(own.optional for own in binding.function.parameters),
            self._conventions.is_usual(binding),
            trial.arrangement.order == "natural",
            not _NARROW.search(binding.operation.id),
            trial.suggestion.is_own_name,
            any(own.is_output for own in binding.arguments),
            -sum(bool(piece.path) for own in binding.arguments for piece in own.pieces),
            "vec3" in labels,
            -len(binding.result),
        )

    def _is_allowed(self, trial: Trial) -> bool:
        return trial.arrangement.order != "private" and not self._conventions.dissent(trial.binding)

    def _by_name(self, function: LibraryFunction, trials: list[Trial]) -> list[Trial]:
        fitting = [
            own for own in trials if own.glance.fits and self._is_allowed(own) and own.fit.passed >= _MOSTLY
        ]
        fitting = [own for own in fitting if own.strength >= Strength.PLAIN or not own.fit.changes_inputs]
        fitting.sort(key=self._preference, reverse=True)
        best = fitting[0] if fitting else None
        if best and best.is_right and best.strength == Strength.LITERAL:
            return self._with_other_types(best, fitting, trials)
        suspect = self._suspect(function, [own for own in trials if not best or own.strength > best.strength])
        if best and suspect:
            # A fit under a vaguer name does not excuse a function that is partly what its name plainly says.
            is_partly = suspect.fit.close >= _PARTLY or suspect.fit.passed >= _SOMETIMES
            is_rival = suspect.inputs == best.inputs and (
                not suspect.is_boolean or suspect.fit.passed >= _MOSTLY
            )
            suspect = suspect if is_partly and is_rival and suspect.strength >= Strength.PLAIN else None
        if suspect:
            self._note_suspicion(suspect, trials)
            return [suspect]
        if not best:
            if errors := [
                own.glance.error for own in trials if own.glance.error and own.strength >= Strength.PLAIN
            ]:
                self._remarks[function.key] = (
                    f"it has the name of an operation, but gave {errors[0][:100]}"
                    if len(errors) == len(trials)
                    else ""
                )
            return []
        self._note_suspicion(best, trials)
        return self._with_other_types(best, fitting, trials)

    def _with_other_types(self, best: Trial, fitting: list[Trial], trials: list[Trial]) -> list[Trial]:
        """A function with no types, or with a flag, may serve several operations."""
        self._note_suspicion(best, trials)
        chosen = {best.inputs: best}
        for own in fitting:
            is_whole = (
                own.is_right
                and self._is_apt(own)
                and not own.fit.changes_inputs
                and own.strength >= Strength.PLAIN
            )
            is_new = all(own.binding.operation is not other.binding.operation for other in chosen.values())
            if (
                is_whole
                and is_new
                and len(own.inputs) == len(best.inputs)
                and len(chosen) < _MOST_OPERATIONS + 2 * any(slot.shape is None for slot in own.inputs)
            ):
                chosen.setdefault(own.inputs, own)
        fitted = {own.inputs for own in fitting}
        for inputs in dict.fromkeys(
            own.inputs for own in trials if _is_another_branch(own.inputs, best.inputs)
        ):
            alike = [] if inputs in fitted else [own for own in trials if own.inputs == inputs]
            orders = {str(slot.constant).lower() for slot in inputs}
            stated = [own for own in alike if own.binding.operation.variant.get("euler") in orders]
            suspect = self._suspect(best.binding.function, stated or alike)
            if (
                suspect
                and suspect.strength >= Strength.PLAIN
                and not suspect.glance.error
                and suspect.fit.close >= 0.5
            ):
                self._note_suspicion(suspect, trials)
                chosen = {inputs: suspect} | chosen
        return list(chosen.values())

    def _suspect(self, function: LibraryFunction, trials: list[Trial]) -> Trial | None:
        """What the function claims to be, if its name is plain and its signature right."""
        name = self._names.name_of(function.name, function.owner)
        natural = [
            own
            for own in trials
            if own.arrangement.order == "natural" and not self._conventions.dissent(own.binding)
        ]
        natural.sort(
            key=lambda own: (
                not own.glance.error,
                own.strength,
                self._is_apt(own),
                own.suggestion.is_own_name,
                self._conventions.is_usual(own.binding),
            ),
            reverse=True,
        )

        def is_credible(trial: Trial) -> bool:
            given = function.parameters[: len(trial.binding.arguments)]
            is_declared = all(map(is_typed, given))
            is_plain = trial.strength >= Strength.PLAIN and self._is_apt(trial)
            # The arithmetic of colours often clamps, or leaves alpha alone.
            if (
                trial.arrangement.borrowed
                and "color" in types_of_text(function.owner)
                and ".color." not in trial.binding.operation.id
            ):
                return False
            if trial.glance.error:
                is_ours = function.key in self._prober.breakdowns or _FAULT_OF_ITS_OWN.match(
                    trial.glance.error
                )
                if not is_declared and not function.name.isidentifier():
                    return False
                has_no_arrays = not any(own.slot.dims for own in trial.binding.arguments)
                return is_plain and bool(
                    is_ours or (is_declared and has_no_arrays and "IndexError" in trial.glance.error)
                )
            fit = trial.fit
            read = {place.argument for place in trial.binding.result}
            unread = any(own.is_output and at not in read for at, own in enumerate(trial.binding.arguments))
            if unread and not trial.binding.miss and not is_declared:
                return False
            if fit.is_constant and name.core in (("length",), ("siz",)):
                return False  # It counts the components.
            if not _is_about_it(trial.binding, name, is_declared) and fit.passed < _MOSTLY:
                return False
            # A setter may leave the rest of a matrix as it was.
            if fit.answered < 0.5 or (fit.unwritten >= 3 and (name.words[0] == "set" or fit.unwritten == 7)):
                return False
            # A constant has one answer, so half of its numbers agree by chance.
            if not is_plain and not trial.binding.operation.params:
                return False
            if not is_plain:
                return fit.close >= (_MOSTLY if trial.is_boolean else _PARTLY) and not fit.changes_inputs
            if not fit.finite and not is_declared and not (name.subject or name.types):
                return False
            # An optional parameter may be all that a function of another meaning needs.
            return (
                is_declared or fit.close >= _PARTLY or not any(own.optional or not own.name for own in given)
            )

        def likelihood(trial: Trial) -> tuple[object, ...]:
            if trial.glance.error:
                return (False,)
            fit, binding = trial.fit, trial.binding
            is_like = fit.close >= _PARTLY and not trial.is_boolean
            return (
                True, fit.passed >= _MOSTLY, fit.finite > 0.5, self._is_apt(trial), trial.strength >= Strength.PLAIN,
                not fit.changes_inputs, not any(piece.path for own in binding.arguments for piece in own.pieces),
                not any(own.slot.dims for own in binding.arguments), is_like, trial.strength,
                round(fit.close, 1) if is_like or trial.is_boolean else 0, trial.suggestion.is_own_name,
                self._conventions.is_usual(binding), not _NARROW.search(binding.operation.id), fit.passed, fit.close,
            )  # fmt: skip

        credible = [own for own in natural[:_MOST_SUSPECTED] if is_credible(own)]
        if natural and not credible and function.key not in self._remarks and not natural[0].glance.error:
            self._remarks[function.key] = (
                f"it is named like {natural[0].binding.operation.id}, but gives other answers"
            )
        return max(credible, key=likelihood, default=None)

    def _note_suspicion(self, trial: Trial, trials: list[Trial]) -> None:
        operation, key = trial.binding.operation, trial.binding.function.key
        if trial.glance.error:
            why = (
                f"it {self._prober.breakdowns[key]}"
                if key in self._prober.breakdowns
                else f"it raised {trial.glance.error}"
            )
        elif trial.is_right:
            why = "it changes an argument that is only an input" if trial.fit.changes_inputs else ""
        else:
            why = f"{1 - trial.fit.passed:.0%} of its answers are not those of {operation.id}"
            for other in trials:
                if other.glance.fits and other.binding.operation is operation and other.is_right:
                    topics = self._conventions.dissent(other.binding)
                    spelt = " and ".join(f"{topic} {other.binding.spelling[topic]}" for topic in topics)
                    why = f"it is {operation.id} only with " + (
                        f"{spelt}, unlike the rest" if topics else "its arguments swapped"
                    )
                    break
        if why:
            self._suspects[id(trial)] = why

    def _by_answers(self, functions: list[LibraryFunction]) -> None:
        """Bind those whose names say little or nothing, if every answer is some operation's."""
        tried = {}
        for function in self._each("Calling the other functions", functions):
            suggested = {own.operation.id: own for own in self._names.suggestions(function)}
            candidates = [
                own
                for own in suggested.values()
                if own.strength == Strength.LOOSE
                and not (own.operation.params and self._prober.only_copies(own.operation))
            ]
            name = self._names.name_of(function.name, function.owner)
            takes_numbers = all(map(is_typed, function.parameters))
            if (
                takes_numbers
                and (function.returns or name.subject)
                and function.key not in self._prober.breakdowns
            ):
                candidates += [
                    Suggestion(own, Strength.NONE)
                    for own in self._operations
                    if own.id not in suggested
                    and own.params
                    and self._names.is_about(own, name)
                    and (name.types[1:] or not isinstance(own.returns, Boolean))
                    and self._arranger.may_serve(function, own)
                    and own.examples
                    and not own.id.startswith("std.ease.")
                    and not self._prober.only_copies(own)
                ]
            found = self._tried(function, candidates)
            tried[function.key] = [
                own for own in found if own.glance.fits and (own.strength or self._is_apt(own))
            ]
        self._prepare(tried.values())
        for key, trials in tried.items():
            if right := [own for own in trials if own.is_right and not own.fit.changes_inputs]:
                self._chosen[key] = [max(right, key=self._preference)]

    def _by_siblings(self) -> None:
        """A name that the spec does not list still says what it means for the library's other types."""
        learnt: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for function in self._functions:
            for own in self._chosen[function.key]:
                if own.strength <= Strength.LOOSE and (
                    core := self._names.name_of(function.name, function.owner).core
                ):
                    learnt[core].add(family_name(own.binding.operation))
        for function in self._functions:
            name = self._names.name_of(function.name, function.owner)
            if not self._chosen[function.key] and (families := learnt.get(name.core)):
                operations = [
                    own
                    for own in self._operations
                    if family_name(own) in families and self._names.is_about(own, name)
                ]
                trials = self._tried(function, [Suggestion(own, Strength.NEAR) for own in operations])
                # Failing on a few special calls is more likely another policy than a slip.
                if (suspect := self._suspect(function, trials)) and (
                    suspect.fit.passed < _PARTLY or suspect.is_right
                ):
                    self._note_suspicion(suspect, trials)
                    self._chosen[function.key] = [suspect]

    def _hold_to_one_handedness(self) -> None:
        """One wrong sign turns a view or a projection into that of the other hand."""
        unstated = [
            own
            for trials in self._chosen.values()
            for own in trials[:1]
            if _VIEWS.match(own.binding.operation.id)
            and own.is_right
            and not _SAYS_ITS_HAND.search(f"{own.binding.key} {own.binding.function.doc}")
        ]
        hands = Counter(own.binding.operation.variant["handedness"] for own in unstated)
        for own in unstated:
            operation = own.binding.operation
            if hands[hand := operation.variant["handedness"]] == 1 and hands.total() >= 3:
                usual = hands.most_common(1)[0][0]
                other = self._variant_of(operation, {**operation.variant, "handedness": usual})
                if other:
                    suspect = replace(
                        own, glance=own.glance._replace(binding=replace(own.binding, operation=other))
                    )
                    self._suspects[id(suspect)] = f"it is {hand}-handed, and the rest are {usual}-handed"
                    self._chosen[own.binding.key] = [suspect]

    def _variant_of(self, operation: Operation, variant: dict[str, str]) -> Operation | None:
        stem = operation.id.rpartition(".")[0]
        return next(
            (own for own in self._operations if own.id.startswith(f"{stem}.") and own.variant == variant),
            None,
        )

    def _declared_precision(self, binding: Binding) -> Precision | None:
        shapes = self._library.shapes
        names = [binding.function.returns, *(own.slot.item or own.slot.shape for own in binding.arguments)]
        kinds = {own.kind for name in names if name in shapes for own in shapes[str(name)].components}
        return (
            "f32" if "f32" in kinds else "f64" if self._library.source.language in ("c", "dotnet") else None
        )

    def _precisions(self, trials: list[Trial]) -> Iterator[Precision]:
        """Where no type says, a function is in f32 if its answers, and those of most of its class, all are."""
        votes: defaultdict[object, Counter[bool]] = defaultdict(Counter)

        def kin(trial: Trial) -> object:
            return trial.binding.function.owner, any(
                own.slot != Slot("float") for own in trial.binding.arguments
            )

        for own in trials:
            if not own.glance.error and not own.is_boolean and own.binding.operation.tolerance:
                for scope in (kin(own), None):
                    votes[scope][own.fit.beyond_f32] += 1
        for own in trials:
            found = votes[kin(own)] if votes[kin(own)].total() > 3 else votes[None]
            is_f64 = (not own.glance.error and own.fit.beyond_f32) or 3 * found[True] > found[False]
            yield self._declared_precision(own.binding) or ("f64" if is_f64 else "f32")

    def _findings(self) -> Findings:
        trials = [own for function in self._functions for own in self._chosen[function.key]]
        bindings: dict[str, Binding] = {}
        suspects = {}
        for trial, precision in zip(trials, self._precisions(trials), strict=True):
            binding, key = trial.binding, trial.binding.key
            if key in bindings:
                told = [
                    str(slot.constant)
                    if slot.shape is None
                    else slot.shape + "".join(f"[{n}]" for n in slot.dims)
                    for slot in trial.inputs
                ]
                key = f"{key}{' ' * key.endswith(')')}({', '.join(told)})"
            topics = topics_in(binding.operation)
            spelling = self._conventions.spelling | {topic: binding.spelling[topic] for topic in topics}
            bindings[key] = replace(
                binding,
                key=key,
                precision=precision,
                spelling=spelling,
                aliasing=not _forbids_aliasing(binding.function),
            )
            if why := self._suspects.get(id(trial)):
                suspects[key] = why
        self._conventions.seen &= {topic for own in bindings.values() for topic in topics_in(own.operation)}
        breakdowns = self._prober.breakdowns
        unmatched = {
            own.key: f"it {breakdowns[own.key]}" if own.key in breakdowns else self._remarks.get(own.key, "")
            for own in self._library.functions
            if own.key not in bindings
        }
        return Findings(list(bindings.values()), suspects, unmatched, self._conventions, breakdowns)


def _is_another_branch(inputs: tuple[Slot, ...], right: tuple[Slot, ...]) -> bool:
    """Whether a call differs from a right one only by a further argument, or by an order such as "XYZ"."""
    if len(inputs) != len(right):
        return inputs[: len(right)] == right and all(slot.shape for slot in inputs[len(right) :])
    differing = [slot for slot, other in zip(inputs, right, strict=True) if slot != other]
    return bool(differing) and all(isinstance(slot.constant, str) for slot in differing)


def _is_about_it(binding: Binding, name: Name, is_declared: bool) -> bool:
    """Whether anything says that these numbers are angles, or a box or a list, where the operation has those."""
    operation, function = binding.operation, binding.function
    said = " ".join([function.key, *(own.name for own in function.parameters)])
    if operation.id.startswith("std.angle."):
        return bool(re.search("(?i)ang|rad|deg|rot|pi", said))
    mentioned = types_of_text(said) | name.subject
    kinds = [param.domain.type for param in operation.params]
    return is_declared or all(
        kind.name in mentioned
        if isinstance(kind, Fields)
        else not isinstance(kind, List) or "polygon" in mentioned
        for kind in kinds
    )


def _forbids_aliasing(function: LibraryFunction) -> bool:
    said = r"(not|n't|never|cannot) (be )?(the )?(same|alias|overlap|equal to)|no alias|must be (different|distinct)"
    return bool(re.search(said, " ".join(function.doc.lower().split())))
