"""Other libraries, called as their users call them, pass the spec of numbers, vectors, curves and colour."""

import colorsys
import operator
from types import SimpleNamespace

import numpy as np
import pytest

from mathspec.backends.python import PythonBackend
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite

SUITE = open_suite()
SIZES = [pytest.param(2, marks=pytest.mark.long), 3, pytest.param(4, marks=pytest.mark.long)]


def grades(operations):
    """The grade of each operation that fails."""
    backend = PythonBackend(SUITE.spec, SimpleNamespace(operations=operations), "evidence")
    checker = Checker(SUITE, backend, Settings(count=40))
    results = [checker.check(SUITE.spec.operation(known)) for known in operations]
    assert all(result.judged >= 30 for result in results)
    return {result.id: result.grade for result in results if result.failed}


def through_glm(glm, prefix, functions):
    def bound(function):
        def call(*args):
            answer = function(*(a if np.isscalar(a) else getattr(glm, f"dvec{len(a)}")(*a) for a in args))
            return answer if np.isscalar(answer) else list(answer)

        return call

    return {f"{prefix}.{name}": bound(function) for name, function in functions.items()}


def glm_by_component(glm):
    same = "min max clamp abs sign floor ceil round fract step smoothstep sqrt"
    return {name: getattr(glm, name) for name in same.split()} | {
        "truncate": glm.trunc,
        "mod": operator.mod,
        "lerp": glm.mix,
        "inverse_sqrt": glm.inversesqrt,
    }


def test_pyglm_agrees_on_numbers():
    glm = pytest.importorskip("pyglm.glm")
    same = {name: getattr(glm, name) for name in ["sin", "cos", "tan", "asin", "acos", "atan", "exp", "log"]}
    functions = glm_by_component(glm) | same | {"atan2": glm.atan, "multiply_add": glm.fma}
    angles = through_glm(glm, "std.angle", {"to_degrees": glm.degrees, "to_radians": glm.radians})
    assert grades(through_glm(glm, "std.number", functions) | angles) == {}


@pytest.mark.parametrize("size", SIZES)
def test_pyglm_agrees_on_vectors(size):
    glm = pytest.importorskip("pyglm.glm")
    functions = glm_by_component(glm) | {
        **{
            name: getattr(glm, name)
            for name in ["dot", "length", "distance", "normalize", "reflect", "refract"]
        },
        "length_squared": glm.length2,
        "distance_squared": glm.distance2,
        "face_forward": glm.faceforward,
        "clamp_scalar": glm.clamp,
        "lerp_components": glm.mix,
        "scalar_subtract": lambda s, v: s - v,
        "scalar_divide": lambda s, v: s / v,
    }
    if size == 2:
        functions |= {"rotate": glm.rotate}
    if size == 3:
        functions |= {"cross": glm.cross, "rotate": lambda v, axis, angle: glm.rotate(v, angle, axis)}
        functions |= {f"rotate_{axis}": getattr(glm, f"rotate{axis.upper()}") for axis in "xyz"}
    assert grades(through_glm(glm, f"std.vec{size}", functions)) == {}


def test_pyglm_agrees_on_srgb_to_the_digits_of_its_constants():
    glm = pytest.importorskip("pyglm.glm")
    functions = {
        **{f"srgb_to_linear_{form}": glm.convertSRGBToLinear for form in ("rgb", "rgba")},
        **{f"linear_to_srgb_{form}": glm.convertLinearToSRGB for form in ("rgb", "rgba")},
    }
    assert set(grades(through_glm(glm, "std.color", functions)).values()) <= {"imprecise"}


def test_scipy_agrees():
    interpolate = pytest.importorskip("scipy.interpolate")
    spatial = pytest.importorskip("scipy.spatial")

    def bezier(*args):
        return interpolate.BPoly(np.array(args[:-1])[:, None], [0, 1])(args[-1])

    def hermite(p0, tangent0, p1, tangent1, t):
        return interpolate.CubicHermiteSpline([0, 1], [p0, p1], [tangent0, tangent1])(t)

    def catmull_rom(*args):
        points = np.array(args[:-1])
        return interpolate.CubicHermiteSpline([-1, 0, 1, 2], points, np.gradient(points, axis=0))(args[-1])

    def orthonormalize(normal, tangent):
        q, r = np.linalg.qr(np.transpose([normal, tangent]))
        return dict(zip(("normal", "tangent"), (q * np.sign(np.diag(r))).T, strict=True))

    def rotate(v, axis, angle):
        return spatial.transform.Rotation.from_rotvec(np.multiply(axis, angle)).apply(np.array(v))

    functions = {
        "quadratic_bezier": bezier,
        "cubic_bezier": bezier,
        "hermite": hermite,
        "catmull_rom": catmull_rom,
        "rotate": rotate,
        "orthonormalize": orthonormalize,
        "distance": spatial.distance.euclidean,
        "distance_squared": spatial.distance.sqeuclidean,
        "manhattan_distance": spatial.distance.cityblock,
        "slerp": lambda a, b, t: spatial.geometric_slerp(a, b, [t])[0],
    }
    assert grades({f"std.vec3.{name}": function for name, function in functions.items()}) == {}


def test_pygame_agrees_but_for_the_digits_that_acos_loses():
    vector = pytest.importorskip("pygame.math").Vector3
    functions = {
        "project": lambda v, n: vector(v).project(n),
        "reflect_any_normal": lambda v, n: vector(v).reflect(n),
        "move_toward": lambda at, target, step: vector(at).move_towards(target, step),
        "clamp_length": lambda v, least, most: vector(v).clamp_magnitude(least, most),
        "smooth_lerp": lambda a, b, t: vector(a).smoothstep(b, t),
        "slerp": lambda a, b, t: vector(a).slerp(b, t),
    }
    found = grades({f"std.vec3.{name}": lambda *a, f=f: list(f(*a)) for name, f in functions.items()})
    assert found in ({}, {"std.vec3.slerp": "imprecise"})


def test_colorsys_agrees():
    def to_hsl(rgb):
        hue, lightness, saturation = colorsys.rgb_to_hls(*rgb)
        return hue, saturation, lightness

    functions = {
        "rgb_to_hsv": lambda rgb: colorsys.rgb_to_hsv(*rgb),
        "hsv_to_rgb": lambda hsv: colorsys.hsv_to_rgb(*hsv),
        "rgb_to_hsl": to_hsl,
        "hsl_to_rgb": lambda hsl: colorsys.hls_to_rgb(hsl[0], hsl[2], hsl[1]),
    }
    assert grades({f"std.color.{name}.fraction": function for name, function in functions.items()}) == {}
