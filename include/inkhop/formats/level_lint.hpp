#pragma once

#include "inkhop/formats/level_layout.hpp"
#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Warns about what loads but is probably a slip.
void lint_level(const Level& level, const LevelLayout& layout, Diagnostics& diagnostics);

}  // namespace inkhop
