// What only C++ can show about the header library: alignment, references and allocation.
// It also holds the answers most likely to move when a compiler fuses multiply-adds.
#include <cstdio>
#include <gamemath/fx2d.hpp>
#include <gamemath/moud.hpp>
#include <gamemath/tecs.hpp>

extern int allocations;  // Counted in allocator.cpp.

namespace {

int failures = 0;

void check(bool holds, const char* claim, int line) {
    if (holds) return;
    std::printf("line %d: %s\n", line, claim);
    ++failures;
}

#define CHECK(...) check((__VA_ARGS__), #__VA_ARGS__, __LINE__)

// Hides a value from the optimiser, so that arithmetic on it happens at run time.
double opaque(double value) {
    volatile double hidden = value;
    return hidden;
}

template <class T>
bool aligned(const FxArray<T>& array) {
    return reinterpret_cast<std::uintptr_t>(array.data()) % 32 == 0;
}

template <class T>
void storage_is_aligned() {
    for (std::size_t size = 1; size <= 9; ++size) {
        const FxArray<T> listed(std::vector<T>(size, T(1)));
        CHECK(aligned(FxArray<T>(size)));
        CHECK(aligned(listed));
        CHECK(aligned(FxArray<T>(listed)));
        CHECK(aligned(listed + listed));
    }
    CHECK(aligned(FxArray<T>{T(1), T(2)}));
}

void vertices_come_by_const_reference() {
    FxShape box(FxVec2f(4, 2));
    static_assert(std::is_same_v<decltype(box.vertices()), const FxVec2fArray&>);
    const int before = allocations;
    const FxVec2fArray& vertices = box.vertices();
    CHECK(allocations == before);
    box.set_world_pose(FxVec3f(10, 20, 0));
    CHECK(vertices[0].x() == 8 && vertices[0].y() == 19);
}

void posing_allocates_nothing() {
    for (FxShape shape : {FxShape(1.0f), FxShape(1.0f, 0.5f), FxShape(FxVec2f(1, 1), 0.5f)}) {
        FxArray<float> box(4);
        const int before = allocations;
        shape.set_world_pose(FxVec3f(1, 2, 3), box);
        shape.set_world_pose(FxVec3f(10, 20, 0), box);
        CHECK(allocations == before);
        CHECK(box[0] == 9 && box[2] == 11);
        // The returning form does allocate, which shows that the counter works.
        const FxArray<float> returned = shape.set_world_pose(FxVec3f(10, 20, 0));
        CHECK(allocations == before + 1 && returned[0] == 9);
    }
}

void float_types_stay_float() {
    static_assert(std::is_same_v<decltype(FxVec2f(1, 2).norm()), float>);
    static_assert(std::is_same_v<decltype(FxVec2f(1, 2) * 2.0), FxVec2f>);
    static_assert(sizeof(FxVec3f) == 3 * sizeof(float) && sizeof(FxVec4ui8) == 4);
    CHECK((FxVec2f(16777216, 0) + 1 - 16777216).x() == 0);
}

void exact_answers_stay_exact() {
    using namespace tecs::vec2;
    const double three = opaque(3), tenth = opaque(0.1), third = opaque(1.0 / 3);
    CHECK(moveTowards(0, 0, three, 4, 2) == Pair{1.2, 1.6});
    CHECK(normalize(three, 4) == Pair{0.6, 0.8});
    CHECK(normalize(std::ldexp(three, 1000), 0x4p1000) == Pair{0.6, 0.8});
    CHECK(length(std::ldexp(three, -1000), 0x4p-1000) == 0x5p-1000);
    CHECK(cross(tenth, third, tenth, third) == 0);
    CHECK(signedAngleBetween(tenth, third, -tenth, -third) == -gamemath::pi);
    CHECK(lerp(1e9, tenth, third, 1e9, opaque(1)) == Pair{third, 1e9});
    CHECK(moud::math::remap(opaque(5), 0, 10, 0, 100) == 50);

    const moud::Vector3 v{tenth, third, 0.7};
    CHECK(v.angleTo(v) == 0);
    CHECK(moud::Quat::fromTo(v, -v).rotate(v).distance(-v) < 1e-15);
}

}  // namespace

int main() {
    storage_is_aligned<std::uint8_t>();
    storage_is_aligned<int>();
    storage_is_aligned<float>();
    storage_is_aligned<double>();
    storage_is_aligned<FxVec2f>();
    storage_is_aligned<FxVec3f>();
    storage_is_aligned<FxVec4f>();
    vertices_come_by_const_reference();
    posing_allocates_nothing();
    float_types_stay_float();
    exact_answers_stay_exact();
    std::printf("%d failures\n", failures);
    return failures == 0 ? 0 : 1;
}
