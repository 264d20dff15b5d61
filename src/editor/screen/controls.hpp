#pragma once

#include <string_view>

#include "inkhop/view/drawing/canvas.hpp"

// The small controls of the editor's panels.

namespace inkhop {

/// `share` is from 0 to 1.
void draw_small_slider(Canvas& canvas, const Boxf& track, float share);
/// How far along the track that point is, from 0 to 1.
float share_along(const Boxf& track, Vec2f point);

void draw_small_button(Canvas& canvas, const Boxf& box, std::string_view label, Colour tint, Colour ink = colours::ink);

}  // namespace inkhop
