// Binds FxArray's operations to their ids.
#pragma once

#include "fx2d_vectors.hpp"

namespace fx2d_bindings {

// An initializer list's length is fixed at compile time, so a longer list arrives a few items at a time.
template <class T>
FxArray<T> through_initializer_lists(const FxArray<T>& items) {
    if (items.empty()) return FxArray<T>(std::initializer_list<T>{});
    FxArray<T> joined(items.size());
    for (T* out = joined.begin(); out != joined.end();) {
        const auto left = joined.end() - out;
        const T* in = items.end() - left;
        const FxArray<T> piece = left == 1   ? FxArray<T>{in[0]}
                                 : left == 2 ? FxArray<T>{in[0], in[1]}
                                             : FxArray<T>{in[0], in[1], in[2]};
        out = std::copy(piece.begin(), piece.end(), out);
    }
    return joined;
}

template <class T>
void bind_container(const Group& ops) {
    using A = FxArray<T>;
    ops.bind("new.size", [](std::size_t size) { return A(size).size(); });
    ops.bind("new.list", &through_initializer_lists<T>);
    ops.bind("new.vector", [](const std::vector<T>& items) { return A(items); });
    ops.bind("size", [](A a) { return a.size(); });
    ops.bind("empty", [](A a) { return a.empty(); });
    ops.bind("at", [](A a, std::int64_t i) { return a.at(static_cast<std::size_t>(i)); });
    ops.bind("index", [](A a, std::int64_t i) {
        const auto index = static_cast<std::size_t>(i);
        if (index >= a.size()) throw mathspec::BadRequest("[] is undefined outside the array");
        return a[index];
    });
    ops.bind("iterate", [](A a) {
        std::vector<T> seen;
        for (const T& item : a) seen.push_back(item);
        return seen;
    });
}

template <class T, class S>
void bind_array(const Group& ops) {
    using A = FxArray<T>;
    bind_container<T>(ops);
    bind_scalar_arithmetic<A, S>(ops);
    ops.bind("neg", [](A a) { return -a; });
    ops.bind("add", [](A a, A b) { return a + b; });
    ops.bind("sub", [](A a, A b) { return a - b; });
    ops.bind("mul", [](A a, A b) { return a * b; });
    ops.bind("div", [](A a, A b) { return a / b; });
    ops.bind("add.receiver", [](A a, A b) { static_cast<void>(a + b); return a; });
    ops.bind("add_inplace", [](A a, A b) { a += b; return a; });
    ops.bind("sub_inplace", [](A a, A b) { a -= b; return a; });
    ops.bind("mul_inplace", [](A a, A b) { a *= b; return a; });
    ops.bind("div_inplace", [](A a, A b) { a /= b; return a; });
    ops.bind("add_scalar_inplace", [](A a, S s) { a += s; return a; });
    ops.bind("sub_scalar_inplace", [](A a, S s) { a -= s; return a; });
    ops.bind("mul_scalar_inplace", [](A a, S s) { a *= s; return a; });
    ops.bind("div_scalar_inplace", [](A a, S s) { a /= s; return a; });
}

template <class T>
void bind_number_array(const Group& ops) {
    using A = FxArray<T>;
    bind_array<T, T>(ops);
    ops.bind("min", [](A a) { return a.min(); });
    ops.bind("max", [](A a) { return a.max(); });
    ops.bind("argmin", [](A a) { return a.argmin(); });
    ops.bind("argmax", [](A a) { return a.argmax(); });
    ops.bind("mean", [](A a) { return a.mean(); });
    ops.bind("meanf", [](A a) { return a.meanf(); });
    ops.bind("stddev", [](A a) { return a.stddev(); });
    ops.bind("as.f32", [](A a) { return a.template as<float>(); });
    ops.bind("as.f64", [](A a) { return a.template as<double>(); });
    ops.bind("as.i32", [](A a) { return a.template as<std::int32_t>(); });
}

inline void bind_vec2f_array(const Group& ops) {
    using A = FxVec2fArray;
    bind_turns<A, float>(ops);
    ops.bind("perp.receiver", [](A a) { a.perp(); return a; });
    ops.bind("perp_inplace", [](A a) { a.perp_inplace(); return a; });
    ops.bind("dot.vector", [](A a, FxVec2f v) { return a.dot(v); });
    ops.bind("dot.array", [](A a, A b) { return a.dot(b); });
}

}  // namespace fx2d_bindings

inline void bind_fx2d_arrays(const mathspec::Group& ops) {
    using namespace fx2d_bindings;
    bind_number_array<float>(ops.group("FxArray.f32."));
    bind_number_array<double>(ops.group("FxArray.f64."));
    bind_number_array<std::int32_t>(ops.group("FxArray.i32."));
    bind_array<FxVec2f, float>(ops.group("FxArray.vec2f."));
    bind_array<FxVec3f, float>(ops.group("FxArray.vec3f."));
    bind_array<FxVec4f, float>(ops.group("FxArray.vec4f."));
    bind_vec2f_array(ops.group("FxVec2fArray."));
}
