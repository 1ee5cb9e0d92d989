"""Signatures as manuals write them: `function lib.f(x: number): number`, `y = f(x [, n])`, `float f(float x)`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .tokens import NAME, Token, closing, spelt, split, tokenize

_HEAD = re.compile(
    r"(?:(?:local|global|export|declare|public|pub|static|inline|new) )*"
    r"(?:(?P<keyword>function|def|fn|func) |[\w,\[\] ]+= ?|(?P<type>[\w:<>,&*\[\] ]+?[ &*]))??"
    rf"[.:#]?(?P<path>{NAME}(?:(?:\.|::?|#){NAME})*)(?:<[^()]*>)? ?(?=\()"
)
_ARGUMENT = re.compile(
    rf"(?P<before>[\w:<>,&* ]+?[ &*])??(?P<name>{NAME})(?P<mark>\??)"
    r"(?: ?: ?(?P<type>.+?))?(?: ?= ?(?P<default>[^>].*))?"
)
_RESULTS = re.compile(
    r"(?:const|noexcept| )*(?:(?::|->|=>|→|⇒) ?(?!\W*(?:\d|true\b|false\b)|.*\breturn\b)(.*))?"
)
_LONGEST = 1000


@dataclass
class Argument:
    name: str
    type: str = ""
    """As the manual writes it."""
    optional: bool = False
    default: str = ""


@dataclass
class Declaration:
    path: tuple[str, ...]
    text: str
    line: int
    has_keyword: bool
    arguments: list[Argument] = field(default_factory=list)
    """A method's receiver comes first, as `self`."""
    results: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def is_typed(self) -> bool:
        """`Vec v(x, y)` is not: it may as well declare a variable."""
        types = [argument.type for argument in self.arguments if argument.name != "self"]
        return any(types) or bool(self.results and not (types and self.text.endswith(")")))

    @property
    def shape(self) -> str:
        """What must stay the same for the signature to be unchanged."""
        return repr((self.arguments, self.results, self.text.endswith("const"))).replace(" ", "")


def read_declaration(text: str, line: int = 1) -> Declaration:
    """Raises ValueError, with the cause."""
    text = " ".join(text.split()).replace("( ", "(").replace(" )", ")").removesuffix("...").rstrip(";: ")
    if len(text) > _LONGEST or not (head := _HEAD.match(text[:200])):
        raise ValueError("it is not of the form `name(arguments)`")
    tokens = tokenize(text[head.end() :], line)
    if (closer := closing(tokens, 0)) is None:
        raise ValueError("its arguments are not in a pair of brackets")
    if not (results := _RESULTS.fullmatch(rest := spelt(tokens[closer + 1 :]))):
        raise ValueError(f"`{rest[:40]}` follows its arguments")
    path = re.split(r"\W+", head["path"].replace(".prototype.", "#"))
    found = Declaration(tuple(path), text, line, bool(head["keyword"]))
    found.arguments = list(_arguments(tokens[1:closer], found.has_keyword))
    is_method = re.search(rf"(\w[:#]|\.prototype\.){NAME}$", head["path"])
    if is_method and "self" not in [argument.name for argument in found.arguments[:1]]:
        found.arguments.insert(0, Argument("self", path[-2]))
    if re.search(r"\b(return|await|throw|yield|[Tt]he|\w{2,}(?<![Ss]tr)ing)\b", head["type"] or ""):
        raise ValueError(f"`{head['type'].strip()[:40]}` comes before its name")
    returned = tokenize(results[1] or head["type"] or "", line)
    if returned and returned[0].text == "(" and closing(returned, 0) == len(returned) - 1:
        returned = returned[1:-1]
    found.results = list(map(spelt, split(returned)))
    return found


def _arguments(tokens: list[Token], name_first: bool) -> Iterator[Argument]:
    """In `f(x [, y])` and `f([x], y)` the square brackets are no type's: they mark what may be left out."""
    kept, optional, ends = list[Token](), set[int](), list[int | None]()
    for place, token in enumerate(tokens):
        starts_argument = not kept or kept[-1].text == "," or spelt(tokens[place + 1 : place + 2]) == ","
        if token.text == "[" and starts_argument:
            ends.append(closing(tokens, place))
        elif place in ends:
            ends.remove(place)
        else:
            kept.append(token)
            optional |= {id(token)} if ends else set()
    for part in split(kept):
        if spelt(part) not in ("", "void", "/", "*"):
            yield _argument(spelt(part), id(part[0]) in optional, name_first)


def _argument(written: str, optional: bool, name_first: bool) -> Argument:
    if written.startswith(("...", "*", "…")) or written.endswith("..."):
        return Argument("...", written.partition(":")[2].strip())
    match = _ARGUMENT.fullmatch(written)
    if not match or (name_first and match["before"]):
        raise ValueError(f"the argument `{written[:60]}` is not of the form `name` or `name: type`")
    kind, default = (match["type"] or match["before"] or "").strip(), match["default"] or ""
    return Argument(match["name"], kind, optional or bool(match["mark"] or default), default)


def parse_signature(text: str | None, line: int = 1) -> Declaration | None:
    try:
        return read_declaration(text or "", line)
    except ValueError:
        return None
