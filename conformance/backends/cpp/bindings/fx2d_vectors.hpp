// Binds Fx2D's constants, vectors and matrices to their ids.
#pragma once

#include <server.hpp>
#include "fx2d_codecs.hpp"

namespace fx2d_bindings {

using mathspec::Group;

template <class T, std::size_t N>
void bind_components(const Group& ops) {
    using V = FxVec<T, N>;
    if constexpr (N == 2) ops.bind("new", [](T x, T y) { return V(x, y); });
    if constexpr (N == 3) ops.bind("new", [](T x, T y, T z) { return V(x, y, z); });
    if constexpr (N == 4) ops.bind("new", [](T x, T y, T z, T a) { return V(x, y, z, a); });
    ops.bind("fill", [](T s) { return V(s); });
    ops.bind("x", [](V v) { return v.x(); });
    ops.bind("y", [](V v) { return v.y(); });
    ops.bind("set_x", [](V v, T s) { v.set_x(s); return v; });
    ops.bind("set_y", [](V v, T s) { v.set_y(s); return v; });
    if constexpr (N >= 3) {
        ops.bind("z", [](V v) { return v.z(); });
        ops.bind("set_z", [](V v, T s) { v.set_z(s); return v; });
    }
    if constexpr (N == 4) {
        ops.bind("a", [](V v) { return v.a(); });
        ops.bind("set_a", [](V v, T s) { v.set_a(s); return v; });
    }
}

template <class T, std::size_t N>
void bind_float_vector(const Group& ops) {
    using V = FxVec<T, N>;
    bind_components<T, N>(ops);
    ops.bind("add", [](V a, V b) { return a + b; });
    ops.bind("sub", [](V a, V b) { return a - b; });
    ops.bind("dot", [](V a, V b) { return a.dot(b); });
    ops.bind("norm", [](V v) { return v.norm(); });
    ops.bind("normalized", [](V v) { return v.normalized(); });
}

// The forms with one number, which vectors and arrays share.
template <class V, class S>
void bind_scalar_arithmetic(const Group& ops) {
    ops.bind("add_scalar", [](V v, S s) { return v + s; });
    ops.bind("sub_scalar", [](V v, S s) { return v - s; });
    ops.bind("mul_scalar", [](V v, S s) { return v * s; });
    ops.bind("div_scalar", [](V v, S s) { return v / s; });
    ops.bind("scalar_add", [](S s, V v) { return s + v; });
    ops.bind("scalar_sub", [](S s, V v) { return s - v; });
    ops.bind("scalar_mul", [](S s, V v) { return s * v; });
    ops.bind("scalar_div", [](S s, V v) { return s / v; });
}

// The turns that a plane vector and an array of them share.
template <class V, class T>
void bind_turns(const Group& ops) {
    ops.bind("perp", [](V v) { return v.perp(); });
    ops.bind("rotate_rad", [](V v, T radians) { return v.rotate_rad(radians); });
    ops.bind("rotate_rad.receiver", [](V v, T radians) { v.rotate_rad(radians); return v; });
    ops.bind("rotate_inplace", [](V v, T degrees) { v.rotate_inplace(degrees); return v; });
    ops.bind("rotate_inplace_rad", [](V v, T radians) { v.rotate_inplace_rad(radians); return v; });
}

template <class T>
void bind_vec2(const Group& ops) {
    using V = FxVec<T, 2>;
    bind_float_vector<T, 2>(ops);
    bind_scalar_arithmetic<V, T>(ops);
    bind_turns<V, T>(ops);
    ops.bind("cross", [](V a, V b) { return a.cross(b); });
    ops.bind("perpCW", [](V v) { return v.perpCW(); });
    ops.bind("rotate", [](V v, T degrees) { return v.rotate(degrees); });
    ops.bind("rotate.receiver", [](V v, T degrees) { v.rotate(degrees); return v; });
}

template <class T>
void bind_vec3(const Group& ops) {
    using V = FxVec<T, 3>;
    using XY = FxVec<T, 2>;
    bind_float_vector<T, 3>(ops);
    ops.bind("theta", [](V p) { return p.theta(); });
    ops.bind("set_theta", [](V p, T s) { p.set_theta(s); return p; });
    ops.bind("xy", [](V p) { return p.xy(); });
    ops.bind("get_xy", [](V p) { return p.get_xy(); });
    ops.bind("set_xy", [](V p, XY xy) { p.set_xy(xy); return p; });
    ops.bind("xy.write_through", [](V p, XY xy) { p.xy() = xy; return p; });
    ops.bind("get_xy.write_through", [](V p, XY xy) { p.get_xy() = xy; return p; });
}

inline void bind_matrices(const Group& ops) {
    ops.bind("FxMat2f.a", [](FxMat2f m) { return m.a(); });
    ops.bind("FxMat2f.b", [](FxMat2f m) { return m.b(); });
    ops.bind("FxMat2f.c", [](FxMat2f m) { return m.c(); });
    ops.bind("FxMat2f.d", [](FxMat2f m) { return m.d(); });
    ops.bind("FxMat2f.inv_rotation", [](FxMat2f m) { return m.inv_rotation(); });
    ops.bind("FxMat3f.Rot", [](FxMat3f m) { return m.Rot(); });
    ops.bind("FxMat3f.t", [](FxMat3f m) { return m.t(); });
    ops.bind("FxMat3f.set_Rot", [](FxMat3f m, FxMat2f rotation) { m.set_Rot(rotation); return m; });
    ops.bind("FxMat3f.set_t", [](FxMat3f m, FxVec2f translation) { m.set_t(translation); return m; });
    ops.bind("FxMat3f.inv_transform", [](FxMat3f m) { return m.inv_transform(); });
}

}  // namespace fx2d_bindings

inline void bind_fx2d_vectors(const mathspec::Group& ops) {
    using namespace fx2d_bindings;
    ops.bind("FxPif", [] { return FxPif; });
    ops.bind("FxPid", [] { return FxPid; });
    ops.bind("FxInfinityf", [] { return FxInfinityf; });
    ops.bind("FxInfinityd", [] { return FxInfinityd; });
    ops.bind("FxAngleWrap", FxAngleWrap);
    bind_vec2<float>(ops.group("FxVec2f."));
    bind_vec2<double>(ops.group("FxVec2d."));
    bind_vec3<float>(ops.group("FxVec3f."));
    bind_vec3<double>(ops.group("FxVec3d."));
    bind_float_vector<float, 4>(ops.group("FxVec4f."));
    bind_components<std::uint32_t, 2>(ops.group("FxVec2ui."));
    bind_components<std::uint8_t, 4>(ops.group("FxVec4ui8."));
    bind_matrices(ops);
}
