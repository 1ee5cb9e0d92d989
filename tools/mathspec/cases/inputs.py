"""Drawing calls from an operation's domains and situations."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..arithmetic.draws import Dice, for_draws
from ..arithmetic.evaluator import Compiled, Evaluator, Scope
from ..spec.model import Operation, Param, Situation, Spec
from ..spec.signature import Signature
from ..support.errors import MathspecError
from ..values.floats import Level, Precision
from ..values.layouts import Row
from .domains import float_evaluator

_CHANCE_NIL = 0.15
_CHANCE_CUT_SHORT = 0.3
# In a wide call some parameters stay ordinary, so that magnitudes mix.
CHANCE_WIDE = 0.7
# A default check has a little more than this many turns.
_RARE_PERIOD = 450


class Drawer:
    """Draws calls with numbers from `source`, which gives floats from 0 up to 1."""

    def __init__(
        self,
        spec: Spec,
        operation: Operation,
        level: Level,
        precision: Precision,
        source: Callable[[], float],
    ) -> None:
        self._spec = spec
        self._operation = operation
        self._signature = Signature(operation, precision)
        self._wide = level == "strict"
        self._dice, evaluator = self._tools(level, precision, source)
        self.compile = cache(evaluator.compile)
        self._empty = Scope({}, {})
        self._lazy = {param.name: self._lazy_draw(param) for param in operation.params}
        self._draws = cache(self._compile_draws)
        situations = [s for s in operation.inputs if self._wide or s.level is None]
        self.schedule = _schedule([s for s in situations if not s.rare], self._wide)
        rare = [s for s in situations if s.rare for _ in range(s.weight)]
        self._rare_turns = {_RARE_PERIOD * count // (len(rare) + 1): s for count, s in enumerate(rare, 1)}
        self.period = max(_RARE_PERIOD, len(self.schedule))
        """In so many turns, every situation comes up."""

    def _tools(
        self, level: Level, precision: Precision, source: Callable[[], float]
    ) -> tuple[Dice, Evaluator]:
        functions = for_draws(precision, source, self._from_domain)
        return Dice(precision, source), float_evaluator(self._spec, level, precision, functions)

    def situation(self, turn: int) -> Situation | None:
        return self._rare_turns.get(turn % _RARE_PERIOD) or self.schedule[turn % len(self.schedule)]

    def _compile_draws(self, name: str) -> tuple[list[Compiled], list[Compiled]]:
        domain = self._spec.domains[name]
        return list(map(self.compile, domain.draws)), list(map(self.compile, domain.strict_draws))

    def _from_domain(self, name: str) -> Any:
        ordinary, wide = self._draws(name)
        options = wide if self._wide and wide and self._dice.chance(CHANCE_WIDE) else ordinary
        return self._dice.rounded(self._dice.choice(*options)(self._empty))

    def _lazy_draw(self, param: Param) -> Compiled:
        if not param.draw:
            return lambda _: self._from_domain(param.domain.name)
        draw = self.compile(param.draw)
        return lambda scope: self._dice.rounded(draw(scope))

    def rounded(self, value: Any) -> Any:
        return self._dice.rounded(value)

    def values(self, situation: Situation | None) -> list[Any]:
        """A value for each parameter that the call gives."""
        scope, params = Scope({}, self._lazy), self._operation.params
        for name, expression in situation.draws.items() if situation else ():
            scope[name] = self._dice.rounded(self.compile(expression)(scope))
        # A parameter that the situation set or read keeps its value; another may be nil or left out.
        values = [
            None
            if param.nullable and param.name not in scope and self._dice.chance(_CHANCE_NIL)
            else scope[param.name]
            for param in params
        ]
        fixed = situation.draws if situation else {}
        fewest = max((i + 1 for i, p in enumerate(params) if not p.optional or p.name in fixed), default=0)
        if fewest < len(params) and self._dice.chance(_CHANCE_CUT_SHORT):
            del values[self._dice.integer(fewest, len(params) - 1) :]
        while values and values[-1] is None and params[len(values) - 1].optional:
            values.pop()
        return values

    def call(self, situation: Situation | None) -> Row:
        """One call, which may lie outside the domain."""
        values = self.values(situation)
        try:
            return self._signature.read_arguments(self._signature.spread(values))
        except (ValueError, TypeError) as error:
            drawn = f"the situation `{situation.name}`" if situation else "a domain"
            raise MathspecError(
                f"{self._operation.where}: {drawn} draws a value of the wrong type: {error}"
            ) from None


def _schedule(situations: list[Situation], wide: bool) -> list[Situation | None]:
    """The order in which situations take turns, each coming up early. None stands for a plain draw."""
    weight = {s.name: s.weight * (3 if wide and s.level else 1) for s in situations}
    turns = [
        s for turn in range(max(weight.values(), default=0)) for s in situations if turn < weight[s.name]
    ]
    schedule: list[Situation | None] = [None]
    for count, situation in enumerate(turns, 1):
        schedule += [situation, None] if count % 2 == 0 or len(turns) < 3 else [situation]
    return schedule
