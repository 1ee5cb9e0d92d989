// Binds FxShape's and FxEntity's operations to their ids.
#pragma once

#include <server.hpp>
#include "fx2d_codecs.hpp"

inline void bind_fx2d_shapes(const mathspec::Group& ops) {
    const mathspec::Group shapes = ops.group("FxShape.");
    shapes.bind("shape_type", [](const FxShape& shape) { return shape.shape_type(); });
    shapes.bind("is_circle", [](const FxShape& shape) { return shape.is_circle(); });
    shapes.bind("is_capsule", [](const FxShape& shape) { return shape.is_capsule(); });
    shapes.bind("is_polygon", [](const FxShape& shape) { return shape.is_polygon(); });
    shapes.bind("is_edge", [](const FxShape& shape) { return shape.is_edge(); });
    shapes.bind("radius", [](const FxShape& shape) { return shape.radius(); });
    shapes.bind("skin_radius", [](const FxShape& shape) { return shape.skin_radius(); });
    shapes.bind("vertices", [](const FxShape& shape) { return shape.vertices(); });
    shapes.bind("__vertices", [](const FxShape& shape) { return shape.__vertices(); });
    shapes.bind("centroid", [](const FxShape& shape) { return shape.centroid(); });
    shapes.bind("area", [](const FxShape& shape) { return shape.area(); });
    shapes.bind("offset_pose", [](const FxShape& shape) { return shape.offset_pose(); });
    shapes.bind("calc_inertia", [](const FxShape& shape, float mass) { return shape.calc_inertia(mass); });
    shapes.bind("set_world_pose", [](FxShape shape, FxVec3f pose) { return shape.set_world_pose(pose); });
    shapes.bind("set_world_pose.out", [](FxShape shape, FxVec3f pose) {
        FxArray<float> box(4);
        shape.set_world_pose(pose, box);
        return box;
    });
    shapes.bind("set_world_pose.twice", [](FxShape shape, FxVec3f first, FxVec3f second) {
        shape.set_world_pose(first);
        shape.set_world_pose(second);
        return shape.vertices();
    });

    using MaybeShape = const std::optional<FxShape>&;
    ops.bind("FxEntity.set_inertia", [](MaybeShape visual, MaybeShape collision, float mass) {
        FxEntity entity;
        entity.set_visual_geometry(visual);
        entity.set_collision_geometry(collision);
        entity.set_mass(mass);
        entity.set_inertia();
        return entity.inertia();
    });
}
