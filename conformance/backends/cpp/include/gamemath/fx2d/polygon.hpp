// Exact tests and accurate measures of an outline with finite float vertices.
#pragma once

#include "array.hpp"

namespace fx_polygon {

inline FxVec2d widen(const FxVec2f& v) { return {v.x(), v.y()}; }
inline FxVec2f narrow(const FxVec2d& v) { return {static_cast<float>(v.x()), static_cast<float>(v.y())}; }

// Positive for a left turn. A product of two floats fits a double, so the sign is exact.
inline double signed_area(const FxVec2f& a, const FxVec2f& b, const FxVec2f& c) {
    const FxVec2d corners[] = {widen(a), widen(b), widen(c), widen(a)};
    gamemath::ExactSum twice;
    for (std::size_t i = 0; i < 3; ++i) {
        twice.add(corners[i].x() * corners[i + 1].y());
        twice.add(-corners[i].y() * corners[i + 1].x());
    }
    return twice.value() / 2;
}

// Whether the outline turns one way only and goes round once. It may run straight on or repeat a vertex.
inline bool is_convex(const FxVec2fArray& outline) {
    std::vector<FxVec2f> corners;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (outline[i].parts() != outline[(i + 1) % outline.size()].parts()) corners.push_back(outline[i]);
    }
    bool turns_left = false, turns_right = false;
    std::size_t reversals = 0;  // Of direction along x, with y breaking ties: two for each time round.
    for (std::size_t i = 0, count = corners.size(); i < count; ++i) {
        const FxVec2f a = corners[i], b = corners[(i + 1) % count], c = corners[(i + 2) % count];
        const double turn = signed_area(a, b, c);
        if ((a.parts() < b.parts()) != (b.parts() < c.parts())) {
            if (turn == 0) return false;  // It doubles back on itself.
            ++reversals;
        }
        turns_left = turns_left || turn > 0;
        turns_right = turns_right || turn < 0;
    }
    return turns_left != turns_right && reversals == 2;
}

struct Measures {
    std::vector<FxVec2d> vertices;  // Clockwise, about the centre of area.
    double area = 0;
    double moment = 0;  // The polar second moment of area, about that centre.
    double perimeter = 0;
};

// Splits a convex outline into a fan of triangles. Their areas share one sign, so no sum cancels.
inline Measures measure(const FxVec2fArray& outline) {
    const std::size_t count = outline.size();
    Measures polygon;
    std::vector<FxVec2d>& v = polygon.vertices;
    for (const FxVec2f& vertex : outline) v.push_back(widen(vertex) - widen(outline[0]));

    std::vector<double> areas(count);
    double total = 0;
    FxVec2d weighted(0.0);
    for (std::size_t i = 2; i < count; ++i) {
        areas[i] = signed_area(outline[0], outline[i - 1], outline[i]);
        total += areas[i];
        weighted += (v[i - 1] + v[i]) * areas[i];
    }
    for (FxVec2d& vertex : v) vertex -= weighted / (3 * total);

    for (std::size_t i = 2; i < count; ++i) {
        double squares = 0;
        for (const FxVec2d& p : {v[0], v[i - 1], v[i], v[0] + v[i - 1] + v[i]}) squares += p.dot(p);
        polygon.moment += std::abs(areas[i]) * squares / 12;
    }
    for (std::size_t i = 0; i < count; ++i) polygon.perimeter += (v[(i + 1) % count] - v[i]).norm();
    polygon.area = std::abs(total);
    if (total > 0) std::reverse(v.begin(), v.end());
    return polygon;
}

}  // namespace fx_polygon
