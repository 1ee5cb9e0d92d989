"""Building one checked operation from its written-out YAML."""

import ast
import re
from collections.abc import Collection
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..arithmetic.functions import CONSTANTS
from ..arithmetic.syntax import Expression
from ..support.errors import MathspecError
from ..values.floats import PRECISIONS
from ..values.structures import plain
from ..values.types import Tuple
from . import model
from .shared import Context, Shared, source_of
from .yamlfile import Mapping

_RELATIONS = ("equals", "at_most", "at_least")
_ID = re.compile(r"\w+(\.\w+)*", re.ASCII)
_RULE_NAME = re.compile(r"[\w-]+", re.ASCII)


class OperationBuilder:
    def __init__(
        self, shared: Shared, header: Mapping, module: str, name: str, entry: Mapping, where: str
    ) -> None:
        self._shared = shared
        self._header = header
        self._module = module
        self._name = name
        # What a bundled operation says of its answers may be untrue of one that is judged otherwise.
        self._trusts_inherited = True
        if shared.bundled and "origin" in entry:
            self._trusts_inherited = shared.bundled.is_judged_alike(entry)
            entry = shared.bundled.restated(entry)
        self._entry = entry
        self._where = where
        self._source: str | None = entry.get("source", header.get("source"))
        self._params = tuple(self._param(key, value) for key, value in self._section("params").items())
        self._arguments = [name for param in self._params for name in (param.name, *param.spread)]
        self._names = [*self._arguments, *self._section("let")]

    def _section(self, key: str, owner: Mapping | None = None) -> Mapping:
        section: Mapping = (self._entry if owner is None else owner).get(key) or Mapping(self._where)
        return section

    def _require(self, holds: object, cause: str, where: str | None = None) -> None:
        if not holds:
            raise MathspecError(f"{where or self._where}: {self._name}: {cause}")

    def build(self) -> model.Operation:
        entry, shared, prefix = self._entry, self._shared, self._header["prefix"]
        draft = entry.get("draft", False)
        precision = entry.get("precision", self._header.get("precision", "f64"))
        self._check_form(prefix, precision, draft)
        exact, stated = [*self._names, "result"], draft or entry.get("tolerance")
        return model.Operation(
            id=f"{prefix}.{self._name}",
            prefix=prefix,
            where=self._where,
            fingerprint="",  # set once the whole spec is loaded
            summary=entry["summary"],
            signature=entry.get("signature"),
            math=entry.get("math"),
            source=self._source,
            names=tuple(entry.get("names", ())),
            variant={key: source_of(choice) for key, choice in self._section("variant").items()},
            draft=draft,
            todo=tuple(entry.get("todo", ())),
            precision=precision,
            params=self._params,
            limits=shared.limits(entry["limits"], self._arguments) if entry.get("limits") else None,
            returns=shared.type(entry["returns"], entry.place("returns")),
            reference=None if draft or "gives" in entry else self._reference(),
            gives=shared.optional(entry, "gives", self._names, "exact"),
            let=self._in_order(self._section("let"), self._arguments, "exact"),
            tolerance=shared.tolerance(entry, "tolerance", exact, "exact") if stated else model.AUTO,
            rules={name: self._rule(name, rule, exact) for name, rule in self._section("rules").items()},
            inputs=tuple(self._situation(name, value) for name, value in self._section("inputs").items()),
            properties={
                name: self._property(name, value)
                for name, value in self._section("properties").items()
                if self._trusts_inherited or not shared.is_inherited(value.where)
            },
            random=self._distribution(entry["random"]) if entry.get("random") else None,
            examples=tuple(map(self._example, entry.get("examples", []))),
            aliasing=entry.get("aliasing", self._header["aliasing"]),
            origin=entry.get("origin"),
            about=entry.get("about"),
            usage=entry.get("usage"),
            illustrations=tuple(plain(entry.get("illustrations", []))),
            errata=tuple(shared.erratum(key, entry.place("errata")) for key in entry.get("errata", [])),
        )

    def _check_form(self, prefix: str, precision: str, draft: bool) -> None:
        self._require(_ID.fullmatch(f"{prefix}.{self._name}"), "an id is made of letters, digits, _ and dots")
        self._require(precision in PRECISIONS, f"the precision is f64 or f32, not `{precision}`")
        for key in ("summary", "returns"):
            self._require(self._entry.get(key), f"`{key}` is missing")
        self._require(
            len(set(self._names)) == len(self._names), "two parameters or `let` values share a name"
        )
        reserved = {"result", "answer"} & set(self._names) | set(CONSTANTS) & set(self._section("let"))
        self._require(draft or not reserved, f"the name `{min(reserved, default='')}` is reserved")
        optional = [param.optional for param in self._params]
        self._require(optional == sorted(optional), "optional parameters come last")
        for param in () if draft else self._params:
            self._require(
                param.draw or param.domain.draws,
                f"`{param.name}` needs a domain to draw from, not a plain type",
            )
        self._check_order_of_draws()
        checks = [*self._section("rules"), *self._section("properties"), *model.RESERVED_RULES]
        checks += [model.ALIASING] if self._entry.get("aliasing", self._header["aliasing"]) else []
        for name in checks:
            usable = checks.count(name) == 1 and _RULE_NAME.fullmatch(name)
            self._require(
                usable, f"a rule or property cannot be named `{name}`: it is taken, or is not one word"
            )

    def _check_order_of_draws(self) -> None:
        needs = {
            param.name: [node.id for node in ast.walk(param.draw.tree()) if isinstance(node, ast.Name)]
            for param in self._params
            if param.draw
        }
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            self._require(False, f"draws wait for each other: {', '.join(sorted(set(error.args[1])))}")

    def _param(self, name: str, written: Any) -> model.Param:
        where = self._section("params").place(name)
        entry = written if isinstance(written, dict) else {"domain": written}
        domain, spread = self._shared.domain(entry["domain"], where), tuple(entry.get("as", ()))
        optional = entry.get("optional", "default" in entry)
        if spread:
            fits = isinstance(domain.type, Tuple) and len(domain.type.items) == len(spread)
            self._require(fits, f"`as` needs one name for each component of `{name}`", where)
            self._require(
                not optional and not entry.get("nullable"), f"`{name}` cannot be spread and nil", where
            )
        default = plain(entry.get("default"))
        others = [other for other in self._section("params") if other != name]
        draw = (
            self._shared.optional(written, "draw", others, "draw") if isinstance(written, Mapping) else None
        )
        nullable = entry.get("nullable", False)
        return model.Param(name, domain, entry.get("says"), spread, draw, nullable, optional, default)

    def _reference(self) -> str:
        name = self._entry.get("reference") or model.snake_case(self._name)
        where = self._entry.places.get("reference", self._where)
        path = self._shared.reference(name, where) if "." in name else f"{self._module}.{name}"
        self._shared.check_reference(path, len(self._params) + bool(self._entry.get("random")), where)
        return path

    def _in_order(self, section: Mapping, names: Collection[str], context: Context) -> dict[str, Expression]:
        """Expressions that may each name the ones before them."""
        found: dict[str, Expression] = {}
        for name in section:
            found[name] = self._shared.expression(section, name, [*names, *found], context)
        return found

    def _claims(
        self, owner: Mapping, names: Collection[str], context: Context = "float"
    ) -> tuple[model.Claim, ...]:
        claims = []
        for entry in owner.get("holds", []):
            relations = [relation for relation in _RELATIONS if relation in entry]
            self._require(len(relations) == 1, f"a claim has one of {', '.join(_RELATIONS)}", entry.where)
            value, bound = (
                self._shared.expression(entry, key, names, context) for key in ("value", relations[0])
            )
            tolerance = self._shared.tolerance(entry, "tolerance", names, context)
            claims.append(
                model.Claim(entry["what"], value, relations[0], bound, tolerance, tuple(self._arguments))
            )
        return tuple(claims)

    def _rule(self, name: str, entry: Mapping, names: Collection[str]) -> model.Rule:
        outcomes = [key for key in ("exactly", "raises") if key in entry]
        others = [key for key in ("also", "within", "allows", "holds", "free") if key in entry]
        alone = len(outcomes) + bool(others) + (entry["basis"] == "open") <= 1
        self._require(alone, "`exactly`, `raises` and an open basis each stand alone in a rule", entry.where)
        self._require("near" not in entry or outcomes, "`near` goes with `exactly` or `raises`", entry.where)
        bounded = not entry.get("free") or "within" in entry or "holds" in entry
        self._require(bounded, "a `free` rule needs `within` or `holds`, or nothing could fail", entry.where)
        conditions: dict[str, Any] = {
            key: self._shared.optional(entry, key, names, "exact")
            for key in ("when", "near", "exactly", "also", "within")
        }
        return model.Rule(
            name=name,
            says=entry["says"],
            basis=entry["basis"],
            source=entry.get("source", self._source),
            level=entry.get("level"),
            raises=entry.get("raises"),
            **conditions,
            allows=self._shared.tolerance(entry, "allows", names, "exact"),
            holds=self._claims(
                entry, [*self._names, "answer"], "columns" if self._entry.get("random") else "float"
            ),
            free=entry.get("free", False),
            is_policy=entry.get("kind", "policy" if "raises" in entry else "maths") == "policy",
            inherited=self._shared.is_inherited(entry.where),
        )

    def _situation(self, name: str, entry: Mapping) -> model.Situation:
        params = [param.name for param in self._params]
        draws = self._in_order(entry["set"], params, "draw")
        self._require(
            draws.keys() & params, f"the situation `{name}` sets none of {', '.join(params)}", entry.where
        )
        return model.Situation(
            name, draws, entry.get("weight", 1), entry.get("level"), entry.get("rare", False)
        )

    def _call(self, owner: Mapping, key: str, names: Collection[str]) -> model.Call:
        written = Expression(owner[key], owner.place(key))
        if not isinstance(tree := written.tree(), ast.Call) or tree.keywords:
            raise written.error("a step is one call of an operation")
        args = Expression(ast.unparse(ast.List(tree.args)), written.where)
        target = ast.unparse(tree.func)
        return model.Call(target, self._shared.checked(args, names, "float"))

    def _property(self, name: str, entry: Mapping) -> model.Property:
        self._require(
            entry.get("steps") or entry.get("loop"), "a property needs `steps` or a `loop`", entry.where
        )
        given = self._in_order(self._section("given", entry), self._names, "draw")
        names = [*self._names, *given]
        when = self._shared.optional(entry, "when", names, "float")
        steps = {}
        for step in self._section("steps", entry):
            steps[step] = self._call(entry["steps"], step, names)
            names.append(step)
        loop = None
        if written := entry.get("loop"):
            start = self._in_order(written["start"], names, "float")
            names += start
            after = [*names, "answer"]
            following = {
                key: self._shared.expression(written["next"], key, after, "float") for key in written["next"]
            }
            call = self._call(written, "call", names)
            loop = model.Loop(written["times"], start, call, following, self._claims(written, after))
        basis = entry.get("basis", "documented")
        holds, is_policy = self._claims(entry, names), entry.get("kind") == "policy"
        return model.Property(name, entry["says"], basis, given, when, steps, loop, holds, is_policy)

    def _distribution(self, entry: Mapping) -> model.Distribution:
        shared, given, drawn = self._shared, self._names, [*self._names, "answer"]
        uniform = tuple(
            model.Coordinate(
                c["what"],
                shared.expression(c, "value", drawn, "columns"),
                shared.optional(c, "steps", given, "float"),
                shared.optional(c, "when", given, "float"),
            )
            for c in entry.get("uniform", [])
        )
        events = tuple(
            model.Event(
                e["says"],
                shared.expression(e, "when", drawn, "columns"),
                shared.expression(e, "chance", given, "float"),
            )
            for e in entry.get("events", [])
        )
        permutation = shared.optional(entry, "permutation", drawn, "columns")
        self._require(uniform or events or permutation, "`random` needs `uniform`, `events` or `permutation`")
        when = shared.optional(entry, "when", given, "float")
        samples = plain(entry["samples"]), plain(entry.get("brief_samples", []))
        return model.Distribution(entry["says"], entry["basis"], *samples, when, uniform, events, permutation)

    def _example(self, entry: Mapping) -> model.Example:
        answer = {key: plain(entry[key]) for key in ("result", "error") if key in entry}
        one = len(answer) + entry.get("open", False) == 1
        self._require(one, "an example has one of `result`, `error` and `open`", entry.where)
        inherited = self._shared.is_inherited(entry.where)
        if inherited and not self._trusts_inherited:
            return model.Example(plain(entry["args"]), None, False, None, None, None, entry.where, True)
        return model.Example(
            *(plain(entry["args"]), answer or None, entry.get("exact", False), entry.get("within")),
            *(entry.get("says"), entry.get("source"), entry.where, inherited),
        )
