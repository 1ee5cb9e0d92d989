// tecs's vec2: plane vectors passed as separate coordinates. Angles are in radians.
#pragma once

#include "numeric.hpp"

namespace tecs::vec2 {

// Two return values: auto [x, y] = normalize(3, 4);
using Pair = std::array<double, 2>;

inline Pair add(double ax, double ay, double bx, double by) { return {ax + bx, ay + by}; }
inline Pair subtract(double ax, double ay, double bx, double by) { return {ax - bx, ay - by}; }
inline Pair scale(double x, double y, double factor) { return {x * factor, y * factor}; }

inline double dot(double ax, double ay, double bx, double by) {
    return gamemath::sumOfProducts(ax, bx, ay, by);
}

inline double cross(double ax, double ay, double bx, double by) {
    return gamemath::differenceOfProducts(ax, by, ay, bx);
}

inline double length(double x, double y) { return gamemath::length(Pair{x, y}); }
inline double lengthSquared(double x, double y) { return x * x + y * y; }
inline double distance(double ax, double ay, double bx, double by) { return length(bx - ax, by - ay); }

inline double distanceSquared(double ax, double ay, double bx, double by) {
    return lengthSquared(bx - ax, by - ay);
}

// A zero vector gives zero.
inline Pair normalize(double x, double y) { return gamemath::withLength(Pair{x, y}, 1.0); }

// In [-pi, pi]. A zero vector gives zero, whatever the signs of its zeros.
inline double angle(double x, double y) { return x == 0 && y == 0 ? 0 : std::atan2(y, x); }

// In [-pi, pi): a half turn gives -pi. A zero vector gives zero.
inline double signedAngleBetween(double ax, double ay, double bx, double by) {
    const Pair a = gamemath::Scaled(Pair{ax, ay}).parts;
    const Pair b = gamemath::Scaled(Pair{bx, by}).parts;
    const double turn = angle(dot(a[0], a[1], b[0], b[1]), cross(a[0], a[1], b[0], b[1]));
    return turn >= gamemath::pi ? -gamemath::pi : turn;
}

// In [0, pi]. A zero vector gives zero.
inline double angleBetween(double ax, double ay, double bx, double by) {
    return std::abs(signedAngleBetween(ax, ay, bx, by));
}

inline Pair lerp(double ax, double ay, double bx, double by, double t) {
    return {gamemath::lerp(ax, bx, t), gamemath::lerp(ay, by, t)};
}

// Lands exactly on a target within reach. A step of zero or less stays put.
inline Pair moveTowards(double x, double y, double targetX, double targetY, double maxDistance) {
    if (maxDistance <= 0) return {x, y};
    const Pair gap = subtract(targetX, targetY, x, y);
    if (gamemath::length(gap) <= maxDistance) return {targetX, targetY};
    const Pair step = gamemath::withLength(gap, maxDistance);
    return add(x, y, step[0], step[1]);
}

// The axis may have any length. A zero axis gives zero.
inline Pair project(double x, double y, double ontoX, double ontoY) {
    if (ontoX == 0 && ontoY == 0) return {0, 0};
    const auto [axisX, axisY] = gamemath::Scaled(Pair{ontoX, ontoY}).parts;
    return scale(axisX, axisY, dot(x, y, axisX, axisY) / lengthSquared(axisX, axisY));
}

// The normal may have any length. A zero normal changes nothing.
inline Pair reflect(double x, double y, double normalX, double normalY) {
    const auto [alongX, alongY] = project(x, y, normalX, normalY);
    return {x - 2 * alongX, y - 2 * alongY};
}

inline Pair rotate(double x, double y, double radians) {
    const double cosine = std::cos(radians), sine = std::sin(radians);
    return {dot(x, y, cosine, -sine), dot(x, y, sine, cosine)};
}

}  // namespace tecs::vec2
