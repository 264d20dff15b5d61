#include "inkhop/platform/graphics/pixels.hpp"

#include <algorithm>
#include <array>
#include <new>

namespace inkhop {
namespace {

/// By how much paint each has, so that a clear pixel's colour counts for nothing.
Colour average_of(const std::array<Colour, 4>& pixels) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 0;
    for (const Colour pixel : pixels) {
        red += pixel.r * pixel.a;
        green += pixel.g * pixel.a;
        blue += pixel.b * pixel.a;
        alpha += pixel.a;
    }
    if (alpha == 0) return transparent;
    const float share = 1.0F / static_cast<float>(alpha);
    const int rounding = alpha / 2;
    const auto channel = [&](int sum) { return static_cast<std::uint8_t>(static_cast<float>(sum + rounding) * share); };
    return {channel(red), channel(green), channel(blue), static_cast<std::uint8_t>((alpha + 2) / 4)};
}

}  // namespace

PixelBuffer::PixelBuffer(Vec2i size) : size_{std::max(size.x, 0), std::max(size.y, 0)} {
    const std::size_t count = static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y);
    pixels_.reset(static_cast<Colour*>(std::malloc(std::max<std::size_t>(count, 1) * sizeof(Colour))));
    if (!pixels_) throw std::bad_alloc();
}

void fill_pixels(const PixelTarget& target, Colour colour) {
    if (target.bounds().empty()) return;
    std::fill_n(target.first, target.size.x, colour);
    for (int y = 1; y < target.size.y; ++y) std::copy_n(target.first, target.size.x, target.row(y));
}

void copy_pixels(const PixelView& source, const PixelTarget& target) {
    for (int y = 0; y < source.size.y; ++y) std::copy_n(source.row(y), source.size.x, target.row(y));
}

void halve_pixels(const PixelView& source, const PixelTarget& target) {
    for (int y = 0; y < target.size.y; ++y) {
        const Colour* upper = source.row(2 * y);
        const Colour* lower = source.row(std::min(2 * y + 1, source.size.y - 1));
        Colour* out = target.row(y);
        for (int x = 0; x < target.size.x; ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, source.size.x - 1);
            out[x] = average_of({upper[left], upper[right], lower[left], lower[right]});
        }
    }
    bleed_edges(target);
}

void bleed_edges(const PixelTarget& pixels) {
    for (int y = 0; y < pixels.size.y; ++y) {
        const Colour* above = pixels.row(std::max(y - 1, 0));
        const Colour* below = pixels.row(std::min(y + 1, pixels.size.y - 1));
        Colour* row = pixels.row(y);
        for (int x = 0; x < pixels.size.x; ++x) {
            if (row[x].a != 0) continue;
            for (const Colour near_by :
                 {above[x], below[x], row[std::max(x - 1, 0)], row[std::min(x + 1, pixels.size.x - 1)]}) {
                if (near_by.a != 0) row[x] = {near_by.r, near_by.g, near_by.b, 0};
            }
        }
    }
}

}  // namespace inkhop
