#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

#include "inkhop/core/box.hpp"
#include "inkhop/platform/graphics/colour.hpp"

namespace inkhop {

/// A rectangle of pixels that belong to something else.
template <typename Pixel>
struct PixelRows {
    Pixel* first = nullptr;
    Vec2i size;
    int stride = 0;  ///< pixels from one row to the next

    Boxi bounds() const { return Boxi::at({}, size); }
    Pixel* row(int y) const { return first + static_cast<std::ptrdiff_t>(y) * stride; }
    /// `area` must lie inside.
    PixelRows part(const Boxi& area) const { return {row(area.top) + area.left, area.size(), stride}; }
    operator PixelRows<const Colour>() const { return {first, size, stride}; }
};

using PixelView = PixelRows<const Colour>;
using PixelTarget = PixelRows<Colour>;

/// Pixels that are undefined until written. Unlike an Image, a large one takes no time or memory before then.
class PixelBuffer {
public:
    PixelBuffer() = default;
    explicit PixelBuffer(Vec2i size);

    Vec2i size() const { return size_; }
    PixelTarget rows() { return {pixels_.get(), size_, size_.x}; }
    PixelView rows() const { return {pixels_.get(), size_, size_.x}; }

private:
    struct Free {
        void operator()(Colour* pixels) const { std::free(pixels); }
    };

    std::unique_ptr<Colour, Free> pixels_;
    Vec2i size_;
};

void fill_pixels(const PixelTarget& target, Colour colour);
/// The two have one size.
void copy_pixels(const PixelView& source, const PixelTarget& target);

constexpr Vec2i halved_size(Vec2i size) {
    return {(size.x + 1) / 2, (size.y + 1) / 2};
}
/// Averages each two by two into one pixel of `target`, which has the `halved_size`.
void halve_pixels(const PixelView& source, const PixelTarget& target);
/// Gives clear pixels the colour of a painted neighbour, so that an edge does not darken when it is smoothed.
void bleed_edges(const PixelTarget& pixels);

}  // namespace inkhop
