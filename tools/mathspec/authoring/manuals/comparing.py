"""One signature or example of a manual, against the operations that have its name."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from ...runs.validating.examples import ExampleCheck
from ...spec.model import Example, Operation
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...support.wording import counted
from ...values.answers import to_answer
from ...values.structures import plain
from .mentions import Mention
from .signatures import Declaration, parse_signature
from .snippets import StatedCall


def _counts(operation: Operation) -> range:
    most = len(operation.argument_names)
    spare = takewhile(lambda param: param.optional or param.nullable, reversed(operation.params))
    return range(most - len(list(spare)), most + 1)


def _as_specified(operation: Operation) -> str:
    return operation.signature or f"{operation.name}({', '.join(operation.argument_names)})"


def changed_signature(
    mention: Mention, declaration: Declaration | None, operations: Sequence[Operation]
) -> str | None:
    """Two signatures in one style must agree in full. Otherwise only the count of arguments tells."""
    parsed = [(op, found) for op in operations if (found := parse_signature(op.signature))]
    if declaration:
        alike = [
            (op, found)
            for op, found in parsed
            if found.name == declaration.name
            or (found.path[-1] == mention.name and found.is_typed and declaration.is_typed)
        ]
        if any(found.shape == declaration.shape for _, found in alike):
            return None
        names = [argument.name for argument in declaration.arguments]
        if alike or (declaration.has_keyword and all(names != op.argument_names for op in operations)):
            first = alike[0][0] if alike else operations[0]
            return f"the manual has `{declaration.text}`, but {first.id} is `{_as_specified(first)}`"
    count = len(declaration.arguments) if declaration else mention.arguments or 0
    # The receiver of a method is the operation's first argument. A table, such as `math`, is no argument.
    is_table = mention.written == f"{mention.owner}.{mention.name}"
    receivers = (0, 1) if declaration or mention.written == mention.name else (0,) if is_table else (1,)
    if any(count + extra in _counts(op) for op in operations for extra in receivers):
        return None
    if any(count == len(found.arguments) for _, found in parsed if found.results and not found.has_keyword):
        return None
    given = f"the manual gives `{mention.written}` {counted(count, 'argument')}"
    return f"{given}, but {operations[0].id} is `{_as_specified(operations[0])}`"


def contradiction(suite: Suite, call: StatedCall, operations: Sequence[Operation]) -> str | None:
    """How the first operation that the call fits contradicts it. Raises ValueError if none can judge it."""
    causes = []
    for operation in operations:
        try:
            return _contradiction(suite, call, operation)
        except ValueError as error:
            causes.append(str(error))
    raise ValueError(causes[0])


def _contradiction(suite: Suite, call: StatedCall, operation: Operation) -> str | None:
    signature = Signature(operation, operation.precision)
    check = ExampleCheck(suite, operation, "strict", operation.precision)
    if (case := check.case(plain(call.args))) is None or not case.alternatives:
        why = "is a draft, with no such example" if operation.draft else "promises nothing for that call"
        raise ValueError(f"{operation.id} {why}")
    right = to_answer(*case.alternatives[0][:2]).get("result")
    answer = {"result": _whole_result(call, right, signature)}
    example = Example(call.args, answer, call.exact, call.within, None, None, "")
    return check.contradiction(example, case)


def _whole_result(call: StatedCall, right: Any, signature: Signature) -> Any:
    """The stated result, with the right value in place of each of several results that the example ignores."""
    stated = plain(call.results)
    with suppress(ValueError):
        if list(stated) == [0]:
            signature.returns.read(stated[0], [])
            return stated[0]
    if not isinstance(right, list) or max(stated) >= len(right):
        return stated[0] if list(stated) == [0] else list(stated.values())
    return [stated.get(place, value) for place, value in enumerate(right)]
