"""What operations share: types, domains and the spec's own functions."""

from ...spec.model import Domain, Limits
from ...values import types
from .markup import Content, Node, aside, badge, code, item, line, listing, prose, strong
from .writer import Writer

_PLAIN_NAMES = {types.Boolean: "bool", types.String: "string", types.Anything: "any"}


def type_name(kind: types.Type) -> str:
    match kind:
        case types.Float() | types.Integer():
            return kind.kind
        case types.Nullable():
            return f"{type_name(kind.inner)} or nil"
        case types.Tuple():
            return f"{'±' if kind.either_sign else ''}[{', '.join(map(type_name, kind.items))}]"
        case types.List():
            return f"list of {type_name(kind.item)}"
        case types.Fields():
            marks = {name: "?" if name in kind.optional else "" for name in kind.fields}
            return "{" + ", ".join(f"{n}{marks[n]}: {type_name(t)}" for n, t in kind.fields.items()) + "}"
        case types.Kinds():
            return " | ".join(kind.kinds)
    return _PLAIN_NAMES[type(kind)]


def limits_at_each_level(writer: Writer, limits: Limits) -> list[Content]:
    if limits.strict is None:
        return [badge("core"), badge("strict"), " ", writer.expression(limits.core)]
    wider = [badge("strict"), " also ", writer.expression(limits.strict)]
    return [badge("core"), " ", writer.expression(limits.core), wider]


def _domain(writer: Writer, domain: Domain) -> Node:
    kinds = domain.type.kinds if isinstance(domain.type, types.Kinds) else {}
    node = item(
        line(writer.own_name("domain", domain.name, strong(domain.name)), " ", code(type_name(domain.type))),
        line(prose(domain.limits.says)),
        [aside(f"{name}: ", code(type_name(kind))) for name, kind in kinds.items()],
        aside(limits_at_each_level(writer, domain.limits)),
    )
    return writer.target(node, "domain", domain.name)


def _function(writer: Writer, name: str) -> Node:
    function = writer.spec.functions.get(name)
    node = item(
        line(writer.own_name("function", name, strong(name)), function and f"({', '.join(function.params)})"),
        line(prose(writer.spec.function_meanings[name])),
        aside(writer.expression(function.body))
        if function
        else aside("Computed by ", code(f"reference.{writer.spec.reference_functions[name]}"), "."),
    )
    return writer.target(node, "function", name)


def definitions(writer: Writer) -> list[Node]:
    spec = writer.spec
    lists = {
        "Domains": listing(_domain(writer, spec.domains[name]) for name in sorted(spec.domains)),
        "Functions": listing(_function(writer, name) for name in sorted(spec.function_meanings)),
    }
    return [writer.section(title, node) for title, node in lists.items() if node]
