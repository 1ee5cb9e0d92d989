// Serves any C++17 library over mathspec's process protocol:
//
//     int main() {
//         mathspec::Server server("my port");
//         server.group("tecs.vec2.").bind("length", [](double x, double y) { return std::hypot(x, y); });
//         return server.serve();
//     }
//
// codec.hpp reads the arguments and writes the answer, going by the function's own types. A function that returns
// nothing writes its answer to its last parameter, and is also called with that and an argument as one object.
#pragma once

#include <iostream>
#include <map>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "binary.hpp"
#include "operation.hpp"

namespace mathspec {

using Operations = std::map<std::string, Operation, std::less<>>;

// The operations whose ids share a prefix.
class Group {
public:
    Group(Operations& operations, std::string prefix) : operations_(operations), prefix_(std::move(prefix)) {}

    // Takes a function, or a lambda that captures nothing and spells out its parameter types.
    template <class Function>
    void bind(const char* name, Function function) const { add(name, Operation(+function)); }

    Group group(const char* more) const { return {operations_, prefix_ + more}; }

private:
    void add(const char* name, Operation operation) const {
        if (!operations_.emplace(prefix_ + name, operation).second) {
            throw std::logic_error(prefix_ + name + " is bound twice");
        }
    }

    Operations& operations_;
    std::string prefix_;
};

class Server {
public:
    // Give "f32" as the precision if the library computes in floats throughout.
    explicit Server(std::string name, std::string precision = "")
        : name_(std::move(name)), precision_(std::move(precision)) {}

    Group group(const char* prefix) { return {operations_, prefix}; }

    template <class Function>
    void bind(const char* id, Function function) { group("").bind(id, function); }

    // Answers standard input until it ends, and returns the exit status for main.
    int serve() const {
#ifdef _WIN32
        // Text mode would change the bytes of numbers that look like line ends.
        _setmode(0, _O_BINARY);
        _setmode(1, _O_BINARY);
#endif
        std::ios::sync_with_stdio(false);
        std::cout << greeting() << std::endl;
        std::string line, reply;
        while (std::cout && std::getline(std::cin, line)) {
            if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
            reply.clear();
            respond(line, reply);
            std::cout << reply << std::flush;
        }
        return std::cout ? 0 : 1;
    }

private:
    std::string greeting() const {
        std::string out = "{\"mathspec\":1,\"batch\":true,\"binary\":true,\"name\":";
        write_string(out, name_);
        if (!precision_.empty()) {
            out += ",\"precision\":";
            write_string(out, precision_);
        }
        std::vector<std::string_view> ids, aliased;
        for (const auto& [id, operation] : operations_) {
            ids.push_back(id);
            if (operation.has_output()) aliased.push_back(id);
        }
        if (!aliased.empty()) {
            out += ",\"alias\":";
            encode(out, aliased);
        }
        out += ",\"ops\":";
        encode(out, ids);
        return out + '}';
    }

    void respond(const std::string& line, std::string& out) const {
        try {
            const Json request = JsonParser::parse(line);
            const auto found = operations_.find(request["op"].name());
            const Operation* operation = found == operations_.end() ? nullptr : &found->second;
            if (!request["bytes"].is_null()) return answer_binary(operation, request, out);
            if (request["calls"].is_null()) {
                answer(operation, request["args"], request["alias"], out);
            } else {
                const std::vector<Json>& calls = request["calls"].list();
                auto next = [call = calls.begin()]() mutable -> const Json& { return *call++; };
                answer_batch(operation, request["alias"], calls.size(), next, out);
            }
        } catch (const BadRequest& error) {
            write_error(out, 0, error.what());
        }
        out += '\n';
    }

    template <class Next>
    static void answer_batch(const Operation* operation, const Json& alias, std::size_t count, Next next,
                             std::string& out) {
        out += "{\"answers\":[";
        for (std::size_t i = 0; i < count; ++i) {
            if (i) out += ',';
            answer(operation, next(), alias, out);
        }
        out += "]}";
    }

    static void answer_binary(const Operation* operation, const Json& request, std::string& out) {
        const auto count = decode<std::size_t>(request["count"]);
        std::vector<double> doubles(decode<std::size_t>(request["bytes"]) / sizeof(double));
        const auto bytes = static_cast<std::streamsize>(doubles.size() * sizeof(double));
        if (!std::cin.read(reinterpret_cast<char*>(doubles.data()), bytes)) throw BadRequest("too few bytes");
        BinaryCalls calls(request["forms"], doubles, count);
        BinaryAnswers answers(count);
        const Json& alias = request["alias"];
        for (std::size_t i = 0; i < count; ++i) {
            answer(operation, calls.next(), alias, answers.form);
            if (answers.add()) continue;
            BinaryCalls again(request["forms"], doubles, count);
            answer_batch(operation, alias, count, [&]() -> const Json& { return again.next(); }, out);
            return void(out += '\n');
        }
        answers.write(out);
    }

    static void answer(const Operation* operation, const Json& args, const Json& alias, std::string& out) {
        const std::size_t start = out.size();
        if (!operation) return write_error(out, start, "unknown operation");
        try {
            out += "{\"result\":";
            operation->call(args, alias, out);
            out += '}';
        } catch (const Unsupported& declined) {
            write_error(out, start, declined.what(), "unsupported");
        } catch (const std::invalid_argument&) {
            write_error(out, start, "invalid_argument");
        } catch (const std::out_of_range&) {
            write_error(out, start, "out_of_range");
        } catch (const std::runtime_error&) {
            write_error(out, start, "runtime_error");
        } catch (const std::exception& error) {
            write_error(out, start, error.what());
        } catch (...) {
            write_error(out, start, "an exception that is not a std::exception");
        }
    }

    // Replaces whatever was written from `start` on.
    static void write_error(std::string& out, std::size_t start, const char* error, const char* key = "error") {
        out.resize(start);
        out.append("{\"").append(key).append("\":");
        write_string(out, error);
        out += '}';
    }

    std::string name_;
    std::string precision_;
    Operations operations_;
};

}  // namespace mathspec
