#pragma once

#include "dead_ends/floor_graph.hpp"

namespace inkhop {

/// One for each pit or point of no return. `floors` must have followed a route that wins.
std::vector<DeadEnd> find_dead_ends(SearchContext& context, FloorGraph& floors);

}  // namespace inkhop
