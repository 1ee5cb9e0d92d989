"""An operation's numbered cases. Case i depends on the operation, the selection and i alone."""

import random
from collections.abc import Callable
from functools import lru_cache, partial

from ..arithmetic.draws import Dice
from ..spec.model import Situation
from ..spec.suite import Suite
from ..support.errors import MathspecError
from ..values.layouts import Row, rebuild
from . import oracle_for
from .case import Case, CaseSet, Selection
from .domains import Membership
from .inputs import Drawer
from .numbering import VARIED_EVERY, WIDE_EVERY
from .variations import Varier

_ATTEMPTS = 200
# Where the domain refuses every variation, the call is left as it was drawn.
_VARIED_ATTEMPTS = 20
_SEQUEL_EVERY = 4


class Generator:
    def __init__(self, suite: Suite, operation_id: str, selection: Selection, *, judges: bool = True) -> None:
        """Unless it `judges`, it takes no drawn call for open, and gives each without what passes."""
        self._judges = judges
        spec, precision = suite.spec, selection.precision
        self._operation = operation = spec.operations[operation_id]
        self._selection = selection
        self._oracle = oracle_for(suite, operation_id, selection.level, precision)
        self._random = random.Random()
        self._core = (
            Drawer(spec, operation, "core", precision, self._random.random),
            Membership(spec, operation, "core", precision),
        )
        self._wide = (
            Drawer(spec, operation, "strict", precision, self._random.random),
            self._oracle.membership,
        )
        self._varier = Varier(operation, Dice(precision, self._random.random))
        self._core_case = lru_cache(maxsize=1)(self._make_core_case)  # a sequel asks for the one before it
        # An open call is never made: no answer could fail, and a division by zero may crash right code.
        examples = (self._oracle.signature.read_arguments(example.args) for example in operation.examples)
        self._examples = [
            case for args in examples if (case := self._oracle.case(args)) and case.alternatives
        ]

    def case(self, index: int) -> Case:
        if index < len(self._examples):
            return self._examples[index]
        turn = index - len(self._examples)
        if self._selection.level == "strict":
            is_wide, turn = _split_turn(turn, WIDE_EVERY)
            if is_wide:
                return self._drawn(f"wide {turn}", *self._wide, self._wide[0].situation(turn))
        return self._core_case(turn)

    def kind_of_draw(self, index: int) -> str:
        """The name of the case's situation, or how else it is special. Empty for a plain draw."""
        turn, is_wide = index - len(self._examples), False
        if turn < 0:
            return "(example)"
        if self._selection.level == "strict":
            is_wide, turn = _split_turn(turn, WIDE_EVERY)
        is_varied, turn = _split_turn(turn, VARIED_EVERY)
        if is_wide or is_varied:
            return "(wide)" if is_wide else "(variation)"
        return situation.name if (situation := self._core[0].situation(turn)) else ""

    def follows(self, index: int) -> range:
        """The cases among which is the one that this case is a sequel to. There are none if it is no sequel."""
        turn, is_wide = index - len(self._examples), False
        if self._selection.level == "strict":
            is_wide, turn = _split_turn(turn, WIDE_EVERY)
        is_varied, turn = _split_turn(turn, VARIED_EVERY)
        is_sequel = is_varied and not is_wide and turn % _SEQUEL_EVERY == _SEQUEL_EVERY - 1
        return range(index - 2 * is_sequel, index)

    def _make_core_case(self, turn: int) -> Case:
        drawer, membership = self._core
        is_varied, own_turn = _split_turn(turn, VARIED_EVERY)
        if not is_varied:
            return self._drawn(f"core {own_turn}", drawer, membership, drawer.situation(own_turn))
        if own_turn % _SEQUEL_EVERY == _SEQUEL_EVERY - 1:
            vary = partial(self._varier.sequel, self._core_case(turn - 1).args)
            return self._drawn(f"sequel {own_turn}", drawer, membership, None, vary)
        situation = None if own_turn % 2 == 0 else drawer.schedule[own_turn // 4 % len(drawer.schedule)]
        return self._drawn(f"coincidence {own_turn}", drawer, membership, situation, self._varier.coincident)

    def _drawn(
        self,
        label: str,
        drawer: Drawer,
        membership: Membership,
        situation: Situation | None,
        vary: Callable[[Row], Row] | None = None,
    ) -> Case:
        self._random.seed(f"{self._operation.id} {self._selection.seed} {label}")
        for attempt in range(_ATTEMPTS):
            args = drawer.call(situation)
            if vary and attempt < _VARIED_ATTEMPTS:
                args = vary(args)
            values = rebuild(*args)
            if all(abs(number) < float("inf") for number in args.numbers) and membership.holds(
                self._oracle.signature.bind(values)
            ):
                if not self._judges:
                    return Case(args, (), [])
                seed = int(self._random.random() * 2**53)
                case = self._oracle.case_within_domain(args, values, seed, self._oracle.example_of(args))
                if case and case.alternatives:
                    return case
        drawn = f"the situation `{situation.name}`" if situation else "its domains"
        raise MathspecError(
            f"{self._operation.where}: {self._operation.id}: {_ATTEMPTS} calls in a row drawn from {drawn} "
            "were open or outside the domain"
        )


def _split_turn(turn: int, every: int) -> tuple[bool, int]:
    """Whether this is one of the turns that come once in `every`, and its number among those of its kind."""
    rounds, place = divmod(turn, every)
    return (True, rounds) if place == every - 1 else (False, turn - rounds)


_generator = lru_cache(maxsize=4)(Generator)


def plain_draws(suite: Suite, operation_id: str, selection: Selection, count: int) -> list[bool]:
    """Which cases come straight from the core domains: no example, situation, variation or wide draw."""
    return [not kind for kind in kinds_of_draw(suite, operation_id, selection, count)]


def kinds_of_draw(suite: Suite, operation_id: str, selection: Selection, count: int) -> list[str]:
    return list(map(_generator(suite, operation_id, selection).kind_of_draw, range(count)))


def generate(suite: Suite, operation_id: str, selection: Selection, indices: range) -> CaseSet:
    generator = _generator(suite, operation_id, selection)
    return CaseSet.of([generator.case(index) for index in indices])
