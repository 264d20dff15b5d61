// What is drawn over a level for its author.
#pragma once

#include "inkhop/scenes/watched_level.hpp"
#include "inkhop/shell/background_verdict.hpp"
#include "inkhop/view/drawing/canvas.hpp"

namespace inkhop {

/// With no solution yet, it says that the search is on.
void draw_verdict_badge(Canvas& canvas, const BackgroundVerdict& verdict, bool has_warnings);
void draw_file_faults(Canvas& canvas, const WatchedLevel& file);

}  // namespace inkhop
