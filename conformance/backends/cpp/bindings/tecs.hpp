// Binds tecs's operations to their ids.
#pragma once

#include <gamemath/tecs.hpp>

#include <server.hpp>

inline void bind_tecs(const mathspec::Group& ops) {
    ops.bind("vec2.add", tecs::vec2::add);
    ops.bind("vec2.angle", tecs::vec2::angle);
    ops.bind("vec2.angleBetween", tecs::vec2::angleBetween);
    ops.bind("vec2.cross", tecs::vec2::cross);
    ops.bind("vec2.distance", tecs::vec2::distance);
    ops.bind("vec2.distanceSquared", tecs::vec2::distanceSquared);
    ops.bind("vec2.dot", tecs::vec2::dot);
    ops.bind("vec2.length", tecs::vec2::length);
    ops.bind("vec2.lengthSquared", tecs::vec2::lengthSquared);
    ops.bind("vec2.lerp", tecs::vec2::lerp);
    ops.bind("vec2.moveTowards", tecs::vec2::moveTowards);
    ops.bind("vec2.normalize", tecs::vec2::normalize);
    ops.bind("vec2.project", tecs::vec2::project);
    ops.bind("vec2.reflect", tecs::vec2::reflect);
    ops.bind("vec2.rotate", tecs::vec2::rotate);
    ops.bind("vec2.scale", tecs::vec2::scale);
    ops.bind("vec2.signedAngleBetween", tecs::vec2::signedAngleBetween);
    ops.bind("vec2.subtract", tecs::vec2::subtract);
}
