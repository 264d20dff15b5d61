#pragma once

#include <algorithm>
#include <cstdint>

namespace inkhop {

/// sRGB with straight alpha. The default is opaque white, which as a tint changes nothing.
struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    static constexpr Colour rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex)};
    }

    /// With its alpha multiplied by `opacity`, which is clamped to 0..1.
    constexpr Colour faded(float opacity) const;

    friend constexpr bool operator==(Colour, Colour) = default;
};

inline constexpr Colour transparent{0, 0, 0, 0};

/// `amount` is clamped to 0..1.
constexpr Colour lerp(Colour from, Colour to, float amount) {
    const auto channel = [share = std::clamp(amount, 0.0F, 1.0F)](int low, int high) {
        const int halves = static_cast<int>(2 * (low + (high - low) * share));
        return static_cast<std::uint8_t>((halves + 1) / 2);
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

constexpr Colour Colour::faded(float opacity) const {
    return lerp({r, g, b, 0}, *this, opacity);
}

}  // namespace inkhop
