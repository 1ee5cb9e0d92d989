// Just enough JSON for the process protocol, with numbers that survive the trip exactly.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mathspec {

// A request that the harness cannot understand. It never passes for one of a library's own errors.
struct BadRequest : std::logic_error {
    using std::logic_error::logic_error;
};

// A parsed value. It points into the text that it came from, which must outlive it.
struct Json {
    enum class Kind { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string_view text = "null";  // As it was written. Empty for a number of a binary batch.
    std::string_view key;            // Its name, if it is a member of an object.
    double number = 0;
    std::vector<Json> items;

    bool is_null() const { return kind == Kind::Null; }

    // A string's content. Escapes stay as written: no name in the protocol needs one.
    std::string_view name() const {
        if (kind != Kind::String) reject("a string");
        return text.substr(1, text.size() - 2);
    }

    // Some JSON libraries write an empty list as {} or null.
    const std::vector<Json>& list() const {
        if (kind != Kind::Array && !is_null() && !(kind == Kind::Object && items.empty())) reject("a list");
        return items;
    }

    // An element or member that is absent reads as null.
    const Json& item(std::size_t index) const { return index < list().size() ? items[index] : null(); }

    const Json& operator[](std::string_view wanted) const {
        if (kind != Kind::Object) reject("an object");
        for (const Json& member : items) {
            if (member.key == wanted) return member;
        }
        return null();
    }

    [[noreturn]] void reject(const char* expected) const {
        const std::string got = text.empty() ? std::to_string(number) : std::string(text);
        throw BadRequest(std::string("expected ") + expected + ", got " + got);
    }

private:
    static const Json& null() {
        static const Json value{};
        return value;
    }
};

class JsonParser {
public:
    static Json parse(std::string_view text) {
        JsonParser parser(text);
        Json value;
        parser.read_value(value, 0);
        parser.skip_space();
        if (parser.at_ != text.size()) parser.fail();
        return value;
    }

private:
    static constexpr int deepest = 64;  // Keeps a run of brackets from overflowing the stack.

    explicit JsonParser(std::string_view text) : text_(text) {}

    [[noreturn]] void fail() const { throw BadRequest("invalid JSON at column " + std::to_string(at_ + 1)); }
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    void skip_space() {
        while (next() == ' ' || next() == '\t' || next() == '\r' || next() == '\n') ++at_;
    }

    bool take(char symbol) {
        skip_space();
        if (next() != symbol) return false;
        ++at_;
        return true;
    }

    bool take_word(std::string_view word) {
        if (next() != word[0] || text_.substr(at_, word.size()) != word) return false;
        at_ += word.size();
        return true;
    }

    void read_value(Json& value, int depth) {
        if (depth > deepest) fail();
        skip_space();
        const std::size_t start = at_;
        if (take('[')) {
            value.kind = Json::Kind::Array;
            read_items(value, ']', depth);
        } else if (take('{')) {
            value.kind = Json::Kind::Object;
            read_items(value, '}', depth);
        } else if (next() == '"') {
            value.kind = Json::Kind::String;
            read_string();
        } else if (take_word("true") || take_word("false")) {
            value.kind = Json::Kind::Boolean;
        } else if (!take_word("null")) {
            value.kind = Json::Kind::Number;
            value.number = read_number();
        }
        value.text = text_.substr(start, at_ - start);
    }

    void read_items(Json& parent, char closer, int depth) {
        if (take(closer)) return;
        parent.items.reserve(4);  // Most lists are vectors or argument lists.
        do {
            Json& item = parent.items.emplace_back();
            if (parent.kind == Json::Kind::Object) {
                item.key = read_string();
                if (!take(':')) fail();
            }
            read_value(item, depth + 1);
        } while (take(','));
        if (!take(closer)) fail();
    }

    std::string_view read_string() {
        if (!take('"')) fail();
        const std::size_t start = at_;
        for (; next() != '"'; at_ += next() == '\\' ? 2 : 1) {
            if (at_ >= text_.size()) fail();
        }
        return text_.substr(start, at_++ - start);
    }

    double read_number() {
        const auto in_number = [](char c) {
            return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == 'e' || c == 'E';
        };
        const std::size_t start = at_;
        while (in_number(next())) ++at_;
        const std::string_view digits = text_.substr(start, at_ - start);
        double number = 0;
#ifdef __cpp_lib_to_chars
        // from_chars declines what overflows or underflows, which strtod then rounds.
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (read.ec == std::errc() && read.ptr == digits.data() + digits.size()) return number;
#endif
        const std::string terminated(digits);
        char* end = nullptr;
        number = std::strtod(terminated.c_str(), &end);
        if (digits.empty() || *end != '\0') fail();
        return number;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

// While a binary batch is answered, the numbers written to `form` go to `numbers`, and leave a sample behind.
struct Packing {
    const std::string* form = nullptr;
    std::vector<double>* numbers = nullptr;
};

inline Packing packing;

inline bool pack_number(std::string& out, double number, std::string_view sample = "0") {
    if (&out != packing.form) return false;
    packing.numbers->push_back(number);
    for (const char c : sample) out += c;
    return true;
}

inline void write_number(std::string& out, double number) {
    if (pack_number(out, number)) return;
    if (!std::isfinite(number)) {
        out += std::isnan(number) ? "\"nan\"" : number > 0 ? "\"inf\"" : "\"-inf\"";
        return;
    }
    char buffer[32];
#ifdef __cpp_lib_to_chars
    const auto size = std::to_chars(buffer, buffer + sizeof buffer, number).ptr - buffer;
#else
    const auto size = std::snprintf(buffer, sizeof buffer, "%.17g", number);
#endif
    const std::string_view digits(buffer, static_cast<std::size_t>(size));
    out += digits;
    // Read as an integer, -0 would lose its sign.
    if (number == std::floor(number) && digits.find('e') == std::string_view::npos) out += ".0";
}

inline void write_string(std::string& out, std::string_view text) {
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20) {
            char escape[8];
            std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(c));
            out += escape;
        } else {
            out += c;
        }
    }
    out += '"';
}

}  // namespace mathspec
