// Binds Moud's operations to their ids.
#pragma once

#include <gamemath/moud.hpp>

#include <server.hpp>

namespace mathspec {

template <>
struct Codec<moud::Vector3> {
    static moud::Vector3 read(const Json& json) {
        return moud::Vector3::of(decode<std::array<double, 3>>(json));
    }

    static void write(std::string& out, moud::Vector3 v) { encode(out, v.parts()); }
};

template <>
struct Codec<moud::Quat> {
    static moud::Quat read(const Json& json) {
        const auto [x, y, z, w] = decode<std::array<double, 4>>(json);
        return {x, y, z, w};
    }

    static void write(std::string& out, moud::Quat q) { encode(out, std::array{q.x, q.y, q.z, q.w}); }
};

template <>
struct Codec<moud::CFrame> {
    static moud::CFrame read(const Json& json) {
        return {decode<moud::Vector3>(json["position"]), decode<moud::Quat>(json["rotation"])};
    }

    static void write(std::string& out, const moud::CFrame& frame) {
        out += "{\"position\":";
        encode(out, frame.position);
        out += ",\"rotation\":";
        encode(out, frame.rotation);
        out += '}';
    }
};

}  // namespace mathspec

namespace moud_bindings {

using mathspec::Group;
using mathspec::Json;
using moud::CFrame;
using moud::Quat;
using V = moud::Vector3;
using Maybe = std::optional<double>;

inline void bind_vec3(const Group& ops) {
    ops.bind("new", [](double x, double y, double z) { return V{x, y, z}; });
    ops.bind("x", [](V v) { return v.x; });
    ops.bind("y", [](V v) { return v.y; });
    ops.bind("z", [](V v) { return v.z; });
    ops.bind("magnitude", [](V v) { return v.magnitude(); });
    ops.bind("unit", [](V v) { return v.unit(); });
    ops.bind("add", [](V v, V w) { return v + w; });
    ops.bind("sub", [](V v, V w) { return v - w; });
    ops.bind("mul", [](V v, double factor) { return v * factor; });
    ops.bind("neg", [](V v) { return -v; });
    ops.bind("distance", [](V v, V w) { return v.distance(w); });
    ops.bind("distanceSq", [](V v, V w) { return v.distanceSq(w); });
    ops.bind("dot", [](V v, V w) { return v.dot(w); });
    ops.bind("cross", [](V v, V w) { return v.cross(w); });
    ops.bind("lerp", [](V v, V w, double t) { return v.lerp(w, t); });
    ops.bind("angleTo", [](V v, V w) { return v.angleTo(w); });
    ops.bind("flat", [](V v) { return v.flat(); });
    ops.bind("clampMagnitude", [](V v, double limit) { return v.clampMagnitude(limit); });
    ops.bind("abs", [](V v) { return v.abs(); });
    ops.bind("floor", [](V v) { return v.floor(); });
}

inline void bind_cframe(const Group& ops) {
    ops.bind("new.xyz", [](double x, double y, double z) { return CFrame(x, y, z); });
    ops.bind("new.position", [](V position) { return CFrame(position); });
    ops.bind("new.lookAt", [](V from, V to) { return CFrame(from, to); });
    ops.bind("angles", CFrame::angles);
    ops.bind("lookAt.static", [](V from, V to) { return CFrame::lookAt(from, to); });
    ops.bind("lookAt.method", [](CFrame f, V target) { return f.lookAt(target); });
    ops.bind("identity", CFrame::identity);
    ops.bind("position", [](CFrame f) { return f.position; });
    ops.bind("rotation", [](CFrame f) { return f.rotation; });
    ops.bind("lookVector", [](CFrame f) { return f.lookVector(); });
    ops.bind("rightVector", [](CFrame f) { return f.rightVector(); });
    ops.bind("upVector", [](CFrame f) { return f.upVector(); });
    ops.bind("mul", [](CFrame f, CFrame g) { return f * g; });
    ops.bind("inverse", [](CFrame f) { return f.inverse(); });
    ops.bind("lerp", [](CFrame f, CFrame g, double t) { return f.lerp(g, t); });
    ops.bind("toObjectSpace", [](CFrame f, CFrame g) { return f.toObjectSpace(g); });
    ops.bind("toWorldSpace", [](CFrame f, CFrame g) { return f.toWorldSpace(g); });
    ops.bind("pointToObjectSpace", [](CFrame f, V p) { return f.pointToObjectSpace(p); });
    ops.bind("pointToWorldSpace", [](CFrame f, V p) { return f.pointToWorldSpace(p); });
    ops.bind("vectorToObjectSpace", [](CFrame f, V v) { return f.vectorToObjectSpace(v); });
    ops.bind("vectorToWorldSpace", [](CFrame f, V v) { return f.vectorToWorldSpace(v); });
}

inline void bind_quat(const Group& ops) {
    ops.bind("identity", Quat::identity);
    ops.bind("axisAngle", Quat::axisAngle);
    ops.bind("euler", Quat::euler);
    ops.bind("lookAt", [](V forward, std::optional<V> up) {
        return up ? Quat::lookAt(forward, *up) : Quat::lookAt(forward);
    });
    ops.bind("fromTo", Quat::fromTo);
    ops.bind("slerp", [](Quat q, Quat r, double t) { return q.slerp(r, t); });
    ops.bind("inverse", [](Quat q) { return q.inverse(); });
    ops.bind("rotate", [](Quat q, V v) { return q.rotate(v); });
    ops.bind("mul", [](Quat q, Quat r) { return q.mul(r); });
}

inline void bind_math(const Group& ops) {
    namespace math = moud::math;
    ops.bind("remap", math::remap);
    ops.bind("lerp", [](double a, double b, double t) { return math::lerp(a, b, t); });
    ops.bind("inverseLerp", math::inverseLerp);
    ops.bind("approach", math::approach);
    ops.bind("smoothDamp", [](double x, double target, Maybe velocity, double time, double dt, Maybe cap) {
        const double maxSpeed = cap.value_or(HUGE_VAL);
        const auto next = math::smoothDamp(x, target, velocity.value_or(0), time, dt, maxSpeed);
        return std::array{next.value, next.velocity};
    });
    ops.bind("noise", [](double x, Maybe y, Maybe z) {
        return math::noise(x, y.value_or(0), z.value_or(0));
    });
    ops.bind("fbm", [](double x, Maybe y, Maybe z, std::optional<int> octaves, Maybe lacunarity, Maybe gain) {
        return math::fbm(x, y.value_or(0), z.value_or(0), octaves.value_or(math::defaultOctaves),
                         lacunarity.value_or(math::defaultLacunarity), gain.value_or(math::defaultGain));
    });
    ops.bind("bezier.number", &math::bezier<double>);
    ops.bind("bezier.vec3", &math::bezier<V>);
    ops.bind("catmullRom.number", &math::catmullRom<double>);
    ops.bind("catmullRom.vec3", &math::catmullRom<V>);
}

inline void bind_random(const Group& ops) {
    static moud::Random random(2002);  // A fixed seed, so that a check gives the same verdict every time.
    ops.bind("range", [](double low, double high) { return random.range(low, high); });
    ops.bind("int", [](std::int64_t low, std::int64_t high) { return random.integer(low, high); });
    ops.bind("chance", [](double probability) { return random.chance(probability); });
    ops.bind("pick", [](const std::vector<Json>& list) { return random.pick(list); });
    ops.bind("shuffle", [](const std::vector<Json>& list) { return random.shuffle(list); });
    ops.bind("unit", [] { return random.unit(); });
    ops.bind("onSphere", [](double radius) { return random.onSphere(radius); });
    ops.bind("inSphere", [](double radius) { return random.inSphere(radius); });
    ops.bind("inCircle", [](double radius) { return random.inCircle(radius); });
    ops.bind("inBox", [](V size) { return random.inBox(size); });
}

}  // namespace moud_bindings

inline void bind_moud(const mathspec::Group& ops) {
    using namespace moud_bindings;
    bind_vec3(ops.group("vec3."));
    bind_cframe(ops.group("cframe."));
    bind_quat(ops.group("quat."));
    bind_math(ops.group("math."));
    bind_random(ops.group("random."));
    ops.bind("angle.wrap", moud::angle::wrap);
    ops.bind("angle.delta", moud::angle::delta);
    ops.bind("angle.lerp", moud::angle::lerp);
    ops.bind("typeof.vec3", [](V) { return V::typeName; });
    ops.bind("typeof.cframe", [](CFrame) { return CFrame::typeName; });
    ops.bind("typeof.quat", [](Quat) { return Quat::typeName; });
}
