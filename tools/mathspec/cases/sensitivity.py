"""`tolerance: auto`: how far the exact answer moves when its inputs move by a few roundings.

For each part of the answer, S = max over j of (sum over i of |df_j/dx_i| |x_i|) + max |f_j|. One run on dual numbers
gives that, and shows which branches are near. Each near branch is then run too, from inputs moved just across it.
Where derivatives do not serve, differences over a few roundings take their place.

The same run bounds what the reference's own formula would lose in floats, which `core` allows too.
"""

import heapq
import math
import operator
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, count, islice
from typing import Any

import numpy as np
from mpmath import mp

from ..arithmetic import exact
from ..arithmetic.dual import FLOAT_LOSS, LOST_WITHIN, Dual, Threshold, Trace
from ..arithmetic.exact import Real
from ..support.errors import MathspecError
from ..values.floats import FORMATS, VISIBLE
from ..values.layouts import Row, leaf_kinds, rebuild
from ..values.types import Nullable, Type
from .bounds import Flat
from .branches import Branch, finite_size, is_alike
from .parts import parts_of

MAX_BRANCHES = 24
_MAX_RUNS = 48
_MAX_JUMPS = 4
_MAX_REVERSALS = 12
_PROJECTIONS = 32
_WIDE = 2.0**128
DUAL_FAULTS = (MathspecError, ArithmeticError, ValueError, TypeError, LookupError, AttributeError)


class UncertainInputs:
    """A call's floats. One that is exactly zero has no rounding error, so it stays a constant."""

    def __init__(self, args: Row) -> None:
        kinds = leaf_kinds(args.layout)
        self._args = args
        self.places = [i for i, number in enumerate(args.numbers) if number and kinds[i] in FORMATS]
        self.numbers = [exact.lift(args.numbers[place]) for place in self.places]

    def call_with(self, inputs: list[Any]) -> Any:
        """The call's values, with these in place of `numbers`."""
        numbers = list(self._args.numbers)
        for place, number in zip(self.places, inputs, strict=True):
            numbers[place] = number
        return rebuild(self._args.layout, numbers)


class Sensitivity:
    def __init__(
        self,
        evaluate: Callable[[Any], Any],
        args: Row,
        returns: Type,
        parts: str | None,
        error: float,
        *,
        allows_formula: bool,
    ) -> None:
        """`evaluate` gives the exact answer for a call's values. Inputs are uncertain by the relative `error`."""
        self._allows_formula = allows_formula
        self._evaluate = evaluate
        self._returns = returns
        self._parts = parts
        self._error = error
        uncertain = UncertainInputs(args)
        self._inputs = uncertain.numbers
        self._values = uncertain.call_with
        self._largest_input = max(map(abs, self._inputs), default=0)
        self._wide = not all(1 / _WIDE < abs(args.numbers[place]) < _WIDE for place in uncertain.places)

    def branches(self, reach: float) -> Iterator[Branch]:
        """The call's own branch, then those that a relative change of `reach` leads to, nearest first."""
        start = [0.0] * len(self._inputs)
        try:
            run = self._run(start, reach)
        except DUAL_FAULTS:
            # The reference uses something that dual numbers lack, such as mp.matrix.
            return islice(self._branches_by_differences(), MAX_BRANCHES)
        reversals = self._reversals(run, start, reach) if self._allows_formula else ()
        return chain(islice(self._branches_from(run, start, reach), MAX_BRANCHES), reversals)

    def _moved(self, shift: list[float]) -> list[Real]:
        return [x + abs(x) * step if step else x for x, step in zip(self._inputs, shift, strict=True)]

    def _plain(self, shift: list[float]) -> Flat:
        flat = Flat(self._returns, self._evaluate(self._values(self._moved(shift))))
        for number in flat.numbers:
            exact.real(number)
        return flat

    def _run(
        self, shift: list[float], reach: float, force_ties: bool = False, reversed_turns: tuple[int, ...] = ()
    ) -> "_Run":
        def attempt(wide: bool) -> _Run:
            trace = Trace(self._error, reach, wide=wide, force_ties=force_ties, reversed_turns=reversed_turns)
            with np.errstate(over="raise", invalid="raise", divide="raise", under="ignore"):
                answer = self._evaluate(self._values(trace.variables(self._moved(shift))))
            return _Run(Flat(self._returns, answer), trace, force_ties)

        try:
            return attempt(self._wide)
        except (MathspecError, ArithmeticError) as error:
            if self._wide or not isinstance(error.__cause__ or error, ArithmeticError):
                raise
            return attempt(True)

    def _branches_from(self, run: "_Run", shift: list[float], reach: float) -> Iterator[Branch]:
        yield self._branch(run, shift)
        seen, order = {tuple(run.trace.decisions)}, count()
        waiting: list[tuple[float, int, list[float], float, bool]] = []

        def look_beyond(run: _Run, shift: list[float], after: float) -> None:
            if run.trace.has_near_tie and not run.force_ties:
                heapq.heappush(waiting, (_distance(shift), next(order), shift, math.inf, True))
            for crossed, turn in _crossings(run.trace.thresholds, shift, after, self._error / 16):
                if _distance(crossed) <= 4 * reach:
                    heapq.heappush(waiting, (_distance(crossed), next(order), crossed, turn, False))

        look_beyond(run, shift, -1)
        for _ in range(_MAX_RUNS):
            if not waiting:
                return
            _, _, shift, turn, force_ties = heapq.heappop(waiting)
            try:
                run = self._run(shift, reach, force_ties)
            except DUAL_FAULTS:
                continue  # the reference has no answer on that side
            if (decisions := tuple(run.trace.decisions)) not in seen:
                seen.add(decisions)
                yield self._branch(run, shift)
                if turn < math.inf:
                    look_beyond(run, shift, turn)

    def _reversals(self, run: "_Run", shift: list[float], reach: float) -> Iterator[Branch]:
        """The branches that the reference's formula might take in floats."""
        # At a corner, where thresholds meet, a hit can lie where no small change of the inputs leads.
        is_needed = run.trace.has_lossy_decision or isinstance(self._returns, Nullable)
        waiting: list[tuple[int, ...]] = [(turn,) for turn in run.trace.doubts if is_needed]
        for turns in islice(waiting, _MAX_REVERSALS):
            try:
                other = self._run(shift, reach, reversed_turns=turns)
            except DUAL_FAULTS:
                continue
            # A branch that guards a singular call must be taken: past it, any answer would pass.
            if not (other.trace.has_pole or other.trace.is_singular):
                yield self._branch(other, shift)
                waiting += [(*turns, turn) for turn in other.trace.doubts if turn > turns[-1]]

    def _branch(self, run: "_Run", shift: list[float]) -> Branch:
        trace, flat = run.trace, run.flat
        moves = [trace.norm(number.gradient) if type(number) is Dual else 0.0 for number in flat.numbers]
        # Where an answer may as well be zero, its second derivative can outweigh the first.
        if trace.is_singular or any(
            any(type(number) is Dual for number in flat.numbers[part])
            and max(run.sizes[part]) <= LOST_WITHIN * self._error * max(moves[part])
            for part in parts_of(self._returns, flat.layout, self._parts)
        ):
            differences = self._differences(run, shift)
            moves = differences if trace.is_singular else list(map(max, moves, differences))
        branch = self._scaled(run.exact, run.sizes, moves, shift, has_pole=trace.has_pole)
        return branch._replace(losses=self._losses(run, branch.scales)) if self._allows_formula else branch

    def _losses(self, run: "_Run", scales: list[Real]) -> list[Real]:
        """What a formula loses visibly is a fault, whoever wrote it, so each stops where it would show."""
        losses: list[Real] = []
        half_the_digits = math.sqrt(self._error)
        for part in parts_of(self._returns, run.flat.layout, self._parts):
            loss = FLOAT_LOSS * max(n.loss if type(n) is Dual else 0.0 for n in run.flat.numbers[part])
            scale = scales[part.start]
            most = max(VISIBLE * max(run.sizes[part]), half_the_digits * scale / 2) / self._error
            if scale < half_the_digits * loss:  # an answer of 0 is left with the roundings of the arguments
                most = max(most, self._largest_input)
            losses += [mp.convert(min(most, loss))] * (part.stop - part.start)
        return losses

    def _scaled(
        self, flat: Flat, sizes: list[Any], moves: list[Any], shift: list[float], *, has_pole: bool = False
    ) -> Branch:
        for place in flat.angles:
            sizes[place] = max(sizes[place], math.pi)  # a sound formula may add or take away a half turn
        scales: list[Real] = []
        for part in parts_of(self._returns, flat.layout, self._parts):
            size, move = max(sizes[part]), max(moves[part])
            unbounded = has_pole and 0 < size <= LOST_WITHIN * self._error * move
            scales += [mp.inf if unbounded else mp.convert(size + move)] * (part.stop - part.start)
        return Branch(flat, scales, _distance(shift), self._values(self._moved(shift)), scales)

    def _differences(self, run: "_Run", shift: list[float]) -> list[Any]:
        """The sums over i, each from a step of one input that stays on the run's branch."""
        trace, moves = run.trace, [mp.zero] * len(run.flat.numbers)
        may_cross = trace.thresholds or trace.has_tie or trace.has_near_tie or trace.reversed_turns
        for place in range(len(shift)):
            for stepped in self._steps(shift, place):
                try:
                    other = (
                        self._run(stepped, trace.reach, run.force_ties, trace.reversed_turns)
                        if may_cross
                        else None
                    )
                    if other and other.trace.decisions != trace.decisions:
                        continue
                    slopes = self._slopes(run.exact, other.exact if other else self._plain(stepped))
                except DUAL_FAULTS:
                    continue
                if slopes is not None:
                    break
            else:
                slopes = [abs(n.gradient[place]) if type(n) is Dual else 0 for n in run.flat.numbers]
            moves = list(map(operator.add, moves, slopes))
        return moves

    def _steps(self, shift: list[float], place: int) -> Iterator[list[float]]:
        for step in (self._error, -self._error):
            yield [*shift[:place], shift[place] + step, *shift[place + 1 :]]

    def _slopes(self, here: Flat, there: Flat) -> list[Real] | None:
        if not is_alike(here, there):
            return None
        pairs = zip(here.numbers, there.numbers, strict=True)
        return [abs(a - b) / self._error if a != b else 0 for a, b in pairs]

    def _branches_by_differences(self) -> Iterator[Branch]:
        """Of each input's two steps, the one that moves the answer less has not crossed a jump."""
        shifts = [[0.0] * len(self._inputs)]
        for shift in shifts:
            here = self._plain(shift)
            moves, farther = [mp.zero] * len(here.numbers), []
            for place in range(len(shift)):
                sides = []
                for stepped in self._steps(shift, place):
                    try:
                        slopes = self._slopes(here, self._plain(stepped))
                    except DUAL_FAULTS:
                        continue
                    sides.append((math.inf if slopes is None else max(slopes, default=0), slopes, stepped))
                sides.sort(key=operator.itemgetter(0))
                if sides and sides[0][1]:
                    moves = list(map(operator.add, moves, sides[0][1]))
                farther += sides
            branch = self._scaled(here, list(map(finite_size, here.numbers)), moves, shift)
            yield branch
            if not any(shift):
                smooth = max(branch.scales, default=0)
                shifts += [stepped for slope, _, stepped in farther if slope > smooth][:_MAX_JUMPS]


class _Run:
    def __init__(self, flat: Flat, trace: Trace, force_ties: bool) -> None:
        self.flat = flat
        self.trace = trace
        self.force_ties = force_ties
        self.sizes = [
            abs(n.size) if type(n) is Dual else trace.approximate(mp.mpf(finite_size(n))._mpf_)
            for n in flat.numbers
        ]
        if not all(size < math.inf for size in self.sizes):
            raise OverflowError

    @cached_property
    def exact(self) -> Flat:
        return self.flat.mapped(lambda number: number.value if type(number) is Dual else number)


def _distance(shift: list[float]) -> float:
    return max(map(abs, shift), default=0.0)


def _crossings(
    thresholds: list[Threshold], shift: list[float], after: float, clearance: float
) -> Iterator[tuple[list[float], float]]:
    """For each threshold after a turn, a shift that crosses it and none before it, and the turn to go on from."""
    kept: list[tuple[list[float], float]] = []
    for turn, distance, toward, is_tie in thresholds[:_MAX_RUNS]:
        away = [-slope for slope in toward]
        for direction in () if turn <= after else (toward, away) if is_tie else (toward,):
            if step := _step_within([*kept, (direction, distance * 1.02 + clearance)], clearance):
                yield list(map(operator.add, shift, step)), math.inf if is_tie else turn
        if not is_tie:
            kept.append((away, clearance - distance))


def _step_within(limits: list[tuple[list[float], float]], clearance: float) -> list[float] | None:
    """A short step with `normal . step >= least` for each limit, by projecting on each in turn (Motzkin's method)."""
    normal, least = limits[-1]
    step = [math.copysign(least, slope) if slope else 0.0 for slope in normal]
    for _ in range(_PROJECTIONS):
        settled = True
        for normal, least in limits:
            if (short := least - math.fsum(map(operator.mul, normal, step))) > clearance / 2:
                factor, settled = 1.5 * short / math.fsum(map(operator.mul, normal, normal)), False
                step = [along + factor * slope for along, slope in zip(step, normal, strict=True)]
        if settled:
            return step
    return None
