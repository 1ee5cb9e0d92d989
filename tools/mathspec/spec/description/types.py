"""Types and limits in words."""

from ...values import types
from ..model import Limits
from .markup import Content, badge, expression

_PLAIN_NAMES = {types.Boolean: "bool", types.String: "string", types.Anything: "any"}


def type_name(kind: types.Type) -> str:
    match kind:
        case types.Float(is_angle=True):
            return "angle (modulo a turn)" if kind.is_periodic else "angle"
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


def limits_at_each_level(limits: Limits) -> list[Content]:
    if limits.strict is None:
        return [badge("core"), badge("strict"), " ", expression(limits.core)]
    wider = [badge("strict"), " also ", expression(limits.strict)]
    return [badge("core"), " ", expression(limits.core), wider]
