// Rotations and rigid transforms of the plane. Both start as the identity.
#pragma once

#include "vector.hpp"

struct FxMat2f {
    std::array<FxVec2f, 2> rows{FxVec2f(1, 0), FxVec2f(0, 1)};

    float a() const { return rows[0].x(); }
    float b() const { return rows[0].y(); }
    float c() const { return rows[1].x(); }
    float d() const { return rows[1].y(); }

    FxVec2f operator*(const FxVec2f& v) const { return {rows[0].dot(v), rows[1].dot(v)}; }

    // The transpose, which undoes a rotation.
    FxMat2f inv_rotation() const { return {{FxVec2f(a(), c()), FxVec2f(b(), d())}}; }
};

// The block matrix [R t; 0 1].
struct FxMat3f {
    std::array<FxVec3f, 3> rows{FxVec3f(1, 0, 0), FxVec3f(0, 1, 0), FxVec3f(0, 0, 1)};

    FxMat2f Rot() const { return {{rows[0].xy(), rows[1].xy()}}; }
    FxVec2f t() const { return {rows[0].z(), rows[1].z()}; }

    void set_Rot(const FxMat2f& rotation) {
        rows[0].set_xy(rotation.rows[0]);
        rows[1].set_xy(rotation.rows[1]);
    }

    void set_t(const FxVec2f& translation) {
        rows[0].set_z(translation.x());
        rows[1].set_z(translation.y());
    }

    // The inverse, given that R is a rotation.
    FxMat3f inv_transform() const {
        FxMat3f inverse;
        inverse.set_Rot(Rot().inv_rotation());
        inverse.set_t(-(inverse.Rot() * t()));
        return inverse;
    }
};
