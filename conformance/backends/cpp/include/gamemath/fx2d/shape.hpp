// Every shape is a core of vertices grown by a skin radius.
#pragma once

#include "polygon.hpp"

enum class FxShapeType { Circle, Capsule, Polygon };

// Degenerate geometry throws std::invalid_argument. Area and inertia are worked out once, in double.
class FxShape {
public:
    // A radius, length or area up to this counts as zero.
    static constexpr float negligible = 1e-6f;

    FxShape() : FxShape(0.5f) {}

    explicit FxShape(float radius) : type_(FxShapeType::Circle), skin_(radius) {
        require(radius > negligible, "FxShape: a circle needs a positive radius");
        set_core({});
        area_ = FxPid * radius_ * radius_;
        moment_ = area_ * radius_ * radius_ / 2;
    }

    // A capsule along x. `length` is the distance between the centres of its caps.
    FxShape(float length, float radius) : type_(FxShapeType::Capsule), skin_(radius) {
        require(length >= 0 && radius >= 0, "FxShape: a capsule's sizes cannot be negative");
        require(length > negligible || radius > negligible, "FxShape: a capsule needs a length or a radius");
        const double half = length / 2.0, r = radius;
        set_core({FxVec2d(-half, 0), FxVec2d(half, 0)});
        const double box = 4 * half * r, caps = FxPid * r * r;
        const double cap_centre = 4 * r / (3 * FxPid);  // How far a half disc's centre is from its flat side.
        area_ = box + caps;
        moment_ = box * (half * half + r * r) / 3 + caps * (r * r / 2 + half * (half + 2 * cap_centre));
    }

    // An edge. Its ends stay as given, so centroid() and radius() refer to the local origin.
    FxShape(const FxVec2f& a, const FxVec2f& b) : type_(FxShapeType::Capsule), skin_(0) {
        const FxVec2d start = fx_polygon::widen(a), end = fx_polygon::widen(b);
        require((end - start).norm() > negligible, "FxShape: an edge needs a length");
        set_core({start, end});
    }

    // A convex polygon, stored clockwise about its centre of area.
    explicit FxShape(const FxVec2fArray& vertices, float skin_radius = 0.0f)
        : type_(FxShapeType::Polygon), skin_(skin_radius) {
        require(skin_radius >= 0, "FxShape: the skin cannot be negative");
        require(vertices.size() >= 3, "FxShape: a polygon needs three vertices");
        for (const FxVec2f& v : vertices) {
            require(std::isfinite(v.x()) && std::isfinite(v.y()), "FxShape: a vertex is not finite");
        }
        require(fx_polygon::is_convex(vertices), "FxShape: the polygon is not convex");
        const fx_polygon::Measures core = fx_polygon::measure(vertices);
        require(core.area > negligible, "FxShape: the polygon has no area");
        set_core(core.vertices);
        // Fx2D's approximation: the skin counts as a ring near the bounding radius.
        const double s = skin_radius, band = s * (core.perimeter + FxPid * s);
        area_ = core.area + band;
        moment_ = core.moment + band * (radius_ * radius_ - s * s / 2);
    }

    explicit FxShape(const FxVec2f& size, float skin_radius = 0.0f) : FxShape(rectangle(size), skin_radius) {}

    FxShapeType shape_type() const { return type_; }
    bool is_circle() const { return type_ == FxShapeType::Circle; }
    bool is_capsule() const { return type_ == FxShapeType::Capsule; }
    bool is_polygon() const { return type_ == FxShapeType::Polygon; }
    bool is_edge() const { return is_capsule() && skin_ <= negligible; }

    float radius() const { return static_cast<float>(radius_); }
    float skin_radius() const { return skin_; }
    const FxVec2fArray& vertices() const { return world_; }
    FxVec2fArray __vertices() const { return local_; }
    FxVec2f centroid() const { return centroid_; }

    float area() const { return static_cast<float>(area_); }

    // About the centroid. An edge has no area, and so no inertia.
    float calc_inertia(float mass) const {
        return area_ == 0 ? 0 : static_cast<float>(mass * moment_ / area_);
    }

    // The offset is added to the next world pose, component by component: it does not turn with the body.
    void set_offset_pose(const FxVec3f& pose) { offset_ = pose; }
    FxVec3f offset_pose() const { return offset_; }

    // Places the shape and gives its box as {min x, min y, max x, max y}.
    FxArray<float> set_world_pose(const FxVec3f& world_pose) {
        FxArray<float> aabb;
        set_world_pose(world_pose, aabb);
        return aabb;
    }

    // Allocates nothing once out_aabb has four elements.
    void set_world_pose(const FxVec3f& world_pose, FxArray<float>& out_aabb) {
        centroid_ = world_pose.xy() + offset_.xy();
        // In float, the sum of two large angles would lose part of the turn.
        const auto wide = FxTurn<double>::radians(double{world_pose.theta()} + offset_.theta());
        const FxTurn<float> turn{static_cast<float>(wide.cosine), static_cast<float>(wide.sine)};
        for (std::size_t i = 0; i < local_.size(); ++i) world_[i] = centroid_ + local_[i].turned(turn);

        if (out_aabb.size() != 4) out_aabb = FxArray<float>(4);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            float low = (world_.empty() ? centroid_ : world_[0])[axis], high = low;
            for (const FxVec2f& vertex : world_) {
                low = std::min(low, vertex[axis]);
                high = std::max(high, vertex[axis]);
            }
            out_aabb[axis] = low - skin_;
            out_aabb[axis + 2] = high + skin_;
        }
    }

private:
    static void require(bool condition, const char* complaint) {
        if (!condition) throw std::invalid_argument(complaint);
    }

    static FxVec2fArray rectangle(const FxVec2f& size) {
        require(size.x() > 0 && size.y() > 0, "FxShape: a rectangle needs positive sides");
        const float x = size.x() / 2, y = size.y() / 2;
        return {FxVec2f(-x, -y), FxVec2f(-x, y), FxVec2f(x, y), FxVec2f(x, -y)};
    }

    void set_core(const std::vector<FxVec2d>& core) {
        local_ = FxVec2fArray(core.size());
        double farthest = 0;
        for (std::size_t i = 0; i < core.size(); ++i) {
            local_[i] = fx_polygon::narrow(core[i]);
            farthest = std::max(farthest, core[i].norm());
        }
        world_ = local_;
        radius_ = farthest + skin_;
    }

    FxShapeType type_;
    float skin_;
    double radius_ = 0;
    double area_ = 0;
    double moment_ = 0;  // The polar second moment of area, skin included.
    FxVec2fArray local_;
    FxVec2fArray world_;
    FxVec2f centroid_{0, 0};
    FxVec3f offset_{0, 0, 0};
};
