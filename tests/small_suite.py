"""A suite of two operations, which tests edit to see what follows."""

from mathspec.spec.suite import Suite

SPEC = """\
mathspec: 1
prefix: toy
domains:
  number:
    type: float
    says: Up to 100.
    core: abs(value) <= 100
    draws: ["uniform(-100, 100)"]
operations:
  halve:
    summary: Half a number.
    params: {y: number}
    returns: float
    tolerance: {roundings: 2, of: abs(result), why: One step.}
    rules:
      no:
        says: on
        basis: documented
        when: abs(y) < 1e-6
        exactly: y / 2
    examples:
      - {args: [1e-6], result: 5e-7}
  double:
    summary: Twice a number.
    params: {x: number}
    returns: float
    gives: 2 * x
    tolerance: exact
"""
REFERENCE = "def halve(y):\n    return y / 2\n"


def write_suite(folder, old="", new="", reference=REFERENCE, encode=str.encode):
    assert old in SPEC
    for name, content in (
        ("spec/toy.yaml", encode(SPEC.replace(old, new, 1))),
        ("reference/toy.py", reference.encode()),
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return Suite(folder)
