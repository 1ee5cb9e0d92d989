#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

int main(void) {
#ifdef _WIN32
    _setmode(0, _O_BINARY), _setmode(1, _O_BINARY);
#endif
    size_t bytes, count;
    char op[200];
    puts("{\"mathspec\": 1, \"binary\": true, \"ops\": [\"tecs.vec2.length\"]}");
    while (fflush(stdout) == 0 &&
           scanf("{\"bytes\": %zu, \"count\": %zu, \"op\": \"%199[^\"]%*[^\n]", &bytes, &count, op) == 3) {
        double *in = malloc(bytes), *out = calloc(2 * count, sizeof(double));
        if (getchar() != '\n' || fread(in, 1, bytes, stdin) != bytes) return 1;
        /* Every call has the form [x, y], and every answer form 0. */
        for (size_t i = 0; i < count; i++) out[count + i] = hypot(in[count + 2 * i], in[count + 2 * i + 1]);
        printf("{\"bytes\": %zu, \"forms\": [{\"result\": 0}]}\n", 2 * count * sizeof(double));
        fwrite(out, sizeof(double), 2 * count, stdout);
        free(in), free(out);
    }
}
