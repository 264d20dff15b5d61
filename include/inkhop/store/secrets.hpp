#pragma once

#include <set>
#include <span>

#include "inkhop/sim/level.hpp"

// A level's secrets are its flaps. Flap cells that touch, or have only things between them, are one flap. They are
// numbered from 0 in reading order.

namespace inkhop {

int count_flaps(const Level& level);
/// Those that the hero gets behind on a run from the start.
std::set<int> flaps_found(Level level, std::span<const Input> run);

}  // namespace inkhop
