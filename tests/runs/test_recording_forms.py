import json

import pytest

import mathspec

CALL = {"op": "tecs.vec2.length", "args": [3, 4], "result": 5}
LINE = json.dumps(CALL)


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (json.dumps([CALL] * 300), "a JSON array"),
        (json.dumps([CALL] * 30, indent=2), "a JSON array"),
        ("[\n" + ",\n".join([LINE] * 30) + "\n]", "a JSON array"),
        (f"{LINE},\n" * 30, "a JSON array"),
        (f"{json.dumps(CALL, indent=2)}\n" * 30, "pretty-printed JSON"),
        ("op,args,result\n" + 'tecs.vec2.length,"[3,4]",5\n' * 30, "CSV"),
        ("tecs.vec2.length;3;4;5\n" * 30, "CSV"),
        ("op\tx\ty\tresult\n" + "tecs.vec2.length\t3\t4\t5\n" * 30, "CSV"),
        (f"[INFO] {LINE}\n" * 30, "as in a log"),
        (f"2031-01-02 10:11:12,130 main: {LINE}\nand some other line\n" * 30, "as in a log"),
    ],
    ids=lambda value: value[:16],
)
def test_another_form_is_named_once(tmp_path, text, form):
    (path := tmp_path / "calls").write_text(text)
    report = mathspec.verify(path)
    (error,) = report.input_errors
    assert report.exit_status == 2 and error.startswith(f"{path}:1: ") and form in error


def test_the_calls_and_the_faults_of_calls_after_it_still_count(tmp_path):
    (path := tmp_path / "calls").write_text(f'log: {LINE}\n{LINE}\n{{"args": []}}\n')
    report = mathspec.verify(path)
    assert report.cases == 1 and ':3: the line has no "op"' in report.input_errors[1]
