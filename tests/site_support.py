"""What the site's tests share: a small suite, and ways to read a built site."""

import json
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

HOSTILE = '1. <script>alert("x")</script> *a* **b** [c](d) |e| f_ :ref: -- $g$ \\h &amp;'

_SIZES = """\
mathspec: 1
title: Sizes
language: cpp
family: [{name: double, precision: f64}, {name: single, precision: f32}]
prefix: my.${name}
precision: ${precision}
source: Thirds
domains:
  size: {type: float, says: Up to 100., core: abs(value) <= 100, draws: ["uniform(0, 100)"]}
functions:
  is_below: {says: Whether a is less than b., params: [a, b], gives: a < b}
notes:
  fast: {says: It is fast., untestable: No answer shows that.}
errata:
  halves: {says: The original halves., call: third(6), original: "3", right: "2"}
operations:
  third:
    summary: A third of a size.
    math: \\frac{x}{3}
    params: {x: size}
    returns: float
    gives: x / 3
    tolerance: {roundings: 4, of: result if strict else 2 * result, why: One division.}
    rules:
      negative: {says: A negative size is refused., basis: documented, when: "is_below(x, 0)", raises: invalid_argument}
      zero: {says: Zero is open., basis: open, when: x == 0}
    examples:
      - {args: [1], result: 0.333, within: 0.001}
      - {args: [-1], error: invalid_argument}
      - {args: [0], open: true}
    errata: [halves]
"""


def small_suite(root):
    ease = {
        "draft": True,
        "summary": f"{HOSTILE} with `code`",
        "signature": HOSTILE,
        "math": "\\text{</math><script>alert(1)</script>}",
        "todo": ["Is t clamped?"],
        "params": {"t": "float"},
        "returns": "float",
        "examples": [{"args": [0.5], "result": 0.25}],
    }
    drafts = {
        "mathspec": 1,
        "title": HOSTILE,
        "language": "unheard-of",
        "prefix": "my",
        "operations": {"ease": ease},
    }
    (root / "spec").mkdir(parents=True)
    (root / "spec/sizes.yaml").write_text(_SIZES)
    (root / "spec/index.yaml").write_text(json.dumps(drafts))
    return root


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def page(site, name):
    from bs4 import BeautifulSoup

    return BeautifulSoup((site / name).read_text("utf-8"), "html.parser")


def text_of(tag):
    """The words of a Beautiful Soup tag, as a reader sees them."""
    parts = (part if isinstance(part, str) else " " * (part.name == "p") for part in tag.descendants)
    return " ".join("".join(parts).replace("¶", "").split())


class _Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.addresses = Counter(), set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name == "id":
                self.ids[value] += 1
            elif name in ("href", "src", "action"):
                self.addresses.add((tag, value))


def broken_links(site):
    """Links to no file or no anchor, ids that repeat, and anything that a page would load from the network."""
    pages = {path.resolve(): _Links(path) for path in site.rglob("*.html")}
    broken = []
    for path, links in pages.items():
        broken += [f"{path}: the id {name} repeats" for name, count in links.ids.items() if count > 1]
        for tag, address in links.addresses:
            parts = urlsplit(address)
            if parts.scheme or parts.netloc:
                sound = tag == "a" or parts.scheme == "data"
            else:
                target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
                fragment = unquote(parts.fragment)
                sound = target.is_file() and (not fragment or fragment in pages[target].ids)
            if not sound:
                broken.append(f"{path}: {address}")
    return broken
