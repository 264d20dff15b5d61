#pragma once

#include "inkhop/core/box.hpp"

namespace inkhop {

/// A length in 1/256 px. In the simulation every Vec2i and Boxi is in this unit unless its name ends in `_px`.
using Fixed = int;

inline constexpr int fraction_bits = 8;
inline constexpr Fixed one_pixel = 1 << fraction_bits;

/// XNA's value for a sixtieth of a second. It differs from 1/60.0F, and the classic rule sets depend on it.
inline constexpr float tick_seconds = 0.0166667F;

constexpr Fixed pixels(int count) {
    return count * one_pixel;
}

constexpr float to_pixels(Fixed length) {
    return static_cast<float>(length) / one_pixel;
}
constexpr Vec2f to_pixels(Vec2i point) {
    return {to_pixels(point.x), to_pixels(point.y)};
}
constexpr Boxf to_pixels(const Boxi& box) {
    return {to_pixels(box.left), to_pixels(box.top), to_pixels(box.right), to_pixels(box.bottom)};
}

/// Rounds halves away from zero, so that left mirrors right.
constexpr Fixed to_fixed(float length_px) {
    return static_cast<Fixed>(length_px * one_pixel + (length_px < 0 ? -0.5F : 0.5F));
}

/// How far a speed in pixels a second goes in one tick.
constexpr Fixed per_tick(float speed) {
    return to_fixed(speed / 60);
}

/// The speed, in pixels a second, of something that goes this far each tick.
constexpr float speed_of(Fixed step) {
    return to_pixels(step) * 60;
}

/// .NET's rounding, for sizes below 2^22: adding 1.5 * 2^23 leaves a float no bits for a fraction.
constexpr int round_ties_to_even(float value) {
    constexpr float no_fraction = 12582912.0F;
    return static_cast<int>((value + no_fraction) - no_fraction);
}

constexpr int floor_div(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

constexpr int floor_mod(int value, int divisor) {
    return value - floor_div(value, divisor) * divisor;
}

template <typename T>
constexpr int sign_of(T value) {
    return value > 0 ? 1 : (value < 0 ? -1 : 0);
}

}  // namespace inkhop
