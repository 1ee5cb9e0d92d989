// Building blocks that stay accurate whether or not the compiler fuses multiply-adds.
// They rely on IEEE 754 arithmetic, so do not build them with -ffast-math or /fp:fast.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

namespace gamemath {

inline constexpr double pi = 3.14159265358979323846;

// a b - c d to two roundings of the result, however much cancels (Kahan's algorithm).
template <class T>
T differenceOfProducts(T a, T b, T c, T d) {
    const T rounded = c * d;
    return std::fma(a, b, -rounded) + std::fma(-c, d, rounded);
}

template <class T>
T sumOfProducts(T a, T b, T c, T d) {
    return differenceOfProducts(a, b, -c, d);
}

// Unclamped. Works from the nearer end, so t = 0 and t = 1 give the ends exactly.
inline double lerp(double a, double b, double t) {
    return t < 0.5 ? a + (b - a) * t : b - (b - a) * (1 - t);
}

// A vector as parts x 2^exponent. The largest part is near 1, so products of parts stay in range.
template <class T, std::size_t N>
struct Scaled {
    std::array<T, N> parts;
    int exponent = 0;

    explicit Scaled(const std::array<T, N>& vector) : parts(vector) {
        T largest = 0;
        for (T part : parts) largest = std::max(largest, std::abs(part));
        if (std::isfinite(largest)) std::frexp(largest, &exponent);
        for (T& part : parts) part = std::ldexp(part, -exponent);
    }

    T lengthOfParts() const {
        T sum = 0;
        for (T part : parts) sum += part * part;
        return std::sqrt(sum);
    }
};

// Overflows or underflows only if the answer does.
template <class T, std::size_t N>
T length(const std::array<T, N>& vector) {
    const Scaled<T, N> scaled(vector);
    return std::ldexp(scaled.lengthOfParts(), scaled.exponent);
}

// The same direction at another length. A zero vector stays zero.
template <class T, std::size_t N>
std::array<T, N> withLength(const std::array<T, N>& vector, T wanted) {
    Scaled<T, N> scaled(vector);
    const T current = scaled.lengthOfParts();
    if (current == 0) return {};
    for (T& part : scaled.parts) part = part * wanted / current;
    return scaled.parts;
}

// What rounding dropped from sum = a + b (Knuth's two-sum).
inline double errorOfSum(double a, double b, double sum) {
    const double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
}

// A running sum with about twice the digits of a double.
class CompensatedSum {
public:
    void add(double term) {
        const double next = sum_ + term;
        error_ += errorOfSum(sum_, term, next);
        sum_ = next;
    }

    double value() const { return std::isfinite(sum_) ? sum_ + error_ : sum_; }

private:
    double sum_ = 0;
    double error_ = 0;
};

// A running sum of finite terms that drops nothing (Shewchuk's expansions), so its sign is exact.
class ExactSum {
public:
    void add(double term) {
        std::size_t kept = 0;
        for (const double part : parts_) {
            const double sum = term + part;
            const double error = errorOfSum(term, part, sum);
            if (error != 0) parts_[kept++] = error;
            term = sum;
        }
        parts_.resize(kept);
        parts_.push_back(term);
    }

    double value() const {
        double sum = 0;
        for (auto part = parts_.rbegin(); part != parts_.rend(); ++part) sum += *part;
        return sum;
    }

private:
    std::vector<double> parts_;  // Smallest first, with no bits in common.
};

}  // namespace gamemath
