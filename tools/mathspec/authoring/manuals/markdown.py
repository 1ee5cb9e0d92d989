"""A Markdown manual with a section for each function: a signature, tables of arguments and results, examples."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ...backends.libraries.languages import SUFFIXES
from ...support.errors import MathspecError
from ...support.text import read_text
from ...support.wording import shortened
from .descriptions import DocumentedFunction, describe, text_follows
from .signatures import Declaration, parse_signature, read_declaration
from .snippets import SnippetReader, StatedCall, as_comments, examples_in_prose, statements
from .tokens import NAME, Token, Unread, spelt, tokenize, without_comments

MAX_CHARACTERS = 1_000_000
MAX_FUNCTIONS = 2000
# Overloads share their section's text, so without these a small manual could make a vast draft.
_LONGEST_TEXT = 2000
_MOST_ROWS = 100

_FRONT_MATTER = re.compile(r"\A---\n(?:.*\n){0,50}?---\n")
_MARKUP = re.compile(r"<!--|</?(?:a|b|br|code|em|i|img|kbd|span|strong|sub|sup)\b", re.IGNORECASE)
_DOTTED = re.compile(rf"`?({NAME}(?:[.:]{NAME})+)")
# `name(`, but not "Option(s)"; or `name (`, but not "Install (npm)".
_CALLED = re.compile(
    r"\b(?![A-Z][a-z]+\(s\))\w+(?:<[^()]*>)?\(|(?:\w[.:#]\w+|^`?[a-z]\w*) \((?![A-Z])(?=[\w\[]*[,)\]])"
)
_LISTED = re.compile(r"(`[^`]*\([^`]*`|`?[\w.:#]+`?\([^()]*\)(?:: \w+| -> \w+)?)(?: -+|:| ?[—\u2013]) +(.+)")
_SEEMS_DECLARED = re.compile(
    r"^[ \t]*(?:(?:\w+ )*(?:function|def|fn) [\w.:]+\(.*\)[^{\n]*$|[\w. ]+\(\w+\??: \w.*\)[^{\n]*$"
    r"|(?!return|new|await)[\w:<>]+[ &*]+[\w:]+\((?:const )?[\w:<>]+[ &*]+\w.*;)",
    re.MULTILINE,
)
_SLASHES_DIVIDE = ("teal", "tl", "lua", "luau", "python", "py", "pycon")
_NO_CALLS = ("sh", "bash", "shell", "json", "yaml", "yml", "toml", "cmake", "css")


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
    if path.suffix.lower() in (".ts", ".mts", ".cts", *chain(*SUFFIXES.values())):
        target = "the package's folder" if path.suffix.lower().endswith("ts") else "it"
        raise MathspecError(f"{path}: this is a library, not a manual; run `mathspec discover` on {target}")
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


def _alternatives(text: str) -> list[str]:
    """The signatures in `f(x) or f(x, y)`, without markup, a link to the source or a number in front."""
    text = re.sub(r"^(?:#|\d[\d.]*) |(?: <>| ·(?: \w+,?)+)(?= #|$)", "", text.replace("`", ""))
    return re.split(r"(?<=\))(?: or|,| [/|#])? (?=[\w.:#]+\()", text)


class _Reader:
    def __init__(self, manual: Manual) -> None:
        self.manual = manual
        self._heading, self._heading_line, self._level = "", 0, 0
        self._paragraphs: list[str] = []
        self._functions: list[DocumentedFunction] = []
        """The latest signatures, which the tables under further headings are about."""
        self._functions_level = 0
        self._groups: list[list[DocumentedFunction]] = []
        self._gaps: list[list[str]] = []
        """The section's signatures, those that stand together as one group, and the text before each group."""

    def read(self, root: SyntaxTreeNode) -> None:
        self._blocks(root)
        self._end_section()
        functions = self.manual.functions
        full = {function.declaration.path[-1] for function in functions if not function.is_listed}
        functions[:] = [f for f in functions if not f.is_listed or f.declaration.path[-1] not in full]

    def _blocks(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            line = node.map[0] + 1 if node.map else 0
            if node.type == "heading":
                self._start_section(_plain(node), int(node.tag[1]), line)
            elif node.type == "paragraph":
                self._paragraph(node, line)
            elif node.type == "table":
                self._table(
                    [list(map(_plain, row.children)) for row in node.walk() if row.type == "tr"], line
                )
            elif node.type in ("fence", "code_block"):
                self._code(
                    node.content, "".join(node.info.split()[:1]).lower(), line + (node.type == "fence")
                )
            elif node.type == "html_block" and re.search(
                r"```|<(?:pre|code|h\d|dt|summary).*\w\(|^function ", node.content, re.MULTILINE
            ):
                self._unread(line, "code inside an HTML block; write it as Markdown, after a blank line")
            else:
                self._blocks(node)

    def _unread(self, line: int, cause: str) -> None:
        self.manual.unread.append(Unread(line, cause))

    def _start_section(self, heading: str, level: int, line: int) -> None:
        self._end_section()
        if level <= self._functions_level:
            self._functions = []
        if level == 1 and not self.manual.title:
            self.manual.title = heading
        self._heading, self._heading_line, self._level = heading, line, level
        self._paragraphs, self._groups, self._gaps = [], [], []
        if _CALLED.search(heading) and "require(" not in heading:
            self._declare([(text, line) for text in _alternatives(heading)])

    def _end_section(self) -> None:
        groups, gaps = self._groups, [*self._gaps, self._paragraphs]
        prose, named = gaps[0], _DOTTED.match(self._heading)
        if named and self._level > 1 and not any(group[0].declaration.name for group in groups):
            self.manual.undeclared.append((named[1], self._heading_line))
            return
        if len(groups) == 1:
            prose = []
            for function in groups[0]:
                own, function.paragraphs = function.paragraphs, []
                describe([function], [*gaps[0], *own, *gaps[1]])
        elif groups:
            if not (follows := text_follows(groups, gaps)) and any(gaps):
                self._unread(
                    self._heading_line, "whether each description follows its signature; it is taken to"
                )
            if follows < 0:
                prose, gaps[0] = [*gaps[0][:-1], *gaps[-1]], gaps[0][-1:]
            for group, paragraphs in zip(groups, gaps[follows >= 0 :], strict=False):
                describe(group, paragraphs)
        elif self._functions:
            return
        self.manual.prose.setdefault(self._heading, []).extend(prose)

    def _declare(self, written: list[tuple[str, int]], *, listed: bool = False) -> list[DocumentedFunction]:
        functions = []
        for text, line in written:
            try:
                functions.append(DocumentedFunction(read_declaration(text, line), is_listed=listed))
            except ValueError as error:
                self._unread(line, f"`{text[:80]}`: {error}")
        self.manual.functions += functions
        if len(self.manual.functions) > MAX_FUNCTIONS:
            raise MathspecError(
                f"{self.manual.path}:{line}: a manual may have at most {MAX_FUNCTIONS:,} functions"
            )
        if not listed and (functions or line != self._heading_line):
            # A signature that was not read still claims its description, which is not its neighbour's.
            self._group(functions or [DocumentedFunction(Declaration(("",), "", line, has_keyword=False))])
        return functions

    def _group(self, functions: list[DocumentedFunction]) -> None:
        last = self._functions[0].declaration if self._functions else None
        is_same = last and last.name and last.path[-1] == functions[0].declaration.path[-1]
        if last and is_same and self._groups and last.line == self._heading_line:
            # The heading gave the signature in short.
            del self.manual.functions[-len(functions) - len(self._functions) : -len(functions)]
            describe(functions, self._functions[0].paragraphs)
            self._functions[:] = functions
        elif is_same and self._groups and not self._paragraphs:
            self._functions += functions
        else:
            self._functions, self._functions_level = list(functions), self._level
            self._groups.append(self._functions)
            self._gaps.append(self._paragraphs)
            self._paragraphs = []

    def _paragraph(self, node: SyntaxTreeNode, line: int) -> None:
        text, source = _plain(node), node.children[0].content
        for code in examples_in_prose(text):
            self._examples(tokenize(code, line), None)
        if re.match(r"[*_]*\[[^]]*\(.*\]\(#", source[:300]):
            return  # a table of contents
        if not (
            re.match(r"[\w.:]*[`*_<[]", source)
            and _CALLED.search(text)
            and self._starts_with_signature(text, source, line)
        ):
            self._paragraphs += filter(None, [text])
            self._list_signatures(source, line)

    def _starts_with_signature(self, text: str, source: str, line: int) -> bool:
        """Reads one that stands alone, or before its description: after a dash, a colon or a new line."""
        whole = _alternatives(text)
        if all(map(parse_signature, whole)) and not re.search(r"\)`: \w|\): \w+ [`\w]|\.$", text):
            return bool(self._declare([(each, line) for each in whole]))
        if re.match(r".*\)[`*_]* *\\?\n", source):
            text = re.sub(r"(?<=\))(`?) (?![-:—])", r"\1 - ", text, count=1)
        if not (match := _LISTED.match(text)) or examples_in_prose(text):
            return False
        functions = self._declare([(each, line) for each in _alternatives(match[1])], listed=True)
        describe(functions, [match[2]])
        return bool(functions)

    def _list_signatures(self, text: str, line: int) -> None:
        for number, each in enumerate(text.split("\n"), line):
            if _SEEMS_DECLARED.match(each[:300]):
                self._unread(
                    number, f"`{each.strip()[:80]}`: a signature among other text; give it a block of its own"
                )

    def _code(self, code: str, language: str, line: int) -> None:
        if language in _NO_CALLS:
            return
        is_lua = language in _SLASHES_DIVIDE or (not language and re.search(r"\blocal |--|assert\(", code))
        tokens = tokenize(code, line, lua=bool(is_lua))
        written = [
            (spelt(each), each[0].line)
            for each in statements(without_comments(tokens), {",", "|", "->", "=>", ":"})
        ]
        if not written or not self._are_signatures([text for text, _ in written]):
            self._examples(tokenize(as_comments(code), line, lua=bool(is_lua)), self._paragraphs)
            if not re.search(r"^\s*(end|return)\b", code, re.MULTILINE):
                self._list_signatures(code, line)
            if self._functions:
                describe(self._functions, self._paragraphs if self._groups else [])
                self._paragraphs = []
            return
        self.manual.language = self.manual.language or language
        functions = self._declare(written)
        starts = [function.declaration.line for function in functions]
        # A comment describes the signature on its line, or else the next; in a block that ends in one, the last.
        are_below = tokens[0].kind != "comment" and tokens[-1].kind == "comment"
        for comment in (token for token in tokens if token.kind == "comment"):
            place = bisect_right(starts, comment.line) - 1 if are_below else bisect_left(starts, comment.line)
            if said := " ".join(re.sub(r"(?m)^[\s/*#[-]+|[*/\]]+$", "", comment.text).split()):
                describe(functions[place : place + 1], [shortened(said, _LONGEST_TEXT)])

    def _are_signatures(self, written: list[str]) -> bool:
        if all(
            re.match(r"(?:\w+ )*function \w", text) and not re.search(r"\bend$|\) ?{|\breturn\b", text)
            for text in written
        ):
            return True

        def is_one(found: Declaration | None) -> bool:
            if not found or found.has_keyword or found.is_typed:
                return bool(found)
            # Without types it looks like a call, so it must be the first code under a heading of its name.
            return not self._groups and re.split(r"[.:#]", self._heading.strip("`"))[-1] == found.path[-1]

        return all(is_one(parse_signature(text)) for text in written)

    def _examples(self, tokens: list[Token], paragraphs: list[str] | None) -> None:
        self.manual.code.append(tokens)
        (snippet := SnippetReader()).read(tokens)
        for call in snippet.calls:
            call.says = paragraphs[-1] if paragraphs and not self._groups else None
        self.manual.calls += snippet.calls
        self.manual.unread += snippet.unread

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
        if any(_CALLED.search(row[0]) for row in rows[1:]) and not (
            self._functions and (is_arguments or is_results)
        ):
            for number, row in enumerate(rows[1:], line + 2):
                functions = self._declare([(text, number) for text in _alternatives(row[0])], listed=True)
                describe(functions, [max(row[1:], key=len)] if any(row[1:]) else [])
        elif not self._functions:
            if is_results or is_arguments:
                self._unread(line, "a table with no readable signature before it")
        elif is_results or ("type" in header and not any(names)):
            for function in self._functions:
                function.results = described
        elif any(names) and (is_arguments or "type" in header):
            for function in self._functions:
                function.arguments = dict(zip(names, described, strict=True))
        else:
            self._unread(line, "a table that lists neither arguments nor results")
