"""Signatures such as `function lib.clamp(x: number, low?: number): number`."""

from dataclasses import dataclass

from .tokens import Token, closing, spelt, split, tokenize, with_depth, without_comments

_QUALIFIERS = ("local", "global", "export", "declare")


@dataclass
class Argument:
    name: str
    type: str
    """As the manual writes it, or empty."""
    optional: bool = False

    def __str__(self) -> str:
        return f"{self.name}{'?' * self.optional}{f': {self.type}' if self.type else ''}"


@dataclass
class Declaration:
    path: tuple[str, ...]
    arguments: list[Argument]
    """A method's receiver comes first, as `self`."""
    results: list[str]
    text: str
    line: int

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def shape(self) -> list[str]:
        """What must stay the same for the signature to be unchanged."""
        return [part.replace(" ", "") for part in (self.name, *map(str, self.arguments), "", *self.results)]


def declarations_in(tokens: list[Token]) -> list[list[Token]]:
    """The tokens of each signature, if the code is made of signatures and no function has a body."""
    words = [token for token in without_comments(tokens) if token.text not in _QUALIFIERS]
    if not words or words[0].text != "function" or words[-1].text == "end":
        return []
    found: list[list[Token]] = []
    for place, (token, depth) in enumerate(with_depth(words)):
        is_named = token.text == "function" and any(
            word.kind == "name" for word in words[place + 1 : place + 2]
        )
        if is_named and (not depth or token.line > words[place - 1].line):
            found.append([])
        if not found or (token.text == "end" and not depth):
            return []
        found[-1].append(token)
    return found


def read_declaration(tokens: list[Token]) -> Declaration:
    """Raises ValueError, with the cause."""
    opener = next((place for place, token in enumerate(tokens) if token.text == "("), None)
    if opener is None or (closer := closing(tokens, opener)) is None:
        raise ValueError("its arguments are not in a pair of brackets")
    named = tokens[1 : next((p for p, token in enumerate(tokens[:opener]) if token.text == "<"), opener)]
    names, joints = named[::2], [token.text for token in named[1::2]]
    if len(names) != len(joints) + 1 or {token.kind for token in names} != {"name"} or {*joints} - {".", ":"}:
        raise ValueError("its name is not made of letters, digits, _ and dots")
    arguments = [_argument(part) for part in split(tokens[opener + 1 : closer]) if part]
    if joints[-1:] == [":"] and not (arguments and arguments[0].name == "self"):
        arguments.insert(0, Argument("self", names[-2].text))
    rest = [token for token in tokens[closer + 1 :] if token.text != ";"]
    if rest and rest[0].text not in (":", "->"):
        raise ValueError(f"`{rest[0].text[:40]}` follows its arguments")
    if (rest := rest[1:]) and rest[0].text == "(" and closing(rest, 0) == len(rest) - 1:
        rest = rest[1:-1]
    text = spelt(tokens).replace("( ", "(").replace(" )", ")")
    path = tuple(token.text for token in names)
    return Declaration(path, arguments, list(map(spelt, split(rest))), text, tokens[0].line)


def _argument(tokens: list[Token]) -> Argument:
    name, *rest = tokens
    optional = bool(rest) and rest[0].text == "?"
    rest = rest[optional:]
    if (name.kind != "name" and name.text != "...") or (rest and rest[0].text != ":"):
        raise ValueError(f"the argument `{spelt(tokens)[:60]}` is not of the form `name: type`")
    return Argument(name.text, spelt(rest[1:]), optional)


def parse_signature(text: str) -> Declaration | None:
    """A spec's `signature`, if it has this form."""
    try:
        return next(map(read_declaration, declarations_in(tokenize(text, 1))), None)
    except ValueError:
        return None
