import pytest

from mathspec.authoring.discovery.names import NameIndex, Strength
from mathspec.authoring.discovery.words import types_of_shapes
from mathspec.backends.libraries.model import Component, LibraryFunction, Shape
from mathspec.spec.suite import open_suite

PREFIXED = [LibraryFunction(name, name) for name in ("xyz9_add", "xyz9_dot", "Zed_Add", "Zed_Dot")]


@pytest.fixture(scope="module")
def strength():
    index = NameIndex(open_suite().spec.select(["std.*"]), PREFIXED)

    def of(key, operation):
        owner, _, name = key.rpartition(".")
        found = {
            own.operation.id: own.strength for own in index.suggestions(LibraryFunction(key, name, owner))
        }
        return found.get(f"std.{operation}", Strength.NONE)

    return of


@pytest.mark.parametrize(
    ("key", "operation"),
    [
        ("Vector3Lerp", "vec3.lerp"),
        ("Zed_MulM4V4", "mat4.multiply_vector"),
        ("mat4x4_invert", "mat4.inverse"),
        ("Vec2.lengthsq", "vec2.length_squared"),
        ("Vec3.+=", "vec3.add"),
        ("quat_mat4", "quat.to_mat4"),
        ("Matrix.CreatePerspectiveLeftHanded", "camera.perspective.lh_zo"),
        ("Cubic.easeIn", "ease.cubic_in"),
    ],
)
def test_plain_names(strength, key, operation):
    assert strength(key, operation) >= Strength.PLAIN


@pytest.mark.parametrize(
    ("key", "operation"),
    [
        ("Vector3Lerp", "vec2.lerp"),
        ("vec3_add_wrapped", "vec3.add"),
        ("perspective_lh", "camera.perspective.rh_no"),
        ("mat4_mul", "mat4.multiply_affine"),
        ("rad_to_deg", "angle.to_radians"),
        ("Vector3.^", "vec3.cross"),
        ("mat3.uniformScale3D", "mat3.uniform_scale_2d.world"),
        ("mat3.uniformScale3D", "affine2.uniform_scale.world"),
    ],
)
def test_names_that_accuse_nobody(strength, key, operation):
    assert strength(key, operation) < Strength.PLAIN


@pytest.mark.parametrize(
    ("names", "kind"), [(["Matrix3x2"], "affine2"), (["Matrix3x2", "Matrix2x3"], "oblong")]
)
def test_a_3x2_matrix_is_a_transform_unless_there_is_a_2x3_too(names, kind):
    cells = tuple(Component(f"[{place}]", "f32") for place in range(6))
    assert types_of_shapes({name: Shape(name, cells) for name in names})["Matrix3x2"] == {kind}
