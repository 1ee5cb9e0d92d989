import pytest

from mathspec.authoring.discovery.names import NameIndex, Strength
from mathspec.backends.libraries.model import LibraryFunction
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
    ],
)
def test_names_that_accuse_nobody(strength, key, operation):
    assert strength(key, operation) < Strength.PLAIN
