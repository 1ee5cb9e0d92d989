from xml.etree import ElementTree

import pytest

pytest.importorskip("latex2mathml")

from mathspec.output.site.formulas import mathml


def parsed(latex):
    return ElementTree.fromstring(mathml(latex))


def test_an_operators_name_is_one_upright_word():
    assert [node.text for node in parsed(r"\operatorname{atan2}(y, x)").iter("mo")] == [
        "atan2",
        "(",
        ",",
        ")",
    ]


def test_only_a_matrixs_fences_grow():
    fences = parsed(r"\lvert a \rvert \begin{pmatrix} a \\ b \end{pmatrix}").iter("mo")
    assert [(node.text, node.get("stretchy")) for node in fences] == [
        ("|", "false"),
        ("|", "false"),
        ("(", "true"),
        (")", "true"),
    ]


def test_aligned_lines_are_rows():
    rows = parsed(r"\begin{aligned} a &= b \\ c &< d \end{aligned}").iter("mtr")
    assert ["".join(row.itertext()) for row in rows] == ["a=b", "c<d"]


def test_a_formula_cannot_add_a_link_a_style_or_an_element():
    root = parsed(r"\href{javascript:x}{a} \style{position:fixed}{b} \text{<b>c</b>}")
    assert not [name for node in root.iter() for name in node.attrib if name in ("href", "style")]
    assert "<b>c</b>" in "".join(root.itertext())


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frac{a}{b", "braces"),
        (r"\frac{a}", "lacks a part"),
        (r"\nope", "unknown"),
        ("a^", "not valid LaTeX"),
    ],
)
def test_a_formula_that_would_look_wrong_is_refused(latex, cause):
    with pytest.raises(ValueError, match=cause):
        mathml(latex)
