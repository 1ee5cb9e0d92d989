"""Which operations a function's name suggests, and how plainly."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ...backends.libraries.model import LibraryFunction
from ...backends.libraries.spelling import parts_of
from ...spec.model import Operation
from ...values.types import Float, List, Nullable, Type
from .words import Types, known_parts, split, stem, types_in, types_named, types_of_text

Words = tuple[str, ...]


class Strength(IntEnum):
    NONE = 0
    LOOSE = 1
    """It holds the operation's name among other words, which may change the meaning."""
    NEAR = 2
    """It is the operation's name in another order, or with words that seldom change the meaning."""
    PLAIN = 3
    """It is the operation's name, but for types and for words such as `get`."""
    LITERAL = 4
    """It is the operation's name, but for types."""


class Suggestion(NamedTuple):
    operation: Operation
    strength: Strength
    is_own_name: bool = False
    """Whether the name is that of the operation's id, and not one of its others."""


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


_FILLER = _stems(
    "get set make create new compute calc calculate build to from of by with the and as self ip inplace ref "
    "into op operator func fn"
)
_SELDOM_MATTER = _stems(
    "point fast precise accurate unclamped unsafe copy clone out dest result mut simd sse scalar exact stable "
    "linear component wise elementwise try 2 3 4 2d 3d 3f 2f 32 64 d rad radians deg degrees"
)
_ORDERS = ("xyz", "xzy", "yxz", "yzx", "zxy", "zyx")
_VARIANT_WORDS: dict[str, tuple[str, Words]] = {
    "lh": ("handedness", ("left",)),
    "rh": ("handedness", ("right",)),
    "no": ("depth", ("-1..1", "1..-1")),
    "gl": ("depth", ("-1..1", "1..-1")),
    "zo": ("depth", ("0..1", "1..0")),
    # Some name the order in which the turns apply, and some the order of the product.
    **{order: ("euler", (order, order[::-1])) for order in _ORDERS},
}
_PHRASES = {
    "left handed": "lh",
    "right handed": "rh",
    "in place": "ip",
    "look at": "lookat",
    "inout": "in out",
}


def _type_names(kind: Type) -> Iterator[str]:
    if isinstance(kind, Nullable | List):
        yield from _type_names(kind.inner if isinstance(kind, Nullable) else kind.item)
        return
    yield "float" if isinstance(kind, Float) else kind.name or ""
    yield from {"euler": ["vec3"], "affine2": ["mat3"], "quat": ["quaternion"]}.get(kind.name or "", [])
    for _, part in [] if (kind.name or "").startswith(("mat", "affine")) else parts_of(kind):
        yield from _type_names(part)


def types_of_operation(operation: Operation) -> Types:
    kinds = [operation.returns, *(param.domain.type for param in operation.params)]
    in_id = [
        name
        for types in types_in(operation.id)
        for name in types
        if name in ("triangle", "segment", "polygon")
    ]
    return frozenset([*in_id, *(name for kind in kinds for name in _type_names(kind))])


def family_name(operation: Operation) -> str:
    """Its id with no library, type or variant: `look_at`, `sphere.distance`."""
    parts = operation.id.split(".")[2:]
    return ".".join(parts[:-1] if operation.variant and parts[1:] else parts)


def _phrased(words: Iterable[str]) -> Words:
    text = f" {' '.join(words)} "
    for phrase, word in _PHRASES.items():
        text = text.replace(f" {phrase} ", f" {word} ")
    return tuple(text.split())


def _literal(words: Iterable[str]) -> Words:
    return tuple(stem(word) for word in words if not types_named(word))


def _core(literal: Words) -> Words:
    return tuple(word for word in literal if word not in _FILLER)


class _Listed(NamedTuple):
    operation: Operation
    literal: Words
    types: list[Types]
    is_own_name: bool


class Name(NamedTuple):
    """A function's name, taken apart."""

    words: Words
    owner: Words
    types: list[Types]
    """What its own words name."""
    subject: Types
    """What its class or module is about."""

    @property
    def core(self) -> Words:
        return _core(_literal(self.words))

    def mentions(self, type_name: str | None) -> bool:
        return any(type_name in types for types in [*self.types, self.subject])


def _shared_prefixes(functions: Sequence[LibraryFunction], vocabulary: set[str]) -> set[str]:
    """First words such as `glm`, which only say whose a function is."""
    firsts = Counter(words[0] for function in functions if len(words := split(function.name)) > 1)
    free = sum(not function.owner for function in functions)
    return {
        word
        for word, count in firsts.items()
        if count >= max(2, min(12, free / 4))
        and stem(word) not in vocabulary
        and not types_named(word)
        and len(known_parts(word, vocabulary)) == 1
    }


class NameIndex:
    def __init__(self, operations: Sequence[Operation], functions: Sequence[LibraryFunction]) -> None:
        self._types = {operation.id: types_of_operation(operation) for operation in operations}
        listed = [
            (operation, _phrased(split(name)), not place)
            for operation in operations
            for place, name in enumerate([family_name(operation), *operation.names])
        ]
        self._vocabulary = {stem(word) for _, words, _ in listed for word in words} | _FILLER
        self._prefixes = _shared_prefixes(functions, self._vocabulary)
        self._by_core: defaultdict[str, list[_Listed]] = defaultdict(list)
        self._by_words: defaultdict[frozenset[str], list[_Listed]] = defaultdict(list)
        for operation, words, is_own in listed:
            kept = [word for word in words if _VARIANT_WORDS.get(word, ("",))[0] not in operation.variant]
            entry = _Listed(operation, _literal(kept), list(filter(None, map(types_named, kept))), is_own)
            self._by_core["".join(_core(entry.literal))].append(entry)
            self._by_words[frozenset(_core(entry.literal))].append(entry)
        self._parsed = cache(self._parse)

    def name_of(self, function: LibraryFunction) -> Name:
        return self._parsed(function.name, function.owner)

    def _parse(self, name: str, owner: str) -> Name:
        words = list(split(name))
        if words[1:] and words[0] in self._prefixes:
            del words[0]
        words = list(_phrased(part for word in words for part in known_parts(word, self._vocabulary)))
        owners = re.split(r"\.|::", owner)
        subject = next(filter(None, map(types_of_text, reversed(owners))), frozenset[str]()) - {
            "color",
            "float",
        }
        types = [named for word in words if (named := types_named(word))]
        return Name(tuple(words), _phrased(split(owners[-1])), types, subject)

    def is_about(self, operation: Operation, name: Name) -> bool:
        """Whether it has every type that the name mentions."""
        return all(own & self._types[operation.id] for own in [name.subject, *name.types] if own - {"float"})

    def suggestions(self, function: LibraryFunction) -> list[Suggestion]:
        name = self.name_of(function)
        best: dict[str, Suggestion] = {}
        for entry, strength in self._matches(name):
            operation = entry.operation
            if not self._agrees_with_variant(name, function, operation):
                continue
            types = self._types[operation.id]
            if (
                name.subject
                and not name.subject & types
                and (function.kind != "function" or types != {"float"})
            ):
                strength = Strength.LOOSE if function.kind != "function" else Strength.NONE
            elif not all(shared := [bool(own & types) for own in name.types if own != {"float"}]):
                strength = Strength.LOOSE if any(shared) or strength >= Strength.PLAIN else Strength.NONE
            if function.kind == "constructor":
                strength = min(strength, Strength.LOOSE)
            elif function.name.removesuffix("=") in ("^", "|", "&"):
                # On vectors these are as often bitwise as they are products.
                strength = min(strength, Strength.NEAR)
            found = Suggestion(operation, strength, entry.is_own_name)
            if strength and (operation.id not in best or found[1:] > best[operation.id][1:]):
                best[operation.id] = found
        return list(best.values())

    def _agrees_with_variant(self, name: Name, function: LibraryFunction, operation: Operation) -> bool:
        stated = [_VARIANT_WORDS[word] for word in name.words if word in _VARIANT_WORDS]
        if any(operation.variant.get(key, values[0]) not in values for key, values in stated):
            return False
        if "3d" in name.words and ("2d" in split(operation.name) or "affine2" in self._types[operation.id]):
            return False
        # These pass for a broken function too easily to be taken on trust.
        said = f"{function.key} {function.doc}".lower()
        if operation.variant.get("depth", "").startswith("1.."):
            return "revers" in said
        said += " affine" * ("affine" in os.path.basename(function.file).lower())
        return not operation.id.endswith("_affine") or bool(re.search("affine|transform|basis|2x2", said))

    def _matches(self, name: Name) -> Iterator[tuple[_Listed, Strength]]:
        stated = {_VARIANT_WORDS[word][0] for word in name.words if word in _VARIANT_WORDS}
        unstated = [word for word in name.words if word not in _VARIANT_WORDS]
        yield from self._matches_of(name, _literal(name.words))
        for entry, strength in self._matches_of(name, _literal(unstated)) if stated else ():
            if stated & entry.operation.variant.keys():
                yield entry, strength
        if name.owner and not name.subject:
            # The class may hold half of the name, as in Cubic.easeIn or Angle.lerp.
            for words in (name.owner + name.words, name.words + name.owner):
                yield from (
                    found for found in self._matches_of(name, _literal(words)) if found[1] > Strength.LOOSE
                )

    def _matches_of(self, name: Name, literal: Words) -> Iterator[tuple[_Listed, Strength]]:
        core = _core(literal)
        for entry in self._by_core.get("".join(core), ()):
            # A name such as `quat_mat4` is all types, and must have those of the operation's.
            if core or (
                entry.types and name.types and all(any(map(name.mentions, types)) for types in entry.types)
            ):
                is_literal = "".join(entry.literal) == "".join(literal)
                yield entry, Strength.LITERAL if is_literal else Strength.PLAIN
        words = frozenset(core)
        for own, entries in self._by_words.items():
            if own and own <= words:
                for entry in entries:
                    # A word of the id, such as `ease` or `frustum`, says only what the function is about.
                    extra = words - own - set(map(stem, split(entry.operation.id.split(".")[1])))
                    if not extra and len(words) == len(core) and own != words:
                        yield entry, Strength.PLAIN
                    else:
                        is_near = extra <= _SELDOM_MATTER and len(words) == len(core)
                        yield entry, Strength.NEAR if is_near else Strength.LOOSE


_ROLES = [
    "min minimum lo low lower mn edge0",
    "max maximum hi high upper mx edge1",
    "near n znear",
    "far f zfar",
    "left l",
    "right r",
    "bottom b",
    "top t",
    "t s u amount alpha time factor fraction weight percent amt ratio gradient",
    "x value val v",
    "fov fovy fovx field yfov",
    "eye position pos from camera",
    "target center at",
    "normal n onto",
    "v incident vector vec",
    "point p pt",
    "translation position pos offset t v",
    "scale scaling scales s",
    "rotation rot q quaternion orientation r",
    "direction dir forward d",
    "origin start o",
    "width w",
    "height h",
    "projection proj",
    "view model modelview",
    "pivot origin center",
    "angle rad radians degrees theta",
]


@cache
def agree(parameter: str, canonical: str) -> bool:
    """Whether a library's name for a parameter says that it is this one of the spec's."""
    own, theirs = split(parameter), split(canonical)
    if not own or re.fullmatch(r"[abcd]|p\d", canonical):
        return False
    if "".join(own) == "".join(theirs) or (len(theirs[0]) > 1 and set(theirs) <= set(own)):
        return True
    key = "fov" if theirs[0] == "fov" else canonical
    others = {
        word
        for role in map(str.split, _ROLES)
        if key in (role[0], role[-1] if "edge" in key else "")
        for word in role
    }
    return "".join(own) in others or any(len(word) > 1 and word in others - {"val", "value"} for word in own)
