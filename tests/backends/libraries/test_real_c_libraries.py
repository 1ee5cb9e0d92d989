"""Discovery, with no edit to the bindings, on Debian's cglm and Box2D."""

import json
import os
import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.long


@pytest.fixture
def verdicts(cli, tmp_path):
    def run(header, *linked, only=()):
        if not Path(header).is_file() and os.environ.get("MATHSPEC_REQUIRE_TOOLS") != "1":
            pytest.skip(f"{header} is not installed")
        assert cli("discover", header, *linked, "--out", tmp_path).exit_code == 0
        chosen = [word for glob in only for word in ("--function", glob)]
        cli("check", "--config", tmp_path / "mathspec.toml", "--json", tmp_path / "report.json", *chosen)
        return json.loads((tmp_path / "report.json").read_text("utf-8"))["functions"]

    return run


def failing(functions):
    return {key for key, verdict in functions.items() if verdict["status"] == "fail"}


def test_box2d_is_bound_and_accused_of_nothing(verdicts):
    functions = verdicts("/usr/include/box2d/box2d.h", "box2d")
    assert not failing(functions)
    assert sum(verdict["status"] == "pass" for verdict in functions.values()) >= 60
    assert functions["b2Mat33.Solve33"]["op"] == "std.mat3.solve"  # It is in the shared library.
    assert functions["b2MulT(b2Rot, b2Vec2)"]["op"] == "std.rot2.unrotate_vector"
    assert functions["b2Vec2.operator*="]["op"] == "std.vec2.scale"


# Each was confirmed by calling cglm 0.8.8 directly.
CGLM_BUGS = {
    "glm_aabb_sphere",
    "glm_ease_bounce_inout",
    "glm_euler_angles",
    "glm_frustum_lh_no",
    "glm_frustum_lh_zo",
    "glm_quat_slerp",
    "glm_rotated",
    "glm_rotated_x",
    "glm_rotated_y",
    "glm_rotated_z",
}


def test_cglms_bugs_are_found_and_their_right_neighbours_pass(verdicts, tmp_path):
    version = Path("/usr/include/cglm/version.h")
    if version.is_file() and re.findall(r"define CGLM_VERSION_\w+ (\d+)", version.read_text()) != list("088"):
        pytest.skip("these are the bugs of cglm 0.8.8")
    right = {
        "glm_mul_sse2",
        "glm_vec3_muladds",
        "glm_bezier",
        "glm_frustum_rh_no",
        "glm_rotate",
        "glm_mat4_inv",
    }
    functions = verdicts("/usr/include/cglm/cglm.h", only=sorted(CGLM_BUGS | right))
    assert failing(functions) == CGLM_BUGS
    assert {functions[key]["status"] for key in right} == {"pass"}
    assert (tmp_path / "bindings.yaml").read_text("utf-8").count(": std.") >= 340
