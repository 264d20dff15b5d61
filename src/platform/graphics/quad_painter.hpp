#pragma once

#include <span>

#include "inkhop/platform/graphics/sprite_batch.hpp"

namespace inkhop {

struct QuadStyle {
    PixelView texture;
    Filter filter = Filter::linear;
    Blend blend = Blend::alpha;
};

/// Does what a graphics card would with four vertices, inside `clip`, which lies within `target`.
/// The target's colours are kept multiplied by its alpha.
void paint_quad(const PixelTarget& target, const Boxi& clip, std::span<const SpriteVertex, 4> quad,
                const QuadStyle& style);

/// Takes what was painted on clear pixels back to straight alpha.
void divide_by_alpha(const PixelTarget& pixels);

/// Into SDL's XRGB8888, which is what a window has.
void copy_for_window(const PixelView& frame, const PixelTarget& window);

}  // namespace inkhop
