// Runs a port against golden vectors: c++ -std=c++17 -I vectors run_vectors.cpp
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "core/f32/tecs.vec2.normalize.h"
#include "core/f32/tecs.vec2.rotate.h"

using Vec2 = std::array<float, 2>;

Vec2 normalize(float x, float y) {
    const float size = std::hypot(x, y);
    return size == 0 ? Vec2{0, 0} : Vec2{x / size, y / size};
}

Vec2 rotate(float x, float y, float radians) {
    const float cos = std::cos(radians), sin = std::sin(radians);
    return {x * cos - y * sin, x * sin + y * cos};
}

// Returns how many cases fail. `call` gives the numbers of the port's answer.
template <std::size_t N, class Call>
int run(const mathspec_case (&cases)[N], Call call) {
    int failed = 0;
    for (const mathspec_case& test : cases) {
        const auto x = call(test.args);
        const auto passes = [&](const mathspec_answer& due) {
            bool inside = !due.error && due.count == x.size();
            for (std::size_t i = 0; inside && i < x.size(); ++i) inside = due.low[i] <= x[i] && x[i] <= due.high[i];
            return inside;
        };
        if (test.answer_count == 0 || std::any_of(test.answers, test.answers + test.answer_count, passes)) continue;
        std::printf("%s breaks the rule %s\n", test.id, test.rule);
        ++failed;
    }
    std::printf("%s: %zu cases, %d failed\n", cases[0].op, N, failed);
    return failed;
}

int main() {
    int failed = run(mathspec_core_f32_tecs_vec2_normalize, [](const double* a) {
        return normalize(float(a[0]), float(a[1]));
    });
    failed += run(mathspec_core_f32_tecs_vec2_rotate, [](const double* a) {
        return rotate(float(a[0]), float(a[1]), float(a[2]));
    });
    return failed ? 1 : 0;
}
