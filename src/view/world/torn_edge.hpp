#pragma once

#include "drawing/brush.hpp"

namespace inkhop {

/// Where a level has no floor, the page is torn off in its last row, and the desk shows from there down.
void draw_torn_edge(Canvas& canvas, const Projection& projection, const TileMap& map);

}  // namespace inkhop
