"""What passes for one call: the rules, decided exactly, and the reference's answer with its tolerance."""

import math
import random
from collections.abc import Callable
from functools import cache
from typing import Any

from mpmath import mp

from ..arithmetic import exact
from ..arithmetic.evaluator import Compiled, Evaluator, Scope
from ..arithmetic.functions import constants
from ..spec.model import DEFINITION, EXAMPLE, NON_FINITE, Example, Operation, Rule, Tolerance
from ..spec.signature import Signature
from ..spec.suite import Suite, describe_exception
from ..support.errors import MathspecError
from ..values.answers import Raised
from ..values.floats import FORMATS, Level, Precision
from ..values.layouts import Row, leaf_kinds, rebuild
from ..values.structures import leaves, map_floats, show, structured
from . import bounds
from .case import ANY_VALUE, Alternative, Case
from .domains import Membership
from .drafts import draft_case
from .tolerances import allowed_error

MAX_WORKING_BITS = 1 << 17


class Oracle:
    def __init__(self, suite: Suite, operation: Operation, level: Level, precision: Precision) -> None:
        self.operation = operation
        self.level = level
        self.signature = Signature(operation, precision)
        self.membership = Membership(suite.spec, operation, level, precision)
        functions = exact.functions(precision)

        def built_in(name: str) -> Callable[..., Any]:
            path = suite.spec.reference_functions.get(name)
            if not path:
                return functions[name]
            function = suite.reference_function(path, operation.where)
            return lambda *args: structured(function(*args))

        named = constants(level, precision, exact.lift) | {"pi": lambda: +mp.pi}
        self._compile = cache(Evaluator(exact.lift, built_in, named, suite.spec.functions).compile)
        self._rules = [rule for rule in operation.rules.values() if rule.level in (None, level)]
        self._lazy: dict[str, Compiled] = {
            name: self._compile(value) for name, value in operation.let.items()
        }
        self._lazy["result"] = self._compile(operation.gives) if operation.gives else self._call_reference
        self._reference = operation.reference and suite.reference_function(
            operation.reference, operation.where
        )
        self._examples = [
            (self.signature.read_arguments(example.args), example) for example in operation.examples
        ]
        self._defaulted = [param.name for param in operation.params if param.default is not None]
        undefaulted = [param.name for param in operation.params if param.default is None]
        self._never_rounds = bool(operation.gives and exact.never_rounds(operation.gives.tree(), undefaulted))
        self._draw_seed = 0

    def case(self, args: Row, draw_seed: int = 0) -> Case | None:
        """The case for a call, or None if the call is outside the level's domain.

        `draw_seed` picks which of a random function's answers stands as the reference's.
        """
        if not all(map(math.isfinite, args.numbers)):
            return Case(args, (NON_FINITE,), [])
        example = self.example_of(args)
        if self.operation.draft:
            return draft_case(self.signature, self.level, args, example) if example else None
        values = rebuild(*args)
        if not self.membership.holds(self.signature.bind(values)):
            return None
        return self.case_within_domain(args, values, draw_seed, example)

    def why_outside(self, args: Row) -> str:
        """Why `case` gave None."""
        if self.operation.draft:
            return "The operation is a draft, so only its examples are judged."
        broken = self.membership.broken_limit(self.signature.bind(rebuild(*args)))
        return broken or f"The answer overflows {self.signature.precision}."

    def example_of(self, args: Row) -> Example | None:
        return next(
            (example for known, example in self._examples if known.numbers == args.numbers and known == args),
            None,
        )

    def case_within_domain(
        self, args: Row, values: Any, draw_seed: int, example: Example | None = None
    ) -> Case | None:
        self._draw_seed = draw_seed
        with mp.workprec(exact.working_bits(args.numbers)):
            try:
                return self._apply_rules(args, self.scope(values), example)
            except (ValueError, TypeError, LookupError, AttributeError) as error:
                raise MathspecError(
                    f"{self.operation.where}: for {self.operation.id} of {show(values)}, an answer or its tolerance "
                    f"does not fit `returns`: {error}"
                ) from error

    def scope(self, values: Any) -> Scope:
        """The variables of the operation's exact expressions. Use it inside a working precision."""
        variables = self.signature.bind(map_floats(values, exact.lift))
        for name in self._defaulted:
            variables[name] = map_floats(variables[name], exact.lift)
        return Scope(variables, self._lazy)

    def settled(self, scope: Scope, evaluate: Compiled | None = None) -> tuple[bounds.Flat, list[float]]:
        """The exact answer and its rounding, with the precision raised until two in a row round alike."""
        if self._never_rounds and not evaluate:
            flat = bounds.Flat(self.signature.returns, scope["result"])
            return flat, flat.rounded()
        evaluate = evaluate or (lambda variables: variables["result"])
        value, start = evaluate(scope), mp.prec
        given = {name: scope[name] for name in scope if name not in self._lazy}
        try:
            while mp.prec < MAX_WORKING_BITS:
                mp.prec *= 2
                finer = evaluate(Scope(given, self._lazy))
                flat = bounds.Flat(self.signature.returns, finer)
                rounded = flat.rounded()
                if finer == value or rounded == bounds.Flat(self.signature.returns, value).rounded():
                    return flat, rounded
                value = finer
        finally:
            mp.prec = start
        raise ValueError(f"it does not settle within {MAX_WORKING_BITS} bits")

    def _call_reference(self, scope: Scope) -> Any:
        assert self._reference
        args = [scope[param.name] for param in self.operation.params]
        if self.operation.random:
            source = random.Random(self._draw_seed).random
            args.append(lambda: exact.lift(source()))
        try:
            return structured(self._reference(*args))
        except Exception as error:
            raise MathspecError(
                f"{describe_exception(error)}, in the reference for {self.operation.id} of "
                f"{show(_floats(args))}; give that input a rule, or leave it out of the domain"
            ) from error

    def _apply_rules(self, args: Row, scope: Scope, example: Example | None) -> Case | None:
        applied: list[Rule] = []
        borderline: list[Rule] = []
        decided = None
        for rule in self._rules:
            if rule.near and self._compile(rule.near)(scope):
                borderline.append(rule)
            elif not rule.when or self._compile(rule.when)(scope):
                if rule.basis == "open":
                    return Case(args, (rule.name,), [])
                if rule.decides:
                    decided = rule
                    break
                applied.append(rule)
        if decided:
            options, names = self._outcome(decided, scope), [decided.name]
        elif options := self._toleranced(applied, scope):
            names = _by_blame(applied, borderline)
        else:
            return None
        for rule in borderline:
            options += [option for option in self._outcome(rule, scope) if option not in options]
        if (
            example
            and example.exact
            and example.answer
            and self.level == "strict"
            and _is_exactly(example, args)
        ):
            layout, numbers = self.signature.read_answer(example.answer)
            options, names = (
                [Alternative(layout, numbers, numbers, numbers, [0.0] * len(numbers))],
                [EXAMPLE, *names],
            )
        return Case(args, tuple(dict.fromkeys([*names, *(rule.name for rule in borderline)])), options)

    def _outcome(self, rule: Rule, scope: Scope) -> list[Alternative]:
        if not rule.exactly:
            return [Alternative(Raised(str(rule.raises)), [], [], [], [])]
        flat = bounds.Flat(self.signature.returns, self._compile(rule.exactly)(scope))
        return bounds.with_either_sign(bounds.exactly(flat, flat.rounded()), flat)

    def _toleranced(self, rules: list[Rule], scope: Scope) -> list[Alternative]:
        """The reference's answer and those that rules add to it. There are none if it overflows."""
        answers = [
            self.settled(scope),
            *(self.settled(scope, self._compile(rule.also)) for rule in rules if rule.also),
        ]
        tolerances = [t for t in (self.operation.tolerance, *(rule.allows for rule in rules)) if t]
        if bounds.overflows(*answers[0]):
            return []
        free = any(rule.free for rule in rules)
        allowances = [] if free else [self._allowed_error(tolerance, scope) for tolerance in tolerances]
        options: list[Alternative] = []
        for flat, rounded in answers:
            if free:
                option = bounds.unbounded(flat, rounded)
            elif allowances and rounded:
                radii = [bounds.spread(radius, flat.value) for radius, _ in allowances]
                total = radii[0] if len(radii) == 1 else [sum(parts) for parts in zip(*radii, strict=True)]
                option = bounds.around(
                    flat, rounded, total, bounds.spread(allowances[0][1], flat.value), self.level
                )
            else:
                option = bounds.exactly(flat, rounded)
            turns = [option]
            for limits in (self._compile(rule.within)(scope) for rule in rules if rule.within):
                turns = [kept for each in turns for kept in bounds.clipped(each, flat, limits)]
            # The reference's own answer stays as it is, so that `validate` sees one that breaks a range.
            for option in turns:
                for kept in bounds.reachable(option) if options else [option]:
                    options += bounds.with_either_sign(kept, flat)
        if (
            free
            and not any(rule.within for rule in rules)
            and not set(leaf_kinds(answers[0][0].layout)) & set(FORMATS)
        ):
            options.append(Alternative(ANY_VALUE, [], [], [], []))
        return options

    def _allowed_error(self, tolerance: Tolerance, scope: Scope) -> tuple[Any, Any]:
        return allowed_error(
            tolerance, self.signature.precision, lambda each: self._compile(each)(scope), exact.lift
        )


def _floats(values: Any) -> Any:
    if isinstance(values, dict):
        return {name: _floats(item) for name, item in values.items()}
    if isinstance(values, tuple | list):
        return [_floats(item) for item in values if not callable(item)]
    return float(values) if hasattr(values, "_mpf_") else values


def _is_exactly(example: Example, args: Row) -> bool:
    """Whether the example's arguments survive rounding to this precision, so that its bits still apply."""
    return leaves(example.args) == args.numbers


def _by_blame(applied: list[Rule], borderline: list[Rule]) -> list[str]:
    """The rules' names, led by the one that a failure is charged to: the first that singles this call out."""
    special = [rule for rule in applied if (rule.when or rule.free or rule.holds) and not rule.only_permits]
    special += [rule for rule in applied if rule.when and rule.also] + borderline
    return [special[0].name if special else DEFINITION, *(rule.name for rule in applied)]
