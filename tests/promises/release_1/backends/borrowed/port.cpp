#include <cstdint>

#include "server.hpp"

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

template <class Function>
void todo(const char*, Function) {}

template <class... Args>
[[noreturn]] void unwritten(const Args&...) {
    throw std::logic_error("not written yet");
}

int main() {
    mathspec::Server server("my port");
    [[maybe_unused]] const auto done = [&](const char* id, auto function) { server.bind(id, function); };

    done("tecs.vec2.add", [](double ax, double ay, double bx, double by) -> std::array<double, 2> {
        return {ax + bx, ay + by};
    });

    todo("moud.cframe.position", [](PositionRotation f) -> std::array<double, 3> {
        unwritten(f);
    });

    return server.serve();
}
