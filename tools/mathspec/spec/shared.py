"""What all the files of a suite share: types, domains, functions, tolerances, templates and errata."""

import inspect
import keyword
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from ..arithmetic import draws, functions
from ..arithmetic.evaluator import SpecFunction
from ..arithmetic.syntax import Expression, Vocabulary, check
from ..support.errors import MathspecError, suggestion
from ..values import types
from .bundled import Bundled
from .definitions import QUOTED_KEY, Definitions
from .libraries import BUNDLED
from .model import AUTO, Domain, Erratum, Limits, Tolerance
from .yamlfile import Mapping

Context = Literal["exact", "float", "columns", "draw", "any"]
"""Where an expression runs. Only draws may be random. The many answers of a random function come as columns."""

_BUILT_IN_FUNCTIONS = functions.NAMES | draws.NAMES
_CHOSEN_DOMAIN = re.compile(r"\bdraw\((?!\s*['\"][\w-]*['\"]\s*\))")
_TEXT = re.compile(r"['\"]([\w-]+)['\"](?!\s*:)")
_CALLED = re.compile(r"(?<![\w.])[A-Za-z_]\w*(?=\s*\()")
_FIELD = re.compile(r"\.([A-Za-z_]\w*)")
_DRAWN_DOMAIN = re.compile(r"\bdraw\(\s*['\"]([^'\"]*)['\"]\s*\)")


def source_of(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(source_of, value))}]"
    return "nil" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()


class Shared:
    """A name that the suite lacks is taken from `bundled`, whose definitions go on meaning their own names."""

    def __init__(
        self,
        files: Iterable[Mapping],
        find_reference: Callable[[str, str], Callable[..., Any]],
        bundled: Bundled | None = None,
    ) -> None:
        self.find_reference = find_reference
        self.bundled = bundled
        written = Definitions(files)
        self.sections, self._fields = written.sections, written.fields
        self._own = {section: list(entries) for section, entries in self.sections.items()}
        self._calling: list[str] = []
        self._resolved_functions: set[str] = set()
        self._cost_of_function = cache(self._check_function)
        self._checked: set[tuple[str, frozenset[str], Context]] = set()
        self.functions: dict[str, SpecFunction] = {}
        self.reference_functions: dict[str, str] = {}
        self.domains: dict[str, Domain] = {}
        for name in self._own["functions"]:
            self._read_function(name)
        for name in list(self.functions):
            self._cost_of_function(name, "any")
        for name in self._own["types"]:
            self.type(name, self.sections["types"].place(name))
        for name in self._own["domains"]:
            self.domains[name] = self._domain(name, self.sections["domains"][name])

    def is_inherited(self, where: str) -> bool:
        return bool(self.bundled and self.bundled.holds(where))

    def _key(self, section: str, name: str, where: str) -> str:
        """What a name stands for at a place. A bundled definition joins the suite's when it is first used."""
        is_own = name in self._own[section]
        if not self.bundled or (is_own and not self.is_inherited(where)):
            return name
        if name not in (entries := self.bundled.definitions.sections[section]):
            return name
        key = f"{BUNDLED}_{name}" if is_own else name
        if key not in self.sections[section]:
            self.sections[section].put(key, entries[name], entries.place(name))
            if section == "functions":
                self._read_function(key)
            elif section == "domains":
                self.domains[key] = self._domain(key, entries[name])
        return key

    def lookup(self, section: str, name: str, where: str) -> Any:
        if (key := self._key(section, name, where)) not in (entries := self.sections[section]):
            kind = "erratum" if section == "errata" else section[:-1]
            known = [*entries, *(types.BUILT_IN | types.REPLACEABLE if section == "types" else ())]
            others = self.bundled.definitions.sections[section] if self.bundled else ()
            hint = suggestion(name, known) or suggestion(name, others)
            raise MathspecError(f"{where}: unknown {kind} `{name}`{hint}")
        return entries[key]

    def template(self, name: str, where: str) -> Mapping:
        """The suite's own template, or the bundled operation that has this id, or a bundled template."""
        if (
            self.bundled
            and "." in name
            and name not in self._own["templates"]
            and not self.is_inherited(where)
        ):
            if operation := self.bundled.operation(name):
                return operation
            if name not in self.bundled.definitions.sections["templates"]:
                hint = self.bundled.suggest(name)
                raise MathspecError(f"{where}: `{name}` is no template, and no bundled operation{hint}")
        template: Mapping = self.lookup("templates", name, where)
        return template

    def reference(self, path: str, where: str) -> str:
        return self.bundled.reference(path, where) if self.bundled else path

    def _resolved(self, expression: Expression) -> Expression:
        """The expression with each function and domain under the name that it has in this suite."""
        if not self.bundled:
            return expression
        source, where = expression.source, expression.where

        def function(called: re.Match[str]) -> str:
            is_built_in = called[0] in _BUILT_IN_FUNCTIONS or keyword.iskeyword(called[0])
            return called[0] if is_built_in else self._key("functions", called[0], where)

        def domain(drawn: re.Match[str]) -> str:
            before, _, after = drawn[0].rpartition(drawn[1]) if drawn[1] else (drawn[0], "", "")
            return before + self._key("domains", drawn[1], where) + after

        if not self._fields.union(QUOTED_KEY.findall(source)).issuperset(_FIELD.findall(source)):
            self._fields |= self.bundled.definitions.fields
        # In `draw(choice('a', 'b'))` any text may name a domain.
        domains = _TEXT if _CHOSEN_DOMAIN.search(source) else _DRAWN_DOMAIN
        return Expression(domains.sub(domain, _CALLED.sub(function, source)), where)

    def expression(
        self, owner: Mapping, key: str, variables: Collection[str], context: Context
    ) -> Expression:
        return self.checked(Expression(source_of(owner[key]), owner.place(key)), variables, context)

    def optional(
        self, owner: Mapping, key: str, variables: Collection[str], context: Context
    ) -> Expression | None:
        return self.expression(owner, key, variables, context) if key in owner else None

    def checked(self, expression: Expression, variables: Collection[str], context: Context) -> Expression:
        expression = self._resolved(expression)
        if (key := (expression.source, frozenset(variables), context)) not in self._checked:
            self._cost(expression, variables, context)
            self._checked.add(key)
        return expression

    def _cost(self, expression: Expression, variables: Collection[str], context: Context) -> int:
        def cost_of_call(name: str, arguments: int | None) -> int:
            if name in self.functions:
                if arguments not in (None, wanted := len(self.functions[name].params)):
                    raise ValueError(f"`{name}` takes {wanted} arguments, not {arguments}")
                if name in self._calling or len(self._calling) > 16:
                    raise ValueError(f"`{name}` calls itself, or functions are nested more than 16 deep")
                return self._cost_of_function(name, context)
            if name in self.reference_functions and context == "columns":
                raise ValueError(
                    f"`{name}` is part of the reference, which cannot be called on random answers"
                )
            if name in draws.NAMES - functions.NAMES and context not in ("draw", "any"):
                raise ValueError(f"`{name}` is random, so it belongs in `draws`, `inputs` or `given`")
            return 1

        for domain in _DRAWN_DOMAIN.findall(expression.source):
            self.lookup("domains", domain, expression.where)
        known = {*functions.NAMES, *draws.NAMES, *self.sections["functions"]}
        fields = {*self._fields, *QUOTED_KEY.findall(expression.source)}
        return check(expression, Vocabulary({*variables, *functions.CONSTANTS}, known, fields, cost_of_call))

    def _check_function(self, name: str, context: Context) -> int:
        self._calling.append(name)
        if name not in self._resolved_functions:
            self._resolved_functions.add(name)
            self.functions[name] = SpecFunction(
                self.functions[name].params, self._resolved(self.functions[name].body)
            )
        cost = self._cost(self.functions[name].body, self.functions[name].params, context)
        self._calling.pop()
        return cost

    def _read_function(self, name: str) -> None:
        entry = self.sections["functions"][name]
        if name in _BUILT_IN_FUNCTIONS - functions.REPLACEABLE:
            raise MathspecError(f"{entry.where}: `{name}` is a built-in function")
        if ("reference" in entry) == ("gives" in entry):
            raise MathspecError(f"{entry.where}: the function `{name}` needs either `gives` or `reference`")
        if "reference" in entry:
            self.reference_functions[name] = self.reference(entry["reference"], entry.place("reference"))
            self.find_reference(self.reference_functions[name], entry.place("reference"))
        else:
            body = Expression(source_of(entry["gives"]), entry.place("gives"))
            self.functions[name] = SpecFunction(tuple(entry.get("params", ())), body)

    def check_reference(self, path: str, arguments: int, where: str) -> None:
        signature = inspect.signature(self.find_reference(path, where))
        try:
            signature.bind(*range(arguments))
        except TypeError:
            raise MathspecError(
                f"{where}: the reference function `{path}` must take {arguments} arguments"
            ) from None

    def type(self, written: Any, where: str, seen: tuple[str, ...] = ()) -> types.Type:
        def inner(part: Any) -> types.Type:
            return self.type(part, where, seen)

        def fields(named: dict[str, Any]) -> types.Type:
            optional = frozenset(name[:-1] for name in named if name.endswith("?"))
            return types.Fields(
                {name.removesuffix("?"): inner(part) for name, part in named.items()}, optional
            )

        match written:
            case str(name) if name in types.BUILT_IN:
                return types.BUILT_IN[name]
            case str(name) if name in types.REPLACEABLE and (
                name not in self._own["types"] or self.is_inherited(where)
            ):
                return types.REPLACEABLE[name]
            case str(name) if (key := self._key("types", name, where)) not in seen:
                meaning, place = self.lookup("types", name, where), self.sections["types"].place(key)
                within = place if self.is_inherited(place) != self.is_inherited(where) else where
                return replace(self.type(meaning, within, (*seen, key)), name=name)
            case list(items) | {"items": list(items)}:
                either_sign = isinstance(written, dict) and written.get("either_sign", False)
                return types.Tuple(tuple(map(inner, items)), either_sign)
            case {"list_of": item}:
                return types.List(inner(item))
            case {"nullable": item}:
                return types.Nullable(inner(item))
            case {"kinds": dict(kinds)}:
                common = written.get("fields", {})
                return types.Kinds(
                    {name: fields({"kind": "string", **own, **common}) for name, own in kinds.items()}
                )
            case {"fields": dict(named)}:
                return fields(named)
        raise MathspecError(f"{where}: `{source_of(written)}` is not a type, or contains itself")

    def tolerance(
        self, owner: Mapping, key: str, variables: Collection[str], context: Context
    ) -> Tolerance | None:
        entry = owner.get(key, "exact")
        if entry == "exact":
            return None
        if entry == "auto" and (entry not in self._own["tolerances"] or self.is_inherited(owner.place(key))):
            entry = Mapping(owner.place(key))
            entry["auto"] = True
        entry = self.lookup("tolerances", entry, owner.place(key)) if isinstance(entry, str) else entry
        auto = entry.get("auto", False)
        roundings = entry.get("roundings", AUTO.roundings if auto else 0)
        if not 0 <= roundings < 1e9 or not (roundings or ("plus" in entry and not auto)):
            raise MathspecError(f"{entry.place('roundings')}: `roundings` must be a positive number")
        if not entry.get("why") and (not auto or entry.keys() & {"roundings", "of", "plus", "precision"}):
            raise MathspecError(f"{entry.where}: `why` is missing from `{key}`")
        if "parts" in entry and not (auto and context == "exact"):
            raise MathspecError(f"{entry.place('parts')}: `parts` goes with `auto: true`, outside a claim")
        if auto and context == "columns":
            raise MathspecError(f"{entry.where}: a claim about random answers needs a written tolerance")
        scale = self.optional(entry, "of", variables, context) or Expression(
            "0" if auto else "1", entry.where
        )
        plus, why = self.optional(entry, "plus", variables, context), entry.get("why") or AUTO.why
        return Tolerance(
            roundings, scale, plus, entry.get("precision"), why, entry.get("slack"), auto, entry.get("parts")
        )

    def limits(self, entry: Mapping, variables: Collection[str]) -> Limits:
        core = self.optional(entry, "core", variables, "float") or Expression("true", entry.where)
        return Limits(entry["says"], core, self.optional(entry, "strict", variables, "float"))

    def _domain(self, name: str, entry: Mapping) -> Domain:
        def weighted(key: str) -> tuple[Expression, ...]:
            found = []
            for item in entry.get(key, []):
                if isinstance(item, Mapping):
                    found += [self.expression(item, "draw", (), "draw")] * item.get("weight", 1)
                else:
                    found.append(self.checked(Expression(item, entry.place(key)), (), "draw"))
            return tuple(found)

        kind = self.type(entry["type"], entry.place("type"))
        return Domain(name, kind, self.limits(entry, ["value"]), weighted("draws"), weighted("strict_draws"))

    def domain(self, name: str, where: str) -> Domain:
        """The named domain. A plain type serves as one that holds everything and cannot be drawn from."""
        is_own_type = name in self._own["types"] and not self.is_inherited(where)
        is_type = is_own_type or name in types.BUILT_IN | types.REPLACEABLE
        key = name if is_type else self._key("domains", name, where)
        is_domain = key in self._own["domains"] if is_type else key in self.domains
        if not is_domain and (is_type or self._key("types", name, where) in self.sections["types"]):
            return Domain(
                name, self.type(name, where), Limits(f"any {name}", Expression("true", where), None), (), ()
            )
        self.lookup("domains", name, where)
        return self.domains[key]

    def erratum(self, key: str, where: str) -> Erratum:
        return Erratum(key, **self.lookup("errata", key, where))
