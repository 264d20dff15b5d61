#pragma once

#include "inkhop/sim/level.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/drawing/motion.hpp"

namespace inkhop {

struct HudOptions {
    bool timer = false;  ///< the run's clock; a time limit is always shown
};

/// Stars, big stars and keys at the top left; score, deaths and clocks at the top right. It keeps above `hud_bottom`.
void draw_hud(Canvas& canvas, const Level& level, HudOptions options = {});
inline constexpr float hud_bottom = 72;

/// A speech bubble that points down at `tip` and stays on screen. For a long text it grows wider, and then its
/// letters smaller, so that 400 characters always fit. Only what would not fit on the screen is cut short.
void draw_bubble(Canvas& canvas, std::string_view text, Vec2f tip, float opacity = 1);
/// Where draw_bubble puts it.
Boxf bubble_box(const Canvas& canvas, std::string_view text, Vec2f tip);

/// Ink that floods the screen from the left as `progress` goes from 0 to 1, and drains off to the right by 2.
void draw_wipe(Canvas& canvas, float progress, Motion motion = Motion::full);

}  // namespace inkhop
