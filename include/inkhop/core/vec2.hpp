#pragma once

namespace inkhop {

/// A point, a size or a velocity. y grows downward.
template <typename T>
struct Vec2 {
    T x{};
    T y{};

    template <typename U>
    constexpr Vec2<U> as() const {
        return {static_cast<U>(x), static_cast<U>(y)};
    }

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, T scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 a, T scale) { return {a.x / scale, a.y / scale}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

using Vec2i = Vec2<int>;
using Vec2f = Vec2<float>;

constexpr Vec2f lerp(Vec2f from, Vec2f to, float amount) {
    return from + (to - from) * amount;
}

}  // namespace inkhop
