import json
import math
import random
import re
import sys

import pytest

from mathspec.support.jsonlines import MAX_DEPTH, parse_line

CALL = '{"op": "a.b", "args": [-1.5e-3, 20, true, null, {"kind": "\\u00e9\\"x"}], "result": [-inf, nan(ind)]}'


def test_zero_keeps_its_sign_and_integers_stay_integers():
    assert repr(parse_line(' [-0, 0, -0.0, -0e0, 3, 3.0, "-0"]\r')) == "[-0.0, 0, -0.0, -0.0, 3, 3.0, '-0']"


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (math.nan, "NaN nan -nan +nan NAN -NaN -nan(ind) nan(0x8000) NaNQ 1.#QNAN 1.#QNAN0 -1.#IND00 .nan"),
        (math.inf, "inf Inf +Inf INF Infinity +Infinity infinity 1.#INF 1.#INF00e+000 ∞ +∞ Inf32 1e999"),
        (-math.inf, "-inf -Inf -Infinity -1.#INF -∞ \N{MINUS SIGN}∞ -.inf"),
    ],
)
def test_non_finite_numbers_as_other_languages_print_them(expected, spellings):
    for spelling in spellings.split():
        line = f'{{"a":[{spelling},{spelling}], "b": "\\" {spelling} "}}'
        assert repr(parse_line(line)) == repr({"a": [expected, expected], "b": f'" {spelling} '})


def test_the_largest_float_may_be_printed_as_an_integer():
    assert parse_line(f"{-sys.float_info.max:.0f}") == -sys.float_info.max


def test_nesting_up_to_the_limit_and_brackets_in_strings():
    nested = "[" * MAX_DEPTH + json.dumps("[" * 500) + "]" * MAX_DEPTH
    assert parse_line(nested) == json.loads(nested)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "the line is empty"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nested deeper than the limit of 64"),
        ('{"a":' * 100_000, "nested deeper"),
        ("[1, " + "9" * 309 + "]", "309 digits is too large for a float (column 5)"),
        ("9" * 100_000, "100,000 digits"),
        ('{"a": 1, "a": 2}', 'the key "a" appears twice in one object (column 10)'),
        ('{"result": 0,6}', "decimal comma"),
        ('{"result": [1,05]}', "decimal comma"),
        ("{", "pretty-printed"),
        ('  "op": "a.b",', "pretty-printed"),
        ("  },", "pretty-printed"),
        ('{"op": "a.b"},', "pretty-printed"),
        ('{"a": 1}{"a": 2}', "A newline is missing"),
        ("{'a': 1}", "double quotes"),
        ('{"a": [∞, -nan(ind), oops]}', "expected a value at column 22, found 'oops]}'"),
        ("[info]", "expected a value at column 2"),
        ("[1inf]", "expected a comma or a closing bracket at column 3"),
        ("[--inf]", "expected a value at column 2"),
        ("Loading", "expected a value at column 1"),
        (" " * 1_000_000 + "x", "expected a value at column 1000001"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals_name_the_cause(line, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_line(line)


def test_every_truncation_is_called_cut_off():
    for length in range(2, len(CALL)):
        with pytest.raises(ValueError, match="cut off"):
            parse_line(CALL[:length])


def test_mutated_lines_agree_with_the_standard_parser_or_are_explained():
    generator = random.Random(1)
    pieces = [*'[]{}",:\\-+.0 9e#∞\x00', "nan", "inf", "\\u", "1.#IND", ""]
    agreed = 0
    for _ in range(4000):
        line = list(CALL.replace("-inf, nan(ind)", "1, 2"))
        for _ in range(generator.randint(1, 3)):
            line[generator.randrange(len(line))] = generator.choice(pieces)
        line = "".join(line)
        try:
            expected = json.loads(line)
        except ValueError:
            try:
                parse_line(line)
            except ValueError as error:
                assert 1 <= int(re.search(r"column (\d+)", str(error))[1]) <= len(line) + 1
        else:
            assert parse_line(line) == expected
            agreed += 1
    assert agreed > 200
