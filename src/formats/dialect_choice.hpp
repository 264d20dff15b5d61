#pragma once

#include "grid_census.hpp"

namespace inkhop {

/// The dialect that the grid's start points to. Nothing, and an error, if it has none or could have either of two.
std::optional<Dialect> choose_dialect(const GridCensus& census, Diagnostics& diagnostics);

/// The dialect in which most of the grid means something, for reporting its other faults.
Dialect likeliest_dialect(const GridCensus& census);

}  // namespace inkhop
