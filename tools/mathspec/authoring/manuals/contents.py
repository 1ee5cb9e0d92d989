"""The names, signatures and examples of a manual in either form."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby

from .markdown import Manual
from .mentions import Mention, MentionReader, classified_lines
from .signatures import Declaration, parse_signature
from .snippets import SnippetReader, StatedCall, as_comments, examples_in_prose
from .tokens import Token, Unread, tokenize


@dataclass
class Contents:
    mentions: list[Mention]
    calls: list[StatedCall]
    unread: list[Unread]
    declarations: dict[Mention, Declaration]


def declared_contents(manual: Manual, owners: Collection[str]) -> Contents:
    """`owners` names the types and tables of the library that the manual is taken to be about."""

    def mention(path: list[str], line: int) -> Mention:
        owner = path[-2] if path[1:] else None
        is_variable = owner and len(owner) <= 2 and owner not in owners  # as in `v:dot(w)`
        return Mention(path[-1], line, ".".join(path), *((None, owner) if is_variable else (owner, None)))

    declared = [function.declaration for function in manual.functions]
    declarations = {
        replace(mention(list(each.path), each.line), declared=each.text): each for each in declared
    }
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


def free_form_contents(manual: Manual, owners: Collection[str]) -> Contents:
    names, snippets = MentionReader(owners), SnippetReader(owners)
    run: list[Token] = []
    for tokens, is_code in classified_lines(as_comments(manual.text)):
        names.read(tokens, is_code)
        # A line is read alone, since one near it may have been taken for prose; but its answer may stand below it.
        if run and [(token.kind, token.line) for token in tokens] == [("comment", run[-1].line + 1)]:
            run += tokens
            continue
        snippets.read(run)
        run = tokens if is_code else []
    snippets.read(run)
    for number, line in enumerate(manual.text.split("\n"), 1):
        for code in examples_in_prose(line):
            snippets.read(tokenize(code, number))
    declarations = {m: found for m in names.mentions if m.declared and (found := parse_signature(m.declared))}
    return Contents(names.mentions, snippets.calls, snippets.unread, declarations)
