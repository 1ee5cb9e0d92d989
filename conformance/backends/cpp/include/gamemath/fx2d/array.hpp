// A one-dimensional array of numbers or vectors, aligned for SIMD.
#pragma once

#include <initializer_list>
#include <memory>
#include <new>
#include <utility>

#include "element.hpp"

template <class T>
class FxArray {
    static_assert(std::is_trivially_copyable_v<T>, "elements are numbers or vectors");

public:
    static constexpr std::size_t alignment = 32;

    FxArray() = default;
    explicit FxArray(std::size_t size) : items_(allocate(size)), size_(size) {}  // Uninitialised.
    FxArray(std::initializer_list<T> items) : FxArray(items.begin(), items.size(), Copying{}) {}
    explicit FxArray(const std::vector<T>& items) : FxArray(items.data(), items.size(), Copying{}) {}
    FxArray(const FxArray& other) : FxArray(other.data(), other.size(), Copying{}) {}
    FxArray(FxArray&& other) noexcept { swap(other); }

    FxArray& operator=(FxArray other) noexcept {
        swap(other);
        return *this;
    }

    ~FxArray() { ::operator delete(items_, std::align_val_t(alignment)); }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T* data() { return items_; }
    T* begin() { return items_; }
    T* end() { return items_ + size_; }
    const T* data() const { return items_; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size_; }

    // [] is unchecked; at() throws std::out_of_range.
    T& operator[](std::size_t i) { return items_[i]; }
    const T& operator[](std::size_t i) const { return items_[i]; }
    T& at(std::size_t i) { return items_[checked(i)]; }
    const T& at(std::size_t i) const { return items_[checked(i)]; }

    template <class To>
    FxArray<To> as() const {
        FxArray<To> converted(size_);
        for (std::size_t i = 0; i < size_; ++i) converted[i] = fx_element::convert<To>(items_[i]);
        return converted;
    }

    FxArray operator-() const { return *this * -1; }

    // Element by element, or with one number throughout. Unequal sizes throw std::invalid_argument.
#define FX_ARRAY_OPERATOR(OP, FUNCTION)                                                     \
    FxArray& operator OP##=(const FxArray& other) {                                         \
        require_size_of(other);                                                             \
        for (std::size_t i = 0; i < size_; ++i) items_[i] = FUNCTION(items_[i], other[i]);  \
        return *this;                                                                       \
    }                                                                                       \
    template <class S, FxIfNumber<S> = 0>                                                   \
    FxArray& operator OP##=(S s) {                                                          \
        for (T& item : *this) item = FUNCTION(item, fx_element::broadcast<T>(s));           \
        return *this;                                                                       \
    }                                                                                       \
    friend FxArray operator OP(FxArray a, const FxArray& b) { return std::move(a OP##= b); } \
    template <class S, FxIfNumber<S> = 0>                                                   \
    friend FxArray operator OP(FxArray a, S s) { return std::move(a OP##= s); }             \
    template <class S, FxIfNumber<S> = 0>                                                   \
    friend FxArray operator OP(S s, FxArray a) {                                            \
        for (T& item : a) item = FUNCTION(fx_element::broadcast<T>(s), item);               \
        return a;                                                                           \
    }

    FX_ARRAY_OPERATOR(+, fx_element::add)
    FX_ARRAY_OPERATOR(-, fx_element::subtract)
    FX_ARRAY_OPERATOR(*, fx_element::multiply)
    FX_ARRAY_OPERATOR(/, fx_element::divide)
#undef FX_ARRAY_OPERATOR

    // Aggregates, for numbers only. An empty array throws std::runtime_error; the first of equals wins.
    std::pair<std::size_t, T> argmin() const { return entry(std::min_element(first(), end())); }
    std::pair<std::size_t, T> argmax() const { return entry(std::max_element(first(), end())); }
    T min() const { return argmin().second; }
    T max() const { return argmax().second; }
    float meanf() const { return static_cast<float>(mean_above(0)); }

    // Integers are summed in 64 bits, and their mean truncates toward zero.
    T mean() const {
        if constexpr (std::is_integral_v<T>) {
            using Wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
            Wide sum = 0;
            for (const T* item = first(); item != end(); ++item) sum = fx_element::add<Wide>(sum, *item);
            return static_cast<T>(sum / static_cast<Wide>(size_));
        } else {
            return static_cast<T>(mean_above(0));
        }
    }

    // Of the population. The mean is held in two doubles, as its rounding could outweigh a tiny spread.
    float stddev() const {
        const double coarse = mean_above(0), fine = mean_above(coarse);
        double squares = 0;
        for (T item : *this) {
            const double deviation = (static_cast<double>(item) - coarse) - fine;
            squares += deviation * deviation;
        }
        return static_cast<float>(std::sqrt(squares / static_cast<double>(size_)));
    }

    // The rest is for FxVec2fArray only.
    FxArray& rotate_inplace(float degrees) { return turn_inplace(FxTurn<float>::degrees(degrees)); }
    FxArray& rotate_inplace_rad(float radians) { return turn_inplace(FxTurn<float>::radians(radians)); }
    FxArray rotate_rad(float radians) const { return std::move(FxArray(*this).rotate_inplace_rad(radians)); }
    FxArray perp() const { return std::move(FxArray(*this).perp_inplace()); }

    FxArray& perp_inplace() {
        for (T& item : *this) item = item.perp();
        return *this;
    }

    FxArray<float> dot(const FxVec2f& other) const {
        FxArray<float> products(size_);
        for (std::size_t i = 0; i < size_; ++i) products[i] = items_[i].dot(other);
        return products;
    }

    FxArray<float> dot(const FxArray& others) const {
        require_size_of(others);
        FxArray<float> products(size_);
        for (std::size_t i = 0; i < size_; ++i) products[i] = items_[i].dot(others[i]);
        return products;
    }

private:
    struct Copying {};

    FxArray(const T* items, std::size_t size, Copying) : FxArray(size) { std::copy_n(items, size, items_); }

    static T* allocate(std::size_t size) {
        if (size == 0) return nullptr;
        if (size > PTRDIFF_MAX / sizeof(T)) throw std::bad_array_new_length();
        T* items = static_cast<T*>(::operator new(size * sizeof(T), std::align_val_t(alignment)));
        std::uninitialized_default_construct_n(items, size);
        return items;
    }

    void swap(FxArray& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
    }

    std::size_t checked(std::size_t i) const {
        if (i >= size_) throw std::out_of_range("FxArray: index out of range");
        return i;
    }

    void require_size_of(const FxArray& other) const {
        if (size_ != other.size_) throw std::invalid_argument("FxArray: the sizes differ");
    }

    const T* first() const {
        if (empty()) throw std::runtime_error("FxArray: an empty array has no aggregate");
        return items_;
    }

    std::pair<std::size_t, T> entry(const T* item) const {
        return {static_cast<std::size_t>(item - items_), *item};
    }

    double mean_above(double base) const {
        gamemath::CompensatedSum sum;
        for (const T* item = first(); item != end(); ++item) sum.add(static_cast<double>(*item) - base);
        return sum.value() / static_cast<double>(size_);
    }

    FxArray& turn_inplace(FxTurn<float> turn) {
        for (T& item : *this) item = item.turned(turn);
        return *this;
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
};

using FxVec2fArray = FxArray<FxVec2f>;
