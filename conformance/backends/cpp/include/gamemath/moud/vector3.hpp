// A point, size or direction in space.
#pragma once

#include "../numeric.hpp"

namespace moud {

struct Vector3 {
    static constexpr const char* typeName = "Vector3";

    double x = 0, y = 0, z = 0;

    static Vector3 of(const std::array<double, 3>& parts) { return {parts[0], parts[1], parts[2]}; }
    std::array<double, 3> parts() const { return {x, y, z}; }

    Vector3 operator+(Vector3 w) const { return {x + w.x, y + w.y, z + w.z}; }
    Vector3 operator-(Vector3 w) const { return {x - w.x, y - w.y, z - w.z}; }
    Vector3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    Vector3 operator-() const { return {-x, -y, -z}; }

    bool isZero() const { return x == 0 && y == 0 && z == 0; }
    double magnitude() const { return gamemath::length(parts()); }
    double distance(Vector3 w) const { return (w - *this).magnitude(); }
    double distanceSq(Vector3 w) const { return (w - *this).dot(w - *this); }
    double dot(Vector3 w) const { return std::fma(z, w.z, gamemath::sumOfProducts(x, w.x, y, w.y)); }

    // A zero vector gives zero.
    Vector3 unit() const { return of(gamemath::withLength(parts(), 1.0)); }

    // A length near 1 and, unlike unit(), exactly the same direction.
    Vector3 rescaled() const { return of(gamemath::Scaled(parts()).parts); }

    // Each component is good to two roundings, even between nearly parallel vectors.
    Vector3 cross(Vector3 w) const {
        using gamemath::differenceOfProducts;
        return {differenceOfProducts(y, w.z, z, w.y), differenceOfProducts(z, w.x, x, w.z),
                differenceOfProducts(x, w.y, y, w.x)};
    }

    Vector3 lerp(Vector3 w, double t) const {
        return {gamemath::lerp(x, w.x, t), gamemath::lerp(y, w.y, t), gamemath::lerp(z, w.z, t)};
    }

    // In [0, pi]. A zero vector gives zero.
    double angleTo(Vector3 w) const {
        if (isZero() || w.isZero()) return 0;
        const Vector3 a = rescaled(), b = w.rescaled();
        return std::atan2(a.cross(b).magnitude(), a.dot(b));
    }

    Vector3 clampMagnitude(double limit) const {
        return magnitude() <= limit ? *this : of(gamemath::withLength(parts(), limit));
    }

    Vector3 flat() const { return {x, 0, z}; }
    Vector3 abs() const { return {std::abs(x), std::abs(y), std::abs(z)}; }
    Vector3 floor() const { return {std::floor(x), std::floor(y), std::floor(z)}; }
};

}  // namespace moud
