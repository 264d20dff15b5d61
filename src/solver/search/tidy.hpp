#pragma once

#include "search_budget.hpp"

namespace inkhop {

/// Takes the needless hops and twitches out of a route that wins from `start`. It still wins, with no more deaths,
/// and keeps to `options.all_stars` and `options.hold_ticks`.
std::vector<Input> tidy_route(const Level& start, std::vector<Input> route, const SolveOptions& options,
                              SearchBudget& budget);

}  // namespace inkhop
