"""A Markdown manual with a section for each function: a signature, tables of arguments and results, examples."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ...support.errors import MathspecError
from ...support.text import read_text
from ...support.wording import shortened
from .signatures import Declaration, declarations_in, read_declaration
from .snippets import SnippetReader, StatedCall
from .tokens import NAME, Token, Unread, spelt, tokenize

MAX_CHARACTERS = 1_000_000
MAX_FUNCTIONS = 2000
# Overloads share their section's text, so without these a small manual could make a vast draft.
_LONGEST_TEXT = 2000
_MOST_PARAGRAPHS = 8
_MOST_ROWS = 100

_FRONT_MATTER = re.compile(r"\A---\n(?:.*\n){0,50}?---\n")
_MARKUP = re.compile(r"<!--|</?(?:a|b|br|code|em|i|img|kbd|span|strong|sub|sup)\b", re.IGNORECASE)
_DOTTED = re.compile(rf"`?({NAME}(?:[.:]{NAME})+)")
_LUA_DIALECTS = ("", "teal", "tl", "lua", "luau")


@dataclass
class DocumentedFunction:
    declaration: Declaration
    paragraphs: list[str]
    arguments: dict[str, tuple[str, str]] | None = None
    """The type and the description of each row in its table of arguments."""
    results: list[tuple[str, str]] | None = None


@dataclass
class Manual:
    path: Path
    text: str
    title: str = ""
    language: str = ""
    prose: dict[str, list[str]] = field(default_factory=dict)
    """The paragraphs under each heading that is about no one function."""
    functions: list[DocumentedFunction] = field(default_factory=list)
    undeclared: list[tuple[str, int]] = field(default_factory=list)
    """Each heading that is a dotted name and has no readable signature, with its line."""
    code: list[list[Token]] = field(default_factory=list)
    """Each block of code that is not a signature."""
    calls: list[StatedCall] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)


def read_manual(path: Path) -> Manual:
    if len(text := read_text(path)) > MAX_CHARACTERS:
        raise MathspecError(f"{path}: a manual may have at most {MAX_CHARACTERS:,} characters")
    reader = _Reader(Manual(path, text))
    body = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    try:
        reader.read(SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(body)))
    except RecursionError:
        raise MathspecError(f"{path}: its Markdown is nested too deeply") from None
    return reader.manual


def _plain(node: SyntaxTreeNode) -> str:
    def words(part: SyntaxTreeNode) -> str:
        if part.type == "code_inline":
            return f"`{part.content}`"
        if part.type in ("text", "html_inline"):
            return "" if part.type == "html_inline" and _MARKUP.match(part.content) else part.content
        return "".join(map(words, part.children)) or " "

    return shortened(" ".join(words(node).split()), _LONGEST_TEXT)


class _Reader:
    def __init__(self, manual: Manual) -> None:
        self.manual = manual
        self._heading, self._heading_line, self._level = "", 0, 0
        self._paragraphs: list[str] = []
        self._functions: list[DocumentedFunction] = []
        self._functions_level = 0
        self._declared_here = False

    def read(self, root: SyntaxTreeNode) -> None:
        self._blocks(root)
        self._end_section()

    def _blocks(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            line = node.map[0] + 1 if node.map else 0
            if node.type == "heading":
                self._start_section(_plain(node), int(node.tag[1]), line)
            elif node.type == "paragraph":
                self._paragraphs += filter(None, [_plain(node)])
            elif node.type == "table":
                self._table(
                    [list(map(_plain, row.children)) for row in node.walk() if row.type == "tr"], line
                )
            elif node.type in ("fence", "code_block"):
                self._code(
                    node.content, "".join(node.info.split()[:1]).lower(), line + (node.type == "fence")
                )
            elif node.type == "html_block" and re.search(r"^(?:```|function )", node.content, re.MULTILINE):
                self.manual.unread.append(
                    Unread(line, "code inside an HTML block; put a blank line before it")
                )
            else:
                self._blocks(node)

    def _start_section(self, heading: str, level: int, line: int) -> None:
        self._end_section()
        if level <= self._functions_level:
            self._functions = []
        if level == 1 and not self.manual.title:
            self.manual.title = heading
        self._heading, self._heading_line, self._level = heading, line, level
        self._paragraphs, self._declared_here = [], False

    def _end_section(self) -> None:
        named = _DOTTED.match(self._heading)
        if named and not self._declared_here and self._level > 1:
            self.manual.undeclared.append((named[1], self._heading_line))
        elif not self._functions and self._paragraphs:
            self.manual.prose.setdefault(self._heading, []).extend(self._paragraphs)
        elif self._declared_here:
            for function in self._functions:
                function.paragraphs += self._paragraphs[: _MOST_PARAGRAPHS - len(function.paragraphs)]

    def _code(self, code: str, language: str, line: int) -> None:
        manual, tokens = self.manual, tokenize(code, line)
        if not (declarations := declarations_in(tokens)):
            manual.code.append(tokens)
            if language in _LUA_DIALECTS:
                (snippet := SnippetReader()).read(tokens)
                for call in snippet.calls:
                    call.says = self._paragraphs[-1] if self._paragraphs and not self._declared_here else None
                manual.calls += snippet.calls
                manual.unread += snippet.unread
            elif any(token.text == "assert" for token in tokens):
                manual.unread.append(
                    Unread(line, f"examples in `{language[:40]}`; only Lua's dialects are read")
                )
            if self._functions:
                self._end_section()
                self._paragraphs = []
            return
        if not self._declared_here:
            self._functions, self._functions_level = [], self._level
        manual.language = manual.language or language
        self._declared_here = True
        for written in declarations:
            try:
                function = DocumentedFunction(read_declaration(written), self._paragraphs[:_MOST_PARAGRAPHS])
            except ValueError as error:
                manual.unread.append(Unread(written[0].line, f"`{spelt(written)[:80]}`: {error}"))
                continue
            self._functions.append(function)
            manual.functions.append(function)
        if len(manual.functions) > MAX_FUNCTIONS:
            raise MathspecError(
                f"{manual.path}:{line}: a manual may have at most {MAX_FUNCTIONS:,} functions"
            )
        self._paragraphs = []

    def _table(self, rows: list[list[str]], line: int) -> None:
        header = [cell.lower() for cell in rows[0]]

        def column(*titles: str) -> list[str]:
            place = next((place for place, title in enumerate(header) if title in titles), None)
            return ["" if place is None else row[place] for row in rows[1:_MOST_ROWS]]

        names = [cell.strip("`?") for cell in column("name", "argument", "parameter")]
        types = [cell.replace("`", "") for cell in column("type")]
        described = list(zip(types, column("description"), strict=True))
        is_results = bool(re.match("return|result", self._heading, re.IGNORECASE))
        is_arguments = bool(re.match("arg|param", self._heading, re.IGNORECASE))
        if not self._functions:
            if is_results or is_arguments:
                self.manual.unread.append(Unread(line, "a table with no readable signature before it"))
        elif is_results or ("type" in header and not any(names)):
            for function in self._functions:
                function.results = described
        elif any(names) and (is_arguments or "type" in header):
            for function in self._functions:
                function.arguments = dict(zip(names, described, strict=True))
        else:
            self.manual.unread.append(Unread(line, "a table that lists neither arguments nor results"))
