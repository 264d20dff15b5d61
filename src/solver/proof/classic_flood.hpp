#pragma once

#include "search_budget.hpp"

namespace inkhop {

/// The classic resolver can push the hero a long way, and through a wall. This tries it at every pixel that he could
/// get to if he could fly, and visits each cell that he would overlap, perhaps more than once.
/// Returns false, having proved nothing, if the map is too large or its tiles can change.
bool flood_classic(const Level& level, SearchBudget& budget, FunctionRef<void(Cell)> visitor);

}  // namespace inkhop
