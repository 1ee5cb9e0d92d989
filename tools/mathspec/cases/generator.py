"""An operation's numbered cases. Case i depends on the operation, the selection and i alone."""

import random
from functools import lru_cache

from ..errors import MathspecError
from ..suite import Suite
from ..values.layouts import rebuild
from .case import Case, CaseSet, Selection
from .domains import Membership
from .inputs import Drawer
from .numbering import WIDE_EVERY
from .oracle import Oracle

_ATTEMPTS = 200


class Generator:
    def __init__(self, suite: Suite, operation_id: str, selection: Selection) -> None:
        spec, precision = suite.spec, selection.precision
        self._operation = operation = spec.operations[operation_id]
        self._selection = selection
        self._oracle = Oracle(suite, operation, selection.level, precision)
        self._random = random.Random()
        self._core = (
            Drawer(spec, operation, "core", precision, self._random.random),
            Membership(spec, operation, "core", precision),
        )
        self._wide = (
            Drawer(spec, operation, "strict", precision, self._random.random),
            self._oracle.membership,
        )
        # An open call is never made: no answer could fail, and a division by zero may crash right code.
        examples = (self._oracle.signature.read_arguments(example.args) for example in operation.examples)
        self._examples = [
            case for args in examples if (case := self._oracle.case(args)) and case.alternatives
        ]

    def case(self, index: int) -> Case:
        if index < len(self._examples):
            return self._examples[index]
        turn, wide = index - len(self._examples), False
        if self._selection.level == "strict":
            rounds, place = divmod(turn, WIDE_EVERY)
            wide = place == WIDE_EVERY - 1
            turn = rounds if wide else turn - rounds
        drawer, membership = self._wide if wide else self._core
        situation = drawer.schedule[turn % len(drawer.schedule)]
        self._random.seed(f"{self._operation.id} {self._selection.seed} {wide} {turn}")
        for _ in range(_ATTEMPTS):
            args = drawer.call(situation)
            values = rebuild(*args)
            if all(abs(number) < float("inf") for number in args[1]) and membership.holds(
                self._oracle.signature.bind(values)
            ):
                seed = int(self._random.random() * 2**53)
                case = self._oracle.case_within_domain(args, values, seed, self._oracle.example_of(args))
                if case and case.alternatives:
                    return case
        drawn = f"the situation `{situation.name}`" if situation else "its domains"
        raise MathspecError(
            f"{self._operation.where}: {self._operation.id}: {_ATTEMPTS} calls in a row drawn from {drawn} "
            "were open or outside the domain"
        )


_generator = lru_cache(maxsize=4)(Generator)


def generate(suite: Suite, operation_id: str, selection: Selection, indices: range) -> CaseSet:
    generator = _generator(suite, operation_id, selection)
    return CaseSet.of([generator.case(index) for index in indices])
