#pragma once

#include "world/things.hpp"

namespace inkhop {

/// What the Eraser has rubbed out of its arena. True if there is any: the pen lines must then be drawn again over it.
bool draw_rubbed_arenas(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time);
void draw_bosses(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time);

}  // namespace inkhop
