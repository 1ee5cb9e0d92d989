// The part of a body that decides its inertia.
#pragma once

#include <optional>

#include "shape.hpp"

class FxEntity {
public:
    void set_mass(float mass) { mass_ = mass; }
    void set_visual_geometry(std::optional<FxShape> shape) { visual_ = std::move(shape); }
    void set_collision_geometry(std::optional<FxShape> shape) { collision_ = std::move(shape); }

    // From the visual shape, never the collision shape. Zero with no visual shape or no mass.
    void set_inertia() { inertia_ = visual_ ? visual_->calc_inertia(mass_) : 0; }

    float mass() const { return mass_; }
    float inertia() const { return inertia_; }
    const std::optional<FxShape>& visual_geometry() const { return visual_; }
    const std::optional<FxShape>& collision_geometry() const { return collision_; }

private:
    float mass_ = 0;
    float inertia_ = 0;
    std::optional<FxShape> visual_;
    std::optional<FxShape> collision_;
};
