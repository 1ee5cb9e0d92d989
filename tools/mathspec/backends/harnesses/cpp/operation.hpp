// One bound function: reading its arguments, calling it and writing its answer.
#pragma once

#include <tuple>
#include <typeinfo>

#include "codec.hpp"

namespace mathspec {

// Throw it to decline a call that the library does not support. Its text says why.
struct Unsupported : std::logic_error {
    using std::logic_error::logic_error;
};

template <class T>
inline constexpr bool is_optional = false;

template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

// A function with its type erased. Functions of one signature share their glue, which keeps builds short.
class Operation {
public:
    template <class Result, class... Args>
    explicit Operation(Result (*function)(Args...))
        : function_(reinterpret_cast<Erased>(function)), glue_(&glue<Result, Args...>) {}

    template <class... Args>
    explicit Operation(void (*function)(Args...))
        : function_(reinterpret_cast<Erased>(function)), glue_(&glue_with_output<Args...>), has_output_(true) {}

    void call(const Json& args, const Json& alias, std::string& out) const { glue_(function_, args, alias, out); }

    bool has_output() const { return has_output_; }

private:
    using Erased = void (*)();

    template <class Result, class... Args>
    static void glue(Erased function, const Json& args, const Json&, std::string& out) {
        constexpr std::size_t optional = (0u + ... + unsigned{is_optional<std::decay_t<Args>>});
        const std::size_t given = args.list().size();
        if (given > sizeof...(Args) || given + optional < sizeof...(Args)) args.reject("other arguments");
        apply(reinterpret_cast<Result (*)(Args...)>(function), args, out, std::index_sequence_for<Args...>{});
    }

    template <class Result, class... Args, std::size_t... Index>
    static void apply(Result (*function)(Args...), [[maybe_unused]] const Json& args, std::string& out,
                      std::index_sequence<Index...>) {
        encode(out, function(decode<std::decay_t<Args>>(args.item(Index))...));
    }

    template <class... Args>
    static void glue_with_output(Erased function, const Json& args, const Json& alias, std::string& out) {
        if (args.list().size() + 1 != sizeof...(Args)) args.reject("other arguments");
        apply_with_output(reinterpret_cast<void (*)(Args...)>(function), args, alias, out,
                          std::make_index_sequence<sizeof...(Args) - 1>{});
    }

    template <class... Args, std::size_t... Index>
    static void apply_with_output(void (*function)(Args...), [[maybe_unused]] const Json& args, const Json& alias,
                                  std::string& out, std::index_sequence<Index...>) {
        constexpr std::size_t last = sizeof...(Index);
        using Values = std::tuple<std::decay_t<Args>...>;
        using Output = std::tuple_element_t<last, Values>;
        static_assert(std::is_same_v<std::tuple_element_t<last, std::tuple<Args...>>, Output&>,
                      "a function that returns nothing needs a last parameter that is a reference to its answer");
        Values values{decode<std::tuple_element_t<Index, Values>>(args.item(Index))..., Output{}};
        std::array<void*, last + 1> objects{&std::get<Index>(values)..., &std::get<last>(values)};
        const std::array types{&typeid(Args)...};
        for (const Json& member : alias.items) {
            const auto first = decode<std::size_t>(alias.items.front());
            const auto place = member.kind == Json::Kind::Number ? decode<std::size_t>(member) : last;
            if (*types.at(place) != *types.at(first)) throw Unsupported("the parameters have different types");
            objects[place] = objects[first];
        }
        Output& answer = *static_cast<Output*>(objects[last]);
        function(*static_cast<std::tuple_element_t<Index, Values>*>(objects[Index])..., answer);
        encode(out, answer);
    }

    Erased function_;
    void (*glue_)(Erased, const Json&, const Json&, std::string&);
    bool has_output_ = false;
};

}  // namespace mathspec
