// Perlin's improved noise, and layers of it.
#pragma once

#include "../numeric.hpp"

namespace moud::math {
namespace perlin {

// Ken Perlin, Improving Noise (SIGGRAPH 2002), reference permutation.
inline constexpr unsigned char permutation[256] = {
    151, 160, 137,  91,  90,  15, 131,  13, 201,  95,  96,  53, 194, 233,   7, 225,
    140,  36, 103,  30,  69, 142,   8,  99,  37, 240,  21,  10,  23, 190,   6, 148,
    247, 120, 234,  75,   0,  26, 197,  62,  94, 252, 219, 203, 117,  35,  11,  32,
     57, 177,  33,  88, 237, 149,  56,  87, 174,  20, 125, 136, 171, 168,  68, 175,
     74, 165,  71, 134, 139,  48,  27, 166,  77, 146, 158, 231,  83, 111, 229, 122,
     60, 211, 133, 230, 220, 105,  92,  41,  55,  46, 245,  40, 244, 102, 143,  54,
     65,  25,  63, 161,   1, 216,  80,  73, 209,  76, 132, 187, 208,  89,  18, 169,
    200, 196, 135, 130, 116, 188, 159,  86, 164, 100, 109, 198, 173, 186,   3,  64,
     52, 217, 226, 250, 124, 123,   5, 202,  38, 147, 118, 126, 255,  82,  85, 212,
    207, 206,  59, 227,  47,  16,  58,  17, 182, 189,  28,  42, 223, 183, 170, 213,
    119, 248, 152,   2,  44, 154, 163,  70, 221, 153, 101, 155, 167,  43, 172,   9,
    129,  22,  39, 253,  19,  98, 108, 110,  79, 113, 224, 232, 178, 185, 112, 104,
    218, 246,  97, 228, 251,  34, 242, 193, 238, 210, 144,  12, 191, 179, 162, 241,
     81,  51, 145, 235, 249,  14, 239, 107,  49, 192, 214,  31, 181, 199, 106, 157,
    184,  84, 204, 176, 115, 121,  50,  45, 127,   4, 150, 254, 138, 236, 205,  93,
    222, 114,  67,  29,  24,  72, 243, 141, 128, 195,  78,  66, 215,  61, 156, 180,
};

inline constexpr double gradients[16][3] = {
    {1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
    {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {0, -1, 1}, {-1, 1, 0}, {0, -1, -1},
};

inline int permute(int index) { return permutation[index & 255]; }

// Where a finite coordinate lies on the lattice, which repeats every 256 cells.
struct Place {
    int cell;
    double offset;

    explicit Place(double coordinate)
        : cell(static_cast<int>(std::fmod(std::floor(coordinate), 256.0)) & 255),
          offset(coordinate - std::floor(coordinate)) {}

    double fade() const { return offset * offset * offset * (offset * (offset * 6 - 15) + 10); }
};

}  // namespace perlin

// Zero at whole coordinates. A coordinate that is not finite gives NaN.
inline double noise(double x, double y = 0, double z = 0) {
    using namespace perlin;
    if (!std::isfinite(x) || !std::isfinite(y) || !std::isfinite(z)) return std::nan("");
    const Place px(x), py(y), pz(z);
    const auto corner = [&](int i, int j, int k) {
        const int hash = permute(permute(permute(px.cell + i) + py.cell + j) + pz.cell + k);
        const double* slope = gradients[hash & 15];
        return slope[0] * (px.offset - i) + slope[1] * (py.offset - j) + slope[2] * (pz.offset - k);
    };
    const auto edge = [&](int j, int k) {
        return gamemath::lerp(corner(0, j, k), corner(1, j, k), px.fade());
    };
    const auto face = [&](int k) { return gamemath::lerp(edge(0, k), edge(1, k), py.fade()); };
    return gamemath::lerp(face(0), face(1), pz.fade());
}

inline constexpr int defaultOctaves = 4;
inline constexpr double defaultLacunarity = 2;
inline constexpr double defaultGain = 0.5;

// The weighted mean of the octaves.
inline double fbm(double x, double y = 0, double z = 0, int octaves = defaultOctaves,
                  double lacunarity = defaultLacunarity, double gain = defaultGain) {
    double sum = 0, weights = 0, weight = 1, frequency = 1;
    // Once the weight is zero or the sum is NaN, further octaves change nothing.
    for (int octave = 0; octave < octaves && weight != 0 && !std::isnan(sum); ++octave) {
        sum += weight * noise(x * frequency, y * frequency, z * frequency);
        weights += weight;
        weight *= gain;
        frequency *= lacunarity;
    }
    return sum / weights;
}

}  // namespace moud::math
