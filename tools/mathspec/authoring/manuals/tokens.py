"""The words and signs of a manual's code, in Lua, Python or a language that is written like C."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

NAME = r"[A-Za-z_][A-Za-z0-9_]*"
OPENERS, CLOSERS = ("(", "{", "["), (")", "}", "]")

_REST = rf"""
    |(?P<number>(?:0[xX][0-9a-fA-F]+|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?[fFuU]?))
    |(?P<name>{NAME})
    |(?P<string>(?<!\\)(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'))
    |(?P<sign>\.\.\.|\.\.|::|->|=>|//|===|[=~!<>]=|\S)
"""
_LUA_COMMENT = r"--\[\[[\s\S]*?(?:\]\]|\Z)|--[^\n]*|(?<!\S)\#[ =>][^\n]*"
_LUA = re.compile(f"(?P<comment>{_LUA_COMMENT}){_REST}", re.VERBOSE)
_ANY_LANGUAGE = re.compile(rf"(?P<comment>{_LUA_COMMENT}|//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)){_REST}", re.VERBOSE)


class Token(NamedTuple):
    kind: str
    """comment, number, name, string or sign."""
    text: str
    line: int
    gap: int
    """How many blanks come before it."""


class Unread(NamedTuple):
    """Something in a manual that could not be read."""

    line: int
    cause: str


def tokenize(code: str, line: int, *, lua: bool = True) -> list[Token]:
    """`line` is the number of the code's first line. In Lua and Python `//` divides; elsewhere it starts a comment."""
    tokens, counted, end = [], 0, 0
    for match in (_LUA if lua else _ANY_LANGUAGE).finditer(code):
        line += code.count("\n", counted, match.start())
        tokens.append(Token(str(match.lastgroup), match[0], line, match.start() - end))
        counted, end = match.span()
    return tokens


def without_comments(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.kind != "comment"]


def spelt(tokens: Sequence[Token]) -> str:
    """The tokens on one line."""
    return "".join(" " * bool(token.gap) + token.text for token in tokens).strip()


def with_depth(tokens: Sequence[Token]) -> Iterator[tuple[Token, int]]:
    """Each token, and how many brackets are open after it."""
    depth = 0
    for token in tokens:
        depth = max(0, depth + (token.text in OPENERS) - (token.text in CLOSERS))
        yield token, depth


def closing(tokens: Sequence[Token], opener: int) -> int | None:
    """The place of the bracket that closes the one at `opener`."""
    depth = 0
    for place in range(opener, len(tokens)):
        depth += (tokens[place].text in OPENERS) - (tokens[place].text in CLOSERS)
        if not depth:
            return place
    return None


def split(tokens: Sequence[Token], separator: str = ",") -> list[list[Token]]:
    """The parts between separators that are outside all brackets, a type's angle brackets among them."""
    parts: list[list[Token]] = [[]]
    angles = 0
    for token, depth in with_depth(tokens):
        if token.text == separator and not depth and not angles:
            parts.append([])
            continue
        angles = max(0, angles + (token.text == "<" and not token.gap) - (token.text == ">"))
        parts[-1].append(token)
    return parts if tokens else []
