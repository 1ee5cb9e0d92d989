"""One signature or example of a manual, against the operations that have its name."""

import re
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
from .tokens import NAME, split, tokenize


def _counts(operation: Operation) -> range:
    most = len(operation.argument_names)
    spare = takewhile(lambda param: param.optional or param.nullable, reversed(operation.params))
    return range(most - len(list(spare)), most + 1)


def _as_specified(operation: Operation) -> str:
    return operation.signature or f"{operation.name}({', '.join(operation.argument_names)})"


def changed_declaration(declaration: Declaration, operations: Sequence[Operation]) -> str | None:
    for operation in operations:
        if specified := parse_signature(operation.signature or ""):
            if specified.shape == declaration.shape:
                return None
        elif [argument.name for argument in declaration.arguments] == operation.argument_names:
            return None
    return f"the manual has `{declaration.text}`, but {operations[0].id} is `{_as_specified(operations[0])}`"


def changed_call(mention: Mention, operations: Sequence[Operation]) -> str | None:
    """A free-form manual shows C++ declarations, and calls, of which only the count of arguments tells."""
    assert mention.arguments is not None
    declared = [op for op in operations if _declaration(op.signature or "", mention.name)]
    if mention.declared and declared:
        written = _declaration(mention.declared, mention.name)
        if any(written == _declaration(op.signature or "", mention.name) for op in declared):
            return None
        return f"the manual has `{mention.declared}`, but {declared[0].id} is `{declared[0].signature}`"
    # The receiver of a method is the operation's first argument. A table, such as `math`, is no argument.
    is_table = mention.written == f"{mention.owner}.{mention.name}"
    receivers = (0,) if is_table else (0, 1) if mention.written == mention.name else (1,)
    if any(mention.arguments + extra in _counts(op) for op in operations for extra in receivers):
        return None
    if any(mention.arguments == _declared_count(op.signature or "") for op in declared):
        return None
    given = f"the manual gives `{mention.written}` {counted(mention.arguments, 'argument')}"
    return f"{given}, but {operations[0].id} is `{_as_specified(operations[0])}`"


def _declaration(text: str, name: str) -> list[str]:
    """The words of `Type name(...)`, without a `Class::` before the name; or none if it is no such declaration."""
    text = re.sub(rf"\b{NAME}(<[^()\s]*>)?::(?={name}\()", "", text).rstrip("; ")
    is_one = re.search(rf"[\w&*>][ &*]{name}\(", text) and not re.search(r";|^function ", text)
    return [token.text for token in tokenize(text, 1, lua=False)] if is_one else []


def _declared_count(declaration: str) -> int:
    return len(split(tokenize(declaration[declaration.find("(") + 1 : declaration.rfind(")")], 1)))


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
