"""Types and limits in words."""

from collections.abc import Sequence

from ...values import types
from ..libraries import library_of
from ..model import LibraryType, Limits, Spec
from .markup import Content, badge, expression, joined, link

_PLAIN_NAMES = {types.Boolean: "bool", types.String: "string", types.Anything: "any"}


def library_types(spec: Spec, operation_id: str) -> list[LibraryType]:
    library = library_of(operation_id)
    return [known for page in spec.pages for known in page.types if known.library == library]


def stands_for(kind: types.Type, known: LibraryType) -> bool:
    """A box of four floats is no vector, so the spec's names must agree as well as the forms."""
    return kind.name == known.type.name and kind == known.type


def type_name(kind: types.Type, known: Sequence[LibraryType] = ()) -> Content:
    """As the library spells it, or else the spec, or else by its form."""
    if found := next((each for each in known if stands_for(kind, each)), None):
        return link("type", found.id, found.name)
    return kind.name or type_form(kind, known)


def type_form(kind: types.Type, known: Sequence[LibraryType] = ()) -> Content:
    """How a value is written. Its parts are written out too, unless they have sections of their own."""

    def inner(part: types.Type) -> Content:
        return (type_name if any(stands_for(part, each) for each in known) else type_form)(part, known)

    match kind:
        case types.Float(is_angle=True):
            return "angle (modulo a turn)" if kind.is_periodic else "angle"
        case types.Float() | types.Integer():
            return kind.kind
        case types.Nullable():
            return [inner(kind.inner), " or nil"]
        case types.Tuple():
            return ["±[" if kind.either_sign else "[", joined(map(inner, kind.items)), "]"]
        case types.List():
            return ["list of ", inner(kind.item)]
        case types.Fields():
            fields = (
                [name, "?: " if name in kind.optional else ": ", inner(part)]
                for name, part in kind.fields.items()
            )
            return ["{", joined(fields), "}"]
        case types.Kinds():
            return " | ".join(kind.kinds)
    return _PLAIN_NAMES[type(kind)]


def limits_at_each_level(limits: Limits) -> list[Content]:
    if limits.strict is None:
        return [badge("core"), badge("strict"), " ", expression(limits.core)]
    wider = [badge("strict"), " also ", expression(limits.strict)]
    return [badge("core"), " ", expression(limits.core), wider]
