"""A library's spelling, from what its plainly named functions agree on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from ...backends.libraries.binding import RETURNED, Binding, answer_type, piece_type, topics_in
from ...backends.libraries.model import Library, Slot
from ...backends.libraries.spelling import CANONICAL, CHOICES, Spelling, topics_of
from ...values.types import Type
from .names import family_name, types_of_operation
from .traits import is_camera, is_euler, is_of_angles
from .words import split

# Every rotation may come from one helper, and one wrong sign there transposes them all.
_ALL_ROTATIONS = 0.9
_STATED = {
    "degrees": r"\bdeg(ree)?s?\b",
    "radians": r"\brad(ian)?s?\b",
    "wxyz": r"wxyz|\bw x y z\b|scalar first",
    "xyzw": r"xyzw|\bx y z w\b|scalar last",
    "by rows": r"\brow major\b",
    "by columns": r"\bcol(umn)? major\b",
}
_STATES_ITS_SIDE = re.compile(
    r"pre|post|concat|then|append|left|right|compose|combine|local|world|\br(mat)?mul"
)


def _holders(binding: Binding, topic: str) -> Iterator[tuple[Type, Slot]]:
    """The values that the topic bears on, each with what holds it."""
    topic = {"matrix products": "matrices", "quaternion products": "quaternions"}.get(topic, topic)
    answer, first = answer_type(binding.operation.returns), binding.result[0].argument
    for own in binding.arguments:
        kind = piece_type(binding.operation, own.pieces[0]) if own.pieces else answer
        if own.slot.shape and topic in topics_of(kind):
            yield kind, own.slot
    if first == RETURNED and topic in topics_of(answer):
        yield answer, Slot(binding.function.returns)


def scope_of(binding: Binding, topic: str) -> str:
    """The type, or for angles the class, whose spelling a function shares."""
    if topic == "angles":
        return binding.function.owner
    names = sorted({(kind.name or "").removesuffix("ernion") for kind, _ in _holders(binding, topic)})
    return next(iter(names), "")


def spellings_for(draft: Binding, library: Library) -> list[Spelling]:
    """Every spelling that could bear on a call, but for those that the names of fields rule out."""
    choices = {topic: CHOICES[topic] for topic in topics_in(draft.operation)}
    if "matrices" in choices and not any(kind.name == "affine2" for kind, _ in _holders(draft, "matrices")):
        choices["matrices"] = choices["matrices"][:2]
    for topic, starts in (
        ("quaternions", {"x": "xyzw", "w": "wxyz"}),
        ("2D rotations", {"c": "cos sin", "s": "sin cos"}),
    ):
        for kind, slot in _holders(draft, topic) if topic in choices else ():
            shape = library.shapes.get(slot.shape or "")
            if shape and shape.components and kind.name in ("quat", "quaternion", "rot2"):
                first = shape.components[0].path.lower().strip("._")
                choices[topic] = (starts[first],) if first in starts else choices[topic]
    return [{**CANONICAL, **dict(zip(choices, values, strict=True))} for values in product(*choices.values())]


def _is_stated(binding: Binding, topic: str) -> bool:
    """Whether the function itself says that it is spelt so."""
    function = binding.function
    if topic.endswith("products"):
        return bool(
            _STATES_ITS_SIDE.search(" ".join(split(function.key.partition("(")[0].rpartition(".")[2])))
        )
    texts = [function.name, *(f"{own.name} {own.hint}" for own in function.parameters)]
    said = " ".join(split(" ".join([*texts, function.doc if topic == "angles" else ""]) or "_"))
    return bool(re.search(_STATED.get(binding.spelling[topic], "$^"), said))


def _has_own_unit(binding: Binding) -> bool:
    operation = binding.operation
    return is_euler(operation) or is_camera(operation) or is_of_angles(operation)


class Conventions:
    def __init__(self, right: Sequence[Sequence[Binding]]) -> None:
        """`right` has, for each function, every binding under which its answers are right."""
        votes: defaultdict[tuple[str, str | None], defaultdict[str, Counter[str]]] = defaultdict(
            lambda: defaultdict(Counter)
        )
        self._fallback: dict[str, str] = {}
        for bindings in right:
            for topic in {topic for binding in bindings for topic in topics_in(binding.operation)}:
                values = {own.spelling[topic] for own in bindings}
                first = next(own for own in bindings if topic in topics_in(own.operation))
                if len(values) > 1:
                    continue
                self._fallback.setdefault(topic, first.spelling[topic])
                if not (topic == "angles" and _has_own_unit(first)) and not _is_stated(first, topic):
                    for scope in (None, scope_of(first, topic)):
                        votes[topic, scope][self._group(first, topic)][first.spelling[topic]] += 1
        self._weights = {key: self._weighed(groups) for key, groups in votes.items()}
        self.spelling = {
            topic: self._winner(topic, None) or self._fallback.get(topic, CANONICAL[topic])
            for topic in CHOICES
        }
        self.seen = {topic for topic, _ in votes} | set(self._fallback)
        # Which factor applies first is only known once the storage is.
        self._products: Counter[tuple[str, str]] = Counter()
        self._count_products(right)

    def _count_products(self, right: Iterable[Sequence[Binding]]) -> None:
        for bindings in right:
            for own in bindings:
                topics = topics_in(own.operation)
                sides = [topic for topic in topics if topic.endswith("products")]
                if (
                    sides
                    and not _is_stated(own, sides[0])
                    and all(self.allows(own, t) for t in topics if t not in sides)
                ):
                    self._products[sides[0], own.spelling[sides[0]]] += 1
                    break
        for topic in {topic for topic, _ in self._products}:
            self.spelling[topic] = max(CHOICES[topic], key=lambda value: self._products[topic, value])
            self.seen.add(topic)

    @staticmethod
    def _group(binding: Binding, topic: str) -> str:
        operation = binding.operation
        turns = "angles" in topics_in(operation) or "quat" in types_of_operation(operation)
        is_rotation = (
            turns and not is_camera(operation) and not re.search("compose|translation", operation.id)
        )
        return "rotation" if topic == "matrices" and is_rotation else family_name(operation)

    @staticmethod
    def _weighed(groups: Mapping[str, Counter[str]]) -> dict[str, float]:
        """Each kind of operation has one vote, however many functions serve it."""
        weights: defaultdict[str, float] = defaultdict(float)
        for group, counts in groups.items():
            for value, count in counts.items():
                weights[value] += count / counts.total() * (_ALL_ROTATIONS if group == "rotation" else 1)
        return weights

    def _winner(self, topic: str, scope: str | None, least: float = 0.0) -> str | None:
        weights = self._weights.get((topic, scope), {})
        best = max(CHOICES[topic], key=lambda value: weights.get(value, 0))
        return best if weights.get(best, 0) > least else None

    def usual(self, binding: Binding, topic: str) -> str:
        """The spelling of the function's type, where that is clear, and else the library's."""
        if topic.endswith("products"):
            return self.spelling[topic]
        scope = scope_of(binding, topic)
        least = 0 if scope == "affine2" or topic == "boxes" else 1
        return self._winner(topic, scope, least) or self.spelling[topic]

    def allows(self, binding: Binding, topic: str) -> bool:
        value = binding.spelling[topic]
        if value == self.usual(binding, topic) or _is_stated(binding, topic):
            return True
        if topic.endswith("products"):
            return self._products[topic, self.spelling[topic]] < max(2, 2 * self._products[topic, value])
        if topic == "angles":
            others = self._weights.get((topic, None), {}).get(self.spelling[topic], 0)
            return _has_own_unit(binding) or others < 2 or self._weights[topic, None].get(value, 0) > 1
        # No slip turns one form of a box into another.
        return topic == "boxes"

    def usual_spellings(self, draft: Binding) -> list[Spelling]:
        usual = {**CANONICAL, **{topic: self.usual(draft, topic) for topic in topics_in(draft.operation)}}
        if "angles" in topics_in(draft.operation) and _has_own_unit(draft):
            return [usual | {"angles": unit} for unit in CHOICES["angles"]]
        return [usual]

    def dissent(self, binding: Binding) -> list[str]:
        """The topics on which it is spelt as the rest of the library is not, with nothing to say so."""
        return [topic for topic in topics_in(binding.operation) if not self.allows(binding, topic)]

    def is_usual(self, binding: Binding) -> bool:
        return all(
            binding.spelling[topic] == self.usual(binding, topic) for topic in topics_in(binding.operation)
        )
