/* {"mathspec":1,"format":"vectors","level":"core","precision":"f32","seed":0,"cases":7,"partial":0,"checksum":"mathspec:34165ae0d208dcb4"} */
#ifndef MATHSPEC_TYPES_1
#define MATHSPEC_TYPES_1

#include <math.h>
#include <stddef.h>

#ifdef __GNUC__
#define MATHSPEC_MAY_BE_UNUSED __attribute__((unused))
#else
#define MATHSPEC_MAY_BE_UNUSED
#endif

#define MATHSPEC_COUNT(table) (sizeof(table) / sizeof((table)[0]))

/* A value is a form and its numbers in order. The form is the value's JSON with # for each number or
 * boolean, and [N x ITEM] for a list of N like items: [[3 x [#,#]],null,{"kind":"circle","radius":#}] */

typedef struct mathspec_answer {
    const char *error; /* The error that is due, or NULL for a value. */
    const char *form;
    size_t count;
    const double *result, *low, *high; /* It passes if low[i] <= x[i] && x[i] <= high[i] for each i. */
} mathspec_answer;

typedef struct mathspec_case {
    const char *id, *op, *form;
    size_t count;
    const double *args;
    const char *rule;
    const char *partial; /* "claims" or "random" if the bounds are not the whole test, or else NULL. */
    size_t answer_count; /* Any one of the answers may be matched. With none, there is nothing to compare. */
    const mathspec_answer *answers;
} mathspec_case;

typedef struct mathspec_call {
    const char *id, *op, *form;
    size_t count;
    const double *args;
    size_t repeat; /* Make and record the call this many times. */
} mathspec_call;

typedef struct mathspec_rule {
    const char *op, *name, *basis, *says;
} mathspec_rule;

#endif

#ifndef mathspec_core_f32_fx2d_FxShape_area_INCLUDED
#define mathspec_core_f32_fx2d_FxShape_area_INCLUDED
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

static const double mathspec_core_f32_fx2d_FxShape_area_0_0_1_numbers[] = {-0x1.c8d46ep-3, -0x1.da0dd8p-26, 0x1.50b6e2p-2, 0x1.65109ap+0, 0x0p+0, 0x0p+0, 0x0p+0};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_1_answers[] = {{NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_1_numbers + 4, mathspec_core_f32_fx2d_FxShape_area_0_0_1_numbers + 5, mathspec_core_f32_fx2d_FxShape_area_0_0_1_numbers + 6}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_2_numbers[] = {0x1.4p+2, -0x1.4p+2, -0x1.3594bcp+3, -0x1.acba0ap-6, 0x1.ae169p-7, 0x1.bb1806p-21, 0x1.921fb6p-1, 0x1.921faap-1, 0x1.921fcp-1};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_2_answers[] = {{NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_2_numbers + 6, mathspec_core_f32_fx2d_FxShape_area_0_0_2_numbers + 7, mathspec_core_f32_fx2d_FxShape_area_0_0_2_numbers + 8}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_3_numbers[] = {-0x1.8p+1, 0x1p+0, 0x1.8p+1, 0x1p+0, 0x1p+0, 0x0p+0, -0x1p+0, 0x0p+0, 0x1p+2, 0x1.ffff0ep+1, 0x1.000078p+2};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_3_answers[] = {{NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_3_numbers + 8, mathspec_core_f32_fx2d_FxShape_area_0_0_3_numbers + 9, mathspec_core_f32_fx2d_FxShape_area_0_0_3_numbers + 10}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_4_numbers[] = {0x1.2e61c4p-4, 0x1.170a5cp-6, 0x1.7b0beep-5, 0x1.3c08dap-3, -0x1.08bff4p-10, 0x1.6b74aap-3, -0x1.203e9ap-4, 0x1.f2f0e8p-6, -0x1.c1231cp-5, -0x1.1a2fd6p-3, 0x1.7f235cp-6, -0x1.4943cp-3, 0x0p+0, -0x1.4p+2, -0x1.4p+2, -0x1.5fdbccp+3, 0x1.12d6c8p-5, 0x1.12d37p-5, 0x1.12da2p-5};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_4_answers[] = {{NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_4_numbers + 16, mathspec_core_f32_fx2d_FxShape_area_0_0_4_numbers + 17, mathspec_core_f32_fx2d_FxShape_area_0_0_4_numbers + 18}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_5_numbers[] = {0x1p+0, 0x1p+1, 0x1.348cb2p+2, 0x1.16f0a2p+3, 0x1.b8a0b4p+2, 0x1.14392ap+3, 0x1.d5bc66p+2, 0x1.730c8ep+3, 0x1.8bd794p+2, 0x1.ff05f8p+3, 0x1.36e9cap+2, 0x1.0c2a06p+4, 0x0p+0};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_5_answers[] = {{"invalid_argument", NULL, 0, NULL, NULL, NULL}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_6_numbers[] = {0x1.a314a4p-21, 0x1.cp+2, 0x1.4p+2, -0x1.adbc18p-10};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_6_answers[] = {{"invalid_argument", NULL, 0, NULL, NULL, NULL}};
static const double mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers[] = {0x1.0c7104p-20, 0x1.0c6f7ap-20, 0x1p+2, 0x1.2p+2, -0x1.c464p+2, 0x1.69cf82p-38, 0x1.69cf78p-38, 0x1.69cf8cp-38, 0x0p+0, -0x1.69cf8p-59, 0x1.69cf8p-59};
static const mathspec_answer mathspec_core_f32_fx2d_FxShape_area_0_0_7_answers[] = {{NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 5, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 6, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 7}, {NULL, "#", 1, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 8, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 9, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 10}};

static const mathspec_case mathspec_core_f32_fx2d_FxShape_area[] MATHSPEC_MAY_BE_UNUSED = {
    {"fx2d.FxShape.area/core-f32-0-1", "fx2d.FxShape.area", "[{\"kind\":\"edge\",\"a\":[#,#],\"b\":[#,#]}]", 4, mathspec_core_f32_fx2d_FxShape_area_0_0_1_numbers + 0, "edge", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_1_answers},
    {"fx2d.FxShape.area/core-f32-0-2", "fx2d.FxShape.area", "[{\"kind\":\"default\",\"offset\":[#,#,#],\"pose\":[#,#,#]}]", 6, mathspec_core_f32_fx2d_FxShape_area_0_0_2_numbers + 0, "definition", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_2_answers},
    {"fx2d.FxShape.area/core-f32-0-3", "fx2d.FxShape.area", "[{\"kind\":\"polygon\",\"vertices\":[4 x [#,#]]}]", 8, mathspec_core_f32_fx2d_FxShape_area_0_0_3_numbers + 0, "definition", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_3_answers},
    {"fx2d.FxShape.area/core-f32-0-4", "fx2d.FxShape.area", "[{\"kind\":\"polygon\",\"vertices\":[6 x [#,#]],\"skin\":#,\"pose\":[#,#,#]}]", 16, mathspec_core_f32_fx2d_FxShape_area_0_0_4_numbers + 0, "definition", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_4_answers},
    {"fx2d.FxShape.area/core-f32-0-5", "fx2d.FxShape.area", "[{\"kind\":\"polygon\",\"vertices\":[6 x [#,#]],\"skin\":#}]", 13, mathspec_core_f32_fx2d_FxShape_area_0_0_5_numbers + 0, "not-convex", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_5_answers},
    {"fx2d.FxShape.area/core-f32-0-6", "fx2d.FxShape.area", "[{\"kind\":\"circle\",\"radius\":#,\"pose\":[#,#,#]}]", 4, mathspec_core_f32_fx2d_FxShape_area_0_0_6_numbers + 0, "too-small", NULL, 1, mathspec_core_f32_fx2d_FxShape_area_0_0_6_answers},
    {"fx2d.FxShape.area/core-f32-0-7", "fx2d.FxShape.area", "[{\"kind\":\"capsule\",\"length\":#,\"radius\":#,\"pose\":[#,#,#]}]", 5, mathspec_core_f32_fx2d_FxShape_area_0_0_7_numbers + 0, "nearly-an-edge", NULL, 2, mathspec_core_f32_fx2d_FxShape_area_0_0_7_answers},
};

static const mathspec_rule mathspec_core_f32_fx2d_FxShape_area_rules[] MATHSPEC_MAY_BE_UNUSED = {
    {"fx2d.FxShape.area", "edge", "documented", "An edge has no area."},
    {"fx2d.FxShape.area", "definition", "documented", "The area with the skin. No pose changes it."},
    {"fx2d.FxShape.area", "posed-area-shortcut", "observed", "A polygon's area may be taken from its posed vertices, which loses digits far from the origin."},
    {"fx2d.FxShape.area", "not-convex", "documented", "A polygon must be convex and go round once. Exactly collinear or consecutively repeated vertices are fine. An outline that retraces part of a side encloses a convex region without being a simple polygon, so it may count either way. At core, so may a turn within rounding of straight."},
    {"fx2d.FxShape.area", "too-small", "observed", "A circle's radius, an edge's length, or both of a capsule's sizes count as zero up to 1e-6."},
    {"fx2d.FxShape.area", "nearly-an-edge", "observed", "A capsule that is_edge() counts as an edge may have either its own area or none."},
};

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
