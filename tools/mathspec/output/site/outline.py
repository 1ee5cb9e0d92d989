"""The pages of a suite's reference, as reStructuredText that holds little but titles and directives."""

import re
from collections import defaultdict
from itertools import takewhile

from ...spec.model import Page, Spec
from ...support.wording import printable

ROOT = "reference/index"

_LEGEND = """\
Reading an entry
----------------

Levels
   ``core`` asks whether an implementation is a faithful port, on the sizes that games use. ``strict`` asks
   whether it is numerically excellent, on wider domains and with no shortcuts.

Tolerance
   An answer passes within *k* \N{MULTIPLICATION SIGN} *u* \N{MULTIPLICATION SIGN} *S* of the exact one.
   *k* counts roundings, and *S* is the size at which they happen. ``u`` is 2\\ :sup:`-53` in f64
   and 2\\ :sup:`-24` in f32.

Basis
   A ``documented`` rule is in the manual, in the section marked §. An ``observed`` rule is what the original
   does where the manual is silent. An ``open`` rule promises nothing. Rules apply in
   order, and the first that gives an exact answer or an error decides.

Expressions
   Conditions are the very expressions that a check evaluates, in Python's syntax. ``result`` is the exact
   answer and ``answer`` the implementation's. Arithmetic on vectors works component by component.
   ``numbers(x)`` lists the numbers in a value, ``biggest(x)`` is the largest of their sizes, and ``below(x)`` is
   the next float down. A type that starts with ± may have either sign.

Examples
   The reference computes each answer, and ± gives the furthest that any number of it may be off. Values are
   written as JSON, as each type's section shows. A method takes its receiver first.
"""


def member_labels(spec: Spec, page: Page) -> dict[str, str]:
    """Each prefix on the page, and the part of it that tells it from the others."""
    prefixes = list(dict.fromkeys(spec.operations[name].prefix for name in page.operations))
    columns = zip(*(prefix.split(".")[:-1] for prefix in prefixes), strict=False)
    shared = len(list(takewhile(lambda parts: len(set(parts)) == 1, columns)))
    return {prefix: prefix.split(".", shared)[-1] for prefix in prefixes}


def heading(text: str) -> str:
    escaped = re.sub(r"([^\w ]|_)", r"\\\1", printable(" ".join(text.split())))
    # The escaped space keeps a title such as "1. Basics" from starting a list.
    return f"\\ {escaped}\n{'=' * (2 * len(escaped) + 2)}\n\n"


def _toctree(entries: list[str], option: str) -> str:
    listed = "".join(f"   {entry}\n" for entry in entries)
    return f".. toctree::\n   :titlesonly:\n   {option}\n\n{listed}\n"


class _Outline:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self.sources = {ROOT: ""}

    def add(self, path: str, source: str = "") -> str:
        """Add a page under a name that is safe in an address, and is its own on any file system."""
        wanted = name = "reference/" + re.sub(r"[^\w/-]", "-", path, flags=re.ASCII)
        taken, number = {known.lower() for known in self.sources}, 1
        while name.lower() in taken:
            name = f"{wanted}-{(number := number + 1)}"
        self.sources[name] = source
        return f"/{name}"

    def add_page(self, page: Page) -> str:
        directive = f".. mathspec:page:: {page.path}\n"
        if len(labels := member_labels(self._spec, page)) < 2:
            return self.add(page.path, heading(page.title) + directive)
        members = []
        for prefix, label in labels.items():
            name = self.add(f"{page.path}/{label}", f"{heading(prefix)}{directive}   :prefix: {prefix}\n")
            members.append(f"{label} <{name}>")
        overview = f"{_toctree(members, ':hidden:')}{directive}   :overview:\n"
        return self.add(page.path, heading(page.title) + overview)

    def add_folder(self, folder: str, pages: list[Page]) -> list[str]:
        types_first = sorted(pages, key=lambda page: bool(page.operations or not page.types))
        entries = [self.add_page(page) for page in types_first]
        if not folder or len(pages) == 1:
            return entries
        first_words = {page.title.partition(" ")[0] for page in pages}
        title = first_words.pop() if {word.lower() for word in first_words} == {folder.lower()} else folder
        contents = f".. mathspec:contents:: {folder}\n"
        operations = f"Operations\n----------\n\n{contents}"
        return [self.add(f"{folder}/index", heading(title) + _toctree(entries, ":maxdepth: 1") + operations)]


def reference_sources(spec: Spec) -> dict[str, str]:
    """The source of each page of the reference, by its name."""
    outline = _Outline(spec)
    shared = []
    if spec.domains or spec.function_meanings:
        shared.append(
            outline.add("definitions", heading("Shared definitions") + ".. mathspec:definitions::\n")
        )
    if any(operation.errata for operation in spec.operations.values()):
        intro = "Where an original library and its own manual disagree, and what the spec asks for.\n\n"
        shared.append(outline.add("errata", heading("Errata") + intro + ".. mathspec:errata::\n"))
    folders: dict[str, list[Page]] = defaultdict(list)
    for page in spec.pages:
        folders[page.path.split("/")[0] if "/" in page.path else ""].append(page)
    entries = [entry for folder, pages in folders.items() for entry in outline.add_folder(folder, pages)]
    outline.sources[ROOT] = heading("Reference") + _toctree(entries + shared, ":maxdepth: 2") + _LEGEND
    return outline.sources
