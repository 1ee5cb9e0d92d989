"""Ports that keep a frame in another form, so that its position rounds on the way in and out, pass core."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from verdicts import judged

import mathspec
from mathspec.spec.suite import open_suite

rotations = open_suite().module("conformance.textbook.rotations")
Style = open_suite().module("conformance.textbook.style").Style


class Matrix:
    """A 4 x 4 matrix from the frame's axes to the world's."""

    def __init__(self, style):
        self.s = style

    def store(self, position, rotation):
        return self.joined(rotations.to_matrix(self.s, rotation), position)

    def joined(self, block, column):
        m = np.eye(4, dtype=self.s.number)
        m[:3, :3], m[:3, 3] = block, column
        return m

    def position(self, m):
        return m[:3, 3]

    def rotation(self, m):
        return rotations.from_matrix(self.s, m[:3, :3])

    def mul(self, m, n):
        return self.s.total([np.multiply.outer(m[:, k], n[k]) for k in range(4)])

    def inverse(self, m):
        return self.joined(m[:3, :3].T, -rotations.times(self.s, m[:3, :3].T, m[:3, 3]))

    def vector(self, m, v):
        return rotations.times(self.s, m[:3, :3], v)


class ViewMatrix(Matrix):
    """The matrix from the world's axes to the frame's, as a camera keeps it."""

    def store(self, position, rotation):
        return self.inverse(super().store(position, rotation))

    def position(self, m):
        return super().position(self.inverse(m))

    def rotation(self, m):
        return super().rotation(self.inverse(m))

    def mul(self, m, n):
        return super().mul(n, m)

    def vector(self, m, v):
        return super().vector(self.inverse(m), v)


class DualQuaternion:
    """The rotation q, and p q / 2 for the position p."""

    def __init__(self, style):
        self.s = style
        self.times, self.conjugate = partial(rotations.mul, style), partial(rotations.conjugate, style)

    def store(self, position, rotation):
        return rotation, self.times(self.s.vector(*position, 0), rotation) / 2

    def position(self, d):
        return 2 * self.times(d[1], self.conjugate(d[0]))[:3]

    def rotation(self, d):
        return d[0]

    def mul(self, d, e):
        return self.times(d[0], e[0]), self.times(d[0], e[1]) + self.times(d[1], e[0])

    def inverse(self, d):
        return self.conjugate(d[0]), self.conjugate(d[1])

    def vector(self, d, v):
        return rotations.rotate(self.s, d[0], v)


def port(form, number, variant=0):
    s = Style(number, variant)
    k, origin, unturned = form(s), s.vector(0, 0, 0), rotations.identity(s)

    def look_at(eye, target):
        return k.store(eye, rotations.look_at(s, target - eye))

    def lerp(f, g, t):
        rotation = s.unit(rotations.slerp(s, k.rotation(f), k.rotation(g), t))
        return k.store(s.lerp(k.position(f), k.position(g), t), rotation)

    frames = {
        "new.xyz": lambda *position: k.store(s.vector(*position), unturned),
        "new.position": lambda position: k.store(position, unturned),
        "new.lookAt": look_at,
        "lookAt.static": look_at,
        "lookAt.method": lambda f, target: look_at(k.position(f), target),
        "angles": lambda *angles: k.store(origin, rotations.euler(s, *angles)),
        "identity": lambda: k.store(origin, unturned),
        "mul": k.mul,
        "toWorldSpace": k.mul,
        "toObjectSpace": lambda f, g: k.mul(k.inverse(f), g),
        "inverse": k.inverse,
        "lerp": lerp,
    }
    others = {
        "position": k.position,
        "rotation": k.rotation,
        "lookVector": lambda f: k.vector(f, s.vector(0, 0, -1)),
        "rightVector": lambda f: k.vector(f, s.vector(1, 0, 0)),
        "upVector": lambda f: k.vector(f, s.vector(0, 1, 0)),
        "vectorToWorldSpace": k.vector,
        "vectorToObjectSpace": lambda f, v: k.vector(k.inverse(f), v),
        "pointToWorldSpace": lambda f, v: k.position(k.mul(f, k.store(v, unturned))),
        "pointToObjectSpace": lambda f, v: k.position(k.mul(k.inverse(f), k.store(v, unturned))),
    }

    def read(value):
        if isinstance(value, dict):
            return k.store(read(value["position"]), read(value["rotation"]))
        return s.vector(*value) if isinstance(value, list) else number(value)

    def call(name, *args):
        answer = (frames | others)[name](*map(read, args))
        return {"position": k.position(answer), "rotation": k.rotation(answer)} if name in frames else answer

    operations = {f"moud.cframe.{name}": partial(call, name) for name in frames | others}
    return SimpleNamespace(operations=operations, precision="f32" if s.single else None)


@pytest.mark.parametrize("count", [30, pytest.param(None, marks=pytest.mark.long)])
@pytest.mark.parametrize("number", [np.float64, np.float32])
@pytest.mark.parametrize("form", [Matrix, ViewMatrix, DualQuaternion])
def test_it_passes_core(form, number, count):
    report = mathspec.check(port(form, number), ops="moud.cframe.*", count=count, require_all=True)
    assert report.conforms, mathspec.summary(report)


def test_strict_still_asks_for_the_position_itself():
    ops = ["moud.cframe.position", "moud.cframe.new.lookAt"]
    report = mathspec.check(port(DualQuaternion, np.float64), ops=ops, level="strict", count=40)
    assert len(report.with_status("fail")) == len(ops)


def frame(position, rotation=(0, 0, 0, 1)):
    return {"position": position, "rotation": list(rotation)}


HERE, HALF_TURN = [3, 4, 12], (0, 1, 0, 0)


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("new.xyz", HERE),
        ("new.position", [HERE]),
        ("new.lookAt", [HERE, [3, 4, 0]]),
        ("new.lookAt", [HERE, HERE]),
        ("lookAt.method", [frame(HERE), [3, 4, 0]]),
        ("lookAt.method", [frame(HERE), HERE]),
        ("lerp", [frame(HERE), frame([0, 0, 0]), 0]),
    ],
)
def test_a_few_roundings_of_the_position_pass_and_many_do_not(op, args):
    def passes(roundings, level="core"):
        answer = frame([3 + roundings * 13 * 2**-53, 4, 12])
        return judged(f"moud.cframe.{op}", args, answer, level) == "pass"

    assert (passes(8), passes(64), passes(8, "strict")) == (True, False, False)


def test_with_nothing_to_face_there_is_no_rotation_unless_the_position_may_have_rounded():
    def verdict(op, eye, place, rotation, level="core"):
        found = judged(f"moud.cframe.{op}", [eye, place], frame(place, rotation), level)
        return getattr(found, "rule", found)

    assert verdict("new.lookAt", HERE, HERE, HALF_TURN) == "zero-forward"
    assert verdict("lookAt.method", frame([0, 0, 0]), [0, 0, 0], HALF_TURN) == "zero-forward"
    assert verdict("lookAt.method", frame(HERE), HERE, HALF_TURN) == "pass"
    assert verdict("lookAt.method", frame(HERE), HERE, HALF_TURN, "strict") == "zero-forward"
    assert verdict("lookAt.method", frame(HERE), HERE, (0, 0, 0, 0)) == "zero-forward"
