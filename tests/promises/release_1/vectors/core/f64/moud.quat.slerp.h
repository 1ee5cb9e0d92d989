/* {"mathspec":1,"format":"vectors","level":"core","precision":"f64","seed":0,"cases":4,"partial":0,"checksum":"mathspec:21a1b1fde5559647"} */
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

#ifndef mathspec_core_f64_moud_quat_slerp_INCLUDED
#define mathspec_core_f64_moud_quat_slerp_INCLUDED
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

static const double mathspec_core_f64_moud_quat_slerp_0_0_1_numbers[] = {-0x1.b1c2472469c59p-3, 0x1.b1bb834a85a05p-1, -0x1.b2397db617cc8p-3, -0x1.c156f3f30ebdcp-2, 0x1.d3754e2eb0ed2p-1, 0x1.59b8e6a26d7b2p-2, -0x1.d4f876c143d92p-3, -0x1.b69fep-33, 0x1.ccebec4cb01c8p-4, -0x1.cf41f1541d585p-5, 0x1.be30c4419fcf6p-1, -0x1.ee8f62e506a9cp-3, -0x1.b147a9dae0884p-2, -0x1.cf41f1541d6cdp-5, 0x1.be30c4419fce2p-1, -0x1.ee8f62e506aeep-3, -0x1.b147a9dae08adp-2, -0x1.cf41f1541d43dp-5, 0x1.be30c4419fd0ap-1, -0x1.ee8f62e506a4bp-3, -0x1.b147a9dae085cp-2, 0x1.cf41f1541d585p-5, -0x1.be30c4419fcf6p-1, 0x1.ee8f62e506a9cp-3, 0x1.b147a9dae0884p-2, 0x1.cf41f1541d43dp-5, -0x1.be30c4419fd0ap-1, 0x1.ee8f62e506a4bp-3, 0x1.b147a9dae085cp-2, 0x1.cf41f1541d6cdp-5, -0x1.be30c4419fce2p-1, 0x1.ee8f62e506aeep-3, 0x1.b147a9dae08adp-2};
static const mathspec_answer mathspec_core_f64_moud_quat_slerp_0_0_1_answers[] = {{NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 9, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 13, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 17}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 21, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 25, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 29}};
static const double mathspec_core_f64_moud_quat_slerp_0_0_2_numbers[] = {0x1.04c4db4f33984p-55, 0x1.23ef72278648cp-57, 0x1.5ba24903d95a4p-53, 0x1p+0, 0x1.5eebc4f54a8a2p-19, 0x1.0a0d002f87b8ep-18, 0x1.989c9eac7c19ap-20, -0x1.ffffffffe4a7cp-1, 0x1.3d8c490ec3128p+0, -0x1.b34a3ff8eaa5fp-19, -0x1.4a03e443feef1p-18, -0x1.fad9dabeba1a1p-20, 0x1.ffffffffd5edp-1, -0x1.b34a41f74dd89p-19, -0x1.4a03e54330885p-18, -0x1.fad9debb807f5p-20, 0x1.ffffffffd56d7p-1, -0x1.b34a3dfa87736p-19, -0x1.4a03e344cd55cp-18, -0x1.fad9d6c1f3b4dp-20, 0x1.ffffffffd66cap-1, 0x1.b34a3ff8eaa5fp-19, 0x1.4a03e443feef1p-18, 0x1.fad9dabeba1a1p-20, -0x1.ffffffffd5edp-1, 0x1.b34a3dfa87736p-19, 0x1.4a03e344cd55cp-18, 0x1.fad9d6c1f3b4dp-20, -0x1.ffffffffd66cap-1, 0x1.b34a41f74dd89p-19, 0x1.4a03e54330885p-18, 0x1.fad9debb807f5p-20, -0x1.ffffffffd56d7p-1};
static const mathspec_answer mathspec_core_f64_moud_quat_slerp_0_0_2_answers[] = {{NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 9, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 13, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 17}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 21, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 25, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 29}};
static const double mathspec_core_f64_moud_quat_slerp_0_0_3_numbers[] = {-0x1.6c65f845c9dbbp-1, -0x1.075abf433c1dcp-9, -0x1.024894503eccap-2, -0x1.4fad5ff543aadp-1, -0x1.6c65f845c9dbbp-1, -0x1.075abf433c1dcp-9, -0x1.024894503eccap-2, -0x1.4fad5ff543aadp-1, -0x1.cb4b36d2b7982p-2, -0x1.6c65f845c9dbbp-1, -0x1.075abf433c1dcp-9, -0x1.024894503eccap-2, -0x1.4fad5ff543aadp-1, -0x1.6c65f845ca5a4p-1, -0x1.075abf43bab9p-9, -0x1.024894503fc9dp-2, -0x1.4fad5ff544296p-1, -0x1.6c65f845c95d1p-1, -0x1.075abf42bd827p-9, -0x1.024894503dcf7p-2, -0x1.4fad5ff5432c4p-1, 0x1.6c65f845c9dbbp-1, 0x1.075abf433c1dcp-9, 0x1.024894503eccap-2, 0x1.4fad5ff543aadp-1, 0x1.6c65f845c95d1p-1, 0x1.075abf42bd827p-9, 0x1.024894503dcf7p-2, 0x1.4fad5ff5432c4p-1, 0x1.6c65f845ca5a4p-1, 0x1.075abf43bab9p-9, 0x1.024894503fc9dp-2, 0x1.4fad5ff544296p-1};
static const mathspec_answer mathspec_core_f64_moud_quat_slerp_0_0_3_answers[] = {{NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 9, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 13, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 17}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 21, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 25, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 29}};
static const double mathspec_core_f64_moud_quat_slerp_0_0_7_numbers[] = {0x0p+0, -0x0p+0, 0x1p+0, -0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0, 0x1p+0, 0x1.0000000000001p-1, 0x0p+0, 0x0p+0, 0x1.6a09e667f3bcbp-1, 0x1.6a09e667f3bcep-1, -0x1.ap-49, -0x1.ap-49, 0x1.6a09e667f3bb2p-1, 0x1.6a09e667f3bb4p-1, 0x1.ap-49, 0x1.ap-49, 0x1.6a09e667f3be5p-1, 0x1.6a09e667f3be7p-1, 0x0p+0, 0x0p+0, -0x1.6a09e667f3bcbp-1, -0x1.6a09e667f3bcep-1, -0x1.ap-49, -0x1.ap-49, -0x1.6a09e667f3be5p-1, -0x1.6a09e667f3be7p-1, 0x1.ap-49, 0x1.ap-49, -0x1.6a09e667f3bb2p-1, -0x1.6a09e667f3bb4p-1, 0x0p+0, 0x0p+0, 0x1.6a09e667f3bcbp-1, -0x1.6a09e667f3bcep-1, -0x1.ap-49, -0x1.ap-49, 0x1.6a09e667f3bb2p-1, -0x1.6a09e667f3be7p-1, 0x1.ap-49, 0x1.ap-49, 0x1.6a09e667f3be5p-1, -0x1.6a09e667f3bb4p-1, 0x0p+0, 0x0p+0, -0x1.6a09e667f3bcbp-1, 0x1.6a09e667f3bcep-1, -0x1.ap-49, -0x1.ap-49, -0x1.6a09e667f3be5p-1, 0x1.6a09e667f3bb4p-1, 0x1.ap-49, 0x1.ap-49, -0x1.6a09e667f3bb2p-1, 0x1.6a09e667f3be7p-1};
static const mathspec_answer mathspec_core_f64_moud_quat_slerp_0_0_7_answers[] = {{NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 9, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 13, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 17}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 21, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 25, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 29}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 33, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 37, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 41}, {NULL, "[#,#,#,#]", 4, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 45, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 49, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 53}};

static const mathspec_case mathspec_core_f64_moud_quat_slerp[] MATHSPEC_MAY_BE_UNUSED = {
    {"moud.quat.slerp/core-f64-0-1", "moud.quat.slerp", "[[#,#,#,#],[#,#,#,#],#]", 9, mathspec_core_f64_moud_quat_slerp_0_0_1_numbers + 0, "definition", NULL, 2, mathspec_core_f64_moud_quat_slerp_0_0_1_answers},
    {"moud.quat.slerp/core-f64-0-2", "moud.quat.slerp", "[[#,#,#,#],[#,#,#,#],#]", 9, mathspec_core_f64_moud_quat_slerp_0_0_2_numbers + 0, "short-way", NULL, 2, mathspec_core_f64_moud_quat_slerp_0_0_2_answers},
    {"moud.quat.slerp/core-f64-0-3", "moud.quat.slerp", "[[#,#,#,#],[#,#,#,#],#]", 9, mathspec_core_f64_moud_quat_slerp_0_0_3_numbers + 0, "unclamped", NULL, 2, mathspec_core_f64_moud_quat_slerp_0_0_3_answers},
    {"moud.quat.slerp/core-f64-0-7", "moud.quat.slerp", "[[#,#,#,#],[#,#,#,#],#]", 9, mathspec_core_f64_moud_quat_slerp_0_0_7_numbers + 0, "half-turn", NULL, 4, mathspec_core_f64_moud_quat_slerp_0_0_7_answers},
};

static const mathspec_rule mathspec_core_f64_moud_quat_slerp_rules[] MATHSPEC_MAY_BE_UNUSED = {
    {"moud.quat.slerp", "definition", "documented", "The rotation a share t of the way from q to r, turning at an even speed."},
    {"moud.quat.slerp", "short-way", "observed", "The blend takes the shorter way round, whichever of r and -r is given."},
    {"moud.quat.slerp", "unclamped", "observed", "A t below 0 or above 1 carries on turning."},
    {"moud.quat.slerp", "straight-blend-shortcut", "observed", "Where the quaternions' dot product is above 0.9995 in size, a normalised straight blend passes."},
    {"moud.quat.slerp", "half-turn", "observed", "With the ends a half turn apart, either way round passes."},
};

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
