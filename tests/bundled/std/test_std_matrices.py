"""The matrices, transforms and cameras of `std`, against other libraries and against faults that were shipped."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from pyglm import glm
from scipy import linalg
from scipy.spatial.transform import Rotation

import mathspec
from mathspec.backends.python import PythonBackend
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite

SUITE = open_suite()
FILES = ("matrices", "transforms", "affine", "transform-extras", "projections", "cameras")
IDS = [
    operation.id
    for operation in SUITE.spec.select(["std.mat*", "std.affine2.*", "std.camera.*"])
    if any(f"{name}.yaml" in operation.where for name in FILES)
]
SAMPLE = ["std.mat4.inverse", "std.mat4.decompose", "std.camera.look_at.rh", "std.camera.project.no_up"]
PURE = SUITE.module("conformance.backends.pure")
FAULTS = {fault.name: fault for fault in SUITE.module("conformance.faults").faults}
SAMPLE_THEN_ALL = [
    pytest.param(SAMPLE, 30, id="sample"),
    pytest.param(IDS, 150, id="all", marks=pytest.mark.long),
]


def failures(backend, ids, **settings):
    report = Checker(
        SUITE, PythonBackend(SUITE.spec, backend, "tested"), Settings(ops=tuple(ids), **settings)
    ).run()
    assert len(report.with_status("pass")) + len(report.with_status("fail")) == len(ids)
    return {result.id: result.failures for result in report.with_status("fail")}


def visible(failed):
    found = {
        known: [f.message for f in each if f.grade in ("wrong", "breaks")] for known, each in failed.items()
    }
    return {known: messages for known, messages in found.items() if messages}


@pytest.mark.parametrize(("ids", "count"), SAMPLE_THEN_ALL)
def test_pure_passes_strict(ids, count):
    assert failures(PURE, ids, level="strict", count=count) == {}


@pytest.mark.parametrize("port", ["plain_f32", "second_f32", "third_f32"])
@pytest.mark.parametrize(("ids", "count"), SAMPLE_THEN_ALL)
def test_textbook_formulas_in_f32_are_never_visibly_off(port, ids, count):
    assert visible(failures(SUITE.module("conformance.textbook").ports[port], ids, count=count)) == {}


def to_glm(value):
    if not isinstance(value, list):
        return value
    if isinstance(value[0], list):
        return glm.transpose(getattr(glm, f"mat{len(value)}")(*np.ravel(value).tolist()))
    return getattr(glm, f"vec{len(value)}")(*value)


def from_glm(function, *args):
    answer = function(*map(to_glm, args))
    return answer if isinstance(answer, float | dict) else np.transpose(answer.to_list()).tolist()


def glm_decompose(m):
    scale, rotation, translation = glm.vec3(), glm.quat(), glm.vec3()
    glm.decompose(m, scale, rotation, translation, glm.vec3(), glm.vec4())
    quaternion = [rotation.x, rotation.y, rotation.z, rotation.w]
    return {"translation": list(translation), "rotation": quaternion, "scale": list(scale)}


GLM = {
    **{
        f"std.mat{n}.{name}": function
        for n in (2, 3, 4)
        for name, function in {
            "multiply": lambda a, b: a * b,
            "multiply_vector": lambda m, v: m * v,
            "row_multiply": lambda v, m: v * m,
            "multiply_entries": glm.matrixCompMult,
            "outer_product": glm.outerProduct,
            "transpose": glm.transpose,
            "determinant": glm.determinant,
            "inverse": glm.inverse,
        }.items()
    },
    **{
        f"std.camera.{name}.{hand}_{depth}": getattr(glm, f"{theirs}{hand.upper()}_{depth.upper()}")
        for name, theirs in {
            "perspective": "perspective",
            "perspective_fov": "perspectiveFov",
            "orthographic": "ortho",
        }.items()
        for hand in ("rh", "lh")
        for depth in ("no", "zo")
    },
    "std.camera.frustum.rh_no": glm.frustumRH_NO,
    "std.camera.frustum.rh_zo": glm.frustumRH_ZO,
    "std.camera.perspective_infinite.rh_no": glm.infinitePerspective,
    "std.camera.orthographic_2d": glm.ortho,
    "std.camera.look_at.rh": glm.lookAtRH,
    "std.camera.look_at.lh": glm.lookAtLH,
    "std.camera.project_view.no_up": glm.projectNO,
    "std.camera.project_view.zo_up": glm.projectZO,
    "std.camera.unproject_view.no_up": glm.unProjectNO,
    "std.camera.unproject_view.zo_up": glm.unProjectZO,
    "std.mat4.inverse_affine": glm.affineInverse,
    "std.mat3.inverse_affine": glm.affineInverse,
    "std.mat4.inverse_transpose": glm.inverseTranspose,
    "std.mat4.translation": glm.translate,
    "std.mat4.scaling": glm.scale,
    "std.mat4.translate.local": glm.translate,
    "std.mat4.scale.local": glm.scale,
    "std.mat4.rotate_axis.local": glm.rotate,
    "std.mat3.translate_2d.local": glm.translate,
    "std.mat3.scale_2d.local": glm.scale,
    "std.mat3.rotate_2d.local": glm.rotate,
    "std.mat3.from_mat4": glm.mat3,
    "std.mat4.from_mat3": glm.mat4,
    "std.mat4.decompose": glm_decompose,
}
SCIPY = {
    **{f"std.mat{n}.inverse": linalg.inv for n in (2, 3, 4)},
    **{f"std.mat{n}.solve": linalg.solve for n in (2, 3)},
    "std.mat4.trace": np.trace,
    "std.mat4.frobenius_norm": linalg.norm,
    **{
        f"std.mat3.rotation_{axis}": partial(
            lambda axis, angle: Rotation.from_euler(axis, angle).as_matrix(), axis
        )
        for axis in "xyz"
    },
    "std.mat3.get_rotation_matrix": lambda m: linalg.polar(m)[0],
    "std.mat4.get_rotation": lambda m: Rotation.from_matrix(linalg.polar(np.array(m)[:3, :3])[0]).as_quat(),
    "std.mat4.compose": lambda t, q, s: [
        *np.column_stack([Rotation.from_quat(q).as_matrix() * s, t]),
        [0, 0, 0, 1],
    ],
}


@pytest.mark.parametrize("count", [10, pytest.param(300, marks=pytest.mark.long)])
def test_glm_agrees(count):
    operations = {known: partial(from_glm, function) for known, function in GLM.items()}
    assert failures(SimpleNamespace(operations=operations, precision="f32"), GLM, count=count) == {}


def test_scipy_agrees_to_the_digits_of_f32():
    """Its decompositions keep errors small beside the whole matrix, which is less than `auto` asks of f64."""
    assert failures(SimpleNamespace(operations=SCIPY, precision="f32"), SCIPY, count=30) == {}


def planted(name, known):
    def vec(value):
        return mathspec.Vec(map(vec, value)) if isinstance(value, list | tuple) else value

    def right(*args):
        answer = PURE.operations[known](*args)
        return (
            mathspec.Record({k: vec(v) for k, v in answer.items()})
            if isinstance(answer, dict)
            else vec(answer)
        )

    return lambda *args: FAULTS[name].formula(right, *map(vec, args))


def with_no_translation(block):
    return [[*row, 0] for row in block] + [[0, 0, 0, 1]]


HALF = 0.5**0.5
SHIPPED = {
    "gl-matrix 245": (
        "rotation-keeps-scale",
        "std.mat4.get_rotation",
        [with_no_translation([[0, -3, 0], [2, 0, 0], [0, 0, 4]])],
        [0, 0, 1.11803399, 1.11803399],
        [0, 0, HALF, HALF],
    ),
    "gl-matrix 3.4.4, getRotation": (
        "rotation-unscales-rows",
        "std.mat4.get_rotation",
        [with_no_translation([[2 * HALF, -3 * HALF, 0], [2 * HALF, 3 * HALF, 0], [0, 0, 4]])],
        [0, 0, 0.4146, 0.9239],
        [0, 0, 0.3827, 0.9239],
    ),
    "gl-matrix 3.4.4, decompose": (
        "decompose-unscales-rows",
        "std.mat4.decompose",
        [with_no_translation([[2 * HALF, -3 * HALF, 0], [2 * HALF, 3 * HALF, 0], [0, 0, 4]])],
        [0, 0, 0.4146, 0.9239],
        [0, 0, 0.3827, 0.9239],
    ),
    "glm 448": (
        "decompose-inverse-rotation",
        "std.mat4.decompose",
        [with_no_translation([[1, 0, 0], [0, 0.6, -0.8], [0, 0.8, 0.6]])],
        [-0.447213595, 0, 0, 0.894427191],
        [0.447213595, 0, 0, 0.894427191],
    ),
    "JOML 126": (
        "transpose-left-out",
        "std.mat3.transposed_multiply_vector",
        [[[1, 2, 0], [0, 1, 3], [0, 0, 1]], [1, 1, 1]],
        [3, 4, 1],
        [1, 3, 4],
    ),
    "cglm 0.8.8, frustum_lh_no": (
        "frustum-shift-of-other-hand",
        "std.camera.frustum.lh_no",
        [0, 2, 0, 2, 1, 10],
        [[1, 0, 1, 0], [0, 1, 1, 0], [0, 0, 11 / 9, -20 / 9], [0, 0, 1, 0]],
        [[1, 0, -1, 0], [0, 1, -1, 0], [0, 0, 11 / 9, -20 / 9], [0, 0, 1, 0]],
    ),
}


@pytest.mark.parametrize(("fault", "known", "args", "wrong", "right"), SHIPPED.values(), ids=SHIPPED)
def test_a_shipped_fault_fails_visibly(fault, known, args, wrong, right):
    def part(answer):
        return np.array(answer["rotation"] if isinstance(answer, dict) else answer, float)

    broken = planted(fault, known)
    assert part(broken(*args)) == pytest.approx(np.array(wrong), abs=1e-4)
    assert part(PURE.operations[known](*args)) == pytest.approx(np.array(right), abs=1e-4)
    assert list(visible(failures(SimpleNamespace(operations={known: broken}), [known]))) == [known]


@pytest.mark.parametrize("flip", [(-1, -1, 1), (1, -1, -1)])
def test_any_parts_that_rebuild_a_matrix_pass(flip):
    def decompose(m):
        parts = PURE.operations["std.mat4.decompose"](m)
        turn = Rotation.from_quat(parts["rotation"]) * Rotation.from_matrix(np.diag(flip))
        return parts | {"rotation": turn.as_quat(), "scale": np.multiply(parts["scale"], flip)}

    backend = SimpleNamespace(operations={"std.mat4.decompose": decompose})
    assert failures(backend, backend.operations, count=40) == {}


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        (lambda planes: planes[::-1], True),
        (lambda planes: [{name: -np.array(part) for name, part in plane.items()} for plane in planes], True),
        (lambda planes: [{name: -np.array(part) for name, part in planes[0].items()}, *planes[1:]], False),
        (lambda planes: [planes[1], *planes[1:]], False),
    ],
    ids=["another order", "all facing out", "one facing out", "one twice"],
)
def test_a_frustums_planes_are_judged_as_a_set(change, passes):
    known = "std.camera.frustum_planes.no"
    backend = SimpleNamespace(operations={known: lambda m: change(PURE.operations[known](m))})
    assert (failures(backend, [known], count=20) == {}) == passes


@pytest.mark.parametrize("invert", [np.linalg.inv, lambda m: np.linalg.inv(np.transpose(m)).T])
@pytest.mark.parametrize(
    "m",
    [
        [[1, 1, 0, 0], [-1, 0.5, -300, 200], [0, 0, -1, 0], [1, -0.09, 1, -1]],
        [[2, 70000, 40000, 0], [1, -1, 0, 0], [0, 0, 1, 1], [2, 0, 3, 1]],
    ],
)
def test_elimination_passes_on_a_matrix_with_uneven_rows(m, invert):
    (answer,) = mathspec.evaluate("std.mat4.inverse", [m]).answers
    assert (answer.low <= invert(m)).all() and (invert(m) <= answer.high).all()
    assert np.abs(np.subtract(answer.high, answer.low)).max() < 1e-8 * np.abs(answer.result).max()
