"""The calls in a manual's code, and what its `assert`s and comments say that they give."""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .constants import Constants, Constructed, Unreadable, dotted, parse
from .tokens import Token, Unread, spelt, split, tokenize, with_depth, without_comments

_OPENS_BLOCK = {"if", "for", "while", "repeat", "function", "do"}
_JOINS_LINES = {"and", "or", "==", "~=", "<", "<=", ">", ">=", "..", *"+-*/=,"}
_BEFORE_ANSWER = re.compile(r"(?:--|//)\s*(?:=>|->|>|==?|returns |gives )?")


@dataclass(eq=False)
class StatedCall:
    name: str
    args: list[Any]
    line: int
    results: dict[int, Any] = field(default_factory=dict)
    """The value stated for each result, by its place."""
    exact: bool = True
    within: float | None = None
    says: str | None = None


@dataclass(frozen=True)
class _Result:
    call: StatedCall
    place: int


def statements(tokens: list[Token]) -> Iterator[list[Token]]:
    statement: list[Token] = []
    was_open = 0
    for token, depth in with_depth(tokens):
        last = statement[-1] if statement else None
        if last and not was_open and token.line > last.line and not {last.text, token.text} & _JOINS_LINES:
            yield statement
            statement = []
        if token.text != ";" or depth:
            statement.append(token)
        elif statement:
            yield statement
            statement = []
        was_open = depth
    if statement:
        yield statement


class SnippetReader:
    """Reads one run of code. `types` names the constructors whose arguments are a value's components."""

    def __init__(self, types: Collection[str] = ()) -> None:
        self.calls: list[StatedCall] = []
        self.unread: list[Unread] = []
        self._constants = Constants(types)
        self._results: dict[str, _Result | Unreadable] = {}
        self._types = types

    def read(self, tokens: list[Token]) -> None:
        comments = {token.line: token for token in tokens if token.kind == "comment"}
        found, depth = list(statements(without_comments(tokens))), 0
        for statement, following in zip(found, [*found[1:], None], strict=False):
            words = [token.text for token in statement]
            # What runs in a branch, a loop or a function depends on more than its own line.
            guarded = depth > 0 or bool(_OPENS_BLOCK.intersection(words) and "{" not in words)
            depth += sum(map(words.count, ("if", "do", "repeat", "function")))
            depth = max(0, depth - words.count("end") - words.count("until"))
            ends_line = not following or following[0].line > statement[-1].line
            try:
                if guarded:
                    raise Unreadable("it is inside a branch, a loop or a function")
                self._statement(statement, comments.get(statement[-1].line) if ends_line else None)
            except (Unreadable, RecursionError) as error:
                self._forget(words)
                if "assert" in words:
                    cause = error if isinstance(error, Unreadable) else "it is nested too deeply"
                    self.unread.append(Unread(statement[0].line, f"`{spelt(statement)[:80]}`: {cause}"))

    def _forget(self, words: list[str]) -> None:
        """Code that was not understood may have assigned to a name, or changed a table that it mentions."""
        if words[0] == "assert":
            return
        self._forget_tables(words)
        for name in words[: len(words) - words[::-1].index("=")] if "=" in words else ():
            self._constants.variables.pop(name, None)
            self._results.pop(name, None)

    def _forget_tables(self, words: list[str]) -> None:
        for name in words:
            if type(self._constants.variables.get(name)) in (list, dict):
                del self._constants.variables[name]

    def _statement(self, tokens: list[Token], comment: Token | None) -> None:
        line, words = tokens[0].line, [token.text for token in tokens]
        equals = next(
            (p for p, (t, depth) in enumerate(with_depth(tokens)) if t.text == "=" and not depth), 0
        )
        if words[0] == "assert":
            self._assert(parse(tokens)[0], line)
        elif equals:
            call = self._assign(_targets(tokens[:equals]), parse(tokens[equals + 1 :]), line)
            if call:
                self._forget_tables(words[equals:])
            if call and comment:
                self._comment(call, comment)
        elif words[0] in self._types and words[2:3] == ["("]:  # C++: Type name(components)
            self._assign([words[1]], parse([tokens[0], *tokens[2:]]), line)
        elif not comment or not self._answers_in(comment):
            raise Unreadable("it states nothing")
        else:
            try:
                self._comment(self._call(parse(tokens)[0], line), comment)
            except Unreadable as error:
                self.unread.append(Unread(line, f"`{spelt(tokens)[:80]}`: {error}"))

    def _assign(self, names: list[str], nodes: list[ast.expr], line: int) -> StatedCall | None:
        """Returns the call, if there is one, whose results the last names take."""
        values: list[Any] = []
        call = None
        for place, node in enumerate(nodes):
            try:
                values.append(self._constants.value(node))
                continue
            except Unreadable as error:
                if not isinstance(node, ast.Call):
                    values.append(error)
                    continue
            count = max(1, len(names) - place) if node is nodes[-1] else 1
            try:
                call = self._call(node, line)
                values += [_Result(call, index) for index in range(count)]
            except Unreadable as error:
                values += [error] * count
        for name, value in zip(names, [*values, *[None] * len(names)], strict=False):
            self._constants.variables.pop(name, None)
            self._results.pop(name, None)
            if isinstance(value, _Result | Unreadable):
                self._results[name] = value
            else:
                self._constants.variables[name] = value
        return call if len(nodes) == 1 else None

    def _call(self, node: ast.expr, line: int) -> StatedCall:
        """A call with plain arguments. A method, or a field, of a constructed value takes that value first."""
        callee, nodes = (node.func, node.args) if isinstance(node, ast.Call) else (node, None)
        args = [self._constants.value(argument) for argument in nodes or ()]
        if isinstance(callee, ast.Attribute):
            with suppress(Unreadable):
                if isinstance(receiver := self._constants.value(callee.value), Constructed):
                    return StatedCall(f"{receiver.type_name}.{callee.attr[1:]}", [receiver, *args], line)
        if nodes is None or not dotted(callee) or getattr(node, "keywords", None):
            raise Unreadable("it does not compare the result of a call with a plain value")
        return StatedCall(dotted(callee), args, line)

    def _result(self, node: ast.expr, line: int) -> _Result:
        if isinstance(known := self._results.get(dotted(node)), Unreadable):
            raise known
        return known or _Result(self._call(node, line), 0)

    def _assert(self, node: ast.expr, line: int) -> None:
        if not isinstance(node, ast.Call) or dotted(node.func) != "assert" or not node.args:
            raise Unreadable("it is not a plain assert")
        claims, stated = list(self._claims(node.args[0], line)), dict[_Result, Any]()
        for result, value, _ in claims:
            if stated.setdefault(result, result.call.results.get(result.place, value)) != value:
                raise Unreadable("the same result is given two values")
        for result, value, within in claims:
            call = result.call
            call.results[result.place] = value
            if within is not None:
                call.exact, call.within = False, max(within, call.within or 0)
            self._keep(call)

    def _keep(self, call: StatedCall) -> None:
        if call not in self.calls[-100:]:
            self.calls.append(call)

    def _claims(self, node: ast.expr, line: int) -> Iterator[tuple[_Result, Any, float | None]]:
        match node:
            case ast.BoolOp(op=ast.And(), values=parts):
                for part in parts:
                    yield from self._claims(part, line)
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
                yield *self._sides(left, right, line), None
            case (
                ast.Compare(left=gap, ops=[ast.Lt() | ast.LtE()], comparators=[limit])
                | ast.Compare(left=limit, ops=[ast.Gt() | ast.GtE()], comparators=[gap])
            ) if isinstance(gap, ast.Call) and dotted(gap.func) == "math.abs" and len(gap.args) == 1:
                result, value = self._difference(gap.args[0], line)
                within = self._constants.value(limit)
                if {type(value), type(within)} - {int, float} or not 0 <= within < float("inf"):
                    raise Unreadable("its distance is not between numbers")
                yield result, value, float(within)
            case ast.UnaryOp(op=ast.Invert(), operand=operand):
                yield self._result(operand, line), False, None
            case _:
                yield self._result(node, line), True, None

    def _difference(self, node: ast.expr, line: int) -> tuple[_Result, Any]:
        match node:
            case ast.BinOp(left=left, op=ast.Sub(), right=right):
                return self._sides(left, right, line)
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._result(left, line), self._constants.value(ast.UnaryOp(ast.USub(), right))
        return self._result(node, line), 0

    def _sides(self, left: ast.expr, right: ast.expr, line: int) -> tuple[_Result, Any]:
        try:
            value = self._constants.value(left)
        except Unreadable:
            return self._result(left, line), self._constants.value(right)
        return self._result(right, line), value

    def _answers_in(self, comment: Token) -> list[Any]:
        """The values of a comment that holds nothing else, such as `-- 50` or `// (3, 4)`."""
        try:
            return list(map(Constants(self._types).value, parse(_answer_tokens(comment))))
        except Unreadable:
            return []

    def _comment(self, call: StatedCall, comment: Token) -> None:
        if not (values := self._answers_in(comment)):
            return
        call.results, call.exact = dict(enumerate(values)), False
        # 1.414 is a longer number cut short, while 50 and 0.5 are meant as they stand.
        decimals = [
            len(match[1])
            for token in _answer_tokens(comment)
            if (match := re.fullmatch(r"\d*\.(\d\d+)f?", token.text))
        ]
        call.within = 10.0 ** -max(decimals) if decimals else None
        self._keep(call)


def _answer_tokens(comment: Token) -> list[Token]:
    start = _BEFORE_ANSWER.match(comment.text)
    return tokenize(comment.text[start.end() :], comment.line) if start else []


def _targets(tokens: list[Token]) -> list[str]:
    """The names in `local x <const>, y: number` or in `float z`."""
    names = []
    for part in split(tokens[tokens[0].text == "local" :]):
        words = [token.text for token in part]
        if not part or {".", "["} & {*words[:2]}:
            raise Unreadable("it changes a table")
        names.append(words[0] if tokens[0].text == "local" else words[-1])
    return names
