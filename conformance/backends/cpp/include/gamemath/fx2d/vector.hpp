// Vectors of two, three and four components. Each computes in its own component type.
#pragma once

#include <cstdint>
#include <type_traits>

#include "angle.hpp"

template <class S>
using FxIfNumber = std::enable_if_t<std::is_arithmetic_v<S>, int>;

// A member that needs another size than N fails to compile where it is used.
template <class T, std::size_t N>
class FxVec {
    static_assert(N >= 2 && N <= 4);

public:
    FxVec() = default;  // Uninitialised, like a plain number.
    explicit FxVec(T fill) : head_(fill), last_(fill) {}
    FxVec(T x, T y) : head_(x), last_(y) { static_assert(N == 2); }
    FxVec(T x, T y, T z) : head_(x, y), last_(z) { static_assert(N == 3); }
    FxVec(T x, T y, T z, T a) : head_(x, y, z), last_(a) { static_assert(N == 4); }

    explicit FxVec(const std::array<T, N>& components) {
        for (std::size_t i = 0; i < N; ++i) (*this)[i] = components[i];
    }

    const T& operator[](std::size_t i) const { return component(*this, i); }
    T& operator[](std::size_t i) { return component(*this, i); }

    std::array<T, N> parts() const {
        std::array<T, N> components{};
        for (std::size_t i = 0; i < N; ++i) components[i] = (*this)[i];
        return components;
    }

    T x() const { return (*this)[0]; }
    T y() const { return (*this)[1]; }
    T z() const { static_assert(N >= 3); return (*this)[2]; }
    T a() const { static_assert(N == 4); return last_; }
    T theta() const { return z(); }

    void set_x(T value) { (*this)[0] = value; }
    void set_y(T value) { (*this)[1] = value; }
    void set_z(T value) { static_assert(N >= 3); (*this)[2] = value; }
    void set_a(T value) { static_assert(N == 4); last_ = value; }
    void set_theta(T value) { set_z(value); }

    // Writing to xy() changes this vector; get_xy() is a copy.
    FxVec<T, 2>& xy() { return head_; }
    const FxVec<T, 2>& xy() const { return head_; }
    FxVec<T, 2> get_xy() const { return head_; }
    void set_xy(const FxVec<T, 2>& value) { xy() = value; }

    // Neither overflows nor underflows on the way. A zero vector normalises to zero.
    T norm() const { return gamemath::length(parts()); }
    FxVec normalized() const { return FxVec(gamemath::withLength(parts(), T(1))); }

    T dot(const FxVec& other) const {
        T sum = gamemath::sumOfProducts(x(), other.x(), y(), other.y());
        for (std::size_t i = 2; i < N; ++i) sum = std::fma((*this)[i], other[i], sum);
        return sum;
    }

    T cross(const FxVec& other) const {
        static_assert(N == 2);
        return gamemath::differenceOfProducts(x(), other.y(), y(), other.x());
    }

    FxVec perp() const { return {-y(), x()}; }
    FxVec perpCW() const { return {y(), -x()}; }

    FxVec turned(FxTurn<T> turn) const {
        return {dot({turn.cosine, -turn.sine}), dot({turn.sine, turn.cosine})};
    }

    FxVec rotate(T degrees) const { return turned(FxTurn<T>::degrees(degrees)); }
    FxVec rotate_rad(T radians) const { return turned(FxTurn<T>::radians(radians)); }
    FxVec& rotate_inplace(T degrees) { return *this = rotate(degrees); }
    FxVec& rotate_inplace_rad(T radians) { return *this = rotate_rad(radians); }

    FxVec operator-() const { return *this * -1; }

    // Component by component. A number of any type stands for a vector filled with it.
#define FX_VECTOR_OPERATOR(OP)                                                       \
    FxVec& operator OP##=(const FxVec& other) {                                      \
        head_ OP##= other.head_;                                                     \
        last_ OP##= other.last_;                                                     \
        return *this;                                                                \
    }                                                                                \
    template <class S, FxIfNumber<S> = 0>                                            \
    FxVec& operator OP##=(S s) { return *this OP##= FxVec(static_cast<T>(s)); }      \
    friend FxVec operator OP(FxVec v, const FxVec& other) { return v OP##= other; }  \
    template <class S, FxIfNumber<S> = 0>                                            \
    friend FxVec operator OP(FxVec v, S s) { return v OP##= s; }                     \
    template <class S, FxIfNumber<S> = 0>                                            \
    friend FxVec operator OP(S s, const FxVec& v) { return FxVec(static_cast<T>(s)) OP v; }

    FX_VECTOR_OPERATOR(+)
    FX_VECTOR_OPERATOR(-)
    FX_VECTOR_OPERATOR(*)
    FX_VECTOR_OPERATOR(/)
#undef FX_VECTOR_OPERATOR

private:
    template <class Self>
    static auto& component(Self& self, std::size_t i) {
        if constexpr (N == 2) return i == 0 ? self.head_ : self.last_;
        else return i < N - 1 ? self.head_[i] : self.last_;
    }

    // Nested, so that xy() can refer to a real two-component vector with no cast.
    std::conditional_t<N == 2, T, FxVec<T, N - 1>> head_;
    T last_;
};

using FxVec2f = FxVec<float, 2>;
using FxVec2d = FxVec<double, 2>;
using FxVec3f = FxVec<float, 3>;
using FxVec3d = FxVec<double, 3>;
using FxVec4f = FxVec<float, 4>;
using FxVec2ui = FxVec<std::uint32_t, 2>;
using FxVec4ui8 = FxVec<std::uint8_t, 4>;
