#pragma once

#include <span>
#include <string>
#include <vector>

#include "inkhop/core/box.hpp"
#include "inkhop/platform/graphics/colour.hpp"
#include "inkhop/platform/graphics/pixels.hpp"

namespace inkhop {

/// Pixels in ordinary memory, row by row.
class Image {
public:
    Image() = default;
    explicit Image(Vec2i size, Colour fill = transparent);

    Vec2i size() const { return size_; }
    Boxi bounds() const { return Boxi::at({}, size_); }
    Colour& at(Vec2i point) { return pixels_[point.y * size_.x + point.x]; }
    Colour at(Vec2i point) const { return pixels_[point.y * size_.x + point.x]; }
    std::span<Colour> pixels() { return pixels_; }
    std::span<const Colour> pixels() const { return pixels_; }
    PixelTarget rows() { return {pixels_.data(), size_, size_.x}; }
    PixelView rows() const { return {pixels_.data(), size_, size_.x}; }

    /// The smallest box around every pixel that is not fully transparent. Empty when there is none.
    Boxi painted_bounds() const;
    /// Where `area` reaches outside the image, the edge pixels repeat. The image must not be empty, unless `area` is.
    Image cropped(Boxi area) const;
    /// Paints `top` over this image with its corner at `corner`, leaving out what falls outside.
    void blend(const Image& top, Vec2i corner);

    friend bool operator==(const Image&, const Image&) = default;

private:
    Vec2i size_;
    std::vector<Colour> pixels_;
};

/// The bytes of a PNG file. Throws if they cannot be made.
std::string encode_png(const Image& image);

}  // namespace inkhop
