"""A Sphinx extension for the manual: the commands' reference, and that of `mathspec.__all__`."""

import dataclasses
import inspect
import re
import textwrap
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import click
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.pycode import ModuleAnalyzer

import mathspec

from ..output.site.directives import SpecDirective
from ..output.site.markup import Node, source_code, table
from ..output.site.writer import Writer
from ..spec.description.markup import Content, code, item, line, link, listing, part, prose, strong
from . import main


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive_to_domain("mathspec", "commands", Commands)
    app.add_directive_to_domain("mathspec", "api", Api)
    return {"parallel_read_safe": True, "parallel_write_safe": True}


def _paragraphs(text: str | None, language: str) -> list[Node]:
    """A docstring. Sections such as `Args:` are lists. Indented blocks, and click's unwrapped ones, are code."""
    blocks = re.split(r"\n\s*\n(?=\S)|(?<=\S)\n\s*\n(?=\s)", inspect.cleandoc(text or "").partition("\f")[0])
    found: list[Node] = []
    for block in filter(str.strip, blocks):
        if section := re.match(r"(Args|Attributes|Returns|Raises|Yields):\n(.*)", block, re.DOTALL):
            found.append(part(section[1], listing(map(_named_line, _unwrapped(section[2])))))
        elif not block.startswith((" ", "\b", ">>>")):
            found.append(line(prose(block)))
        elif block.startswith(" ") and found and isinstance(found[-1], nodes.literal_block):
            found[-1] = source_code(f"{found[-1].astext()}\n\n{textwrap.dedent(block)}", language)
        else:
            found.append(source_code(textwrap.dedent(block.removeprefix("\b")), language))
    return found


def _unwrapped(block: str) -> list[str]:
    return re.split(r"\n(?=\S)", textwrap.dedent(block))


def _named_line(text: str) -> Node:
    named = re.fullmatch(r"(\*{0,2}\w+): (.*)", text, re.DOTALL)
    return item(line(strong(code(named[1])), " ", prose(named[2])) if named else line(prose(text)))


def _contexts(context: click.Context) -> Iterator[click.Context]:
    group = context.command
    if isinstance(group, click.Group):
        for name in group.list_commands(context):
            if (command := group.get_command(context, name)) and not command.hidden:
                yield (inner := click.Context(command, context, name))
                yield from _contexts(inner)


class Commands(SpecDirective):
    def write(self, writer: Writer) -> Content:
        contexts = list(_contexts(click.Context(main, info_name="mathspec")))
        rows = (
            [link("command", c.command_path, code(c.command_path)), prose(c.command.get_short_help_str(200))]
            for c in contexts
        )
        return [
            _paragraphs(main.help, "text")[1:],
            table(["Command", "Summary"], rows, "contents"),
            [self._entry(writer, context) for context in contexts],
        ]

    @staticmethod
    def _entry(writer: Writer, context: click.Context) -> Node:
        command = context.command
        records = list(filter(None, (param.get_help_record(context) for param in command.params)))
        return writer.entry(
            "command",
            context.command_path,
            source_code(" ".join([context.command_path, *command.collect_usage_pieces(context)]), "text"),
            _paragraphs(command.help, "text"),
            records
            and table(["Option", "Meaning"], ([code(n), prose(says)] for n, says in records), "contents"),
            _paragraphs(command.epilog, "text"),
            prefix="mathspec ",
        )


def _unqualified(text: str) -> str:
    return re.sub(r"\b(?:mathspec|collections|pathlib|typing|numpy)(?:\.\w+)*\.(?=\w)", "", text)


def _signature(name: str, value: Any) -> str:
    try:
        signature = inspect.signature(value)
    except (TypeError, ValueError):
        return name
    parameters = [parameter for key, parameter in signature.parameters.items() if key != "self"]
    returns = inspect.Signature.empty if inspect.isclass(value) else signature.return_annotation
    return name + _unqualified(str(signature.replace(parameters=parameters, return_annotation=returns)))


def _docstring(value: Any) -> list[Node]:
    """A data class without a docstring is given its signature as one, which says nothing new."""
    text = value.__doc__ if callable(value) or isinstance(value, property | cached_property) else None
    is_made_up = dataclasses.is_dataclass(value) and re.match(r"\w+\(", text or "")
    return [] if is_made_up else _paragraphs(text, "python")


def _members(owner: type) -> Iterator[Node]:
    if dataclasses.is_dataclass(owner):
        meanings = ModuleAnalyzer.for_module(owner.__module__).find_attr_docs()
        for field in dataclasses.fields(owner):
            says = "\n".join(meanings.get((owner.__qualname__, field.name), []))
            kind = _unqualified(inspect.formatannotation(field.type))
            yield item(line(code(strong(field.name), f": {kind}")), _paragraphs(says, "python"))
    for name, member in vars(owner).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            yield item(line(strong(code(name))), _docstring(member))
        elif inspect.isroutine(member):
            shown = strong(code(_signature(name, getattr(owner, name))))
            yield item(line(shown), _docstring(member))


class Api(SpecDirective):
    def write(self, writer: Writer) -> Content:
        functions_first = sorted(mathspec.__all__, key=lambda name: inspect.isclass(getattr(mathspec, name)))
        return [self._entry(writer, name, getattr(mathspec, name)) for name in functions_first]

    @staticmethod
    def _entry(writer: Writer, name: str, value: Any) -> Node:
        is_class = inspect.isclass(value)
        heading = name if dataclasses.is_dataclass(value) else _signature(name, value)
        return writer.entry(
            "api",
            f"mathspec.{name}",
            source_code(("class " if is_class else "") + heading, "python"),
            _docstring(value),
            is_class and part("Members", listing(_members(value))),
            prefix="mathspec.",
        )
