// Constants and angles.
#pragma once

#include <limits>

#include "../numeric.hpp"

inline constexpr double FxPid = gamemath::pi;
inline constexpr float FxPif = static_cast<float>(FxPid);
inline constexpr double FxInfinityd = std::numeric_limits<double>::infinity();
inline constexpr float FxInfinityf = std::numeric_limits<float>::infinity();

// Into [-FxPif, FxPif], with no rounding. An angle in range comes back unchanged.
inline float FxAngleWrap(float angle) { return std::remainder(angle, 2 * FxPif); }

// A counter-clockwise turn, worked out once for any number of vectors.
template <class T>
struct FxTurn {
    T cosine, sine;

    static FxTurn radians(T angle) { return {std::cos(angle), std::sin(angle)}; }

    // Whole quarter turns are taken out exactly, so 90 degrees is exact and a large angle loses nothing.
    static FxTurn degrees(T angle) {
        int quarters = 0;
        FxTurn turn = radians(std::remquo(angle, T(90), &quarters) * static_cast<T>(FxPid / 180));
        for (int left = quarters & 3; left > 0; --left) turn = {-turn.sine, turn.cosine};
        return turn;
    }
};
