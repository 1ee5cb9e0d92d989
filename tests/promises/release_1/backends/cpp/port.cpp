// A mathspec backend in C++17. Write an operation, then change its `todo` to `done`.
//
// `mathspec show OPERATION` gives an operation's rules. For an error, throw std::invalid_argument,
// std::out_of_range or std::runtime_error. harness/codec.hpp shows how to take your own types directly.
// Read a Json argument as json["kind"].name() or mathspec::decode<float>(json["radius"]).
#include <cstdint>

#include "harness/server.hpp"

using mathspec::Json;

struct PositionRotation {
    std::array<double, 3> position;
    std::array<double, 4> rotation;
};

template <>
struct mathspec::Codec<PositionRotation> {
    static PositionRotation read(const Json& json) {
        return {
            decode<std::array<double, 3>>(json["position"]),
            decode<std::array<double, 4>>(json["rotation"]),
        };
    }

    static void write(std::string& out, const PositionRotation& value) {
        out += '{';
        write_string(out, "position");
        out += ':';
        encode(out, value.position);
        out += ',';
        write_string(out, "rotation");
        out += ':';
        encode(out, value.rotation);
        out += '}';
    }
};

// Leaves an operation unannounced, so that it is reported as unsupported.
template <class Function>
void todo(const char*, Function) {}

template <class... Args>
[[noreturn]] void unwritten(const Args&...) {
    throw std::logic_error("not written yet");
}

int main() {
    // Add "f32" as a second argument if the port computes in single precision throughout.
    mathspec::Server server("my port");
    [[maybe_unused]] const auto done = [&](const char* id, auto function) { server.bind(id, function); };

    // The sum of two vectors.
    // (ax: f64, ay: f64, bx: f64, by: f64) -> [f64, f64]
    done("tecs.vec2.add", [](double ax, double ay, double bx, double by) -> std::array<double, 2> {
        return {ax + bx, ay + by};
    });

    // Where the frame is.
    // (f: {position: [f64, f64, f64], rotation: [f64, f64, f64, f64]}) -> [f64, f64, f64]
    todo("moud.cframe.position", [](PositionRotation f) -> std::array<double, 3> {
        unwritten(f);
    });

    return server.serve();
}
