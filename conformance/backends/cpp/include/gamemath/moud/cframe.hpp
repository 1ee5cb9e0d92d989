// A frame: a position and a rotation.
#pragma once

#include "quat.hpp"

namespace moud {

struct CFrame {
    static constexpr const char* typeName = "CFrame";

    Vector3 position;
    Quat rotation;

    CFrame() = default;
    CFrame(double x, double y, double z) : position{x, y, z} {}
    explicit CFrame(Vector3 at) : position(at) {}
    CFrame(Vector3 at, Quat turn) : position(at), rotation(turn) {}
    CFrame(Vector3 from, Vector3 to) : position(from), rotation(Quat::lookAt(to - from)) {}

    static CFrame identity() { return {}; }
    static CFrame lookAt(Vector3 from, Vector3 to) { return {from, to}; }

    static CFrame angles(double pitch, double yaw, double roll) {
        return {Vector3{}, Quat::euler(pitch, yaw, roll)};
    }

    CFrame lookAt(Vector3 target) const { return {position, target}; }

    Vector3 lookVector() const { return rotation.rotate({0, 0, -1}); }
    Vector3 rightVector() const { return rotation.rotate({1, 0, 0}); }
    Vector3 upVector() const { return rotation.rotate({0, 1, 0}); }

    Vector3 vectorToWorldSpace(Vector3 v) const { return rotation.rotate(v); }
    Vector3 vectorToObjectSpace(Vector3 v) const { return rotation.inverse().rotate(v); }
    Vector3 pointToWorldSpace(Vector3 p) const { return position + vectorToWorldSpace(p); }

    // Subtracting first keeps nearby points accurate far from the origin.
    Vector3 pointToObjectSpace(Vector3 p) const { return vectorToObjectSpace(p - position); }

    CFrame toWorldSpace(const CFrame& g) const {
        return {pointToWorldSpace(g.position), rotation.mul(g.rotation)};
    }

    CFrame toObjectSpace(const CFrame& g) const {
        return {pointToObjectSpace(g.position), rotation.inverse().mul(g.rotation)};
    }

    CFrame operator*(const CFrame& g) const { return toWorldSpace(g); }
    CFrame inverse() const { return {vectorToObjectSpace(-position), rotation.inverse()}; }

    CFrame lerp(const CFrame& g, double t) const {
        return {position.lerp(g.position, t), rotation.slerp(g.rotation, t)};
    }
};

}  // namespace moud
