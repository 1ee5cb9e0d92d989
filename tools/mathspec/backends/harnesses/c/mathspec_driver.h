/* What driver.c needs to know of a library. A generated file includes the library and defines these. */
#ifndef MATHSPEC_DRIVER_H
#define MATHSPEC_DRIVER_H

#ifdef __cplusplus
extern "C" {
#endif

/* A number within a value. Its kind is f for a float, b for a boolean, i or u for an integer. */
typedef struct {
    int offset, size;
    char kind;
} mathspec_number;

typedef struct {
    const char *name; /* as JSON writes it */
    int size, count, scalar;
    const mathspec_number *numbers;
} mathspec_shape;

/* Calls a function on the first `given` arguments, and says where its result is: `result`, elsewhere or nowhere. */
typedef const void *(*mathspec_call)(void **arguments, int given, void *result);

typedef struct {
    const char *key; /* as JSON writes it */
    mathspec_call call;
    int fewest, most;
    const int *shapes; /* of the result, or -1, and then of each parameter or of its items */
} mathspec_function;

/* Each ends with a null name. */
extern const mathspec_shape mathspec_shapes[];
extern const mathspec_function mathspec_functions[];

/* Makes the call, and passes what it throws to mathspec_fail. */
const void *mathspec_invoke(mathspec_call call, void **arguments, int given, void *result);
void mathspec_fail(const char *kind, const char *message);

/* Where the items of an argument end. */
void *mathspec_end(const void *argument);

#ifdef __cplusplus
}
#endif

#endif
