#pragma once

#include "inkhop/solver/solve.hpp"

namespace inkhop {

RouteFacts facts_of(Level level, std::span<const Input> route);

/// His feet before the route and after each tick of it.
std::vector<Vec2i> trail_of(Level level, std::span<const Input> route);

Vec2i feet_point(const Rules& rules, const Player& hero);

/// The cell that his feet are in, or the nearest on the map.
Cell cell_of_feet(const Stage& stage, const Player& hero);

}  // namespace inkhop
