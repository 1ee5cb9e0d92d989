// How C++ values are read from JSON and written to it. Specialise Codec for a library's own types:
//
//     template <>
//     struct mathspec::Codec<Point> {
//         static Point read(const Json& json) {
//             const auto [x, y] = decode<std::array<float, 2>>(json);
//             return {x, y};
//         }
//         static void write(std::string& out, const Point& p) { encode(out, std::array{p.x, p.y}); }
//     };
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

#include "json.hpp"

namespace mathspec {

template <class T, class Enable = void>
struct Codec;

template <class T>
T decode(const Json& json) { return Codec<T>::read(json); }

template <class T>
void encode(std::string& out, const T& value) { Codec<T>::write(out, value); }

// Writes anything that range-for accepts as a list.
template <class Range>
void encode_list(std::string& out, const Range& range) {
    out += '[';
    for (const auto& item : range) {
        encode(out, item);
        out += ',';
    }
    if (out.back() == ',') out.pop_back();
    out += ']';
}

// A float is written as the double of the same value, which reads back exactly in either precision.
template <class T>
struct Codec<T, std::enable_if_t<std::is_floating_point_v<T>>> {
    static T read(const Json& json) {
        if (json.kind == Json::Kind::Number) return static_cast<T>(json.number);
        if (json.text == "\"inf\"") return std::numeric_limits<T>::infinity();
        if (json.text == "\"-inf\"") return -std::numeric_limits<T>::infinity();
        if (json.text != "\"nan\"" && !json.is_null()) json.reject("a number");
        return std::numeric_limits<T>::quiet_NaN();
    }

    static void write(std::string& out, T value) { write_number(out, static_cast<double>(value)); }
};

template <class T>
struct Codec<T, std::enable_if_t<std::is_integral_v<T> && !std::is_same_v<T, bool>>> {
    static T read(const Json& json) {
        T value{};
        const char* end = json.text.data() + json.text.size();
        const auto digits = std::from_chars(json.text.data(), end, value);
        if (digits.ec == std::errc() && digits.ptr == end) return value;
        // Some writers spell 4 as 4.0.
        const bool whole = json.kind == Json::Kind::Number && json.number == std::floor(json.number);
        const bool fits = json.number >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
                          json.number < std::ldexp(1.0, std::numeric_limits<T>::digits);
        if (!whole || !fits) json.reject("an integer in range");
        return static_cast<T>(json.number);
    }

    static void write(std::string& out, T value) {
        if (pack_number(out, static_cast<double>(value))) return;
        char buffer[24];
        out.append(buffer, std::to_chars(buffer, buffer + sizeof buffer, value).ptr);
    }
};

template <>
struct Codec<bool> {
    static bool read(const Json& json) {
        if (json.kind != Json::Kind::Boolean) json.reject("a boolean");
        return json.text == "true";
    }

    static void write(std::string& out, bool value) {
        if (!pack_number(out, value, "false")) out += value ? "true" : "false";
    }
};

// Text as an answer: const char*, std::string or std::string_view.
template <class T>
struct Codec<T, std::enable_if_t<std::is_convertible_v<T, std::string_view>>> {
    static void write(std::string& out, std::string_view text) { write_string(out, text); }
};

// Any value, passed through untouched.
template <>
struct Codec<Json> {
    static Json read(const Json& json) { return json; }

    static void write(std::string& out, const Json& json) {
        if (json.text.empty()) return write_number(out, json.number);
        if (json.kind == Json::Kind::Boolean) return encode(out, json.text == "true");
        if (json.items.empty()) return void(out += json.text);
        const bool object = json.kind == Json::Kind::Object;
        out += object ? '{' : '[';
        for (const Json& item : json.items) {
            if (object) out.append("\"").append(item.key).append("\":");
            write(out, item);
            out += ',';
        }
        out.back() = object ? '}' : ']';
    }
};

// nil, or an argument that was left out.
template <class T>
struct Codec<std::optional<T>> {
    static std::optional<T> read(const Json& json) {
        if (json.is_null()) return std::nullopt;
        return decode<T>(json);
    }

    static void write(std::string& out, const std::optional<T>& value) {
        if (value) encode(out, *value);
        else out += "null";
    }
};

template <class T>
struct Codec<std::vector<T>> {
    static std::vector<T> read(const Json& json) {
        std::vector<T> values;
        for (const Json& item : json.list()) values.push_back(decode<T>(item));
        return values;
    }

    static void write(std::string& out, const std::vector<T>& values) { encode_list(out, values); }
};

template <class T, std::size_t N>
struct Codec<std::array<T, N>> {
    static std::array<T, N> read(const Json& json) {
        if (json.list().size() != N) json.reject("a list of another length");
        std::array<T, N> values{};
        for (std::size_t i = 0; i < N; ++i) values[i] = decode<T>(json.items[i]);
        return values;
    }

    static void write(std::string& out, const std::array<T, N>& values) { encode_list(out, values); }
};

// Two return values.
template <class First, class Second>
struct Codec<std::pair<First, Second>> {
    static void write(std::string& out, const std::pair<First, Second>& pair) {
        out += '[';
        encode(out, pair.first);
        out += ',';
        encode(out, pair.second);
        out += ']';
    }
};

}  // namespace mathspec
