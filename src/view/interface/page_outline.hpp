#pragma once

#include "inkhop/view/world/level_view.hpp"

namespace inkhop {

/// From far off the ground's own outline is thinner than a pixel, so a page has it gone over with a pen. That fades
/// as the camera comes close.
void draw_page_outline(Canvas& canvas, const Camera& camera, const Level& level, const GroundMap& ground);

}  // namespace inkhop
