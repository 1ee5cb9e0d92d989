"""Plants mechanical faults in a copy of a C or JavaScript library, and counts those that a fresh discovery catches.

    python tools/mutate_library.py node_modules/gl-matrix . --count 20

A mutant has one token changed in the body of a function that passed. It counts if, through the bindings of the
unchanged library, a tenth of that function's answers move by over 1%. It is caught if `discover` and `check`,
run from nothing on the changed copy, then grade that function `wrong` or `breaks`.
"""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np
from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, String

from mathspec import MathspecError
from mathspec.backends.libraries.backend import BoundBackend
from mathspec.backends.libraries.binding import Binding
from mathspec.backends.libraries.bindings_file import read_bindings
from mathspec.backends.libraries.driver import Driver
from mathspec.backends.libraries.model import Library, LibraryFunction
from mathspec.cases import store
from mathspec.cases.case import Selection
from mathspec.spec.signature import Signature
from mathspec.spec.suite import Suite, open_suite

OPPOSITES = "+ -,* /,+= -=,*= /=,< >,<= >=,&& ||,x y,z w,_x _y,_z _w,sin cos,sinf cosf,min max,fminf fmaxf"
SWAPS = {one: other for pair in map(str.split, OPPOSITES.split(",")) for one, other in (pair, pair[::-1])}
TOKEN = re.compile(r"\d+\.?\d*(?:e-?\d+)?|\w+|\+\+|--|->|=>|&&|\|\||[-+*/<>=!]=|\S")


class Mutant(NamedTuple):
    key: str
    file: Path
    start: int
    old: str
    new: str

    def __str__(self) -> str:
        line = self.file.read_bytes().decode().count("\n", 0, self.start) + 1
        return f"{self.key}, {self.file.name}:{line}: `{self.old}` to `{self.new}`"


def mutants_of(key: str, function: LibraryFunction) -> Iterator[Mutant]:
    """Each swap of an operator, a component or a function, and each step of an index or a constant."""
    file = Path(function.file)
    text = file.read_bytes().decode()
    start, depth = sum(len(line) + 1 for line in text.split("\n")[: function.line - 1]), 0
    lexed = get_lexer_for_filename(file.name).get_tokens_unprocessed(text[start : start + 20_000])
    code = "".join(" " * len(word) if kind in Comment or kind in String else word for _, kind, word in lexed)
    for token in TOKEN.finditer(code):
        old = token[0]
        depth += (old == "{") - (old == "}")
        if not depth and old in "};":
            return
        if depth and old.isdigit():
            yield Mutant(key, file, start + token.start(), old, str(abs(int(old) - 1)))
        elif depth and old[0].isdigit():
            yield Mutant(key, file, start + token.start(), old, str(float(old) + 0.5))
        elif depth and old in SWAPS:
            yield Mutant(key, file, start + token.start(), old, SWAPS[old])


@contextmanager
def planted(mutants: Sequence[Mutant]) -> Iterator[None]:
    originals = {mutant.file: mutant.file.read_bytes() for mutant in mutants}
    for _, file, start, old, new in sorted(mutants, key=lambda mutant: -mutant.start):
        text = file.read_bytes().decode()
        file.write_bytes((text[:start] + new + text[start + len(old) :]).encode())
    try:
        yield
    finally:
        for file, content in originals.items():
            file.write_bytes(content)


def answers(suite: Suite, library: Library, binding: Binding) -> list[np.ndarray]:
    """On calls that neither `discover` nor `check` makes. A call with no answer has no numbers."""
    cases = store.load(suite, binding.operation, Selection("core", binding.precision, 1234, 100, True))
    with Driver(library, timeout=2) as driver:
        backend = BoundBackend(suite.spec, driver, [binding])
        table = backend.call(Signature(binding.operation, binding.precision), cases.args)
    rows = {
        int(at): row for places, _, numbers in table.blocks() for at, row in zip(places, numbers, strict=True)
    }
    return [rows[place] for place in sorted(rows)]


def is_visible(suite: Suite, library: Library, binding: Binding, mutant: Mutant) -> bool:
    before = answers(suite, library, binding)
    try:
        with planted([mutant]):
            after = answers(suite, library, binding)
    except MathspecError:
        return False  # It no longer compiles or loads.
    moved = [
        old.shape != new.shape or not np.allclose(new, old, 0, 0.01 * np.abs(old).max(initial=0), True)
        for old, new in zip(before, after, strict=True)
    ]
    return sum(moved) >= len(moved) / 10


def verdicts(folder: Path, words: Sequence[str], out: Path) -> dict[str, Any]:
    """The report's `functions`, after the two commands."""
    shutil.rmtree(out, ignore_errors=True)
    check = ["check", "--config", str(out / "mathspec.toml"), "--json", str(out / "report.json")]
    for command in (["discover", *words, "--out", str(out)], check):
        ran = subprocess.run([sys.executable, "-m", "mathspec", *command], cwd=folder, capture_output=True)
        if ran.returncode > 1:
            raise click.ClickException(ran.stderr.decode(errors="replace"))
    functions: dict[str, Any] = json.loads((out / "report.json").read_text("utf-8"))["functions"]
    return functions


@click.command(help=__doc__, context_settings={"ignore_unknown_options": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("words", nargs=-1, required=True, metavar="DISCOVER_ARGUMENTS...")
@click.option("--count", default=20, help="How many visible mutants to try, each in another function.")
@click.option("--together", default=1, help="How many to plant in one copy, which is quicker.")
@click.option("--seed", default=0)
def main(folder: Path, words: tuple[str, ...], count: int, together: int, seed: int) -> None:
    suite, draws = open_suite(), random.Random(seed)
    with tempfile.TemporaryDirectory() as scratch:
        copy, out = Path(scratch, folder.resolve().name).resolve(), Path(scratch, "discovered")
        shutil.copytree(folder, copy)
        before = verdicts(copy, words, out)
        bindings = read_bindings(out / "bindings.yaml", suite.spec)
        passing = {
            (binding.function.file, binding.function.line): key
            for key, binding in bindings.bound.items()
            if before[key]["status"] == "pass" and Path(binding.function.file).is_relative_to(copy)
        }
        chosen: list[Mutant] = []
        for key in draws.sample(sorted(passing.values()), len(passing)):
            binding = bindings.bound[key]
            possible = list(mutants_of(key, binding.function))
            if len(chosen) < count and possible:
                mutant = draws.choice(possible)
                chosen += [mutant] * is_visible(suite, bindings.library, binding, mutant)
        caught = 0
        for first in range(0, len(chosen), together):
            with planted(group := chosen[first : first + together]):
                after = verdicts(copy, words, out)
            for mutant in group:
                verdict = after.get(mutant.key, {})
                caught += (is_caught := verdict.get("grade") in ("wrong", "breaks"))
                click.echo(f"caught {mutant}" if is_caught else f"MISSED {mutant}: {verdict}")
    click.echo(f"caught {caught} of {len(chosen)}")
    sys.exit(not chosen or caught < 0.95 * len(chosen))


if __name__ == "__main__":
    main()
