// Rotations as unit quaternions, in Hamilton's convention.
#pragma once

#include "vector3.hpp"

namespace moud {

struct Quat {
    static constexpr const char* typeName = "Quat";

    double x = 0, y = 0, z = 0, w = 1;

    static Quat identity() { return {}; }

    // The axis may have any length but zero.
    static Quat axisAngle(Vector3 axis, double angle) {
        return of(axis.unit() * std::sin(angle / 2), std::cos(angle / 2));
    }

    // Rolls about z, then pitches about x, then yaws about y.
    static Quat euler(double pitch, double yaw, double roll) {
        return axisAngle({0, 1, 0}, yaw).mul(axisAngle({1, 0, 0}, pitch)).mul(axisAngle({0, 0, 1}, roll));
    }

    // Turns -z onto forward. A zero forward gives no rotation; along the line of up, the roll is arbitrary.
    static Quat lookAt(Vector3 forward, Vector3 up = {0, 1, 0}) {
        if (forward.isZero()) return identity();
        const Vector3 right = unitNormal(forward.rescaled(), up.rescaled());
        const Vector3 back = -forward.unit();
        return fromAxes(right, back.cross(right), back);
    }

    // The shortest turn. A zero vector gives no rotation; between opposites, the axis is arbitrary.
    static Quat fromTo(Vector3 from, Vector3 to) {
        if (from.isZero() || to.isZero()) return identity();
        const Vector3 a = from.rescaled(), b = to.rescaled();
        const double sine = a.cross(b).magnitude(), cosine = a.dot(b);
        // tan(angle / 2) is both sin / (1 + cos) and (1 - cos) / sin. Take the one that does not cancel.
        const double sum = std::hypot(sine, cosine) + std::abs(cosine);
        return (cosine >= 0 ? of(a.cross(b), sum) : of(unitNormal(a, b) * sum, sine)).normalized();
    }

    Quat inverse() const { return {-x, -y, -z, w}; }

    // Turns by r first.
    Quat mul(Quat r) const {
        const Vector3 a = vector(), b = r.vector();
        return of(b * w + a * r.w + a.cross(b), w * r.w - a.dot(b));
    }

    Vector3 rotate(Vector3 v) const {
        const Vector3 across = vector().cross(v);
        // Dividing by the squared length keeps the quaternion's own rounding from stretching v.
        return v + (across * w + vector().cross(across)) * (2 / dot(*this));
    }

    // The shorter way round at an even speed, with t unclamped.
    Quat slerp(Quat r, double t) const {
        if (t == 0) return *this;
        if (t == 1) return r;
        if (dot(r) < 0) r = r.times(-1);
        // From the nearer end, the error in the angle has the shorter way to grow.
        return t <= 0.5 ? alongArc(r, t) : r.alongArc(*this, 1 - t);
    }

private:
    static Quat of(Vector3 v, double scalar) { return {v.x, v.y, v.z, scalar}; }
    Vector3 vector() const { return {x, y, z}; }
    std::array<double, 4> parts() const { return {x, y, z, w}; }
    double dot(Quat r) const { return vector().dot(r.vector()) + w * r.w; }
    Quat plus(Quat r) const { return {x + r.x, y + r.y, z + r.z, w + r.w}; }
    Quat times(double factor) const { return of(vector() * factor, w * factor); }

    Quat normalized() const {
        const auto unit = gamemath::withLength(parts(), 1.0);
        return {unit[0], unit[1], unit[2], unit[3]};
    }

    Quat alongArc(Quat end, double t) const {
        const Quat chord = end.plus(times(-1));
        const Quat tangent = chord.plus(times(-dot(chord)));
        const double angle = t * std::atan2(gamemath::length(tangent.parts()), dot(end));
        return times(std::cos(angle)).plus(tangent.normalized().times(std::sin(angle)));
    }

    // The direction of a x b or, where that is zero, some direction square to a.
    static Vector3 unitNormal(Vector3 a, Vector3 b) {
        const Vector3 normal = a.cross(b);
        if (!normal.isZero()) return normal.unit();
        return (std::abs(a.x) > std::abs(a.y) ? Vector3{-a.z, 0, a.x} : Vector3{0, a.z, -a.y}).unit();
    }

    // Takes x, y and z to i, j and k. Each branch is the answer times one of its large components.
    static Quat fromAxes(Vector3 i, Vector3 j, Vector3 k) {
        const double trace = i.x + j.y + k.z;
        const double largest = std::max({trace, i.x, j.y, k.z});
        if (largest == trace) return Quat{j.z - k.y, k.x - i.z, i.y - j.x, 1 + trace}.normalized();
        if (largest == i.x) return Quat{1 + i.x - j.y - k.z, i.y + j.x, k.x + i.z, j.z - k.y}.normalized();
        if (largest == j.y) return Quat{i.y + j.x, 1 - i.x + j.y - k.z, j.z + k.y, k.x - i.z}.normalized();
        return Quat{k.x + i.z, j.z + k.y, 1 - i.x - j.y + k.z, i.y - j.x}.normalized();
    }
};

}  // namespace moud
