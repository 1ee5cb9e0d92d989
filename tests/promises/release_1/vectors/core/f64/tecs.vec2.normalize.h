/* {"mathspec":1,"format":"vectors","level":"core","precision":"f64","seed":0,"cases":4,"partial":0,"checksum":"mathspec:6cb4c6b29e48bfb4"} */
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

#ifndef mathspec_core_f64_tecs_vec2_normalize_INCLUDED
#define mathspec_core_f64_tecs_vec2_normalize_INCLUDED
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

static const double mathspec_core_f64_tecs_vec2_normalize_0_0_1_numbers[] = {0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0, 0x0p+0};
static const mathspec_answer mathspec_core_f64_tecs_vec2_normalize_0_0_1_answers[] = {{NULL, "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_1_numbers + 2, mathspec_core_f64_tecs_vec2_normalize_0_0_1_numbers + 4, mathspec_core_f64_tecs_vec2_normalize_0_0_1_numbers + 6}};
static const double mathspec_core_f64_tecs_vec2_normalize_0_0_2_numbers[] = {0x1.512d1d3fc7e14p+1, 0x1.06a1707094727p+1, 0x1.93ed1bc06237dp-1, 0x1.3a9f7bc8ed4a8p-1, 0x1.93ed1bc062376p-1, 0x1.3a9f7bc8ed4a1p-1, 0x1.93ed1bc062385p-1, 0x1.3a9f7bc8ed4bp-1};
static const mathspec_answer mathspec_core_f64_tecs_vec2_normalize_0_0_2_answers[] = {{NULL, "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_2_numbers + 2, mathspec_core_f64_tecs_vec2_normalize_0_0_2_numbers + 4, mathspec_core_f64_tecs_vec2_normalize_0_0_2_numbers + 6}};
static const double mathspec_core_f64_tecs_vec2_normalize_0_0_3_numbers[] = {0x1.b70012bcff363p-1, 0x1.dad7ec73e2d02p-53, 0x1p+0, 0x1.14e6d589c127bp-52, 0x1.ffffffffffff8p-1, -0x1.758c953b1f6c2p-51, 0x1.0000000000003p+0, 0x1.4539b5627049ep-50};
static const mathspec_answer mathspec_core_f64_tecs_vec2_normalize_0_0_3_answers[] = {{NULL, "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_3_numbers + 2, mathspec_core_f64_tecs_vec2_normalize_0_0_3_numbers + 4, mathspec_core_f64_tecs_vec2_normalize_0_0_3_numbers + 6}};
static const double mathspec_core_f64_tecs_vec2_normalize_0_0_4_numbers[] = {0x1.41ea20b177d74p+19, 0x1.b1d4af79f326cp+6, 0x1.ffffff8bc3a9fp-1, 0x1.590020a174e7ap-13, 0x1.ffffff8bc3a98p-1, 0x1.590020a16ce7ap-13, 0x1.ffffff8bc3aa7p-1, 0x1.590020a17ce79p-13};
static const mathspec_answer mathspec_core_f64_tecs_vec2_normalize_0_0_4_answers[] = {{NULL, "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_4_numbers + 2, mathspec_core_f64_tecs_vec2_normalize_0_0_4_numbers + 4, mathspec_core_f64_tecs_vec2_normalize_0_0_4_numbers + 6}};

static const mathspec_case mathspec_core_f64_tecs_vec2_normalize[] MATHSPEC_MAY_BE_UNUSED = {
    {"tecs.vec2.normalize/core-f64-0-1", "tecs.vec2.normalize", "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_1_numbers + 0, "zero-vector", NULL, 1, mathspec_core_f64_tecs_vec2_normalize_0_0_1_answers},
    {"tecs.vec2.normalize/core-f64-0-2", "tecs.vec2.normalize", "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_2_numbers + 0, "definition", NULL, 1, mathspec_core_f64_tecs_vec2_normalize_0_0_2_answers},
    {"tecs.vec2.normalize/core-f64-0-3", "tecs.vec2.normalize", "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_3_numbers + 0, "definition", NULL, 1, mathspec_core_f64_tecs_vec2_normalize_0_0_3_answers},
    {"tecs.vec2.normalize/core-f64-0-4", "tecs.vec2.normalize", "[#,#]", 2, mathspec_core_f64_tecs_vec2_normalize_0_0_4_numbers + 0, "definition", NULL, 1, mathspec_core_f64_tecs_vec2_normalize_0_0_4_answers},
};

static const mathspec_rule mathspec_core_f64_tecs_vec2_normalize_rules[] MATHSPEC_MAY_BE_UNUSED = {
    {"tecs.vec2.normalize", "zero-vector", "documented", "The zero vector has no direction, and gives the zero vector."},
    {"tecs.vec2.normalize", "definition", "documented", "The vector of length 1 that points the same way."},
};

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
#endif
