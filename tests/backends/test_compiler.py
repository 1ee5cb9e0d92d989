"""Compiling once, and never handing out a stale or damaged program."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mathspec.backends.compiler import USUAL_COMPILERS, compile_cpp, listed_headers
from mathspec.support.errors import MathspecError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHSPEC_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("CXX", raising=False)
    return tmp_path / "cache"


@pytest.fixture
def compiler():
    return next(filter(None, map(shutil.which, USUAL_COMPILERS)), None) or pytest.skip("no C++ compiler")


class Project:
    """A program that exits with 7, in a folder whose name needs quoting."""

    def __init__(self, folder):
        self.source = folder / "main.cpp"
        self.header = folder / "include" / "answer.hpp"
        self.header.parent.mkdir(parents=True)
        self.header.write_text("#ifndef ANSWER\n#define ANSWER 7\n#endif\n")
        self.source.write_text("#include <answer.hpp>\nint main() { return ANSWER; }\n")

    def build(self):
        return compile_cpp(self.source, include=[self.header.parent], depends=[self.header])

    def answer(self):
        return subprocess.run([self.build()]).returncode


@pytest.fixture
def project(tmp_path, compiler):
    return Project(tmp_path / "my game's $HOME")


def test_a_warm_call_is_silent_and_starts_nothing(project, cache, capsys, monkeypatch):
    assert project.answer() == 7
    said = capsys.readouterr()
    assert (said.out, said.err.count("Compiling")) == ("", 1)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("a process was started"))
    assert project.build().is_relative_to(cache)
    assert capsys.readouterr().err == ""


def test_each_input_causes_a_new_build(project, compiler, monkeypatch):
    assert project.answer() == 7
    monkeypatch.setenv("CXX", f'"{compiler}" "-DANSWER=4 + 4"')
    assert project.answer() == 8
    project.header.write_text("#undef ANSWER\n#define ANSWER 9\n")
    assert project.answer() == 9
    project.source.write_text("int main() { return 10; }\n")
    assert project.answer() == 10


@pytest.mark.skipif(os.name == "nt", reason="the stand-in compiler is a shell script")
def test_an_upgraded_compiler_causes_a_new_build(project, compiler, tmp_path, monkeypatch):
    wrapper = tmp_path / "my compiler"
    monkeypatch.setenv("CXX", str(wrapper))
    for answer in (1, 22):
        wrapper.write_text(f'#!/bin/sh\nexec "{compiler}" -DANSWER={answer} "$@"\n')
        wrapper.chmod(0o755)
        assert project.answer() == answer


def test_a_file_edited_during_the_build_is_not_cached(project, monkeypatch):
    original, run = project.header.read_text(), subprocess.run

    def edit_then_run(*args, **options):
        project.header.write_text("#define ANSWER 9\n")
        return run(*args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", edit_then_run)
        project.build()
    project.header.write_text(original)
    assert project.answer() == 7


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda path: path.write_bytes(path.read_bytes()[:1000]), id="truncated"),
        pytest.param(lambda path: path.write_bytes(bytes(path.stat().st_size)), id="zeroed"),
        pytest.param(lambda path: path.chmod(0o644), id="not executable"),
        pytest.param(lambda path: path.rename(path.with_name(".0123.partial")), id="killed"),
    ],
)
def test_a_damaged_build_is_replaced(project, cache, damage):
    damage(project.build())
    assert project.answer() == 7
    assert project.build().is_relative_to(cache)


def test_an_unwritable_cache_still_compiles_once(project, cache, capsys):
    cache.write_text("a file, where a folder should be")
    assert [project.answer(), project.answer()] == [7, 7]
    said = capsys.readouterr().err
    assert said.count("Compiling") == 1
    assert "this run only" in said


def test_builds_at_the_same_time_all_work(project, cache):
    with ThreadPoolExecutor(3) as pool:
        programs = list(pool.map(Project.build, [project] * 3))
    assert [subprocess.run([program]).returncode for program in programs] == [7, 7, 7]
    assert not list(cache.rglob("*.partial"))


def test_a_failed_build_shows_the_compilers_words(project, cache):
    project.source.write_text("int main() { return undeclared_name; }\n")
    with pytest.raises(MathspecError, match=r"(?s)main\.cpp: does not build.*undeclared_name.*Set CXX"):
        project.build()
    assert not cache.exists()


def test_a_missing_file_is_named(project):
    project.header.unlink()
    with pytest.raises(MathspecError, match=r"answer\.hpp: cannot be read"):
        project.build()


@pytest.mark.parametrize(
    ("setting", "message"),
    [("", "No C.. compiler.*Install"), ("absent++ -O2", "CXX names 'absent"), ('"g++', "cannot be split")],
)
def test_no_compiler_says_what_to_do(setting, message, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CXX", setting)
    with pytest.raises(MathspecError, match=message):
        compile_cpp(Path("main.cpp"))


def test_a_header_from_anywhere_causes_a_new_build(project, tmp_path):
    (far := tmp_path / "far # away $1" / "größe.hpp").parent.mkdir()
    project.header.write_text(f'#include "{far.as_posix()}"\n', "utf-8")
    for answer in (3, 4):
        far.write_text(f"#define ANSWER {answer}\n")
        program = compile_cpp(project.source, include=[project.header.parent])
        assert program == compile_cpp(project.source, include=[project.header.parent])
        assert subprocess.run([program]).returncode == answer


def test_a_new_header_that_hides_the_old_one_causes_a_new_build(project, tmp_path):
    (first := tmp_path / "first").mkdir()
    include = [first, project.header.parent]
    assert subprocess.run([compile_cpp(project.source, include=include)]).returncode == 7
    (first / project.header.name).write_text("#define ANSWER 5\n")
    assert subprocess.run([compile_cpp(project.source, include=include)]).returncode == 5


def test_a_header_edited_after_the_compiler_read_it_is_not_cached(project, tmp_path, monkeypatch):
    run = subprocess.run

    def run_then_edit(*args, **options):
        finished = run(*args, **options)
        project.header.write_text("#define ANSWER 9\n")
        return finished

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", run_then_edit)
        compile_cpp(project.source, include=[project.header.parent])
    assert run([compile_cpp(project.source, include=[project.header.parent])]).returncode == 9


@pytest.mark.parametrize(
    ("name", "listing"),
    [
        ("headers.json", r'{"Version": "1.2", "Data": {"Includes": ["c:\\my game\\a.h", "d:\\b.h"]}}'),
        ("headers.d", "program: c:\\my\\ game\\a.h \\\r\n d:\\b.h\r\n"),
    ],
)
def test_the_lists_of_compilers_on_windows_are_read(tmp_path, name, listing):
    (tmp_path / name).write_bytes(listing.encode())
    assert listed_headers(tmp_path) == ["c:\\my game\\a.h", "d:\\b.h"]
