#pragma once

#include "proof/prover.hpp"
#include "search/search.hpp"

namespace inkhop {

/// Takes the hero everywhere that it can, setting out from the start and from all along `route`, and then aims at
/// each star, key and exit that is left. It fills in the unreached things and the traps only once it is through.
void survey(SearchContext& context, Prover& prover, std::span<const Input> route, Reach& reach);

}  // namespace inkhop
