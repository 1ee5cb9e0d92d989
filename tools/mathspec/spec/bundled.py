"""The bundled suite, as another suite builds on it. It is read only once a name is not the suite's own."""

import os
from functools import cache, cached_property
from pathlib import Path

from ..support.digests import Digests, digests_of
from ..support.errors import suggestion
from .definitions import Definitions
from .families import expand_operations, substitute, without
from .libraries import BUNDLED, LIBRARY_FILE, library_of, module_of, page_path, spec_files
from .model import snake_case
from .yamlfile import Mapping, read_yaml

# These name the original's own function and manual.
_NOT_INHERITED = ("signature", "source", "names", "about", "usage", "illustrations")
_FORMULA = {"gives", "reference", "returns"}
_JUDGING = {*_FORMULA, "params", "limits", "let", "rules", "tolerance"}


class Bundled:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._folder = root / "spec"
        self._group = cache(self._expand)
        self.read: Digests = {}
        """The files that have been read."""

    def holds(self, where: str) -> bool:
        """Whether a place, as "file:line", is in the bundled suite."""
        return where.startswith(os.path.join(self._folder, ""))

    @cached_property
    def _files(self) -> dict[str, Mapping]:
        self.read = digests_of(paths := spec_files(self._root))
        return {page_path(path, self._folder): read_yaml(path) for path in paths}

    @cached_property
    def definitions(self) -> Definitions:
        return Definitions(self._files.values())

    def reference(self, path: str, where: str) -> str:
        """A reference function's path as the other suite must spell it."""
        module = self._root.joinpath("reference", *path.split(".")[:-1])
        exists = module.with_name(f"{module.name}.py").is_file() or module.is_dir()
        return f"{BUNDLED}.{path}" if self.holds(where) and exists else path

    def operation(self, operation_id: str) -> Mapping | None:
        """The operation written out, to serve as a template."""
        groups = (self._group(*group) for group in self._groups if operation_id.startswith(f"{group[0]}."))
        return next((group[operation_id] for group in groups if operation_id in group), None)

    def suggest(self, operation_id: str) -> str:
        return suggestion(operation_id, [known for group in self._groups for known in self._group(*group)])

    @cached_property
    def _groups(self) -> list[tuple[str, str, int]]:
        """The prefix, the file and the place in its family of each group of operations."""
        return [
            (substitute(file["prefix"], variables, file.where), page, member)
            for page, file in self._files.items()
            if file.get("operations")
            for member, variables in enumerate(file.get("family") or [{}])
        ]

    def _expand(self, prefix: str, page: str, member: int) -> dict[str, Mapping]:
        file, templates = self._files[page], self.definitions.sections["templates"]
        variables = (file.get("family") or [{}])[member]
        entries = expand_operations(file["operations"], lambda name, _: templates[name], variables)
        return {
            f"{prefix}.{name}": self._template(page, f"{prefix}.{name}", name, entry)
            for name, entry in entries.items()
        }

    def _template(self, page: str, operation_id: str, name: str, entry: Mapping) -> Mapping:
        template = without(entry, *_NOT_INHERITED)
        template.put("origin", operation_id, entry.where)
        if "gives" not in entry:
            path = entry.get("reference") or snake_case(name)
            template.put("reference", path if "." in path else f"{module_of(page)}.{path}", entry.where)
        library = self._files.get(f"{library_of(operation_id)}/{Path(LIBRARY_FILE).stem}", Mapping(""))
        if library.get("library", {}).get("aliasing") and "aliasing" not in entry:
            template.put("aliasing", True, entry.where)
        return template

    def own_keys(self, entry: Mapping) -> set[str]:
        return {key for key in entry if not self.holds(entry.place(key))}

    def is_judged_alike(self, entry: Mapping) -> bool:
        """Whether the same answers pass as for the bundled operation that it is like."""
        return "origin" in entry and not self.own_keys(entry) & _JUDGING

    def restated(self, entry: Mapping) -> Mapping:
        """An operation that is like a bundled one, with what it says itself put first."""
        original, own = self.operation(entry["origin"]), self.own_keys(entry)
        assert original
        entry = without(entry, *(["gives"] if "reference" in own and "gives" not in own else []))
        rules, ordered = entry.get("rules") or Mapping(""), Mapping(entry.place("rules"))
        for name in sorted(rules, key=lambda name: self.holds(rules.place(name))):
            ordered.put(name, rule := without(rules[name]), rules.place(name))
            if "when" not in rule and "when" in (replaced := original.get("rules", {}).get(name, {})):
                rule.put("when", replaced["when"], replaced.place("when"))
        entry["rules"] = ordered
        if entry["returns"] == {"nullable": original["returns"]}:
            own.discard("returns")  # the formula's answers are still what they were
        return without(entry, "origin") if own & _FORMULA else entry
