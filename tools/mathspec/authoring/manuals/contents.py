"""The names, signatures and examples of a manual in either form."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import groupby

from .markdown import Manual
from .mentions import Mention, MentionReader, classified_lines
from .signatures import Declaration
from .snippets import SnippetReader, StatedCall
from .tokens import Unread


@dataclass
class Contents:
    mentions: list[Mention]
    calls: list[StatedCall]
    unread: list[Unread]
    declarations: dict[Mention, Declaration] = field(default_factory=dict)


def contents_of(manual: Manual, owners: Collection[str]) -> Contents:
    """`owners` names the types and tables of the library that the manual is taken to be about."""
    return _declared(manual, owners) if manual.functions else _free_form(manual.text, owners)


def _declared(manual: Manual, owners: Collection[str]) -> Contents:
    def mention(path: list[str], line: int) -> Mention:
        return Mention(path[-1], line, ".".join(path), path[-2] if path[1:] else None)

    declared = [function.declaration for function in manual.functions]
    declarations = {mention(list(each.path), each.line): each for each in declared}
    headed = [mention(name.replace(":", ".").split("."), line) for name, line in manual.undeclared]
    # Its examples also use the rest of the library and of the language, which are not its subject.
    modules = {known.owner for known in declarations if known.owner}
    names = {known.name for known in declarations}
    reader = MentionReader(modules.union(owners))
    for tokens in manual.code:
        for _, line in groupby(tokens, lambda token: token.line):
            reader.read(list(line), is_code=True)
    used = [replace(m, arguments=None) for m in reader.mentions if m.owner in modules and m.name not in names]
    return Contents([*declarations, *headed, *used], manual.calls, manual.unread, declarations)


def _free_form(text: str, owners: Collection[str]) -> Contents:
    names, snippets = MentionReader(owners), SnippetReader(owners)
    for tokens, is_code in classified_lines(text):
        names.read(tokens, is_code)
        if is_code:
            snippets.read(tokens)
    return Contents(names.mentions, snippets.calls, snippets.unread)
