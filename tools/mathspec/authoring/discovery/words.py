"""The words of an identifier, and the types that they name."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from ...backends.libraries.model import Shape

Types = frozenset[str]
"""Names of the spec's types, or of things such as a triangle that it passes as several values."""

_VECTOR = r"(?:[dfm]?vec|vector|v|float|double|point|pt)"
_MATRIX = r"(?:[df]?mat|matrix|matrices|mtx|m)"
_TYPE_WORDS = {
    rf"{_MATRIX}(?:2d|2x?3|3x?2)[fd]?|affine2[fd]?|transform2d|float(?:2x3|3x2)": "affine2",
    **{rf"{_MATRIX}{n}(?:x?{n})?[fdn]?|(?:float|double){n}x{n}": f"mat{n}" for n in "234"},
    rf"{_MATRIX}[234]x?[234][fd]?|(?:float|double)[234]x[234]": "oblong",
    **{rf"{_VECTOR}{n}(?:[fdsn]|df|f32|f64)?": f"vec{n}" for n in "234"},
    r"vec|vecs|vect|vector|vectors|v": "vec2 vec3 vec4",
    r"mat|matrix|matrices|mtx|m": "mat2 mat3 mat4 affine2",
    r"[df]?quat4?[fdn]?|quaternions?[fd]?|versors?|q": "quat quaternion",
    r"planes?3?[fd]?": "plane",
    **{rf"(?:aabb|box|bbox|bounds|rect){n}[fd]?": f"box{n}" for n in "23"},
    r"aabb|aab|box|boxes|bbox": "box2 box3",
    r"rect|rectangle|rec|recs|frect": "box2",
    r"quat2|dual|dualquat": "dual",
    r"spheres?": "sphere",
    r"circles?": "circle",
    r"ray[23]?[fd]?": "ray2 ray3",
    r"triangle[23]?|tri": "triangle",
    r"(?:segment|line)[23]d?|segment": "segment",
    r"polygon|poly": "polygon",
    r"scalar|float|double|number|value|f|s": "float",
}
_SYNONYMS = {
    "mul": "mult multiply multiplied times",
    "sub": "subtract minus",
    "div": "divide divided",
    "inv": "invert inverse inverted inversed",
    "squared": "sq sqr square",
    "length": "len magnitude mag",
    "distance": "dist",
    "normalize": "normalise normalised",
    "negate": "neg",
    "direction": "dir",
    "center": "centre",
    "determinant": "det",
    "orthographic": "ortho",
    "perspective": "persp",
    "toward": "towards",
    "nearest": "closest",
    "intersect": "intersection",
    "degrees": "deg degree",
    "radians": "rad radian",
}
# The C library's own, which mean something else than their parts.
_NOT_COMPOUNDS = ("modf", "sizeof", "logb", "expm")
_CANONICAL_WORD = {word: first for first, others in _SYNONYMS.items() for word in others.split()}


@cache
def types_named(word: str) -> Types:
    return frozenset(
        next((types for form, types in _TYPE_WORDS.items() if re.fullmatch(form, word)), "").split()
    )


@cache
def stem(word: str) -> str:
    word = _CANONICAL_WORD.get(word, word)
    return re.sub(r"(?<=\w{3})(?:ed|es|e|(?<!s)s)$", "", word)


@cache
def split(identifier: str) -> tuple[str, ...]:
    """`HMM_MulM4V4` is hmm, mul, m4, v4. An operator is its symbol, with no `=`."""
    if not re.search(r"\w", identifier):
        return (identifier.removesuffix("=") or identifier,) if identifier else ()
    text = re.sub(r"(?<=\d)[DX](?![a-z])", lambda found: found[0].lower(), identifier)
    text = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", text).lower()
    words: list[str] = []
    for word in re.findall(r"[a-z0-9]+", text):
        if types_named(word):
            words.append(word)
        elif found := re.fullmatch(r"([a-z]{2,})2([a-z]{3,}\d?)", word):
            words += [found[1], "to", found[2]]
        elif found := re.fullmatch(r"(mul|mult|div|add|sub|rotate|transform)((?:v|m|vec|mat)[234])", word):
            words += found.groups()
        else:
            words += filter(None, re.split(r"(?<=[a-z]{2})(?=\d)|(?<=[xyz])(?=\d)", word, maxsplit=1))
    return tuple(words)


def known_parts(word: str, vocabulary: Collection[str]) -> tuple[str, ...]:
    """A word such as `mulv` or `lengthsq` as the words that were run together in it."""

    def is_known(part: str) -> bool:
        return stem(part) in vocabulary or bool(types_named(part))

    if not is_known(word) and word not in _NOT_COMPOUNDS:
        for cut in range(len(word) - 1, 2, -1):
            if is_known(word[:cut]) and is_known(word[cut:]):
                return word[:cut], word[cut:]
    return (word,)


def types_in(text: str) -> list[Types]:
    return [types for word in split(text) if (types := types_named(word))]


_WIDTHS = {
    "vec2": (2,),
    "vec3": (3,),
    "vec4": (4,),
    "mat2": (4,),
    "mat3": (9, 12),
    "mat4": (16,),
    "affine2": (6,),
    "quat": (4,),
    "quaternion": (4,),
    "plane": (4,),
    "box2": (4,),
    "box3": (6,),
    "sphere": (4,),
    "circle": (3,),
    "ray2": (4,),
    "ray3": (6,),
    "triangle": (6, 9),
    "segment": (4, 6),
    "euler": (3,),
    "rot2": (2,),
    "transform2": (4,),
    "color": (3, 4),
    "oblong": (6, 8, 12),
    "dual": (8,),
}
_SHAPE_WORDS = {
    "euler": "euler",
    "rot": "rot2 quat quaternion",
    "rotation": "rot2 quat quaternion",
    "rotor": "rot2",
    "transform": "transform2 affine2 mat3 mat4",
    "affine": "affine2 mat3 mat4",
    "basis": "mat3",
    "line": "segment",
    "bounds": "box2 box3",
    "point": "vec2 vec3 vec4",
    "color": "color",
    "colour": "color",
}


def types_of_text(text: str) -> Types:
    """What a type's name, or a hint at one, may stand for."""
    found = [
        types_named(word) or _SHAPE_WORDS.get(word, "").split() for word in split(text) if word not in "fsmvq"
    ]
    named = frozenset(name for types in found for name in types)
    return frozenset(["dual"]) if "dual" in named else named


@cache
def _types_of(name: str, paths: tuple[str, ...]) -> Types:
    if len(paths) == 1:
        return frozenset(["float"])
    if re.search(r"\[\d+\]$", name) and "float" not in types_of_text(name):
        return frozenset()
    if named := frozenset(own for own in types_of_text(name) if len(paths) in _WIDTHS.get(own, ())):
        return named
    fields = "".join(paths).lower().replace("_", "")
    if fields in (".x.y", ".x.y.z", ".x.y.z.w"):
        return frozenset([f"vec{len(paths)}"])
    return frozenset(["quat", "quaternion"] if fields == ".w.x.y.z" else [])


def types_of_shape(shape: Shape) -> Types:
    """Empty if nothing but its size is known."""
    return _types_of(shape.name, tuple(component.path for component in shape.components))


def types_of_shapes(shapes: Mapping[str, Shape]) -> dict[str, Types]:
    """Where there are both a 2x3 and a 3x2 matrix, they are two of every size, and no 2D transforms."""
    types = {name: types_of_shape(shape) for name, shape in shapes.items() if shape.components}
    for name, own in types.items():
        turned = re.sub(r"([23])([xX]?)([23])", r"\3\2\1", name)
        if "affine2" in own and turned != name and turned in types:
            types[name] = frozenset(["oblong"])
    return types
