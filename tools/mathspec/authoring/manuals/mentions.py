"""The names in a free-form manual, whose code stands among its prose with nothing to mark it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from .tokens import Token, closing, spelt, split, tokenize, without_comments

_LONGEST_CODE_LINE = 1000
_LONGEST_ARGUMENTS = 100
_TAB = 3
_JOINTS = (".", ":", "::", "->")
_BUILT_IN_TYPES = ("auto", "bool", "char", "double", "float", "int", "long", "short", "unsigned", "void")
_KEYWORDS = frozenset(
    """and assert auto bool break case char class const constexpr do double else elseif end enum explicit false
    float for function if in inline int local long new nil noexcept not operator or print repeat require return
    short signed sizeof static struct switch template then true typename unsigned until using void while""".split()  # noqa: SIM905
)
_LUA_MATH = """abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log log10 max min modf pi
    pow rad random randomseed sin sinh sqrt tan tanh""".split()  # noqa: SIM905
# What the manual's language itself offers.
_STANDARD = re.compile(
    r"(console|Console|Math|assert)\..*|expect|toBe|toEqual|"
    rf"(std|string|table|io|os)\..*|math\.({'|'.join(_LUA_MATH)})|i?pairs|pcall|tostring|\w+_t"
)
_CODE_LIKE = re.compile(r"\w*([a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*", re.ASCII)


@dataclass(frozen=True)
class Mention:
    name: str
    line: int
    written: str
    """As the manual spells it: `v:dot`."""
    owner: str | None = None
    """The type or the table that it belongs to, where the manual says."""
    group: object = None
    """Names with the same group share an owner that the manual does not state."""
    arguments: int | None = None
    """How many a call or a declaration has, a receiver aside."""
    declared: str | None = None
    """The whole of a C++ declaration."""
    in_prose: bool = False

    @property
    def is_standard(self) -> bool:
        return bool(_STANDARD.fullmatch(self.written.replace("::", ".")))


def classified_lines(text: str) -> Iterator[tuple[list[Token], bool]]:
    """The tokens of each line, and whether it is code."""
    fenced = False
    for number, line in enumerate(text.split("\n"), 1):
        line = line if fenced else re.sub(r"^#+ ", "" if "(" in line else "`", line)
        if line.lstrip().startswith(("```", "~~~")):
            fenced = not fenced and line.count("```") < 2
        elif tokens := tokenize(line.replace("\t", " " * _TAB), number, lua=False):
            yield tokens, len(line) <= _LONGEST_CODE_LINE and (fenced or _is_code(without_comments(tokens)))


def _is_code(tokens: list[Token]) -> bool:
    words = [token.text for token in tokens]
    if not words or (tokens[0].kind != "name" and words[0] not in ("-", "{", "}")) or words[-1] in (".", ":"):
        return False
    run = longest = 0
    for before, token in pairwise(tokens):
        plain = all(each.kind == "name" and each.text not in _KEYWORDS for each in (before, token))
        longest = max(longest, run := run + 1 if plain and token.gap == 1 else 0)
    # Two plain words in a row are a type and a name in C++, which ends its lines with a sign, and else prose.
    if words[-1] in (";", "{", "}") or (words[-1] == "," and words.count("(") > words.count(")")):
        return longest < 2
    return not longest and any(
        token.text == "=" or (before.kind == "name" and not token.gap and token.text in ("(", *_JOINTS))
        for before, token in pairwise(tokens)
    )


class MentionReader:
    """`owners` names the types and tables that the spec knows. Any other receiver is a variable."""

    def __init__(self, owners: Collection[str]) -> None:
        self.mentions: list[Mention] = []
        self._owners = owners
        self._types: dict[str, str] = {}
        self._locals: set[str] = set()
        self._block = 0

    def read(self, tokens: list[Token], is_code: bool) -> None:
        self._block += not is_code
        if not (tokens := (without_comments(tokens) if is_code else tokens)[:_LONGEST_CODE_LINE]):
            return
        line = tokens[0].line
        if not is_code and (cell := _first_cell(tokens)):
            self.mentions.append(Mention(cell, line, cell))
        for place, token in enumerate(tokens):
            is_member = place > 0 and tokens[place - 1].text in _JOINTS
            if token.kind == "name" and (is_member or token.text not in _KEYWORDS):
                for mention in self._at(tokens, place, is_code):
                    self.mentions.append(replace(mention, in_prose=not is_code))

    def _at(self, tokens: list[Token], place: int, is_code: bool) -> Iterator[Mention]:
        token, name = tokens[place], tokens[place].text
        before = [each.text for each in tokens[max(0, place - 2) : place]]
        after = _past_template(tokens, place + 1)
        following = tokens[after] if after < len(tokens) else None
        is_call = bool(following and following.text == "(" and not following.gap)
        brackets = tokens[after : after + _LONGEST_ARGUMENTS] if is_call and is_code else []
        parts = None if (closer := closing(brackets, 0)) is None else split(brackets[1:closer])
        count = None if parts is None or any(t.text == "..." for part in parts for t in part) else len(parts)
        if before[-1:] and before[-1] in _JOINTS and not token.gap:
            yield self._member(tokens, place, count)
        elif not is_code:
            yield from [Mention(name, token.line, name)] * is_call
        elif "local" in before or before[-1:] == ["for"]:
            self._locals.add(name)
            made = (
                tokens[after + 1].text if following and following.text == "=" and tokens[after + 2 :] else ""
            )
            self._types[name] = made if made in self._owners and tokens[after + 2].text == "(" else ""
        elif type_name := _type_before(tokens, place):
            if is_call and _declares_arguments(parts or []):
                statement = next(part for part in split(tokens, ";") if any(t is token for t in part))
                yield Mention(name, token.line, name, None, self._block, count, spelt(statement))
            else:
                self._types[name] = type_name
        elif name in self._locals:
            return
        elif is_call or _names_a_type(tokens, place, after):
            yield Mention(name, token.line, name, arguments=count if name not in self._owners else None)

    def _member(self, tokens: list[Token], place: int, count: int | None) -> Mention:
        token, joint = tokens[place], tokens[place - 1]
        if place < 2 or tokens[place - 2].kind != "name" or joint.gap:
            return Mention(token.text, token.line, token.text, arguments=count)
        receiver = tokens[place - 2].text
        mention = Mention(token.text, token.line, f"{receiver}{joint.text}{token.text}", arguments=count)
        is_member = place > 2 and tokens[place - 3].text in _JOINTS and not tokens[place - 2].gap
        if is_member and receiver not in self._owners:
            return mention  # a member of a member, whose type the manual does not give
        if owner := self._types.get(receiver) or (receiver in self._owners and receiver):
            return replace(mention, owner=owner)
        # A short name is a variable; a longer one, such as `color` in `color.mix(a, b)`, may be a table.
        is_variable = len(receiver) <= 2 or receiver in self._locals or joint.text != "."
        return replace(mention, group=receiver) if is_variable else replace(mention, owner=receiver)


def _first_cell(tokens: list[Token]) -> str | None:
    """A name such as `MAX_SPEED` that opens a row of a table, or stands alone as a heading."""
    cells = [token for token in tokens if token.text not in ("|", "`")]
    is_row = len(cells) > 1 and (tokens[0].text == "|" or cells[1].gap >= _TAB)
    return cells[0].text if (is_row or len(cells) == 1) and _CODE_LIKE.fullmatch(cells[0].text) else None


def _past_template(tokens: list[Token], place: int) -> int:
    """The place after `<float>`, if that stands at this one."""
    depth = 0
    for end in range(place, min(len(tokens), place + 20)):
        depth += (tokens[end].text == "<" and not tokens[end].gap) - (tokens[end].text == ">")
        if depth <= 0:
            return end + 1 if end > place else place
    return place


def _type_before(tokens: list[Token], place: int) -> str | None:
    """The type in `Type name`, `Type& name` or `Type<T> name`."""
    start = place - 1
    if start >= 0 and tokens[start].text in ("&", "*") and tokens[start].gap + tokens[place].gap == 1:
        start -= 1
    elif tokens[place].gap != 1:
        return None
    if start >= 0 and tokens[start].text == ">" and not tokens[start].gap:
        start = next(
            (p for p in range(max(0, start - 20), start) if _past_template(tokens, p + 1) == start + 1), -1
        )
    if start < 0 or tokens[start].kind != "name":
        return None
    name = tokens[start].text
    return name if name not in _KEYWORDS or name in _BUILT_IN_TYPES else None


def _names_a_type(tokens: list[Token], place: int, after: int) -> bool:
    if place and tokens[place - 1].text in ("class", "struct", "enum", "using"):
        return True
    later = (p for p in (after, after + 1) if p < len(tokens) and tokens[p].kind == "name")
    return any(_type_before(tokens, p) == tokens[place].text for p in later)


def _declares_arguments(parts: list[list[Token]]) -> bool:
    """Whether `Type name(...)` declares a function, and not a variable."""
    return not parts or any(
        token.kind == "name" and _type_before(parts[0], place) for place, token in enumerate(parts[0])
    )
