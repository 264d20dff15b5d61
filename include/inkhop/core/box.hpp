#pragma once

#include <algorithm>

#include "inkhop/core/vec2.hpp"

namespace inkhop {

/// Half-open: left and top belong to the box, right and bottom do not, so boxes that only touch do not overlap.
template <typename T>
struct Box {
    T left{};
    T top{};
    T right{};
    T bottom{};

    static constexpr Box at(Vec2<T> corner, Vec2<T> size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }

    template <typename U>
    constexpr Box<U> as() const {
        return {static_cast<U>(left), static_cast<U>(top), static_cast<U>(right), static_cast<U>(bottom)};
    }

    constexpr T width() const { return right - left; }
    constexpr T height() const { return bottom - top; }
    constexpr Vec2<T> corner() const { return {left, top}; }
    constexpr Vec2<T> size() const { return {width(), height()}; }
    constexpr Vec2<T> centre() const { return {left + width() / 2, top + height() / 2}; }
    constexpr bool empty() const { return right <= left || bottom <= top; }

    constexpr Box moved(Vec2<T> by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    /// Negative margins shrink.
    constexpr Box grown(T x, T y) const { return {left - x, top - y, right + x, bottom + y}; }
    constexpr Box clipped_to(const Box& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr Box joined_with(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    constexpr bool contains(Vec2<T> point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    constexpr bool overlaps_in_x(const Box& other) const { return left < other.right && other.left < right; }
    constexpr bool overlaps(const Box& other) const {
        return overlaps_in_x(other) && top < other.bottom && other.top < bottom;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

using Boxi = Box<int>;
using Boxf = Box<float>;

}  // namespace inkhop
