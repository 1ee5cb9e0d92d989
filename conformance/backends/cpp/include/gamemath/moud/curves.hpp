// Curves through or near a list of points. A Point is a double or a Vector3; no points give no answer.
#pragma once

#include <optional>

#include "numbers.hpp"
#include "vector3.hpp"

namespace moud::math {

inline Vector3 lerp(Vector3 a, Vector3 b, double t) { return a.lerp(b, t); }

// Any degree, with t unclamped (de Casteljau's algorithm).
template <class Point>
std::optional<Point> bezier(std::vector<Point> points, double t) {
    if (points.empty()) return std::nullopt;
    for (std::size_t count = points.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) points[i] = lerp(points[i], points[i + 1], t);
    }
    return points.front();
}

// Uniform, with tension 1/2. t is clamped to [0, 1] and spans the whole list.
template <class Point>
std::optional<Point> catmullRom(const std::vector<Point>& points, double t) {
    if (points.empty()) return std::nullopt;
    if (points.size() == 1 || !(t > 0)) return points.front();
    if (t >= 1) return points.back();

    const std::size_t last = points.size() - 1;
    const auto segments = static_cast<double>(last);
    const std::size_t i = std::min(static_cast<std::size_t>(t * segments), last - 1);
    const double s = std::fma(t, segments, -static_cast<double>(i));

    // The chord, bent by how much it differs from the chords on either side.
    const Point chord = points[i + 1] - points[i];
    const Point before = points[i] - points[i == 0 ? 0 : i - 1];
    const Point after = points[std::min(i + 2, last)] - points[i + 1];
    const Point bend = lerp(before - chord, chord - after, s);
    return lerp(points[i], points[i + 1], s) + bend * (s * (1 - s) / 2);
}

}  // namespace moud::math
