#include <cmath>
#include <optional>
#include <stdexcept>
#include <vector>

namespace game::math {
namespace detail {
inline float square(float x) { return x * x; }
}

class Vec2 {
public:
    Vec2(float xIn = 0, float yIn = 0) : m_x(xIn), m_y(yIn) {}
    /// How long it is.
    float length() const { return std::sqrt(detail::square(m_x) + detail::square(m_y)); }
    Vec2 &operator*=(float s) { m_x *= s, m_y *= s; return *this; }
    Vec2 operator-() const { return {-m_x, -m_y}; }
    friend Vec2 operator+(const Vec2 &a, const Vec2 &b) { return {a.m_x + b.m_x, a.m_y + b.m_y}; }
    static Vec2 up() { return {0, 1}; }
    Vec2 unit() const { return length() ? Vec2(m_x / length(), m_y / length()) : throw std::domain_error("\"zero\""); }
    float undefined() const;

private:
    float secret() const { return m_x; }
    float m_x, m_y;
};

struct Quat {
    Quat() = default;
    Quat(float w, float x, float y, float z) : x(x), y(y), z(z), w(w) {}
    float x, y, z, w;
};
struct Pair { double a, b; };
struct Triple : Pair { double c; };
struct Shape { virtual float area() const { return size; } float size; };
enum class Axis { x, y };

inline const Pair ones{1, 1};
inline float half(float x) { return x / 2; }
inline double half(double x) { return x / 2 + 100; }
inline float scaled(float x, float by = 10) { return x * by; }
inline void split(const Triple &t, double &sum, double *last = nullptr) { sum = t.a + t.b; if (last) *last = t.c; }
inline float part(Quat q, Axis axis) { return axis == Axis::x ? q.x : q.y; }
inline float corner(const float (&m)[2][2], float n[2][2]) { return m[1][0] + n[0][1]; }
inline std::optional<Pair> last(const std::vector<Pair> &all) { return all.size() > 1 ? std::optional(all.back()) : std::nullopt; }
inline float ambiguous(Pair p) { return float(p.a); }
inline float ambiguous(Pair &p) { return float(p.b); }
template <class T> T lerp(T a, T b, float t) { return a + (b - a) * t; }
}
