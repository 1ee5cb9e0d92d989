// Uniform draws by length, area or volume. Not for secrets.
#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "vector3.hpp"

namespace moud {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double range(double low, double high) { return gamemath::lerp(low, high, fraction()); }
    bool chance(double probability) { return fraction() < probability; }

    // Both ends are included, in either order.
    std::int64_t integer(std::int64_t a, std::int64_t b) {
        return std::uniform_int_distribution<std::int64_t>(std::min(a, b), std::max(a, b))(engine_);
    }

    template <class T>
    std::optional<T> pick(const std::vector<T>& list) {
        if (list.empty()) return std::nullopt;
        return list[std::uniform_int_distribution<std::size_t>(0, list.size() - 1)(engine_)];
    }

    template <class T>
    std::vector<T> shuffle(std::vector<T> list) {
        std::shuffle(list.begin(), list.end(), engine_);
        return list;
    }

    // Archimedes: height on a sphere is uniform.
    Vector3 unit() {
        const double height = range(-1, 1);
        return onCircle(std::sqrt((1 - height) * (1 + height))) + Vector3{0, height, 0};
    }

    Vector3 onSphere(double radius) { return unit() * radius; }
    Vector3 inSphere(double radius) { return onSphere(radius * std::cbrt(fraction())); }

    // Flat on the ground: y is zero.
    Vector3 inCircle(double radius) { return onCircle(radius * std::sqrt(fraction())); }

    // Centred on the origin, with `size` the full extent.
    Vector3 inBox(Vector3 size) {
        return {size.x * (fraction() - 0.5), size.y * (fraction() - 0.5), size.z * (fraction() - 0.5)};
    }

private:
    // In [0, 1), from 53 random bits.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

    Vector3 onCircle(double radius) {
        const double heading = range(-gamemath::pi, gamemath::pi);
        return {radius * std::cos(heading), 0, radius * std::sin(heading)};
    }

    std::mt19937_64 engine_;
};

}  // namespace moud
