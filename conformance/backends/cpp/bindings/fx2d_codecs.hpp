// The JSON forms of Fx2D's types.
#pragma once

#include <gamemath/fx2d.hpp>

#include <codec.hpp>

namespace mathspec {

template <class T, std::size_t N>
struct Codec<FxVec<T, N>> {
    static FxVec<T, N> read(const Json& json) { return FxVec<T, N>(decode<std::array<T, N>>(json)); }
    static void write(std::string& out, const FxVec<T, N>& v) { encode(out, v.parts()); }
};

template <class Matrix>
struct Codec<Matrix, std::enable_if_t<std::is_same_v<Matrix, FxMat2f> || std::is_same_v<Matrix, FxMat3f>>> {
    static Matrix read(const Json& json) { return {decode<decltype(Matrix::rows)>(json)}; }
    static void write(std::string& out, const Matrix& matrix) { encode(out, matrix.rows); }
};

template <class T>
struct Codec<FxArray<T>> {
    static FxArray<T> read(const Json& json) {
        FxArray<T> array(json.list().size());
        for (std::size_t i = 0; i < array.size(); ++i) array[i] = decode<T>(json.items[i]);
        return array;
    }

    static void write(std::string& out, const FxArray<T>& array) { encode_list(out, array); }
};

template <>
struct Codec<FxShapeType> {
    static void write(std::string& out, FxShapeType type) {
        const char* const names[] = {"Circle", "Capsule", "Polygon"};
        write_string(out, names[static_cast<int>(type)]);
    }
};

template <>
struct Codec<FxShape> {
    static FxShape read(const Json& json) {
        FxShape shape = construct(json);
        if (!json["offset"].is_null()) shape.set_offset_pose(decode<FxVec3f>(json["offset"]));
        if (!json["pose"].is_null()) shape.set_world_pose(decode<FxVec3f>(json["pose"]));
        return shape;
    }

    static FxShape construct(const Json& json) {
        const std::string_view kind = json["kind"].name();
        const float skin = decode<std::optional<float>>(json["skin"]).value_or(0.0f);
        if (kind == "default") return FxShape();
        if (kind == "circle") return FxShape(decode<float>(json["radius"]));
        if (kind == "capsule") return FxShape(decode<float>(json["length"]), decode<float>(json["radius"]));
        if (kind == "edge") return FxShape(decode<FxVec2f>(json["a"]), decode<FxVec2f>(json["b"]));
        if (kind == "polygon") return FxShape(decode<FxVec2fArray>(json["vertices"]), skin);
        if (kind == "rectangle") return FxShape(decode<FxVec2f>(json["size"]), skin);
        json["kind"].reject("a kind of shape");
    }
};

}  // namespace mathspec
