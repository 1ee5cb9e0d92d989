"""The parts of an answer: the runs of numbers that share one derived tolerance."""

from itertools import accumulate, groupby, pairwise

from ..values.layouts import Layout, children, leaf_kinds
from ..values.types import List, Nullable, Tuple, Type, child_types


def parts_of(kind: Type, layout: Layout, parts: str | None = None) -> list[slice]:
    """By default a vector, a matrix or a list of like things is one part, and unlike things are several."""
    total = len(leaf_kinds(layout))
    if parts == "whole" or isinstance(layout, str):
        sizes = [total]
    elif parts == "numbers":
        sizes = [1] * total
    elif parts == "items":
        pairs = zip(child_types(kind, layout), children(layout), strict=True)
        sizes = [size for pair in pairs for size in _sizes(*pair)]
    else:
        sizes = _sizes(kind, layout)
    return [slice(*ends) for ends in pairwise(accumulate(filter(None, sizes), initial=0))]


def _is_uniform(kind: Type) -> bool:
    if isinstance(kind, Nullable):
        return _is_uniform(kind.inner)
    if isinstance(kind, List):
        return _is_uniform(kind.item)
    if isinstance(kind, Tuple):
        return all(item == kind.items[0] for item in kind.items) and all(map(_is_uniform, kind.items[:1]))
    return not hasattr(kind, "fields") and not hasattr(kind, "kinds")


def _sizes(kind: Type, layout: Layout) -> list[int]:
    if _is_uniform(kind):
        return [len(leaf_kinds(layout))]
    sizes = []
    pairs = zip(child_types(kind, layout), children(layout), strict=True)
    for item, alike in groupby(pairs, key=lambda pair: pair[0]):
        layouts = [pair[1] for pair in alike]
        if isinstance(layouts[0], str) and not hasattr(layout, "names"):
            sizes.append(len(layouts))  # the x and y of [x, y, angle]
        else:
            sizes += [size for each in layouts for size in _sizes(item, each)]
    return sizes
