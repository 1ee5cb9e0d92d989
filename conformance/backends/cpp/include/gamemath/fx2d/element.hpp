// Arithmetic on one element of an FxArray, with an outcome for every integer input.
#pragma once

#include <stdexcept>

#include "vector.hpp"

namespace fx_element {

// Integers work as unsigned, where overflow wraps instead of being undefined.
template <class T>
auto wrapping(T value) {
    if constexpr (std::is_integral_v<T>) return static_cast<std::uintmax_t>(value);
    else return value;
}

template <class T>
T add(T a, T b) { return static_cast<T>(wrapping(a) + wrapping(b)); }

template <class T>
T subtract(T a, T b) { return static_cast<T>(wrapping(a) - wrapping(b)); }

template <class T>
T multiply(T a, T b) { return static_cast<T>(wrapping(a) * wrapping(b)); }

// Integers truncate toward zero, and throw std::domain_error where the processor would trap on a zero.
template <class T>
T divide(T a, T b) {
    if constexpr (std::is_integral_v<T>) {
        if (b == 0) throw std::domain_error("FxArray: integer division by zero");
        if (std::is_signed_v<T> && b == T(-1)) return multiply(a, b);  // The lowest integer would trap too.
    }
    return static_cast<T>(a / b);
}

// A float becomes an integer by truncation. Out of range it gives the nearer limit, and NaN gives zero.
template <class To, class From>
To convert(From value) {
    if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
        using Limits = std::numeric_limits<To>;
        if (std::isnan(value)) return 0;
        if (value <= static_cast<From>(Limits::lowest())) return Limits::lowest();
        if (value >= static_cast<From>(Limits::max())) return Limits::max();
    }
    return static_cast<To>(value);
}

// A number as an element: converted, or spread over a vector's components.
template <class T, class S>
T broadcast(S number) {
    if constexpr (std::is_arithmetic_v<T>) return convert<T>(number);
    else return T(convert<decltype(std::declval<T>().x())>(number));
}

}  // namespace fx_element
