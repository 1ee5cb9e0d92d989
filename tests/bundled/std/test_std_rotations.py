"""The rotations of `std`: sound ports pass, other libraries agree, and faults that real libraries had are caught."""

import json
import math
from itertools import permutations
from types import SimpleNamespace

import numpy as np
import pytest

import mathspec
from mathspec.spec.suite import open_suite

SUITE = open_suite()
PORTS = SUITE.module("conformance.textbook").ports
ORDERS = ["".join(order) for order in permutations("xyz")]
ALL = (
    "std.quat*",
    "std.rot2.*",
    "std.transform2.*",
    *(
        f"std.mat[34].{way}_{form}"
        for way in ("from", "to")
        for form in ("axis_angle", "rotation_vector", "euler.*")
    ),
)
DELICATE = ("std.quat.slerp.*", "std.quat.from_to", "std.quat.to_axis_angle", "std.*.to_euler.zxy")
long = pytest.mark.long


def failures(report, grades=("wrong", "breaks", "differs", "imprecise")):
    return {
        result.id: result.failures[0].message
        for result in report.with_status("fail")
        if result.grade in grades
    }


@pytest.mark.parametrize(
    ("ops", "count"), [(DELICATE, 60), pytest.param(ALL, None, marks=long)], ids=["some", "all"]
)
def test_pure_passes_strict(ops, count):
    report = mathspec.check("pure", ops=ops, level="strict", count=count, require_all=True)
    assert (failures(report), report.conforms) == ({}, True)


@long
@pytest.mark.parametrize("name", ["plain_f32", "second_f32", "third_f32"])
def test_textbook_formulas_are_never_visibly_off(name):
    report = mathspec.check(PORTS[name], ops=ALL)
    assert (failures(report, ("wrong", "breaks", "differs")), report.missing) == ({}, [])


def scipy_operations():
    transform = pytest.importorskip("scipy.spatial.transform")
    turn = transform.Rotation
    quat = turn.from_quat

    def euler(angles, order):
        return turn.from_euler(order.upper(), [angles["xyz".index(axis)] for axis in order])

    def angles(rotation, order):
        return rotation.as_euler(order.upper())[[order.index(axis) for axis in "xyz"]]

    operations = {
        "quat.multiply": lambda a, b: (quat(a) * quat(b)).as_quat(),
        "quat.inverse": lambda q: quat(q).inv().as_quat(),
        "quat.rotate_vector": lambda q, v: quat(q).apply(v),
        "quat.unrotate_vector": lambda q, v: quat(q).apply(v, inverse=True),
        "quat.to_mat3": lambda q: quat(q).as_matrix(),
        "quat.from_mat3": lambda m: turn.from_matrix(m).as_quat(),
        "quat.to_rotation_vector": lambda q: quat(q).as_rotvec(),
        "quat.from_rotation_vector": lambda v: turn.from_rotvec(v).as_quat(),
        "mat3.from_rotation_vector": lambda v: turn.from_rotvec(v).as_matrix(),
        "quat.angle": lambda q: quat(q).magnitude(),
        "quat.angle_between": lambda a, b: (quat(a).inv() * quat(b)).magnitude(),
        "quat.power": lambda q, t: (quat(q) ** t).as_quat(),
        "quat.slerp.short": lambda a, b, t: transform.Slerp([0, 1], quat([a, b]))(t).as_quat(),
    }
    for order in ORDERS:
        operations[f"quat.from_euler.{order}"] = lambda v, o=order: euler(v, o).as_quat()
        operations[f"mat3.from_euler.{order}"] = lambda v, o=order: euler(v, o).as_matrix()
        operations[f"quat.to_euler.{order}"] = lambda q, o=order: angles(quat(q), o)
        operations[f"quat.euler_x.{order}"] = lambda q, o=order: angles(quat(q), o)[0]
    return operations


def pyglm_operations():
    glm = pytest.importorskip("pyglm.glm")
    vec = glm.vec3

    def quat(q):
        return glm.quat(q[3], *q[:3])

    def parts(q):
        return [q.x, q.y, q.z, q.w]

    return {
        "quaternion.multiply": lambda a, b: parts(quat(a) * quat(b)),
        "quaternion.inverse": lambda q: parts(glm.inverse(quat(q))),
        "quaternion.conjugate": lambda q: parts(glm.conjugate(quat(q))),
        "quaternion.normalize": lambda q: parts(glm.normalize(quat(q))),
        "quat.from_axis_angle": lambda axis, angle: parts(glm.angleAxis(angle, vec(axis))),
        "quat.to_mat4": lambda q: glm.transpose(glm.mat4_cast(quat(q))).to_list(),
        "quat.from_mat4": lambda m: parts(glm.quat_cast(glm.transpose(glm.mat4(*m)))),
        "quat.from_euler.zyx": lambda angles: parts(glm.quat(vec(angles))),
        "quat.euler_y.zyx": lambda q: glm.yaw(quat(q)),
        "quat.rotate.world": lambda q, axis, angle: parts(glm.rotate(quat(q), angle, vec(axis))),
        "quat.look_rotation.rh": lambda forward, up: parts(glm.quatLookAtRH(vec(forward), vec(up))),
        "quat.look_rotation.lh": lambda forward, up: parts(glm.quatLookAtLH(vec(forward), vec(up))),
        "quat.slerp.short": lambda a, b, t: parts(glm.slerp(quat(a), quat(b), t)),
    }


@long
@pytest.mark.filterwarnings("ignore:Gimbal lock")
@pytest.mark.parametrize(
    ("library", "precision", "count"), [(scipy_operations, "f64", 150), (pyglm_operations, "f32", None)]
)
def test_the_reference_agrees_with_another_library(library, precision, count):
    operations = {f"std.{name}": function for name, function in library().items()}
    report = mathspec.check(
        SimpleNamespace(operations=operations, precision=precision), ops=list(operations), count=count
    )
    assert failures(report) == {}
    assert len(report.with_status("pass")) == len(operations)


def single(formula):
    """The formula with its arguments in f32."""

    def call(*args):
        with np.errstate(all="ignore"):
            return formula(*(np.float32(arg) for arg in args))

    return call


def matrix_of(q):
    return PORTS["plain_f32"].operations["std.quat.to_mat3"](q.tolist())


def unclamped_yaw(q):
    x, y, z, w = q
    return np.arcsin(2 * (w * y - x * z))


def euler_without_gimbal_lock(q):
    m = matrix_of(q)
    return [
        np.arctan2(0 - m[1, 2], m[2, 2]),
        np.arcsin(np.clip(m[0, 2], -1, 1)),
        np.arctan2(0 - m[0, 1], m[0, 0]),
    ]


def euler_locked_only_at_one(m):
    if abs(m[0, 2]) < 1:
        return [np.arctan2(-m[1, 2], m[2, 2]), np.arcsin(m[0, 2]), np.arctan2(-m[0, 1], m[0, 0])]
    return [np.arctan2(m[2, 1], m[1, 1]), math.copysign(math.pi / 2, m[0, 2]), 0.0]


def unclamped_axis_angle(m):
    turn = PORTS["second_f32"].operations["std.mat3.to_axis_angle"](m.tolist())
    return turn if abs(np.trace(m) - 1) <= 2 or np.trace(m) < 0 else {"axis": turn["axis"], "angle": math.nan}


def scale_as_product(q, s):
    return PORTS["plain_f32"].operations["std.quaternion.multiply"](q.tolist(), [float(s)] * 4)


def unclamped_angle_between(a, b):
    return np.arccos(2 * np.dot(a, b) ** 2 - 1)


def slerp_whose_shortcut_skips_the_sign(a, b, t):
    cosine = np.dot(a, b)
    if abs(cosine) >= 1:
        return a
    if np.sqrt(1 - cosine * cosine) < 0.001:
        return a + (b - a) * t
    return PORTS["plain_f32"].operations["std.quat.slerp.short"](a.tolist(), b.tolist(), float(t))


@long
@pytest.mark.parametrize(
    ("operation", "formula", "grade"),
    [
        ("std.quat.euler_y.zyx", unclamped_yaw, "breaks"),
        ("std.quat.to_euler.xyz", euler_without_gimbal_lock, "breaks"),
        ("std.mat4.to_euler.xyz", euler_locked_only_at_one, "breaks"),
        ("std.mat3.to_axis_angle", unclamped_axis_angle, "breaks"),
        ("std.quaternion.scale", scale_as_product, "wrong"),
        ("std.quat.angle_between", unclamped_angle_between, "breaks"),
        ("std.quat.slerp.short", slerp_whose_shortcut_skips_the_sign, "breaks"),
    ],
)
def test_a_fault_that_a_library_shipped_fails_a_default_check(operation, formula, grade):
    port = SimpleNamespace(operations={operation: single(formula)}, precision="f32")
    (result,) = mathspec.check(port, ops=operation).with_status("fail")
    assert result.grade == grade


def euler_with_a_slip_at_gimbal_lock(m):
    if abs(m[0, 2]) < 0.9999:
        return euler_locked_only_at_one(m)
    return [np.arctan2(-m[2, 1], m[1, 1]), math.copysign(math.pi / 2, m[0, 2]), 0.0]


@long
def test_a_slip_at_gimbal_lock_is_not_called_a_missing_case_alone():
    operation = "std.mat3.to_euler.xyz"
    port = SimpleNamespace(operations={operation: single(euler_with_a_slip_at_gimbal_lock)}, precision="f32")
    (result,) = mathspec.check(port, ops=operation).with_status("fail")
    assert result.grade == "breaks" and "a slip inside that case" in result.diagnosis.says


DRIFTED = [[1.0000002, 0, 0.0001], [0, 1, 0], [-0.0001, 0, 1.0000002]]


@pytest.mark.parametrize(
    ("operation", "args", "right", "wrong"),
    [
        ("std.quat.euler_y.zyx", [[0, 0.7071068, 0, 0.7071068]], 1.57079633, "nan"),
        ("std.quat.to_euler.xyz", [[0.5, 0.5, 0.5, 0.5]], [1.57079633, 1.57079633, 0], [0, 1.57079633, 0]),
        (
            "std.mat3.to_axis_angle",
            [DRIFTED],
            {"axis": [0, 1, 0], "angle": 1e-4},
            {"axis": [0, 1, 0], "angle": "nan"},
        ),
        ("std.quaternion.scale", [[1, 2, 3, 4], 2], [2, 4, 6, 8], [8, 16, 12, -4]),
    ],
)
def test_a_reported_call_passes_with_its_right_value_alone(tmp_path, operation, args, right, wrong):
    def statuses(answer):
        path = tmp_path / "calls.jsonl"
        lines = [{"mathspec": 1, "precision": "f32"}, {"op": operation, "args": args, "result": answer}]
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines), "utf-8")
        report = mathspec.verify(path)
        return [len(report.with_status(status)) for status in ("pass", "fail")]

    assert (statuses(right), statuses(wrong)) == ([1, 0], [0, 1])
