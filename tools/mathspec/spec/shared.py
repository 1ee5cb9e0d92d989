"""What all the files of a suite share: types, domains, functions, tolerances, templates and errata."""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, Literal

from ..arithmetic import draws, functions
from ..arithmetic.evaluator import SpecFunction
from ..arithmetic.syntax import Expression, Vocabulary, check
from ..support.errors import MathspecError, suggestion
from ..values import types
from .families import substitute
from .model import AUTO, Domain, Erratum, Limits, Tolerance
from .yamlfile import Mapping

Context = Literal["exact", "float", "columns", "draw", "any"]
"""Where an expression runs. Only draws may be random. The many answers of a random function come as columns."""

_SECTIONS = ("types", "domains", "functions", "tolerances", "templates", "errata")
_QUOTED_KEY = re.compile(r"['\"](\w+)['\"]\s*:")
_DRAWN_DOMAIN = re.compile(r"\bdraw\(\s*['\"]([^'\"]*)['\"]\s*\)")


def source_of(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(source_of, value))}]"
    return "nil" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()


def _field_names(node: Any, named: bool = False) -> Iterator[str]:
    """Every name that a file gives to a record's field, in a type, a function or an expression."""
    if isinstance(node, str):
        yield from [node] if named else _QUOTED_KEY.findall(node)
    elif isinstance(node, list):
        yield from (name for item in node for name in _field_names(item, named))
    elif isinstance(node, dict):
        for key, item in node.items():
            yield from [key.removesuffix("?")] if named else []
            yield from _field_names(item, named or key in ("fields", "kinds"))


class Shared:
    def __init__(
        self, files: Iterable[Mapping], find_reference: Callable[[str, str], Callable[..., Any]]
    ) -> None:
        self.find_reference = find_reference
        self.sections = {section: Mapping("") for section in _SECTIONS}
        self._fields = {"x", "y", "z", "w", "kind"}
        for file in files:
            self._fields.update(_field_names(file))
            for section, known in self.sections.items():
                entries = file.get(section, Mapping(""))
                entries = entries if section == "templates" else substitute(entries, {}, file.where)
                for name, entry in entries.items():
                    if name in known:
                        raise MathspecError(
                            f"{entries.place(name)}: `{name}` is already defined at {known.place(name)}"
                        )
                    known.put(name, entry, entries.place(name))
        self._calling: list[str] = []
        self._cost_of_function = cache(self._check_function)
        self._checked: set[tuple[str, frozenset[str], Context]] = set()
        self.functions: dict[str, SpecFunction] = {}
        self.reference_functions: dict[str, str] = {}
        self._read_functions()
        for name in self.sections["types"]:
            self.type(name, self.sections["types"].place(name))
        self.domains = {name: self._domain(name, entry) for name, entry in self.sections["domains"].items()}

    def lookup(self, section: str, name: str, where: str) -> Any:
        if name not in (entries := self.sections[section]):
            kind = "erratum" if section == "errata" else section[:-1]
            known = [*entries, *(types.BUILT_IN | types.REPLACEABLE if section == "types" else ())]
            raise MathspecError(f"{where}: unknown {kind} `{name}`{suggestion(name, known)}")
        return entries[name]

    def expression(
        self, owner: Mapping, key: str, variables: Collection[str], context: Context
    ) -> Expression:
        return self.checked(Expression(source_of(owner[key]), owner.place(key)), variables, context)

    def optional(
        self, owner: Mapping, key: str, variables: Collection[str], context: Context
    ) -> Expression | None:
        return self.expression(owner, key, variables, context) if key in owner else None

    def checked(self, expression: Expression, variables: Collection[str], context: Context) -> Expression:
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
        fields = {*self._fields, *_QUOTED_KEY.findall(expression.source)}
        return check(expression, Vocabulary({*variables, *functions.CONSTANTS}, known, fields, cost_of_call))

    def _check_function(self, name: str, context: Context) -> int:
        self._calling.append(name)
        cost = self._cost(self.functions[name].body, self.functions[name].params, context)
        self._calling.pop()
        return cost

    def _read_functions(self) -> None:
        for name, entry in self.sections["functions"].items():
            if name in (functions.NAMES | draws.NAMES) - functions.REPLACEABLE:
                raise MathspecError(f"{entry.where}: `{name}` is a built-in function")
            if ("reference" in entry) == ("gives" in entry):
                raise MathspecError(
                    f"{entry.where}: the function `{name}` needs either `gives` or `reference`"
                )
            if "reference" in entry:
                self.find_reference(entry["reference"], entry.place("reference"))
                self.reference_functions[name] = entry["reference"]
            else:
                body = Expression(source_of(entry["gives"]), entry.place("gives"))
                self.functions[name] = SpecFunction(tuple(entry.get("params", ())), body)
        for name in self.functions:
            self._cost_of_function(name, "any")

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
            case str(name) if name in types.REPLACEABLE and name not in self.sections["types"]:
                return types.REPLACEABLE[name]
            case str(name) if name not in seen:
                return replace(self.type(self.lookup("types", name, where), where, (*seen, name)), name=name)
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
        if entry == "auto" and entry not in self.sections["tolerances"]:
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
        if name not in self.domains and (
            name in types.BUILT_IN | types.REPLACEABLE or name in self.sections["types"]
        ):
            return Domain(
                name, self.type(name, where), Limits(f"any {name}", Expression("true", where), None), (), ()
            )
        self.lookup("domains", name, where)
        return self.domains[name]

    def erratum(self, key: str, where: str) -> Erratum:
        return Erratum(key, **self.lookup("errata", key, where))
