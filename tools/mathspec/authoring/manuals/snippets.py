"""The calls in a manual's code, and what its `assert`s and comments say that they give."""

import ast
import re
from collections.abc import Collection, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .constants import Constants, Constructed, Unreadable, dotted, parse
from .tokens import Token, Unread, spelt, split, tokenize, with_depth, without_comments

_OPENS_BLOCK = {"if", "for", "while", "repeat", "function", "do"}
_JOINS_LINES = {"and", "or", "==", "~=", "<", "<=", ">", ">=", "..", *"+-*/=,"}
_ASSERTS = re.compile(r"(?i:assert\w*)|expect|(EXPECT|REQUIRE|CHECK)(_\w+)?")
_ASSERTS_EQUAL = re.compile(
    r"(assert|expect)[\w.]*?(?<!not)[._]?(deep|strict)*(eq|equals?|same)", re.IGNORECASE
)
_PRINTS = ("print", "console.log", "Console.WriteLine")
_ARROW = r"=>|-+>|→|⇒"
_ROUGHLY = r"≈|~=?|about\b|approx(?:\.|imately\b)?|roughly\b"
_GIVES = (
    r"(?:will |should )?(?:return|give|yield|print|output|log|result|equal|evaluate|produce)s?(?: to| in)?\b"
    r"|(?:is|should be)(?: now)?\b"
)
_VALUE = r"""[-+]?\.?\d|["']|[\[({][^a-z]*\d|-?(?:true|false|nil|null|none|nan|inf|infinity|math\.\w+)\b"""
_COMMENT = re.compile(
    rf"(?:--|//|#|/\*)(?P<lead>(?:\s|{_ARROW}|[>=:]|{_GIVES}|(?P<roughly>{_ROUGHLY}))*+)(?P<answer>.*)",
    re.IGNORECASE | re.DOTALL,
)
_LOOKS_LIKE_ANSWER = re.compile(
    rf"(?:{_VALUE}|[\w.]+\([-\d]|.*(?:{_ARROW}|{_ROUGHLY}|\b(?:{_GIVES})|^\w+ ?[=:]+) ?(?:{_VALUE})\S*$)",
    re.IGNORECASE,
)
_PROMPT = re.compile(
    r"^[ \t]*(?:>>>|>(?= [\w.:]+(?:\(| =))) (.*)(?:\n(?![ \t]*(?:>|--|//|#|```|~~~))(?=.*\S)(.*))?",
    re.MULTILINE,
)
_CALL_AND_ARROW = re.compile(rf"^([ \t]*[\w.:]+\([^()\n]*\))[ \t]+(?:{_ARROW})", re.MULTILINE)
_IN_PROSE = re.compile(
    rf"`([\w.:]+\([^`a-z]+\))(?:` )?((?: ?(?:{_ARROW}|==?|{_GIVES}) ?)`?(?:{_VALUE}).*?)"
    r"(?=[.;,]?$|[.;] |,? (?:and|but|while) )"
)


def as_comments(code: str) -> str:
    """The code with each answer that follows a prompt or an arrow made a comment, on the same line."""
    code = _PROMPT.sub(lambda match: match[1] + (f"\n-- => {match[2]}" if match[2] else ""), code)
    return _CALL_AND_ARROW.sub(r"\1 -- =>", code)


def examples_in_prose(text: str) -> list[str]:
    """As code, each example such as "`f(2)` returns 4"."""
    return [f"{call} -- {answer.replace('`', '')}" for call, answer in _IN_PROSE.findall(text)]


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


def statements(tokens: list[Token], joins: Set[str] = _JOINS_LINES) -> Iterator[list[Token]]:
    statement: list[Token] = []
    was_open = 0
    for token, depth in with_depth(tokens):
        last = statement[-1] if statement else None
        if last and not was_open and token.line > last.line and not {last.text, token.text} & joins:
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
        self._objects: set[str] = set()

    def read(self, tokens: list[Token]) -> None:
        code = without_comments(tokens)
        lines, found, depth = {token.line for token in code}, list(statements(code)), 0
        answers = {token.line: token for token in tokens if token.kind == "comment" and _is_answer(token)}
        has_ends = any(token.text in ("end", "until") for token in code)
        for statement, following in zip(found, [*found[1:], None], strict=False):
            words, last = [token.text for token in statement], statement[-1].line
            # What runs in a branch, a loop or a function depends on more than its own line.
            guarded = depth > 0 or words[0] in _OPENS_BLOCK
            depth += sum(map(words.count, ("if", "do", "repeat", "function"))) * has_ends + (words[-1] == ":")
            depth = max(0, depth - words.count("end") - words.count("until"))
            comment = answers.pop(last, None) if not following or following[0].line > last else None
            # A comment between two lines of code may be about either, unless an arrow or the last line tells.
            if (below := answers.get(last + 1)) and not comment and last + 1 not in lines:
                is_clear = last + 2 not in lines or tokens[-1].line not in lines or ">" in below.text[:5]
                comment = answers.pop(last + 1) if is_clear else None
            try:
                if guarded:
                    raise Unreadable("it is inside a branch, a loop or a function")
                self._statement(statement, comment, words)
            except (Unreadable, RecursionError) as error:
                self._forget(words)
                if comment or "==" in words[-3:] or "===" in words or any(map(_ASSERTS.fullmatch, words)):
                    cause = error if isinstance(error, Unreadable) else "it is nested too deeply"
                    self.unread.append(Unread(statement[0].line, f"`{spelt(statement)[:80]}`: {cause}"))
        for line, comment in answers.items():
            if len(re.findall(r" [a-z]+\b", comment.text)) < 5:  # more is a sentence
                self.unread.append(
                    Unread(line, f"`{comment.text[:80]}`: it is not clear which call gives this")
                )

    def _forget(self, words: list[str]) -> None:
        """Code that was not understood may have assigned to a name, or changed a table that it mentions."""
        if _ASSERTS.fullmatch(words[0]):
            return
        self._forget_tables(words)
        for name in words[: len(words) - words[::-1].index("=")] if "=" in words else ():
            self._constants.variables.pop(name, None)
            self._results.pop(name, None)

    def _forget_tables(self, words: list[str]) -> None:
        for name in words:
            if type(self._constants.variables.get(name)) in (list, dict):
                del self._constants.variables[name]

    def _statement(self, tokens: list[Token], comment: Token | None, words: list[str]) -> None:
        line = tokens[0].line
        equals = next(
            (p for p, (t, depth) in enumerate(with_depth(tokens)) if t.text == "=" and not depth), 0
        )
        if any(map(_ASSERTS.fullmatch, words[:3])) and not equals:
            self._assert(
                _asserted(
                    [t for t in tokens if t.text != "!" or t is not tokens[1] or words[2:3] != ["("] or t.gap]
                ),
                line,
            )
        elif equals:
            names = _targets(tokens[:equals])
            if call := self._assign(names, parse(tokens[equals + 1 :]), line):
                self._forget_tables(words[equals:])
            if comment and call:
                self._comment(_Result(call, 0), comment, names[0])
            elif comment and isinstance(error := self._results.get(names[0]), Unreadable):
                raise error
        elif words[0] in self._types and words[2:3] == ["("]:  # C++: Type name(components)
            self._assign([words[1]], parse([tokens[0], *tokens[2:]]), line)
        elif not comment and not {"==", "==="} & {*words}:
            raise Unreadable("it states nothing")
        else:
            node = parse(tokens)[0]
            if isinstance(node, ast.Call) and dotted(node.func) in _PRINTS and len(node.args) == 1:
                node = node.args[0]
            if comment and not (isinstance(node, ast.Compare) and "true" in comment.text.lower()):
                self._comment(self._result(node, line), comment, dotted(node))
            else:
                self._assert(node, line)
            self._forget_tables(words)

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
            self._objects.update(names if dotted(node.func) != "require" else ())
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
        if (owner := dotted(callee).partition(".")[0]) in self._objects:
            raise Unreadable(f"the value of `{owner[:60]}` is not known")
        if nodes is None or not dotted(callee) or getattr(node, "keywords", None):
            raise Unreadable("it does not compare the result of a call with a plain value")
        return StatedCall(dotted(callee), args, line)

    def _result(self, node: ast.expr, line: int) -> _Result:
        if isinstance(known := self._results.get(dotted(node)), Unreadable):
            raise known
        return known or _Result(self._call(node, line), 0)

    def _assert(self, node: ast.expr, line: int) -> None:
        claims, stated = list(self._claims(node, line)), dict[_Result, Any]()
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
            ) if (
                isinstance(gap, ast.Call)
                and dotted(gap.func).lower() in ("abs", "math.abs")
                and len(gap.args) == 1
            ):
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

    def _comment(self, result: _Result, comment: Token, variable: str) -> None:
        parts = _COMMENT.match(re.sub(rf"^(\W+){re.escape(variable)} ?(?=[=:]|is )", r"\1", comment.text))
        assert parts
        text = re.sub(r"\s*\*/$|\s+\([A-Za-z][^()]*\)\.?$|(?<!\.)[.;]$", "", parts["answer"].strip())
        text, cut_short = re.subn(r"(?<=\d)(\.\.\.|…)", "", text)
        try:
            values = list(map(Constants(self._types).value, parse(tokens := tokenize(text, comment.line))))
        except Unreadable:
            raise Unreadable(f"its answer, `{text[:40]}`, is not a plain value") from None
        call = result.call
        for place, value in enumerate(values, result.place):
            if call.results.setdefault(place, value) != value:
                raise Unreadable("the same result is given two values")
        # 1.414 is a longer number cut short, while 50 and 0.5 are meant as they stand.
        fewest = 0 if parts["roughly"] or cut_short else 2
        numbers = [re.fullmatch(r"\d*\.?(\d*)f?", token.text) for token in tokens if token.kind == "number"]
        decimals = [len(match[1]) for match in numbers if match and len(match[1]) >= fewest]
        call.exact, call.within = False, 10.0 ** -max(decimals) if decimals else None
        self._keep(call)


def _is_answer(comment: Token) -> bool:
    """Whether the comment seems to say what a call gives, as `-- 50`, `// => (3, 4)` and `# Returns 2` do."""
    parts = _COMMENT.match(comment.text[:300])
    assert parts
    lead, answer = parts["lead"].strip(), parts["answer"].strip()
    return bool(">" in lead or (lead and answer.startswith(("{", "["))) or _LOOKS_LIKE_ANSWER.match(answer))


def _asserted(tokens: list[Token]) -> ast.expr:
    """The condition of `assert(x)`, `assert x`, `assert.equal(x, y)` or `expect(x).toBe(y)`."""
    if tokens[0].text == "assert" and tokens[1:] and tokens[1].text != ".":
        node = parse(tokens[1:])[0]
        return node.elts[0] if isinstance(node, ast.Tuple) and node.elts else node
    match parse(tokens)[0]:
        case ast.Call(func=callee, args=[left, right]) if _ASSERTS_EQUAL.fullmatch(dotted(callee)):
            return ast.Compare(left, [ast.Eq()], [right])
        case ast.Call(func=ast.Attribute(ast.Call(args=[left]), "_toBe" | "_toEqual"), args=[right]):
            return ast.Compare(left, [ast.Eq()], [right])
    raise Unreadable("it is not a plain assert")


def _targets(tokens: list[Token]) -> list[str]:
    """The names in `local x <const>, y: number` or in `float z`."""
    names = []
    for part in split(tokens[tokens[0].text == "local" :]):
        words = [token.text for token in part]
        if not part or {".", "[", "{"} & {*words[:2]}:
            raise Unreadable("it assigns to more than a name")
        names.append(words[0] if tokens[0].text == "local" else words[[*words, ":"].index(":") - 1])
    return names
