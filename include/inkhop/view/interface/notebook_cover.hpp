#pragma once

#include <string_view>

#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

inline constexpr Vec2f cover_size = {184, 250};

/// A notebook standing on `foot`. Its name chooses its colour and its sticker, so it looks the same on every shelf.
void draw_cover(Canvas& canvas, Vec2f foot, std::string_view name, std::string_view byline);
/// One that is yet to be made.
void draw_blank_cover(Canvas& canvas, Vec2f foot, std::string_view words);
/// From side to side, with its top at that height.
void draw_plank(Canvas& canvas, float top);

}  // namespace inkhop
