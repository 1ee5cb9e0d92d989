"""The reference against libraries that share nothing with it."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation, Slerp
from verdicts import exact

SEEDS = range(8)


def same_rotation(quaternion, rotation):
    return (Rotation.from_quat(list(quaternion)).inv() * rotation).magnitude() < 1e-12


@pytest.mark.parametrize("seed", SEEDS)
def test_rotations_agree_with_scipy(seed):
    source = np.random.default_rng(seed)
    first, second = Rotation.from_quat(source.normal(size=(2, 4)))
    q, r, t = first.as_quat(), second.as_quat(), source.random()
    v, w, (pitch, yaw, roll) = source.normal(size=(3, 3)) * 3
    back, right = -v / np.linalg.norm(v), np.cross(v, w) / np.linalg.norm(np.cross(v, w))
    expected = {
        ("euler", pitch, yaw, roll): Rotation.from_euler("YXZ", [yaw, pitch, roll]),
        ("axisAngle", tuple(v), yaw): Rotation.from_rotvec(-back * yaw),
        ("mul", tuple(q), tuple(r)): first * second,
        ("inverse", tuple(q)): first.inv(),
        ("slerp", tuple(q), tuple(r), t): Slerp([0, 1], Rotation.concatenate([first, second]))(t),
        ("fromTo", tuple(v), tuple(w)): Rotation.align_vectors([w], [v])[0],
        ("lookAt", tuple(v), tuple(w)): Rotation.from_matrix(
            np.column_stack([right, np.cross(back, right), back])
        ),
    }
    assert [
        call[0]
        for call, turn in expected.items()
        if not same_rotation(exact(f"moud.quat.{call[0]}", *call[1:]), turn)
    ] == []
    assert list(exact("moud.quat.rotate", q, v)) == pytest.approx(first.apply(v), abs=1e-13)


@pytest.mark.parametrize("seed", SEEDS)
def test_frames_agree_with_scipy(seed):
    source = np.random.default_rng(seed)
    first, second = Rotation.from_quat(source.normal(size=(2, 4)))
    p, q, v = source.normal(size=(3, 3)) * 5
    f, g = {"position": p, "rotation": first.as_quat()}, {"position": q, "rotation": second.as_quat()}
    vectors = {
        "lookVector": ([f], first.apply([0, 0, -1])),
        "rightVector": ([f], first.apply([1, 0, 0])),
        "upVector": ([f], first.apply([0, 1, 0])),
        "pointToWorldSpace": ([f, v], p + first.apply(v)),
        "pointToObjectSpace": ([f, v], first.inv().apply(v - p)),
        "vectorToWorldSpace": ([f, v], first.apply(v)),
        "vectorToObjectSpace": ([f, v], first.inv().apply(v)),
    }
    for name, (args, vector) in vectors.items():
        assert list(exact(f"moud.cframe.{name}", *args)) == pytest.approx(vector, abs=1e-13), name
    frames = {
        "mul": ([f, g], p + first.apply(q), first * second),
        "inverse": ([f], first.inv().apply(-p), first.inv()),
        "toObjectSpace": ([f, g], first.inv().apply(q - p), first.inv() * second),
        "lerp": ([f, g, 0.3], p + (q - p) * 0.3, Slerp([0, 1], Rotation.concatenate([first, second]))(0.3)),
        "angles": (list(v), [0, 0, 0], Rotation.from_euler("YXZ", v[[1, 0, 2]])),
    }
    for name, (args, position, rotation) in frames.items():
        frame = exact(f"moud.cframe.{name}", *args)
        assert list(frame.position) == pytest.approx(position, abs=1e-13), name
        assert same_rotation(frame.rotation, rotation), name


@pytest.fixture
def shapely():
    return pytest.importorskip("shapely", reason="Shapely is not installed")


def shapes(shapely, seed):
    """Each kind of shape, with its core as Shapely's geometry about the local origin, and its skin."""
    source = np.random.default_rng(seed)
    hull = shapely.MultiPoint(source.normal(size=(9, 2)) * [3, 1] + 7).convex_hull
    outline = list(hull.exterior.coords[:-1])[:: 1 if seed % 2 else -1]
    centred = shapely.affinity.translate(hull, -hull.centroid.x, -hull.centroid.y)
    width, height, skin = source.uniform(0.2, 3, 3)
    return [
        ({"kind": "circle", "radius": skin}, shapely.Point(0, 0), skin),
        (
            {"kind": "capsule", "length": width, "radius": skin},
            shapely.LineString([(-width / 2, 0), (width / 2, 0)]),
            skin,
        ),
        (
            {"kind": "rectangle", "size": [width, height]},
            shapely.box(-width / 2, -height / 2, width / 2, height / 2),
            0,
        ),
        ({"kind": "polygon", "vertices": outline}, centred, 0),
        ({"kind": "polygon", "vertices": outline, "skin": skin}, centred, skin),
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_areas_centroids_and_boxes_agree_with_shapely(shapely, seed):
    for shape, core, skin in shapes(shapely, seed):
        whole = core.buffer(skin, quad_segs=2048) if skin else core
        posed = shapely.affinity.translate(
            shapely.affinity.rotate(whole, 0.9, (0, 0), use_radians=True), 5, -1
        )
        box = exact("fx2d.FxShape.set_world_pose", shape | {"offset": [1, 1, 0.2]}, [4, -2, 0.7])
        assert exact("fx2d.FxShape.area", shape) == pytest.approx(whole.area, rel=1e-6)
        assert list(box) == pytest.approx(posed.bounds, abs=1e-5)
        if shape["kind"] == "polygon":
            local = shapely.Polygon(exact("fx2d.FxShape.__vertices", shape))
            assert local.hausdorff_distance(core) < 1e-12
            assert not local.exterior.is_ccw


def integrated_inertia(shapely, core, skin):
    """The midpoint rule over a fine grid, for a mass of 1: about the origin, and about the centre of mass."""
    whole = core.buffer(skin, quad_segs=64) if skin else core
    low_x, low_y, high_x, high_y = whole.bounds
    middles = (np.arange(500) + 0.5) / 500
    x, y = np.meshgrid(low_x + (high_x - low_x) * middles, low_y + (high_y - low_y) * middles)
    inside = shapely.contains_xy(whole, x, y)
    return np.mean(x[inside] ** 2 + y[inside] ** 2), np.var(x[inside]) + np.var(y[inside])


@pytest.mark.parametrize("seed", range(2))
def test_inertias_agree_with_numerical_integration(shapely, seed):
    *sharp, (rounded, core, skin) = shapes(shapely, seed)
    for shape, *geometry in sharp:
        about_origin, _ = integrated_inertia(shapely, *geometry)
        assert exact("fx2d.FxShape.calc_inertia", shape, 3) == pytest.approx(3 * about_origin, rel=1e-3)
    ring, *true = (exact("fx2d.FxShape.calc_inertia", rounded, 1, alternative=index) for index in range(3))
    assert true == pytest.approx(integrated_inertia(shapely, core, skin), rel=1e-3)
    assert ring > true[0] > true[1]
