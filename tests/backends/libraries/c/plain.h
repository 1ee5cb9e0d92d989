/* C that is not C++, in the styles that libraries use. */
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef double real;
typedef float vec3[3];
typedef __attribute__((aligned(32))) float vec4[4];
typedef vec4 versor;
typedef float lanes __attribute__((vector_size(16)));
typedef struct { float x, y; } Vec2;
typedef struct Box { Vec2 min, max; } Box;
typedef union {
    lanes simd;
    float elements[3];
    struct { union { Vec2 xy; struct { float x, y; }; }; float z; };
} Point;
typedef struct { lanes value; } simd_vec3;
typedef float padded_vec2[4];
typedef unsigned char my_bool;
typedef struct { bool hit; float _pad; double distance; } Hit;
typedef enum { ORDER_XYZ = 3, ORDER_ZYX = -1 } Order;

/**
 * The sum of a and b.
 */
static inline void vec3_add(const vec3 a, vec3 b, vec3 dest) {
    for (int i = 0; i < 3; i++) dest[i] = a[i] + b[i];
}

static inline void swap_xy(Vec2 *from, Vec2 *to) { to->x = from->y; to->y = from->x; }
static inline void copy(const Vec2 *restrict from, Vec2 *restrict to) { *to = *from; }
inline real bare_inline(real class) { return class / 3; } // A third.
static inline float misalignment(float pad, versor q) { return (float)((size_t)q % 32) + 0 * pad; }
static inline Point point_up(Point p) { p.z += 1; return p; }
static inline float last_lane(simd_vec3 v) { return v.value[2] + v.value[3]; }
static inline my_bool is_up(padded_vec2 v) { return v[1] > 0; }
static inline Hit cast(Box box, Order order) { return (Hit){.hit = order == ORDER_ZYX, .distance = box.max.y}; }
static inline Vec2 *positive(Vec2 *v) { return v->x > 0 ? v : NULL; }
static inline float *fill_four(float *out, float value) { for (int i = 0; i < 4; i++) out[i] = value; return out; }
static inline float sum_x(const Vec2 *points, int count) { return count ? points->x + sum_x(points + 1, count - 1) : 0; }

#define DEFINE_TWICE(n) static inline float twice##n(float v[n]) { return 2 * v[n - 1]; }
DEFINE_TWICE(2)

static inline float shadowed(float x) { return x + 1; }
#define shadowed(x) 0

static inline float noisy(float x) { printf("{\"bytes\": 8}\n"); fflush(stdout); return x + (float)getchar(); }
static inline float checked(float x) { assert(x > 0); if (x == 0) abort(); return x; }

float missing(float x);
extern const Vec2 missing_origin;
static inline float helper(float x) { return missing(x); }
static inline float needs_missing(float x) { return helper(x); }
static inline float needs_origin(void) { return missing_origin.x; }
float forbidden(float x) __attribute__((error("do not call")));
inline float forbidden(float x) { return x; }

static inline void save(Vec2 v, FILE *file) { fprintf(file, "%f", v.x); }
static inline float parse(const char *text) { return (float)atof(text); }
static inline void wait_for(double seconds) { (void)seconds; }
static inline int close_handle(int handle) { return handle; }
