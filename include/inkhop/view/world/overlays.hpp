#pragma once

#include <span>
#include <vector>

#include "inkhop/core/seconds.hpp"
#include "inkhop/view/drawing/canvas.hpp"
#include "inkhop/view/world/camera.hpp"

namespace inkhop {

/// What a search found out about a level.
struct ReachPicture {
    std::vector<Cell> passed;     ///< the hero was in these
    std::vector<Cell> stood_on;   ///< and stood on top of these
    std::vector<Vec2f> route;     ///< world pixels; empty when there is none
    std::vector<Cell> unreached;  ///< stars, keys and exits
    std::vector<Cell> stranded;   ///< he stands in these in a dead end
    std::vector<Cell> points_of_no_return;

    struct Press {
        Vec2f feet;  ///< world pixels
        Colour colour;
        int slack_ticks = 0;  ///< written beside it, unless it is 0
    };
    std::vector<Press> presses;
};

void draw_reach(Canvas& canvas, const Camera& camera, const Grid& grid, const ReachPicture& reach);

/// A dashed line through world positions. It breaks where two are far apart, as at a respawn.
void draw_trail(Canvas& canvas, const Camera& camera, std::span<const Vec2f> points, Colour colour);

/// The hero's numbers, the boxes of all that collides, his feet, and what the last frame cost.
void draw_debug(Canvas& canvas, const Camera& camera, const Level& level, Seconds frame_time);

}  // namespace inkhop
