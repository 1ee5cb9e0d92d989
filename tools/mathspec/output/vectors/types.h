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
