// Binds Eigen to the operations that it has a counterpart for.
#pragma once

#include "codecs.hpp"

#include <server.hpp>

using mathspec::Group;

template <class T>
void bind_tecs(const Group& ops) {
    using V = Vec<T, 2>;
    ops.bind("add", [](T ax, T ay, T bx, T by) -> V { return V(ax, ay) + V(bx, by); });
    ops.bind("subtract", [](T ax, T ay, T bx, T by) -> V { return V(ax, ay) - V(bx, by); });
    ops.bind("scale", [](T x, T y, T factor) -> V { return V(x, y) * factor; });
    ops.bind("dot", [](T ax, T ay, T bx, T by) { return V(ax, ay).dot(V(bx, by)); });
    ops.bind("length", [](T x, T y) { return V(x, y).norm(); });
    ops.bind("lengthSquared", [](T x, T y) { return V(x, y).squaredNorm(); });
    ops.bind("distance", [](T ax, T ay, T bx, T by) { return (V(bx, by) - V(ax, ay)).norm(); });
    ops.bind("distanceSquared", [](T ax, T ay, T bx, T by) { return (V(bx, by) - V(ax, ay)).squaredNorm(); });
    ops.bind("normalize", [](T x, T y) -> V { return V(x, y).normalized(); });
    ops.bind("rotate", [](T x, T y, T angle) -> V { return Eigen::Rotation2D<T>(angle) * V(x, y); });
    ops.bind("project", [](T x, T y, T ontoX, T ontoY) -> V {
        return Eigen::ParametrizedLine<T, 2>::Through(V::Zero(), V(ontoX, ontoY)).projection(V(x, y));
    });
}

template <class T>
void bind_moud_vec3(const Group& ops) {
    using V = Vec<T, 3>;
    ops.bind("new", [](T x, T y, T z) { return V(x, y, z); });
    ops.bind("x", [](V v) { return v.x(); });
    ops.bind("y", [](V v) { return v.y(); });
    ops.bind("z", [](V v) { return v.z(); });
    ops.bind("magnitude", [](V v) { return v.norm(); });
    ops.bind("unit", [](V v) -> V { return v.normalized(); });
    ops.bind("add", [](V a, V b) -> V { return a + b; });
    ops.bind("sub", [](V a, V b) -> V { return a - b; });
    ops.bind("mul", [](V v, T factor) -> V { return v * factor; });
    ops.bind("neg", [](V v) -> V { return -v; });
    ops.bind("distance", [](V a, V b) { return (b - a).norm(); });
    ops.bind("distanceSq", [](V a, V b) { return (b - a).squaredNorm(); });
    ops.bind("dot", [](V a, V b) { return a.dot(b); });
    ops.bind("cross", [](V a, V b) -> V { return a.cross(b); });
    ops.bind("abs", [](V v) -> V { return v.cwiseAbs(); });
    ops.bind("floor", [](V v) -> V { return v.array().floor(); });
}

template <class T>
Eigen::Quaternion<T> euler(T pitch, T yaw, T roll) {
    using V = Vec<T, 3>;
    using Turn = Eigen::AngleAxis<T>;
    return Turn(yaw, V::UnitY()) * Turn(pitch, V::UnitX()) * Turn(roll, V::UnitZ());
}

template <class T>
void bind_moud_quat(const Group& ops) {
    using V = Vec<T, 3>;
    using Q = Eigen::Quaternion<T>;
    ops.bind("identity", [] { return Q::Identity(); });
    // AngleAxis asks for a unit axis.
    ops.bind("axisAngle", [](V axis, T angle) { return Q(Eigen::AngleAxis<T>(angle, axis.normalized())); });
    ops.bind("euler", &euler<T>);
    ops.bind("fromTo", [](V a, V b) { return Q::FromTwoVectors(a, b); });
    ops.bind("slerp", [](Q q, Q r, T t) { return q.slerp(t, r); });
    ops.bind("inverse", [](Q q) { return q.inverse(); });
    ops.bind("rotate", [](Q q, V v) -> V { return q * v; });
    ops.bind("mul", [](Q q, Q r) { return q * r; });
}

template <class T>
void bind_moud_cframe(const Group& ops) {
    using V = Vec<T, 3>;
    using F = Rigid<T, 3>;
    ops.bind("identity", []() -> F { return F::Identity(); });
    ops.bind("new.xyz", [](T x, T y, T z) { return F(Eigen::Translation<T, 3>(x, y, z)); });
    ops.bind("new.position", [](V position) { return F(Eigen::Translation<T, 3>(position)); });
    ops.bind("angles", [](T pitch, T yaw, T roll) { return F(euler(pitch, yaw, roll)); });
    ops.bind("position", [](F f) -> V { return f.translation(); });
    ops.bind("rotation", [](F f) { return Eigen::Quaternion<T>(f.linear()); });
    ops.bind("lookVector", [](F f) -> V { return -f.linear().col(2); });
    ops.bind("rightVector", [](F f) -> V { return f.linear().col(0); });
    ops.bind("upVector", [](F f) -> V { return f.linear().col(1); });
    for (const char* name : {"mul", "toWorldSpace"}) ops.bind(name, [](F f, F g) -> F { return f * g; });
    ops.bind("toObjectSpace", [](F f, F g) -> F { return f.inverse() * g; });
    ops.bind("inverse", [](F f) { return f.inverse(); });
    ops.bind("pointToWorldSpace", [](F f, V p) -> V { return f * p; });
    ops.bind("pointToObjectSpace", [](F f, V p) -> V { return f.inverse() * p; });
    ops.bind("vectorToWorldSpace", [](F f, V v) -> V { return f.linear() * v; });
    ops.bind("vectorToObjectSpace", [](F f, V v) -> V { return f.inverse().linear() * v; });
}

template <class T>
void bind_moud_angle(const Group& ops) {
    using R = Eigen::Rotation2D<T>;
    ops.bind("wrap", [](T a) { return R(a).smallestAngle(); });
    ops.bind("delta", [](T a, T b) { return (R(a).inverse() * R(b)).smallestAngle(); });
    ops.bind("lerp", [](T a, T b, T t) { return R(a).slerp(t, R(b)).angle(); });
}

template <class T, int N>
void bind_fx2d_vector(const Group& ops) {
    using V = Vec<T, N>;
    ops.bind("x", [](V v) { return v.x(); });
    ops.bind("y", [](V v) { return v.y(); });
    ops.bind("set_x", [](V v, T s) { v.x() = s; return v; });
    ops.bind("set_y", [](V v, T s) { v.y() = s; return v; });
    ops.bind("fill", [](T s) -> V { return V::Constant(s); });
    ops.bind("add", [](V a, V b) -> V { return a + b; });
    ops.bind("sub", [](V a, V b) -> V { return a - b; });
    ops.bind("dot", [](V a, V b) { return a.dot(b); });
    ops.bind("norm", [](V v) { return v.norm(); });
    ops.bind("normalized", [](V v) -> V { return v.normalized(); });
}

// Arithmetic between a number and each entry of a vector or a list.
template <class A>
void bind_scalar_arithmetic(const Group& ops) {
    using T = typename A::Scalar;
    ops.bind("add_scalar", [](A a, T s) -> A { return a.array() + s; });
    ops.bind("sub_scalar", [](A a, T s) -> A { return a.array() - s; });
    ops.bind("mul_scalar", [](A a, T s) -> A { return a.array() * s; });
    ops.bind("div_scalar", [](A a, T s) -> A { return a.array() / s; });
    ops.bind("scalar_add", [](T s, A a) -> A { return s + a.array(); });
    ops.bind("scalar_sub", [](T s, A a) -> A { return s - a.array(); });
    ops.bind("scalar_mul", [](T s, A a) -> A { return s * a.array(); });
    ops.bind("scalar_div", [](T s, A a) -> A { return s / a.array(); });
}

template <class T>
void bind_fx2d_array(const Group& ops) {
    using A = List<T>;
    using Entry = std::pair<Eigen::Index, T>;
    bind_scalar_arithmetic<A>(ops);
    ops.bind("size", [](A a) { return a.size(); });
    ops.bind("neg", [](A a) -> A { return -a; });
    ops.bind("add", [](A a, A b) -> A { return a + b; });
    ops.bind("sub", [](A a, A b) -> A { return a - b; });
    ops.bind("mul", [](A a, A b) -> A { return a * b; });
    ops.bind("div", [](A a, A b) -> A { return a / b; });
    ops.bind("add_inplace", [](A a, A b) { return a += b; });
    ops.bind("sub_inplace", [](A a, A b) { return a -= b; });
    ops.bind("mul_inplace", [](A a, A b) { return a *= b; });
    ops.bind("div_inplace", [](A a, A b) { return a /= b; });
    ops.bind("min", [](A a) { return a.minCoeff(); });
    ops.bind("max", [](A a) { return a.maxCoeff(); });
    ops.bind("argmin", [](A a) { Entry at; at.second = a.minCoeff(&at.first); return at; });
    ops.bind("argmax", [](A a) { Entry at; at.second = a.maxCoeff(&at.first); return at; });
    ops.bind("mean", [](A a) { return a.mean(); });
    ops.bind("as.f32", [](A a) -> List<float> { return a.template cast<float>(); });
    ops.bind("as.f64", [](A a) -> List<double> { return a.template cast<double>(); });
    ops.bind("as.i32", [](A a) -> List<int> { return a.template cast<int>(); });
}

// Fx2D has these in single precision alone.
inline void bind_fx2d_floats(const Group& ops) {
    using V = Eigen::Vector2f;
    using R = Eigen::Matrix2f;
    using M = Rigid<float, 2>;
    bind_fx2d_vector<float, 4>(ops.group("FxVec4f."));
    ops.bind("FxAngleWrap", [](float angle) { return Eigen::Rotation2Df(angle).smallestAngle(); });
    ops.bind("FxMat2f.inv_rotation", [](R r) -> R { return r.transpose(); });
    ops.bind("FxMat3f.Rot", [](M m) -> R { return m.linear(); });
    ops.bind("FxMat3f.t", [](M m) -> V { return m.translation(); });
    ops.bind("FxMat3f.set_Rot", [](M m, R r) { m.linear() = r; return m; });
    ops.bind("FxMat3f.set_t", [](M m, V t) { m.translation() = t; return m; });
    ops.bind("FxMat3f.inv_transform", [](M m) { return m.inverse(); });
}

template <class T>
int serve() {
    constexpr bool single = std::is_same_v<T, float>;
    const std::string precision = single ? "f32" : "f64";
    // From version 5 on, Eigen is MAJOR.MINOR.PATCH, and WORLD stays 3.
#if EIGEN_MAJOR_VERSION >= 5
    const int parts[] = {EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION, EIGEN_PATCH_VERSION};
#else
    const int parts[] = {EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION};
#endif
    const std::string version = std::to_string(parts[0]) + '.' + std::to_string(parts[1]) + '.' + std::to_string(parts[2]);
    mathspec::Server server("Eigen " + version + ' ' + precision, single ? precision : "");
    bind_tecs<T>(server.group("tecs.vec2."));
    bind_moud_vec3<T>(server.group("moud.vec3."));
    bind_moud_quat<T>(server.group("moud.quat."));
    bind_moud_cframe<T>(server.group("moud.cframe."));
    bind_moud_angle<T>(server.group("moud.angle."));

    using V = Vec<T, 2>;
    const Group vec2 = server.group(single ? "fx2d.FxVec2f." : "fx2d.FxVec2d.");
    bind_fx2d_vector<T, 2>(vec2);
    bind_scalar_arithmetic<V>(vec2);
    vec2.bind("rotate_rad", [](V v, T angle) -> V { return Eigen::Rotation2D<T>(angle) * v; });
    bind_fx2d_vector<T, 3>(server.group(single ? "fx2d.FxVec3f." : "fx2d.FxVec3d."));
    bind_fx2d_array<T>(server.group(single ? "fx2d.FxArray.f32." : "fx2d.FxArray.f64."));
    if constexpr (single) bind_fx2d_floats(server.group("fx2d."));
    return server.serve();
}
