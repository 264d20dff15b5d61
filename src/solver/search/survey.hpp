#pragma once

#include "dead_ends/floor_graph.hpp"
#include "proof/prover.hpp"
#include "search/search.hpp"

namespace inkhop {

/// Takes the hero everywhere that it can, setting out from the start and from all along `route`, and then aims at
/// each star, key and exit that is left. It fills in the unreached things only once it is through.
/// `floors` learns of each way that it finds.
void survey(SearchContext& context, Prover& prover, std::span<const Input> route, FloorGraph& floors, Reach& reach);

}  // namespace inkhop
