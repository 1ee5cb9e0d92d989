// The JSON forms of Eigen's types.
#pragma once

#include <stdexcept>

// Eigen refuses an argument by an assertion, which would end the process.
#define eigen_assert(condition) ((condition) ? void() : throw std::invalid_argument(#condition))

#include <Eigen/Geometry>
#include <codec.hpp>

template <class T, int N>
using Vec = Eigen::Matrix<T, N, 1>;

template <class T>
using List = Eigen::Array<T, Eigen::Dynamic, 1>;

template <class T, int N>
using Rigid = Eigen::Transform<T, N, Eigen::Isometry>;

namespace mathspec {

template <class T, int N>
struct Codec<Vec<T, N>> {
    static Vec<T, N> read(const Json& json) { return Vec<T, N>(decode<std::array<T, N>>(json).data()); }
    static void write(std::string& out, const Vec<T, N>& v) { encode_list(out, v); }
};

template <class T>
struct Codec<List<T>> {
    static List<T> read(const Json& json) {
        const auto items = decode<std::vector<T>>(json);
        return List<T>::Map(items.data(), static_cast<Eigen::Index>(items.size()));
    }

    static void write(std::string& out, const List<T>& list) { encode_list(out, list); }
};

template <int N>
struct Codec<Eigen::Matrix<float, N, N>> {
    using Matrix = Eigen::Matrix<float, N, N>;
    using Rows = std::array<Vec<float, N>, N>;

    static Matrix read(const Json& json) {
        const Rows rows = decode<Rows>(json);
        Matrix matrix;
        for (int i = 0; i < N; ++i) matrix.row(i) = rows[i];
        return matrix;
    }

    static void write(std::string& out, const Matrix& matrix) {
        Rows rows;
        for (int i = 0; i < N; ++i) rows[i] = matrix.row(i);
        encode(out, rows);
    }
};

template <>
struct Codec<Rigid<float, 2>> {
    static Rigid<float, 2> read(const Json& json) { return Rigid<float, 2>(decode<Eigen::Matrix3f>(json)); }
    static void write(std::string& out, const Rigid<float, 2>& m) { encode(out, m.matrix()); }
};

// coeffs() is x, y, z, w, though the constructor from four numbers takes w first.
template <class T>
struct Codec<Eigen::Quaternion<T>> {
    static Eigen::Quaternion<T> read(const Json& json) { return Eigen::Quaternion<T>(decode<Vec<T, 4>>(json)); }
    static void write(std::string& out, const Eigen::Quaternion<T>& q) { encode(out, q.coeffs()); }
};

template <class T>
struct Codec<Rigid<T, 3>> {
    static Rigid<T, 3> read(const Json& json) {
        return Eigen::Translation<T, 3>(decode<Vec<T, 3>>(json["position"])) *
               decode<Eigen::Quaternion<T>>(json["rotation"]);
    }

    static void write(std::string& out, const Rigid<T, 3>& frame) {
        out += "{\"position\":";
        encode<Vec<T, 3>>(out, frame.translation());
        out += ",\"rotation\":";
        encode(out, Eigen::Quaternion<T>(frame.linear()));
        out += '}';
    }
};

}  // namespace mathspec
