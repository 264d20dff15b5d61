#pragma once

#include <vector>

#include "inkhop/sim/rules.hpp"

namespace inkhop {

/// Where the hero's feet are on each tick of a held jump to the right at full speed, until he is well below where he
/// left the ground. In tiles, from the place of take-off. It is played, not worked out, so it cannot drift from the
/// game.
std::vector<Vec2f> jump_arc(const Rules& rules);

}  // namespace inkhop
