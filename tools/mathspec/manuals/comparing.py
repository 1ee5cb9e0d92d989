"""One signature or example of a manual, against the operations that have its name."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..spec.model import Example, Operation
from ..spec.signature import Signature
from ..suite import Suite
from ..validating.examples import ExampleCheck
from ..values.layouts import plain, to_answer
from .mentions import Mention
from .signatures import Declaration, parse_signature
from .snippets import StatedCall
from .tokens import closing, split, tokenize, without_comments


def _counts(operation: Operation) -> range:
    names = operation.argument_names
    return range(
        len(names) - sum(param.optional or param.nullable for param in operation.params), len(names) + 1
    )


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


def _written_arguments(text: str, name: str) -> list[list[list[str]]]:
    """The words of each argument, for each place where the text calls or declares the name."""
    tokens, found = without_comments(tokenize(text, 1, lua=False)), []
    for place, token in enumerate(tokens[1:], 1):
        if token.text == "(" and tokens[place - 1].text == name and (closer := closing(tokens, place)):
            found.append([[word.text for word in part] for part in split(tokens[place + 1 : closer])])
    return found


def changed_call(mention: Mention, operations: Sequence[Operation]) -> str | None:
    """A free-form manual shows calls, of which only the count of arguments tells, and C++ declarations."""
    assert mention.arguments is not None
    first = operations[0]
    if mention.declared and (specified := [op for op in operations if _is_declaration(op, mention.name)]):
        if any(_words(mention.declared) in _declarations(op, mention.name) for op in specified):
            return None
        return f"the manual has `{mention.declared}`, but {specified[0].id} is `{specified[0].signature}`"
    # The receiver of a method is the operation's first argument. A table, such as `math`, is no argument.
    is_table = mention.written == f"{mention.owner}.{mention.name}"
    receivers = (0,) if is_table else (0, 1) if mention.written == mention.name else (1,)
    for operation in operations:
        written = map(len, _written_arguments(operation.signature or "", mention.name))
        if mention.arguments in written or any(
            mention.arguments + n in _counts(operation) for n in receivers
        ):
            return None
    return f"the manual gives `{mention.written}` {mention.arguments} arguments, but {first.id} is `{_as_specified(first)}`"


def _words(declaration: str) -> list[str]:
    return [token.text for token in without_comments(tokenize(declaration, 1, lua=False))]


def _declarations(operation: Operation, name: str) -> list[list[str]]:
    return [_words(part) for part in (operation.signature or "").split(";") if f" {name}(" in part]


def _is_declaration(operation: Operation, name: str) -> bool:
    return bool(_declarations(operation, name))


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
