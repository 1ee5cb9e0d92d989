// The `cpp` backend: the library in include/, served over the process protocol.
#include "bindings/fx2d_arrays.hpp"
#include "bindings/fx2d_shapes.hpp"
#include "bindings/fx2d_vectors.hpp"
#include "bindings/moud.hpp"
#include "bindings/tecs.hpp"

int main() {
    mathspec::Server server("cpp");
    bind_tecs(server.group("tecs."));
    bind_moud(server.group("moud."));
    bind_fx2d_vectors(server.group("fx2d."));
    bind_fx2d_arrays(server.group("fx2d."));
    bind_fx2d_shapes(server.group("fx2d."));
    return server.serve();
}
