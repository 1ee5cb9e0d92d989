"""LaTeX as MathML, which browsers typeset with no script and nothing from the network."""

import html
import re
from functools import cache
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

# Commands such as \href and \style add other attributes, which would let a spec script or restyle the page.
_ATTRIBUTES = {
    *("accent", "accentunder", "columnalign", "columnspacing", "depth", "display", "displaystyle", "fence"),
    *("form", "height", "largeop", "linethickness", "lspace", "mathvariant", "maxsize", "minsize"),
    *("movablelimits", "rowspacing", "rspace", "scriptlevel", "separator", "stretchy", "width"),
}
_OPERANDS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "mover": 2, "munder": 2, "msubsup": 3}
_OPENING = set("([{⌊⌈⟨")
_FENCES = _OPENING | set(")]}⌋⌉⟩|‖")
_NAME_MARK = "\N{FUNCTION APPLICATION}"
_SIGNS = set("+\N{MINUS SIGN}±")
_STRUCTURE = re.compile(r"\\[A-Za-z]+|\\.|[{}]")


@cache
def mathml(latex: str, *, block: bool = True) -> str:
    """Raises ValueError, with the cause, if the formula cannot be typeset."""
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise ValueError("its braces do not match")
    try:
        root = convert_to_element(_rewritten(latex), display="block" if block else "inline")
    except Exception as error:  # latex2mathml's errors have no common base, and say no more than their names
        cause = re.sub(r"(?<!^)(?=[A-Z])", " ", type(error).__name__.removesuffix("Error")).lower()
        raise ValueError(f"it is not valid LaTeX ({cause})") from None
    for node in root.iter():
        _clean(node)
    for node in root.iter():
        _space(node)
    root.set("alttext", latex)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def wrapping_mathml(latex: str) -> str:
    """A formula whose clauses go on to the next line where they do not fit. An outer `\\\\` starts a line."""
    lines: list[list[str]] = [[]]
    depth = start = 0
    for token in _STRUCTURE.finditer(latex):
        depth += (token[0] in ("{", "\\left", "\\begin")) - (token[0] in ("}", "\\right", "\\end"))
        if not depth and token[0] in ("\\quad", "\\qquad", "\\\\"):
            lines[-1].append(latex[start : token.start()])
            start = token.end()
            if token[0] == "\\\\":
                lines.append([])
    lines[-1].append(latex[start:])
    typeset = ("".join(mathml(clause.strip()) for clause in clauses if clause.strip()) for clauses in lines)
    return "".join(f'<div class="ms-clauses">{clauses}</div>' for clauses in typeset)


def _rewritten(latex: str) -> str:
    """latex2mathml lacks `aligned` and `arg`, and sets an operator's name in italics unless it is all letters."""
    names = re.sub(
        r"\\operatorname\*?\{([^{}]*)\}",
        lambda found: "\\text{" + _NAME_MARK + found[1].replace("\\,", " ").replace("\\_", "_") + "}",
        re.sub(r"\\arg(?![A-Za-z])", r"\\operatorname{arg}", latex),
    )
    return re.sub(r"(\\begin|\\end)\{aligned\}", r"\1{split}", names)


def _clean(node: Element) -> None:
    node.attrib = {name: value for name, value in node.attrib.items() if name in _ATTRIBUTES}
    node.text = node.text and html.unescape(node.text)
    if node.tag == "mtext" and node.text and node.text.startswith(_NAME_MARK):
        node.tag, node.text = "mo", node.text[1:]
    if node.tag != "mtext" and re.match(r"\\[A-Za-z]", node.text or ""):
        raise ValueError(f"the command {node.text} is unknown")
    if node.tag == "mi" and node.text in ("~", "\N{TILDE OPERATOR}"):
        node.tag, node.text = "mo", "\N{TILDE OPERATOR}"
    if node.tag == "mo" and node.text == "\N{MACRON}":
        node.set("stretchy", "false")
    if len(node) < _OPERANDS.get(node.tag, 0):
        raise ValueError("a fraction, root, subscript or superscript lacks a part")


def _space(row: Element) -> None:
    """TeX's spacing, where a browser's own differs: names and plain fences are tight, and fences keep their size."""
    for place, node in enumerate(row):
        text, before = node.text or "", row[place - 1] if place else None
        after = row[place + 1] if place + 1 < len(row) else None
        if node.tag in ("mo", "mi") and text in _FENCES:
            node.tag = "mo"
            beside = after if text in _OPENING else before
            grows = "minsize" in node.attrib or (beside is not None and beside.tag == "mtable")
            node.attrib = {"stretchy": "true" if grows else "false"} | node.attrib
            node.attrib |= {"lspace": "0", "rspace": "0"}
        elif node.tag in ("mo", "mi") and len(text) > 1 and text[0].isalpha():
            node.tag = "mo"
            opens = after is None or "".join(after.itertext())[:1] in _FENCES or row.tag.startswith("msu")
            follows = before is not None and before.tag not in ("mo", "mspace")
            node.attrib |= {"lspace": "0.17em" if follows else "0", "rspace": "0" if opens else "0.17em"}
        elif text in _SIGNS and before is not None and (before.text or " ") in "([{,=<>≤≥\xa0":
            node.set("form", "prefix")
