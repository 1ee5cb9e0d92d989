"""What passes for one call: the rules, decided exactly, and the reference's answer with its tolerance."""

import math
import random
from collections.abc import Callable
from functools import cache
from itertools import zip_longest
from typing import Any

from mpmath import mp

from ..arithmetic import exact
from ..arithmetic.evaluator import Compiled, Evaluator, Scope
from ..arithmetic.exact import Real
from ..arithmetic.functions import constants
from ..arithmetic.stand_in import accept_stand_ins
from ..spec.model import AUTO, DEFINITION, EXAMPLE, NON_FINITE, Example, Operation, Rule, Tolerance
from ..spec.signature import Signature
from ..spec.suite import Suite, describe_exception
from ..support.errors import MathspecError
from ..values.answers import Raised
from ..values.floats import FORMATS, Level, Precision
from ..values.layouts import Row, leaf_kinds, rebuild
from ..values.structures import leaves, map_floats, show, structured
from . import bounds
from .branches import Branch, drift, merged, radii_of
from .case import ANY_VALUE, Alternative, Case
from .conditions import is_in_doubt
from .domains import Membership
from .drafts import draft_case
from .sensitivity import Sensitivity
from .tolerances import allowed_error

MAX_WORKING_BITS = 1 << 17
# The other side of a rule's `near` is looked for within this relative change of the inputs.
_NEAR_REACH = 2.0**-10
_ROUNDS_OF_A_TIE = 4
_ANY_VALUE = Alternative(ANY_VALUE, [], [], [], [])


class Oracle:
    def __init__(self, suite: Suite, operation: Operation, level: Level, precision: Precision) -> None:
        self.operation = operation
        self.level = level
        self.signature = Signature(operation, precision)
        self.membership = Membership(suite.spec, operation, level, precision)
        functions = exact.functions(precision)
        self._on_mpmath_alone: list[Callable[..., Any]] = []

        def built_in(name: str) -> Callable[..., Any]:
            path = suite.spec.reference_functions.get(name)
            if not path:
                return functions[name]
            function = suite.reference_function(path, operation.where)
            self._on_mpmath_alone.append(function)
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
        if self._reference:
            self._on_mpmath_alone.append(self._reference)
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
        """The exact answer and its rounding, with the precision raised until two round alike.

        They need not be in a row: on an exact tie, the reference's own rounding errors pick a side each time.
        """
        if self._never_rounds and not evaluate:
            flat = bounds.Flat(self.signature.returns, scope["result"])
            return flat, flat.rounded()
        evaluate = evaluate or (lambda variables: variables["result"])
        value, start = evaluate(scope), mp.prec
        given = {name: scope[name] for name in scope if name not in self._lazy}
        earlier: list[list[float]] = []
        try:
            while mp.prec < MAX_WORKING_BITS:
                mp.prec *= 2
                finer = evaluate(Scope(given, self._lazy))
                flat = bounds.Flat(self.signature.returns, finer)
                rounded = flat.rounded()
                if finer == value:
                    return flat, rounded
                earlier.append(bounds.Flat(self.signature.returns, value).rounded())
                if rounded in earlier:
                    return flat, rounded
                value = finer
            # With ties in many of its numbers, no two whole answers need agree, but each number has two sides.
            latest = [*earlier[-_ROUNDS_OF_A_TIE:], rounded] if len(earlier) >= _ROUNDS_OF_A_TIE else []
            if latest and all(len(set(number)) <= 2 for number in zip_longest(*latest)):
                return flat, rounded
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
            if self._compile(rule.near)(scope) if rule.near else self._is_in_doubt(rule, args, example):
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
        elif options := self._without_borderline(args, applied, borderline, scope):
            names = by_blame(applied, borderline)
        else:
            return None
        for rule in borderline:
            outcomes = self._outcome(rule, scope)
            if not decided and options[0][:2] in [outcome[:2] for outcome in outcomes]:
                if rule.near:
                    outcomes += self._other_side(args, rule, applied, options)
                elif not any(option.value for option in options):
                    outcomes.append(_ANY_VALUE)  # past the guard of a singular call
            options += [option for option in outcomes if option not in options]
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

    def _without_borderline(
        self, args: Row, applied: list[Rule], borderline: list[Rule], scope: Scope
    ) -> list[Alternative]:
        """What passes for a port that finds none of the borderline rules to apply."""
        guard = next((rule for rule in borderline if not rule.near), None)
        try:
            return self._toleranced(args, applied, scope)
        except (MathspecError, ValueError, TypeError):
            if not guard:
                raise
            # The rule's author had no reason to give the reference an answer here.
            return [*self._outcome(guard, scope), _ANY_VALUE]

    def _is_in_doubt(self, rule: Rule, args: Row, example: Example | None) -> bool:
        """With `auto`, core derives a rule's `near`. An example that states its answer still binds."""
        tolerance = self.operation.tolerance
        if not (rule.decides and rule.when and tolerance and tolerance.auto):
            return False
        if self.level == "strict" or (example and example.answer):
            return False
        self._accept_stand_ins()
        when = self._compile(rule.when)
        return is_in_doubt(lambda values: when(self.scope(values)), args, self._relative_error(tolerance))

    def _outcome(self, rule: Rule, scope: Scope) -> list[Alternative]:
        if not rule.exactly:
            return [Alternative(Raised(str(rule.raises)), [], [], [], [])]
        flat = bounds.Flat(self.signature.returns, self._compile(rule.exactly)(scope))
        return bounds.with_either_sign(bounds.exactly(flat, flat.rounded()), flat)

    def _toleranced(self, args: Row, rules: list[Rule], scope: Scope) -> list[Alternative]:
        """The reference's answer and those that rules add to it. There are none if it overflows."""
        free = any(rule.free for rule in rules)
        derived = [] if free else [tolerance for tolerance in self._tolerances(rules) if tolerance.auto]
        options: list[Alternative] = []
        for also in (None, *(self._compile(rule.also) for rule in rules if rule.also)):
            if derived:
                error = sum(map(self._relative_error, derived))
                branches = list(self._sensitivity(args, also, derived[0].parts, error).branches(error))
                if not also:
                    scope.setdefault("result", branches[0].flat.value)  # saves one run of the reference
            flat, rounded = self.settled(scope, also)
            if not options and bounds.overflows(flat, rounded):
                return []
            if not derived:
                options += self._passing(flat, rounded, rules, scope, is_own=not options)
                continue
            (own, extra), *others = merged(flat, branches, error)
            radii = radii_of(own, error, extra)
            options += self._passing(flat, rounded, rules, scope, radii, own.scales, is_own=not options)
            if mp.inf in own.scales:  # it divides by what may as well be zero
                options.append(_ANY_VALUE)
            for branch, extra in others:
                radii = radii_of(branch, error, extra)
                options += [
                    each for each in self._across(branch, rules, radii, branch.scales) if each not in options
                ]
        if (
            free
            and not any(rule.within for rule in rules)
            and not set(leaf_kinds(flat.layout)) & set(FORMATS)
        ):
            options.append(_ANY_VALUE)
        return options

    def _other_side(
        self, args: Row, rule: Rule, rules: list[Rule], options: list[Alternative]
    ) -> list[Alternative]:
        """Where the reference is on a rule's side of a near threshold: what it answers just across it."""
        derived = [tolerance for tolerance in self._tolerances(rules) if tolerance.auto]
        error = sum(map(self._relative_error, derived or [AUTO]))
        sensitivity = self._sensitivity(args, None, derived[0].parts if derived else None, error)
        assert rule.near
        for branch in sensitivity.branches(_NEAR_REACH):
            is_own = (branch.flat.layout, branch.flat.rounded()) == options[0][:2]
            if is_own or not self._compile(rule.near)(self.scope(branch.args)):
                continue
            extra = drift(branch)
            if any(bounds.reaches(option, branch.flat, extra) for option in options):
                continue  # no jump lies between
            if not derived:
                return self._across(branch, rules, extra)
            return self._across(branch, rules, radii_of(branch, error, extra), branch.scales)
        return []

    def _across(
        self, branch: Branch, rules: list[Rule], radii: list[Real], scales: list[Real] | None = None
    ) -> list[Alternative]:
        if bounds.overflows(branch.flat, rounded := branch.flat.rounded()):
            return []
        return self._passing(branch.flat, rounded, rules, self.scope(branch.args), radii, scales)

    def _passing(
        self,
        flat: bounds.Flat,
        rounded: list[float],
        rules: list[Rule],
        scope: Scope,
        radii: list[Real] | None = None,
        scales: list[Real] | None = None,
        *,
        is_own: bool = False,
    ) -> list[Alternative]:
        """What passes for one exact answer. The written tolerances add to the derived `radii` and `scales`."""
        if any(rule.free for rule in rules):
            option = bounds.unbounded(flat, rounded)
        elif rounded and ((tolerances := self._tolerances(rules)) or radii):
            for tolerance in tolerances:
                if not tolerance.auto or tolerance.plus or tolerance.of.source != AUTO.of.source:
                    radius, scale = self._allowed_error(tolerance, scope)
                    radii = _added(radii, bounds.spread(radius, flat.value))
                    if tolerance is tolerances[0]:
                        scales = _added(scales, bounds.spread(scale, flat.value))
            assert radii
            option = bounds.around(flat, rounded, radii, scales or [0] * len(radii), self.level)
        else:
            option = bounds.exactly(flat, rounded)
        options = [option]
        for limits in (self._compile(rule.within)(scope) for rule in rules if rule.within and rounded):
            options = [kept for each in options for kept in bounds.clipped(each, flat, limits)]
        # The reference's own answer stays as it is, so that `validate` sees one that breaks a range.
        options[is_own:] = [kept for each in options[is_own:] for kept in bounds.reachable(each)]
        return [signed for each in options for signed in bounds.with_either_sign(each, flat)]

    def _tolerances(self, rules: list[Rule]) -> list[Tolerance]:
        return [each for each in (self.operation.tolerance, *(rule.allows for rule in rules)) if each]

    def _relative_error(self, tolerance: Tolerance) -> float:
        return tolerance.roundings * FORMATS[tolerance.precision or self.signature.precision].roundoff

    def _accept_stand_ins(self) -> None:
        while self._on_mpmath_alone:
            accept_stand_ins(self._on_mpmath_alone.pop())

    def _sensitivity(self, args: Row, also: Compiled | None, parts: str | None, error: float) -> Sensitivity:
        self._accept_stand_ins()
        evaluate = also or self._lazy["result"]
        return Sensitivity(
            lambda values: evaluate(self.scope(values)),
            args,
            self.signature.returns,
            parts,
            error,
            allows_formula=self.level == "core",
        )

    def _allowed_error(self, tolerance: Tolerance, scope: Scope) -> tuple[Any, Any]:
        return allowed_error(
            tolerance, self.signature.precision, lambda each: self._compile(each)(scope), exact.lift
        )


def answering_oracle(suite: Suite, operation: Operation, level: Level, precision: Precision) -> Oracle:
    """A quicker oracle for those who need only each case's own answer, and no bounds around it."""
    rules = {name: rule._replace(near=None, also=None, allows=None) for name, rule in operation.rules.items()}
    examples = operation.examples if operation.draft else ()
    return Oracle(suite, operation._replace(rules=rules, examples=examples, tolerance=None), level, precision)


def _added(first: list[Real] | None, second: list[Real]) -> list[Real]:
    return second if first is None else [a + b for a, b in zip(first, second, strict=True)]


def _floats(values: Any) -> Any:
    if isinstance(values, dict):
        return {name: _floats(item) for name, item in values.items()}
    if isinstance(values, tuple | list):
        return [_floats(item) for item in values if not callable(item)]
    return float(values) if hasattr(values, "_mpf_") else values


def _is_exactly(example: Example, args: Row) -> bool:
    """Whether the example's arguments survive rounding to this precision, so that its bits still apply."""
    return leaves(example.args) == args.numbers


def by_blame(applied: list[Rule], borderline: list[Rule]) -> list[str]:
    """The rules' names, led by the one that a failure is charged to: the first that singles this call out."""
    special = [rule for rule in applied if (rule.when or rule.free or rule.holds) and not rule.only_permits]
    special += [rule for rule in applied if rule.when and rule.also] + borderline
    return [special[0].name if special else DEFINITION, *(rule.name for rule in applied)]
