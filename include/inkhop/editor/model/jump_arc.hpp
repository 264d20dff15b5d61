#pragma once

#include <vector>

#include "inkhop/sim/rules.hpp"

namespace inkhop {

/// Where the hero's feet are on each tick of a flight to the right at full speed, until he is well below where he left
/// the ground. In tiles, from the place of take-off.
struct JumpArcs {
    std::vector<Vec2f> plain;
    std::vector<Vec2f> with_stroke{};  ///< a jump, a stroke and a jump; empty without the ability
};

/// They are played, not worked out, so they cannot drift from the game.
JumpArcs jump_arcs(const Rules& rules);

}  // namespace inkhop
