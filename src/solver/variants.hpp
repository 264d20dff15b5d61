// Questions that are answered by solving a level with one thing changed.
#pragma once

#include "search_budget.hpp"

namespace inkhop {

/// A route that would win if there were no time limit. A short look, and only from the start of a level that has one.
std::optional<std::vector<Input>> route_without_clock(const Level& level, const SolveOptions& options,
                                                      SearchBudget& budget);

/// The doors that bar every way to the exit within the map, and that a route gets past by going over its top.
std::vector<Cell> find_bypassed_doors(const Level& level, SearchBudget& budget);

}  // namespace inkhop
