// Blending and easing plain numbers.
#pragma once

#include <limits>

#include "../numeric.hpp"

namespace moud::math {

inline double lerp(double a, double b, double t) { return gamemath::lerp(a, b, t); }

// Unclamped. An empty range gives zero.
inline double inverseLerp(double a, double b, double value) { return a == b ? 0 : (value - a) / (b - a); }

// Unclamped. An empty source range gives toStart.
inline double remap(double value, double fromStart, double fromEnd, double toStart, double toEnd) {
    const double t = inverseLerp(fromStart, fromEnd, value);
    // Near the far end, 1 - t has lost digits that measuring from that end keeps.
    return t <= 0.5 ? lerp(toStart, toEnd, t) : lerp(toEnd, toStart, inverseLerp(fromEnd, fromStart, value));
}

// Lands exactly on a target within reach.
inline double approach(double value, double target, double step) {
    if (std::abs(target - value) <= step) return target;
    return target > value ? value + step : value - step;
}

struct Damped {
    double value;
    double velocity;
};

// One step of a critically damped spring. It stops dead on the target rather than pass it.
inline Damped smoothDamp(double x, double target, double velocity, double time, double dt,
                         double maxSpeed = std::numeric_limits<double>::infinity()) {
    time = std::max(time, 0.0001);
    const double omega = 2 / time, k = omega * dt;
    const double higherTerms = k * k * (0.48 + 0.235 * k);
    const double decay = 1 / (1 + k + higherTerms);

    const double gap = x - target, reach = maxSpeed * time;
    const double stretch = std::max(-reach, std::min(gap, reach));
    const double push = (velocity + omega * stretch) * dt;
    const double remaining = (gap - stretch) + (stretch + push) * decay;
    if (gap > 0 ? remaining < 0 : gap < 0 && remaining > 0) return {target, 0};

    // Measure from whichever of x and the target is nearer, so that a small move keeps its digits.
    const double moved = (velocity * dt - stretch * higherTerms) * decay;
    const double value = std::abs(moved) <= std::abs(remaining) ? x + moved : target + remaining;
    return {value, (velocity - omega * push) * decay};
}

}  // namespace moud::math
