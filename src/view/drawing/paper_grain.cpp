#include "inkhop/view/drawing/paper_grain.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/core/hash.hpp"

namespace inkhop {
namespace {

constexpr int tooth_units = 120;

/// Smooth noise from 0 to 1 that has `cells` bumps across the unit square.
float paper_noise(Vec2f at, int cells) {
    const Vec2f scaled = at * static_cast<float>(cells);
    const Vec2i cell = scaled.as<int>();
    const auto corner = [&](int dx, int dy) {
        return static_cast<float>(scramble((cell.y + dy) % cells * 1000 + (cell.x + dx) % cells + cells) & 255) / 255;
    };
    const Vec2f share = scaled - cell.as<float>();
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), share.x), std::lerp(corner(0, 1), corner(1, 1), share.x),
                     share.y);
}

}  // namespace

PaperGrain::PaperGrain(float scale) : side_(static_cast<int>(tooth_units * std::max(scale, 1.0F))) {
    const float strength = std::min(scale, 1.0F);
    for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) {
            const Vec2f at = Vec2i{x, y}.as<float>() / static_cast<float>(side_);
            const float height = 0.55F * paper_noise(at, tooth_units) + 0.45F * paper_noise(at, tooth_units * 2 / 5);
            const float pit = std::max(0.0F, height - 0.52F) * 190;
            const float shade = std::max(0.0F, 0.5F - height) * 22;
            spots_.push_back({static_cast<std::uint8_t>(pit * strength), static_cast<std::uint8_t>(shade * strength)});
        }
    }
}

void PaperGrain::press_into(Image& image, int offset) const {
    for (int y = 0; y < image.size().y; ++y) {
        const Spot* spots = &spots_[(y + offset) % side_ * side_];
        int column = offset * 7 % side_;
        for (Colour& pixel : image.pixels().subspan(y * image.size().x, image.size().x)) {
            if (pixel.a != 0) press(pixel, spots[column]);
            if (++column == side_) column = 0;
        }
    }
}

void PaperGrain::press(Colour& pixel, Spot spot) {
    // Ink, which is darker than any crayon, soaks in and leaves no gaps.
    const int pit = spot.pit * std::max({pixel.r, pixel.g, pixel.b}) >> 8;
    const auto channel = [&](int value) {
        return static_cast<std::uint8_t>(value + ((255 - value) * pit >> 8) - (value * spot.shade >> 8));
    };
    pixel = {channel(pixel.r), channel(pixel.g), channel(pixel.b), pixel.a};
}

}  // namespace inkhop
