"""The correctly rounded reference, as the judge of examples and as a backend."""

from functools import cache
from itertools import count
from types import ModuleType

from mpmath import mp

from ...arithmetic import exact
from ...backends.base import Backend
from ...cases.oracle import Oracle, answering_oracle
from ...spec.model import NEVER, Operation
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.answers import Answer, Unanswered, to_answer
from ...values.floats import Level, Precision
from ...values.layouts import Row, rebuild, to_json
from ...values.structures import show
from ...values.table import Answers, Mask, Rows, Table

_WHOLE_NUMBER_FUNCTIONS = ("comb", "factorial", "gcd", "isqrt", "lcm", "perm", "prod")


def sharp_oracle(suite: Suite, operation: Operation, level: Level, precision: Precision) -> Oracle:
    """An oracle that takes each rule's threshold exactly, and knows no example and no second answer."""
    rules = {name: rule._replace(near=NEVER, also=None) for name, rule in operation.rules.items()}
    examples = operation.examples if operation.draft else ()  # they are all that a draft has
    return Oracle(suite, operation._replace(rules=rules, examples=examples), level, precision)


def formula_answer(oracle: Oracle, args: Row) -> Answer:
    """What the reference function or `gives` answers, whatever the rules say."""
    with mp.workprec(exact.working_bits(args.numbers)):
        flat, rounded = oracle.settled(oracle.scope(rebuild(*args)))
    return Answer(flat.layout, rounded)


def show_call(operation: Operation, args: Row) -> str:
    return f"{operation.name}({show(to_json(*args, short=True))[1:-1]})"


def show_answer(answer: Answer) -> str:
    told = to_answer(*answer, short=True)
    return f"the error {told['error']}" if "error" in told else show(told["result"])


class ReferenceBackend(Backend):
    """Answers outside the domain too, since one step of a property may carry the next there."""

    def __init__(self, suite: Suite, level: Level) -> None:
        super().__init__(suite.spec, "the reference", suite.spec.operations)
        self._oracle = cache(
            lambda name, precision: answering_oracle(suite, suite.spec.operations[name], level, precision)
        )
        self._draw_seeds = count()

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        oracle = self._oracle(signature.operation.id, signature.precision)
        return Table.of([self._answer(oracle, args.row(index)) for index in range(len(args))])

    def _answer(self, oracle: Oracle, args: Row) -> Answer:
        if oracle.operation.draft:
            return Answer(Unanswered(f"{oracle.operation.id} is a draft, with no reference"), [])
        case = oracle.case_within_domain(args, rebuild(*args), next(self._draw_seeds))
        if case is None:
            return Answer(Unanswered("an answer overflows"), [])
        if not case.alternatives:
            return Answer(Unanswered(f"a step is a call that `{case.rules[0]}` leaves open"), [])
        return case.alternatives[0].answer


def float_maths(suite: Suite, operation: Operation) -> str | None:
    """What the reference's module has imported that would quietly round its exact numbers to floats."""
    function = suite.reference_function(str(operation.reference), operation.where)
    for name, value in getattr(function, "__globals__", {}).items():
        from_math = (
            getattr(value, "__module__", None) == "math" and value.__name__ not in _WHOLE_NUMBER_FUNCTIONS
        )
        if from_math or (isinstance(value, ModuleType) and value.__name__ in ("math", "numpy")):
            return str(name)
    return None
