// Angles in radians, taken the short way round.
#pragma once

#include "../numeric.hpp"

namespace moud::angle {

// Into [-pi, pi]. sin and cos reduce by the true 2 pi, where a remainder would drift with each turn.
inline double wrap(double a) {
    return std::abs(a) <= gamemath::pi ? a : std::atan2(std::sin(a), std::cos(a));
}

inline double delta(double a, double b) { return wrap(b - a); }

// The answer is not wrapped.
inline double lerp(double a, double b, double t) {
    return std::abs(b - a) <= gamemath::pi ? gamemath::lerp(a, b, t) : a + delta(a, b) * t;
}

}  // namespace moud::angle
