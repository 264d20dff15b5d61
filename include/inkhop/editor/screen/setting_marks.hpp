#pragma once

#include "inkhop/editor/screen/grid_view.hpp"

// What settings do, drawn over the level.

namespace inkhop {

/// The ground that each lift and enemy covers, and each cannon's lane.
void draw_paths(Canvas& canvas, const GridView& view);

/// Its group's shape on each thing that has a group, and threads from the thing at `focus` to those it works with.
void draw_groups(Canvas& canvas, const GridView& view, std::optional<Cell> focus);

void draw_group_badge(Canvas& canvas, Group group, Vec2f centre, float scale);

}  // namespace inkhop
