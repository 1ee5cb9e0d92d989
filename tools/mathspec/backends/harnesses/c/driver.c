/* Calls a library's functions on rows of numbers. libraries/model.py has the protocol.
 *
 * This file never sees the library's headers, so that no name or macro of theirs can clash with it.
 * It is both C and C++, so that either compiler is enough. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define NULL_DEVICE "NUL"
#else
#include <unistd.h>
#define NULL_DEVICE "/dev/null"
#endif

#include "mathspec_driver.h"

enum { MOST_SLOTS = 64, MOST_FORMS = 32, MOST_ITEMS = 1 << 20, ALIGNMENT = 64, GUARD = 256, SLACK = 4096 };

typedef struct {
    char *start;
    size_t length, room;
} Bytes;

typedef struct {
    const mathspec_shape *shape; /* null if the slot has no value of its own */
    size_t items;
    int listed, constant;
    double value;
    char *memory;
    Bytes storage;
} Slot;

static Slot slots[MOST_SLOTS], result;
static void *arguments[MOST_SLOTS];
static Bytes forms[MOST_FORMS];
static int form_count;
static char failure[201];
static jmp_buf recovery;
static volatile sig_atomic_t calling;
/* What follows each argument: NaN as floats and as doubles, signalling so that arithmetic changes it. */
static uint64_t guard[GUARD / sizeof(uint64_t)];

static char *extend(Bytes *bytes, size_t more) {
    if (bytes->length + more >= bytes->room) {
        bytes->room = 2 * (bytes->length + more) + 1;
        bytes->start = (char *)realloc(bytes->start, bytes->room);
        if (!bytes->start) exit(EXIT_FAILURE);
    }
    bytes->length += more;
    bytes->start[bytes->length] = 0;
    return bytes->start + bytes->length - more;
}

static void append(Bytes *bytes, const char *text) { memcpy(extend(bytes, strlen(text)), text, strlen(text)); }

void mathspec_fail(const char *kind, const char *message) {
    snprintf(failure, sizeof failure, "%s: %s", kind, message);
    for (char *letter = failure; *letter; letter++)
        if (*letter < ' ' || *letter > '~' || *letter == '"' || *letter == '\\') *letter = '\'';
}

/* Values */

#define EACH_TYPE(DO)                                                                                      \
    switch (number->kind << 8 | number->size) {                                                            \
        DO('f', 4, float, value) DO('f', 8, double, value) DO('b', 1, uint8_t, value != 0)                 \
        DO('i', 1, int8_t, whole(value)) DO('i', 2, int16_t, whole(value))                                 \
        DO('i', 4, int32_t, whole(value)) DO('i', 8, int64_t, whole(value))                                \
        DO('u', 1, uint8_t, whole(value)) DO('u', 2, uint16_t, whole(value))                               \
        DO('u', 4, uint32_t, whole(value)) DO('u', 8, uint64_t, whole(value))                              \
        default: DO('f', 16, long double, value)                                                           \
    }
#define STORE(kind, size, Type, from) \
    case kind << 8 | size: { Type held = (Type)(from); memcpy(memory + number->offset, &held, sizeof held); break; }
#define LOAD(kind, size, Type, from) \
    case kind << 8 | size: { Type held; memcpy(&held, memory + number->offset, sizeof held); *out++ = (double)held; break; }

static int64_t whole(double value) { return value > -9e18 && value < 9e18 ? (int64_t)value : 0; }

static size_t width_of(const Slot *slot) {
    return slot->shape && !slot->constant ? slot->items * (size_t)slot->shape->count : 0;
}

static char *end_of(const Slot *slot) { return slot->memory + slot->items * (size_t)slot->shape->size; }

void *mathspec_end(const void *argument) {
    for (const Slot *slot = slots; slot < slots + MOST_SLOTS; slot++)
        if (slot->shape && slot->memory == argument) return end_of(slot);
    return NULL;
}

static void store(const Slot *slot, const double *in) {
    const mathspec_shape *shape = slot->shape;
    memset(slot->memory, 0, (size_t)(end_of(slot) - slot->memory));
    memcpy(end_of(slot), guard, GUARD);
    for (char *memory = slot->memory; memory < end_of(slot); memory += shape->size)
        for (const mathspec_number *number = shape->numbers; number < shape->numbers + shape->count; number++) {
            double value = *in++;
            EACH_TYPE(STORE)
        }
}

static void load(const Slot *slot, const char *memory, Bytes *reply) {
    const mathspec_shape *shape = slot->shape;
    double *out = (double *)(void *)extend(reply, width_of(slot) * sizeof(double));
    for (size_t item = 0; item < slot->items; item++, memory += shape->size)
        for (const mathspec_number *number = shape->numbers; number < shape->numbers + shape->count; number++)
            EACH_TYPE(LOAD)
}

static void allocate(Slot *slot) {
    slot->storage.length = 0;
    char *start = extend(&slot->storage, slot->items * (size_t)slot->shape->size + ALIGNMENT + SLACK);
    memset(start, 0, slot->storage.length);
    slot->memory = start + ALIGNMENT - (uintptr_t)start % ALIGNMENT;
}

/* Forms */

static void describe(Bytes *form, const Slot *slot) {
    if (!slot || !slot->shape || slot->constant) {
        append(form, "null");
        return;
    }
    if (slot->listed) append(form, "[");
    for (size_t item = 0; item < slot->items; item++) {
        if (item) append(form, ", ");
        if (!slot->shape->scalar) append(form, "[");
        for (int place = 0; place < slot->shape->count; place++) {
            if (place) append(form, ", ");
            append(form, slot->shape->numbers[place].kind == 'b' ? "true" : "0");
        }
        if (!slot->shape->scalar) append(form, "]");
    }
    if (slot->listed) append(form, "]");
}

static int result_form(const Slot *returned, int given) {
    Bytes *form = &forms[form_count];
    form->length = 0;
    append(form, "{\"result\": [");
    describe(form, returned);
    for (int place = 0; place < given; place++) {
        append(form, ", ");
        describe(form, &slots[place]);
    }
    append(form, "]}");
    return form_count++;
}

static int failure_form(void) {
    char text[sizeof failure + 16];
    snprintf(text, sizeof text, "{\"error\": \"%s\"}", failure);
    for (int place = 0; place < form_count; place++)
        if (!strcmp(forms[place].start, text)) return place;
    if (form_count == MOST_FORMS) return MOST_FORMS - 1;
    forms[form_count].length = 0;
    append(&forms[form_count], text);
    return form_count++;
}

/* Requests. A quote within a JSON string is escaped, so a search for a key finds nothing else. */

static const char *value_of(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? found + strlen(key) + strspn(found + strlen(key), ": ") : NULL;
}

static size_t count_of(const char *text, const char *key) {
    const char *value = value_of(text, key);
    return value ? (size_t)strtoull(value, NULL, 10) : 0;
}

static int is_string(const char *value, const char *text) {
    return value && !strncmp(value + 1, text, strlen(text)) && value[strlen(text) + 1] == '"';
}

static int read_slot(const char *text, int place, const mathspec_function *function) {
    Slot *slot = &slots[place];
    const mathspec_shape *declared = &mathspec_shapes[function->shapes[place + 1]];
    const char *constant = value_of(text, "\"constant\""), *dims = value_of(text, "\"dims\"");
    slot->shape = NULL, slot->items = 1, slot->listed = dims != NULL, slot->constant = constant != NULL;
    if (value_of(text, "\"same\"")) {
        size_t same = count_of(text, "\"same\"");
        if (same < (size_t)place) arguments[place] = arguments[same];
        return same < (size_t)place;
    }
    if (constant) {
        arguments[place] = NULL;
        if (*constant == 'n') return 1;
        if (*constant == '"' || declared->count != 1) return 0;
        slot->value = *constant == 't' ? 1 : strtod(constant, NULL);
    } else {
        const char *name = value_of(text, dims ? "\"item\"" : "\"shape\"");
        if (!is_string(name, declared->name)) return 0;
        for (char *next; dims && *dims != ']'; dims = next) {
            slot->items *= (size_t)strtoull(dims + 1, &next, 10);
            if (slot->items > MOST_ITEMS || next == dims + 1) return 0;
        }
    }
    slot->shape = declared;
    allocate(slot);
    arguments[place] = slot->memory;
    return 1;
}

/* How many slots the request has, or -1 if they do not fit the function. */
static int read_slots(char *line, const mathspec_function *function) {
    const char *list = value_of(line, "\"slots\"");
    int given = 0;
    for (char *text = list ? line + (list - line) + 1 : NULL; text && *text == '{'; given++) {
        char *end = strchr(text, '}');
        if (!end || given == function->most || given == MOST_SLOTS) return -1;
        *end = 0;
        if (!read_slot(text, given, function)) return -1;
        text = end + 1 + strspn(end + 1, ", ");
    }
    return given < function->fewest ? -1 : given;
}

/* Calls */

static void on_signal(int number) {
    if (calling) longjmp(recovery, 1);
    signal(number, SIG_DFL);
}

/* A failed assert is a library's way to refuse a call, so it is an error and not a crash. */
static void catch_failed_asserts(void) {
#ifdef _WIN32
    signal(SIGABRT, on_signal);
#else
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = on_signal;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGABRT, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
#endif
}

static const void *guarded_call(const mathspec_function *function, int given) {
    if (setjmp(recovery)) {
        catch_failed_asserts();
        mathspec_fail("abort", "an assertion failed");
        return NULL;
    }
    calling = 1;
    return mathspec_invoke(function->call, arguments, given, result.memory);
}

/* Adds the call's numbers to the reply, and gives its form. */
static int call(const mathspec_function *function, int given, const double *row, Bytes *reply) {
    for (Slot *slot = slots; slot < slots + given; row += width_of(slot++))
        if (slot->shape) store(slot, slot->constant ? &slot->value : row);
    failure[0] = 0;
    const void *returned = guarded_call(function, given);
    calling = 0;
    for (Slot *slot = slots; slot < slots + given; slot++)
        if (slot->shape && memcmp(end_of(slot), guard, GUARD)) mathspec_fail("overflow", "it writes past the end of an argument");
    if (failure[0]) return failure_form();
    if (returned) load(&result, (const char *)returned, reply);
    for (Slot *slot = slots; slot < slots + given; slot++)
        if (width_of(slot)) load(slot, slot->memory, reply);
    return returned != NULL;
}

static void answer(char *line, const double *rows, size_t numbers, size_t count, Bytes *reply) {
    const mathspec_function *function = mathspec_functions;
    const char *key = value_of(line, "\"op\"");
    while (function->key && !is_string(key, function->key)) function++;
    int given = function->key ? read_slots(line, function) : -1;
    size_t width = 0;
    for (int place = 0; place < given; place++) width += width_of(&slots[place]);

    form_count = 0;
    memset(extend(reply, count * sizeof(double)), 0, count * sizeof(double));
    if (given < 0 || numbers != count * (width + 1)) {
        mathspec_fail("driver", function->key ? "the slots do not fit the function" : "no such function");
        failure_form();
        return;
    }
    result.shape = function->shapes[0] < 0 ? NULL : &mathspec_shapes[function->shapes[0]];
    result.items = 1;
    if (result.shape) allocate(&result);
    result_form(NULL, given);
    if (result.shape) result_form(&result, given);
    for (size_t row = 0; row < count; row++) {
        double form = call(function, given, rows + count + row * width, reply);
        memcpy(reply->start + row * sizeof form, &form, sizeof form);
    }
}

static int read_line(FILE *stream, Bytes *line) {
    line->length = 0;
    for (int letter; (letter = getc(stream)) != EOF;) {
        *extend(line, 1) = (char)letter;
        if (letter == '\n') return 1;
    }
    return 0;
}

int main(void) {
    static Bytes line, request, reply;
    /* The protocol keeps the real streams. The library prints to standard error, and reads nothing. */
    FILE *in = fdopen(dup(0), "rb"), *out = fdopen(dup(1), "wb");
    if (!in || !out || dup2(2, 1) < 0 || !freopen(NULL_DEVICE, "r", stdin)) return EXIT_FAILURE;
#ifdef _WIN32
    _setmode(_fileno(in), _O_BINARY);
    _setmode(_fileno(out), _O_BINARY);
#endif
    for (size_t place = 0; place < GUARD / sizeof *guard; place++) guard[place] = UINT64_C(0x7FF400017FA00001);
    catch_failed_asserts();

    fputs("{\"mathspec\": 1, \"binary\": true, \"ops\": []}\n", out);
    while (!fflush(out) && read_line(in, &line)) {
        size_t size = count_of(line.start, "\"bytes\""), count = count_of(line.start, "\"count\"");
        request.length = reply.length = 0;
        if (fread(extend(&request, size), 1, size, in) != size) return EXIT_FAILURE;
        answer(line.start, (const double *)(void *)request.start, size / sizeof(double), count, &reply);
        fprintf(out, "{\"bytes\": %llu, \"forms\": [", (unsigned long long)reply.length);
        for (int place = 0; place < form_count; place++) fprintf(out, "%s%s", place ? ", " : "", forms[place].start);
        fputs("]}\n", out);
        fwrite(reply.start, 1, reply.length, out);
    }
    return EXIT_SUCCESS;
}
