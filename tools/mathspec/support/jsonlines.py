"""One line of JSON, as the JSON libraries and print statements of other languages write it."""

import json
import re
import sys
from itertools import accumulate

MAX_DEPTH = 64

# Rust and `%.0f` print a large float as an integer, so any integer that a float can hold is allowed.
_LARGEST_INTEGER = int(sys.float_info.max)
_LARGEST_DIGITS = len(str(_LARGEST_INTEGER))

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_ALL_BUT_BRACKETS = re.compile(rf'(?:{_STRING}|[^\[\]{{}}"]++)++', re.DOTALL)
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_STRING_OR_NON_FINITE = re.compile(
    rf"""{_STRING}
    | (?<![\w.+-]) (?P<sign>[-+\N{{MINUS SIGN}}]?)
      (?: (?P<infinite> \.?inf(?:inity|32|\.0)? | \N{{INFINITY}} | 1\.\#INF0*(?:e\+0+)? )
        | \.?[qs]?nan(?:[qs]|32|\.0|\(\w*\))? | 1\.\#(?:[QS]NAN|IND)0*(?:e\+0+)? )
      (?![\w.(])""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_UNFINISHED_TOKEN = re.compile(r"[\w.+#(\\-]*\s*")
_PART_OF_A_DOCUMENT = re.compile(rf"\s*+(?:[\[{{\s]++$|[\]}}]+,?\s*$|{_STRING}\s*:)")
_ONE_A_LINE = "JSON Lines has one whole object on each line (`jq -c '.[]'` converts an array of them)"
_CAUSES = {
    "Expecting value": "expected a value",
    "Expecting property name enclosed in double quotes": "expected a key in double quotes",
    "Expecting ',' delimiter": "expected a comma or a closing bracket",
    "Expecting ':' delimiter": "expected a colon",
    "Extra data": "expected the end of the line",
}


class _Refused(ValueError):
    """Valid JSON that cannot be trusted. `culprit` is a pattern whose last match is the place."""

    def __init__(self, cause: str, culprit: str) -> None:
        super().__init__(cause)
        self.culprit = culprit


def _integer(digits: str) -> int | float:
    if len(digits) < _LARGEST_DIGITS:
        return -0.0 if digits == "-0" else int(digits)
    count = len(digits.lstrip("-"))
    if count > _LARGEST_DIGITS or abs(int(digits)) > _LARGEST_INTEGER:
        raise _Refused(f"an integer of {count:,} digits is too large for a float", digits[:400] + r"\d*")
    return int(digits)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                quoted = json.dumps(key[:60], ensure_ascii=False)
                raise _Refused(f"the key {quoted} appears twice in one object", re.escape(quoted) + r"\s*:")
            seen.add(key)
    return result


# Not strict, because a hand-written printer leaves tabs unescaped in its error texts.
_DECODER = json.JSONDecoder(parse_int=_integer, object_pairs_hook=_object, strict=False)


def parse_line(text: str) -> object:
    """The value on the line. A ValueError gives the cause and the column."""
    if len(text) > MAX_DEPTH and text.count("[") + text.count("{") > MAX_DEPTH:
        _check_depth(text)
    try:
        value, end = _DECODER.raw_decode(text)
        if end == len(text):
            return value
    except ValueError:
        pass
    return _parse_forgivingly(text)


def _check_depth(text: str) -> None:
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if max(accumulate(map(_DEPTH_STEP.__getitem__, brackets)), default=0) > MAX_DEPTH:
        raise ValueError(f"lists and objects are nested deeper than the limit of {MAX_DEPTH}")


def _parse_forgivingly(text: str) -> object:
    try:
        return _DECODER.decode(_STRING_OR_NON_FINITE.sub(_standard_spelling, text))
    except json.JSONDecodeError as error:
        raise ValueError(_explain(text, _position_in(text, error.pos), error.msg)) from None
    except _Refused as error:
        column = max((match.start() + 1 for match in re.finditer(error.culprit, text)), default=1)
        raise ValueError(f"{error} (column {column})") from None


def _standard_spelling(match: re.Match[str]) -> str:
    if match["sign"] is None:
        return match.group()
    if match["infinite"] is None:
        return "NaN"
    return "Infinity" if match["sign"] in "+" else "-Infinity"


def _position_in(text: str, position: int) -> int:
    """Where a position in the respelt line lies in the line as it was written."""
    for match in _STRING_OR_NON_FINITE.finditer(text):
        if match.start() >= position:
            break
        position = max(match.start(), position - len(_standard_spelling(match)) + len(match.group()))
    return position


def _explain(text: str, position: int, complaint: str) -> str:
    before, rest = text[:position], text[position:]
    column = f"column {position + 1}"
    if not text.strip():
        return "the line is empty"
    if complaint == "Extra data" and rest.strip() == ",":
        return f"a comma follows the object ({column}), as in a pretty-printed JSON document: {_ONE_A_LINE}"
    if _PART_OF_A_DOCUMENT.match(text):
        return f"this looks like part of a pretty-printed JSON document ({column}): {_ONE_A_LINE}"
    is_open = text.lstrip()[0] in '[{"' and complaint != "Extra data"
    if is_open and (complaint.startswith("Unterminated") or _UNFINISHED_TOKEN.fullmatch(rest)):
        return f"the line is cut off after column {len(text.rstrip())}"
    cause = _CAUSES.get(complaint) or complaint[0].lower() + complaint[1:].removesuffix(" at")
    message = f"not JSON: {cause} at {column}, found {rest[:24]!r}"
    if re.search(r"\d,0?$", before[-3:]) and rest[:1].isdigit():
        return f"{message}. This looks like a decimal comma: print numbers in the C or invariant locale"
    if complaint == "Extra data" and rest.lstrip("\ufeff").startswith("{"):
        return f"{message}. A newline is missing between two objects"
    if rest.startswith(("'", "True", "False", "None", "nil")):
        return f"{message}. JSON has double quotes, true, false and null"
    return message
