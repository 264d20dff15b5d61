// What is drawn over a level for its author.
#pragma once

#include "inkhop/scenes/watched_level.hpp"
#include "inkhop/solver/solve.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// With no solution yet, it says that the search is on.
void draw_verdict_badge(Canvas& canvas, const std::optional<Solution>& solution);
void draw_file_faults(Canvas& canvas, const WatchedLevel& file);

}  // namespace inkhop
