import gzip
import io
import random
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from mathspec.support.errors import MathspecError
from mathspec.support.jsonlines import parse_line
from mathspec.support.text import read_lines, read_text

CONTENT = '{"name": "café"}\n\n  \n{"x": "a\u2028b"}\n'
LINES = [(1, '{"name": "café"}'), (4, '{"x": "a\u2028b"}')]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "calls.jsonl"
        path.write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_way_of_saving_reads_the_same(saved, encoding, bom, newline, pack):
    path = saved(pack((bom + CONTENT.replace("\n", newline)).encode(encoding)))
    assert read_text(path) == CONTENT
    assert list(read_lines(path)) == LINES


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", ""),
        (b"a", "a"),
        (b"a\x00", "a"),
        (b"# 90\xb0 \x93turn\x94, caf\xc3\xa9\n\xe9", "# 90° “turn”, café\né"),
        (b"a\r\n\x1a", "a\n"),
        (b"a\x1a", "a"),
        (b"\xef\xbb\xbfa\n\x1a\xef\xbb\xbfb\n", "a\nb\n"),
        (gzip.compress(b"a\n") + gzip.compress(b"b\n"), "a\nb\n"),
    ],
    # Named, because gzip's bytes hold the time, and every xdist worker must collect the same ids.
    ids=[
        "empty",
        "one-byte",
        "bare-utf-16",
        "cp1252",
        "line-then-eof-mark",
        "eof-mark",
        "joined",
        "joined-gzip",
    ],
)
def test_oddities(saved, data, expected):
    assert read_text(saved(data)) == expected


def test_characters_and_line_ends_split_between_chunks(saved):
    path = saved("\ufeffé∞xyz\r\n".encode() * 9000)  # 13 bytes a line, so a chunk ends at each of them
    assert list(read_lines(path)) == [(number, "é∞xyz") for number in range(1, 9001)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_stray_byte_never_changes_a_number(saved, encoding):
    line = '{"result": 125.5}\n'
    clean = line.encode(encoding)
    for place, stray in product(range(len(clean) + 1), b"\x00\x80\x81\x85\xa0\xad\xb2\xc3\xe9\xff"):
        with suppress(MathspecError, ValueError):
            for _, text in read_lines(saved(clean[:place] + bytes([stray]) + clean[place:])):
                assert list(parse_line(text).values()) == [125.5]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_standard_input(monkeypatch, pack):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pack(CONTENT.encode("utf-16")))))
    assert list(read_lines(Path("-"))) == LINES


def test_a_cut_gzip_gives_its_whole_lines_and_then_the_place(saved):
    packed = gzip.compress("".join(f"line {number}\n" for number in range(1, 5001)).encode())
    seen = []
    with pytest.raises(MathspecError) as caught:
        for entry in read_lines(saved(packed[: len(packed) // 2])):
            seen.append(entry)
    assert len(seen) > 2000
    assert all(line == f"line {number}" for number, line in seen)
    assert f"calls.jsonl:{len(seen) + 1}: the gzip file is cut off" in str(caught.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x7fELF\x02\x01\x01" + bytes(100), ":1: this is not text"),
        (bytes(5000), ":1: this is not text"),
        (b"long enough\nlong enough\n" + "b\n".encode("utf-16"), ":3: .*mixes encodings"),
        ("a\nb\nc".encode("utf-16")[:-1], ":3: the UTF-16 or UTF-32 text is cut off"),
        (gzip.compress(b"line\n")[:-8] + bytes(8), ":2: the gzip file is damaged"),
        (b"\x1f\x8b", ":1: the gzip file is cut off"),
    ],
    ids=["program", "zeros", "appended", "odd-length", "checksum", "magic-only"],
)
def test_what_is_not_text_is_refused_with_its_line(saved, data, message):
    with pytest.raises(MathspecError, match="calls.jsonl" + message):
        read_text(saved(data))


def test_a_missing_file_and_a_directory(tmp_path):
    with pytest.raises(MathspecError, match="absent: no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(MathspecError, match="it is a directory"):
        list(read_lines(tmp_path))


def test_limits_stop_a_compressed_giant(saved):
    one_line = gzip.compress(b"ok\n") + gzip.compress(b"x" * 1_000_000) * 5000
    with pytest.raises(MathspecError, match=":2: the line is longer than the limit"):
        list(read_lines(saved(one_line)))
    many_lines = gzip.compress((b"x" * 999 + b"\n") * 1000) * 5000
    with pytest.raises(MathspecError, match="the file is longer than the limit"):
        read_text(saved(many_lines))


def test_damaged_files_give_text_or_a_message(saved):
    generator = random.Random(1)
    originals = [CONTENT.encode(name) for name in ("utf-8", "utf-16", "utf-32-be")]
    originals += [gzip.compress(data, mtime=0) for data in originals]
    refused = 0
    for _ in range(600):
        data = bytearray(generator.choice(originals))
        data[generator.randrange(len(data))] = generator.randrange(256)
        try:
            read_text(saved(data[: generator.randrange(2 * len(data))])).encode()
        except MathspecError:
            refused += 1
    assert 100 < refused < 500
