#pragma once

#include <optional>

#include "inkhop/editor/screen/grid_view.hpp"

// A small map of the whole level, in a corner of the view.

namespace inkhop {

/// Nothing while all of the level is in sight.
std::optional<Boxf> minimap_box(const GridView& view);
/// Moves the view to the part of the level that is at that point of the map, or nearest to it.
void follow_minimap(GridView& view, Vec2f point);
void draw_minimap(Canvas& canvas, const GridView& view);

}  // namespace inkhop
