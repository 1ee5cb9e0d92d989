"""A suite's figures: finding them in docs/figures/, and drawing them as SVG that suits any theme."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from ...cases import oracle_for
from ...spec.suite import Suite, describe_exception
from ...support.errors import MathspecError
from ...values.answers import is_value
from ...values.layouts import to_json
from ...values.structures import show

if TYPE_CHECKING:
    from matplotlib.figure import Figure


# Each has a contrast of more than 3 to 1 with both white and near-black. Black becomes the page's text colour.
_PALETTE = ["#2f7fe0", "#d9660f", "#1d9a6c", "#b45fd0", "#d6455d", "#858b94"]
_STYLE = {
    "axes.facecolor": "none",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 11,
    "legend.frameon": False,
    "lines.linewidth": 1.8,
    "svg.fonttype": "none",
}
_INCHES = (5.2, 3.2)


class Reference:
    """The reference's answers, as plain numbers and lists: `reference("my.vec2.add", 1, 2, 3, 4)`."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite

    def __call__(self, operation_id: str, *args: Any, seed: int = 0) -> Any:
        """`seed` picks a draw of a random operation."""
        precision = self._suite.spec.operation(operation_id).precision
        oracle = oracle_for(self._suite, operation_id, "strict", precision)
        row = oracle.signature.read_arguments(args)
        case = oracle.case(row, seed)
        if not (case and case.alternatives and is_value(layout := case.alternatives[0].outcome)):
            raise MathspecError(f"{operation_id}({show(to_json(*row))[1:-1]}) has no value to draw")
        return to_json(layout, case.alternatives[0].value)


Draw = Callable[["Figure", Reference], None]


@dataclass(frozen=True)
class Drawing:
    operations: tuple[str, ...]
    alt: str
    caption: str | None
    draw: Draw

    @property
    def where(self) -> str:
        return f"{self.draw.__code__.co_filename}:{self.draw.__code__.co_firstlineno}"


def figure(*operations: str, alt: str, caption: str | None = None) -> Callable[[Draw], Drawing]:
    """Show what the function draws, on a Matplotlib figure, in the entries of these operations."""
    return lambda draw: Drawing(operations, alt, caption, draw)


@cache
def drawings_of(suite: Suite) -> dict[str, list[Drawing]]:
    """The figures of each operation that has any."""
    found: dict[str, list[Drawing]] = {}
    for path in sorted((suite.root / "docs" / "figures").glob("[!._]*.py")):
        module = suite.module(f"docs.figures.{path.stem}")
        for drawing in vars(module).values():
            if isinstance(drawing, Drawing) and drawing.draw.__module__ == module.__name__:
                for name in drawing.operations:
                    if name not in suite.spec.operations:
                        hint = suite.spec.suggest(name)
                        raise MathspecError(f"{drawing.where}: unknown operation `{name}`{hint}")
                    found.setdefault(name, []).append(drawing)
    return found


@cache
def _drawn(suite: Suite, drawing: Drawing) -> bytes:
    from matplotlib import rcsetup, style
    from matplotlib.figure import Figure

    own = {"axes.prop_cycle": rcsetup.cycler(color=_PALETTE), "svg.hashsalt": "mathspec"}
    with style.context(["default", _STYLE | own]):
        canvas, stream = Figure(figsize=_INCHES, layout="constrained"), io.BytesIO()
        try:
            drawing.draw(canvas, Reference(suite))
            canvas.savefig(stream, format="svg", transparent=True, bbox_inches="tight", pad_inches=0.05)
        except Exception as error:
            cause = error if isinstance(error, MathspecError) else describe_exception(error)
            raise MathspecError(f"{drawing.where}: the figure cannot be drawn: {cause}") from error
    return stream.getvalue()


def _share_marker_style(group: ElementTree.Element) -> None:
    """Matplotlib repeats one style on every point of a scatter, which is most of its size."""
    styles = {child.get("style") if child.tag.endswith("}use") else None for child in group}
    if len(styles) == 1 and (shared := styles.pop()) and "opacity" not in shared and not group.get("style"):
        group.set("style", shared)
        for child in group:
            del child.attrib["style"]


def svg(suite: Suite, drawing: Drawing, key: str) -> str:
    """The figure, ready to stand inside a page. `key` keeps its ids apart from those of the page's other figures."""
    drawn = _drawn(suite, drawing).decode()
    used = set(re.findall(r'(?:url\(|href=")#([\w-]+)', drawn))
    root = ElementTree.fromstring(drawn)
    for node in list(root.iter()):
        node[:] = [child for child in node if not child.tag.endswith(("}metadata", "}style"))]
        node.tag, node.tail = node.tag.rpartition("}")[2], None
        _share_marker_style(node)
        written, node.attrib = node.attrib, {}
        for name, value in written.items():
            name = name.rpartition("}")[2]
            if name == "style":
                value = re.sub(r"font-family: [^;]*;?", "", value.replace("#000000", "currentColor"))
            elif name in ("href", "clip-path"):
                value = value.replace("#", f"#{key}-", 1)
            elif name == "id":
                value = f"{key}-{value}" if value in used else ""
            elif name in ("d", "x", "y"):
                value = " ".join(re.sub(r"(\.\d\d)\d+", r"\1", value).split())
            if value:
                node.set(name, value)
    root.attrib |= {"role": "img", "aria-label": drawing.alt}
    return ElementTree.tostring(root, encoding="unicode")
